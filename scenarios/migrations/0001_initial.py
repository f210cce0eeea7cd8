import django.db.models.deletion
from django.db import migrations, models

import scenarios.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("source", models.TextField()),
                ("revision", models.PositiveIntegerField(default=1)),
                ("saved_by", models.CharField(default="", max_length=40)),
            ],
        ),
        migrations.CreateModel(
            name="SavedArmy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("units", models.JSONField(default=list)),
                ("saved_at", models.DateTimeField(auto_now=True)),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(default=scenarios.models.game.new_code, max_length=12, unique=True),
                ),
                ("kind", models.CharField(default="battle", max_length=32)),
                ("title", models.CharField(max_length=120)),
                ("scenario", models.JSONField()),
                ("revision", models.PositiveIntegerField(default=0)),
                ("opened_at", models.FloatField()),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="battles",
                        to="scenarios.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Hall",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(blank=True, max_length=200)),
                ("printed_address", models.CharField(blank=True, max_length=300)),
                ("wifi_name", models.CharField(blank=True, max_length=32)),
                ("wifi_password", models.CharField(blank=True, max_length=63)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="hall", to="scenarios.game"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Force",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("realm", models.CharField(blank=True, max_length=80)),
                ("name", models.CharField(max_length=120)),
                ("party", models.BooleanField(default=False)),
                ("area", models.CharField(blank=True, max_length=80)),
                ("came_from", models.CharField(blank=True, max_length=80)),
                ("acted", models.BooleanField(default=False)),
                ("mine", models.CharField(blank=True, max_length=80)),
                ("spotted_by", models.JSONField(default=list)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="force_key")],
            },
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("table", models.CharField(blank=True, max_length=80)),
                ("turn", models.PositiveIntegerField(default=0)),
                ("phase", models.PositiveIntegerField(default=1)),
                ("when", models.JSONField(default=None, null=True)),
                ("title", models.CharField(max_length=120)),
                ("text", models.TextField(blank=True)),
                ("effects", models.JSONField(default=list)),
                ("state", models.CharField(default="waiting", max_length=12)),
                ("announced_order", models.BigIntegerField(default=0)),
                ("lifts", models.CharField(blank=True, default="", max_length=80)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="event_key")],
            },
        ),
        migrations.CreateModel(
            name="Estate",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("steel", models.BigIntegerField(default=0)),
                ("gromril", models.BigIntegerField(default=0)),
                ("built", models.BooleanField(default=False)),
                ("spells", models.JSONField(default=list)),
                ("power_dice", models.PositiveIntegerField(default=0)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="estate_key")],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("action_id", models.CharField(max_length=200)),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("host", "Host"),
                            ("gm", "GM"),
                            ("captain", "Captain"),
                            ("player", "Player"),
                        ],
                        max_length=12,
                    ),
                ),
                ("subject", models.CharField(blank=True, max_length=80)),
                ("table", models.CharField(blank=True, max_length=80)),
                ("at", models.FloatField()),
                ("action", models.JSONField()),
                ("dice", models.JSONField(default=list)),
                ("happened", models.JSONField(default=list)),
                ("changes", models.JSONField(default=list)),
                ("undoes", models.JSONField(default=None, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["game", "table", "number"], name="entries_by_table"),
                    models.Index(
                        condition=models.Q(("undoes__isnull", False)), fields=["game"], name="undos"
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="entries_are_numbered"),
                    models.UniqueConstraint(fields=("game", "action_id"), name="a_tap_counts_once"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Engagement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("title", models.CharField(max_length=300)),
                ("round", models.PositiveIntegerField(default=1)),
                ("sides", models.JSONField(default=list)),
                ("troops", models.JSONField(default=dict)),
                ("terms", models.JSONField(default=dict)),
                ("battle", models.CharField(blank=True, max_length=12)),
                ("result", models.JSONField(default=None, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="engagement_key")],
            },
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("host", "Host"),
                            ("gm", "GM"),
                            ("captain", "Captain"),
                            ("player", "Player"),
                        ],
                        max_length=12,
                    ),
                ),
                ("subject", models.CharField(blank=True, max_length=80)),
                ("browser", models.CharField(max_length=32)),
                ("heard_at", models.FloatField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="devices",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "role", "subject", "browser"), name="one_row_a_device"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Clock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("ends_at", models.FloatField(default=None, null=True)),
                ("per_phase", models.FloatField(default=0)),
                ("back_at", models.FloatField(default=0)),
                ("offset", models.IntegerField(default=0)),
                ("most_lead", models.PositiveIntegerField(default=None, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="clock_key")],
            },
        ),
        migrations.CreateModel(
            name="Choice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("realm", models.CharField(blank=True, max_length=80)),
                ("sort", models.CharField(max_length=32)),
                ("title", models.CharField(max_length=300)),
                ("text", models.TextField(blank=True)),
                ("options", models.JSONField(default=list)),
                ("fewest", models.PositiveIntegerField(default=1)),
                ("most", models.PositiveIntegerField(default=1)),
                ("default", models.JSONField(default=list)),
                ("about", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="choice_key")],
            },
        ),
        migrations.CreateModel(
            name="Chapter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("title", models.CharField(max_length=300)),
                ("tales", models.JSONField(default=list)),
                ("picture", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="chapter_key")],
            },
        ),
        migrations.CreateModel(
            name="Calendar",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("round", models.PositiveIntegerField(default=1)),
                ("stage", models.CharField(blank=True, max_length=24)),
                ("winners", models.JSONField(default=None, null=True)),
                ("books", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="calendar_key")],
            },
        ),
        migrations.CreateModel(
            name="Army",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("name", models.CharField(max_length=120)),
                ("side", models.CharField(blank=True, max_length=80)),
                ("table", models.CharField(blank=True, max_length=80)),
                ("sample", models.BooleanField(default=False)),
                ("done", models.JSONField(default=dict)),
                ("brought_on", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="army_key")],
            },
        ),
        migrations.CreateModel(
            name="Area",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("realm", models.CharField(blank=True, max_length=80)),
                ("number", models.PositiveIntegerField(default=0)),
                ("road", models.BooleanField(default=False)),
                ("ruin_failures", models.PositiveIntegerField(default=0)),
                ("lair_failures", models.PositiveIntegerField(default=0)),
                ("scouting_failures", models.JSONField(default=dict)),
                ("searches", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="area_key")],
            },
        ),
        migrations.CreateModel(
            name="Announcement",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("sort", models.CharField(max_length=12)),
                ("title", models.CharField(max_length=300)),
                ("text", models.TextField(blank=True)),
                ("tables", models.JSONField(default=list)),
                ("side", models.CharField(blank=True, max_length=80)),
                ("public", models.BooleanField(default=True)),
                ("turn", models.PositiveIntegerField(default=0)),
                ("at", models.FloatField()),
                ("acknowledged", models.JSONField(default=list)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="announcement_key")],
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("realm", models.CharField(blank=True, max_length=80)),
                ("sort", models.CharField(max_length=16)),
                ("name", models.CharField(max_length=120)),
                ("value", models.PositiveIntegerField(default=0)),
                ("looted", models.BooleanField(default=False)),
                ("holder", models.CharField(blank=True, max_length=80)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="item_key")],
            },
        ),
        migrations.CreateModel(
            name="Ledger",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("marks", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="ledger_key")],
            },
        ),
        migrations.CreateModel(
            name="Nation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("race", models.CharField(max_length=120)),
                ("prestige", models.PositiveIntegerField(default=0)),
                ("overlord", models.CharField(blank=True, max_length=80)),
                ("defeats", models.PositiveIntegerField(default=0)),
                ("may_renounce", models.BooleanField(default=False)),
                ("levied", models.BooleanField(default=False)),
                ("income", models.PositiveIntegerField(default=0)),
                ("province", models.CharField(blank=True, max_length=80)),
                ("inside", models.BooleanField(default=False)),
                ("retreat", models.CharField(blank=True, max_length=80)),
                ("came_from", models.CharField(blank=True, max_length=80)),
                ("sheltering", models.BooleanField(default=False)),
                ("arrived", models.PositiveIntegerField(default=0)),
                ("halted", models.BooleanField(default=False)),
                ("debts", models.JSONField(default=list)),
                ("placement", models.CharField(blank=True, max_length=80)),
                ("orders", models.JSONField(default=None, null=True)),
                ("grants", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="nation_key")],
            },
        ),
        migrations.CreateModel(
            name="Objective",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("table", models.CharField(blank=True, max_length=80)),
                ("name", models.CharField(max_length=120)),
                ("holder", models.CharField(blank=True, max_length=80)),
                ("sacked_by", models.CharField(blank=True, max_length=80)),
                ("reported", models.JSONField(default=None, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="objective_key")],
            },
        ),
        migrations.CreateModel(
            name="Offer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("table", models.CharField(blank=True, max_length=80)),
                ("effect", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="offer_key")],
            },
        ),
        migrations.CreateModel(
            name="Owed",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("table", models.CharField(blank=True, max_length=80)),
                ("title", models.CharField(max_length=300)),
                ("effect", models.JSONField(default=None, null=True)),
                ("targets", models.JSONField(default=list)),
                ("results", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="owed_key")],
            },
        ),
        migrations.CreateModel(
            name="Posting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("realm", models.CharField(blank=True, max_length=80)),
                ("round", models.PositiveIntegerField(default=1)),
                ("text", models.CharField(max_length=300)),
                ("steel", models.BigIntegerField(default=0)),
                ("gromril", models.BigIntegerField(default=0)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="posting_key")],
            },
        ),
        migrations.CreateModel(
            name="Province",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("name", models.CharField(max_length=120)),
                ("owner", models.CharField(blank=True, max_length=80)),
                ("first_owner", models.CharField(blank=True, max_length=80)),
                ("capital", models.BooleanField(default=False)),
                ("besieger", models.CharField(blank=True, max_length=80)),
                ("failed", models.PositiveIntegerField(default=0)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="province_key")],
            },
        ),
        migrations.CreateModel(
            name="Realm",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("name", models.CharField(max_length=120)),
                ("colour", models.CharField(max_length=16)),
                ("emblem", models.CharField(max_length=16)),
                ("out", models.BooleanField(default=False)),
                ("books", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="realm_key")],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "role",
                    models.CharField(
                        choices=[
                            ("host", "Host"),
                            ("gm", "GM"),
                            ("captain", "Captain"),
                            ("player", "Player"),
                        ],
                        max_length=12,
                    ),
                ),
                ("subject", models.CharField(blank=True, max_length=80)),
                ("key", models.CharField(default=scenarios.models.game.new_key, max_length=64, unique=True)),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "role", "subject"), name="one_seat_each"),
                    models.UniqueConstraint(
                        condition=models.Q(("game", None)), fields=("role",), name="one_host"
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Side",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("name", models.CharField(max_length=120)),
                ("colour", models.CharField(max_length=16)),
                ("emblem", models.CharField(max_length=16)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="side_key")],
            },
        ),
        migrations.CreateModel(
            name="Site",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("area", models.CharField(blank=True, max_length=80)),
                ("sort", models.CharField(max_length=16)),
                ("owner", models.CharField(blank=True, max_length=80)),
                ("guarded", models.BooleanField(default=False)),
                ("upgrades", models.JSONField(default=list)),
                ("engines", models.JSONField(default=list)),
                ("raided", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="site_key")],
            },
        ),
        migrations.CreateModel(
            name="Structure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("table", models.CharField(blank=True, max_length=80)),
                ("name", models.CharField(max_length=120)),
                ("make", models.CharField(blank=True, max_length=80)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("status", models.CharField(default="standing", max_length=12)),
                ("untested", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="structure_key")],
            },
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("name", models.CharField(max_length=120)),
                ("turns", models.PositiveIntegerField()),
                ("turn", models.PositiveIntegerField(default=0)),
                ("phase", models.CharField(blank=True, max_length=80)),
                ("ended", models.BooleanField(default=False)),
                ("self_starting", models.BooleanField(default=False)),
                ("winners", models.JSONField(default=None, null=True)),
                ("scored", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="table_key")],
            },
        ),
        migrations.CreateModel(
            name="Transfer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("origin", models.CharField(blank=True, max_length=80)),
                ("destination", models.CharField(blank=True, max_length=80)),
                ("place", models.CharField(blank=True, max_length=80)),
                ("earliest_turn", models.PositiveIntegerField(default=1)),
                ("held", models.BooleanField(default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="transfer_key")],
            },
        ),
        migrations.CreateModel(
            name="Troop",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("realm", models.CharField(blank=True, max_length=80)),
                ("name", models.CharField(max_length=120)),
                ("type", models.CharField(max_length=40)),
                ("cost", models.PositiveIntegerField(default=0)),
                ("status", models.CharField(blank=True, max_length=24)),
                ("force", models.CharField(blank=True, max_length=80)),
                ("marks", models.JSONField(default=dict)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="troop_key")],
            },
        ),
        migrations.CreateModel(
            name="Unit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("order", models.BigIntegerField(default=0)),
                ("name", models.CharField(max_length=120)),
                ("number", models.PositiveIntegerField(default=0)),
                ("side", models.CharField(blank=True, max_length=80)),
                ("army", models.CharField(blank=True, max_length=80)),
                ("table", models.CharField(blank=True, max_length=80)),
                ("place", models.CharField(blank=True, max_length=80)),
                ("points", models.PositiveIntegerField(default=0)),
                ("damage", models.PositiveIntegerField(default=0)),
                ("status", models.CharField(default="steady", max_length=12)),
                ("untested", models.BooleanField(default=False)),
                ("routed_in", models.CharField(blank=True, max_length=80)),
                ("profile", models.JSONField(default=dict)),
                ("marks", models.JSONField(default=dict)),
                ("absence", models.JSONField(default=None, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scenarios.game",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="unit_key")],
            },
        ),
    ]
