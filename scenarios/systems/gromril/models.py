"""The Gromril Frontier's own rows.

A `Troop` is a unit. Its `type` is its class and its `cost` the whole unit's points. Its `force` is the force
that it marches with or the site that it garrisons, and its `marks` are `models`, `pace` and perhaps `wounds`.
"""

from django.db import models

from scenarios.models.row import Row, key_field


class Estate(Row):
    """A realm's secret holdings, under the realm's key."""

    steel = models.BigIntegerField(default=0)
    gromril = models.BigIntegerField(default=0)
    # It has bought this turn's upgrade.
    built = models.BooleanField(default=False)
    spells = models.JSONField(default=list)
    # From schematics, for the next battle that its wizard's tower reaches.
    power_dice = models.PositiveIntegerField(default=0)


class Area(Row):
    # Whose chain it is in. Blank for the hermit's.
    realm = key_field()
    number = models.PositiveIntegerField(default=0)
    road = models.BooleanField(default=False)
    # Failures in a row. They would give hidden parties away, so only the GM sees them.
    ruin_failures = models.PositiveIntegerField(default=0)
    lair_failures = models.PositiveIntegerField(default=0)
    scouting_failures = models.JSONField(default=dict)
    # Each realm's own share of `ruin_failures`, which it may see.
    searches = models.JSONField(default=dict)


class Site(Row):
    """A location. It is public, but for `raided`."""

    area = key_field()
    # A `campaign.charts.SiteSort`.
    sort = models.CharField(max_length=16)
    owner = key_field()
    # Neutrals hold it.
    guarded = models.BooleanField(default=False)
    # An upgrade is listed as often as it was built. A stronghold has the one that says what it is made of.
    upgrades = models.JSONField(default=list)
    # Those on its towers.
    engines = models.JSONField(default=list)
    # Its owner's secret: it yields nothing at the next income.
    raided = models.BooleanField(default=False)


class Force(Row):
    """An army, or an exploration party."""

    realm = key_field()
    name = models.CharField(max_length=120)
    party = models.BooleanField(default=False)
    area = key_field()
    came_from = key_field()
    acted = models.BooleanField(default=False)
    # The mine that it occupies.
    mine = key_field()
    # The realms that have spotted it. Even its own may not see this.
    spotted_by = models.JSONField(default=list)


class Item(Row):
    """Its realm's secret."""

    realm = key_field()
    # A `campaign.charts.ItemSort`.
    sort = models.CharField(max_length=16)
    name = models.CharField(max_length=120)
    # Its points; the most that an artefact may be worth, until it is chosen; or a schematic's level.
    value = models.PositiveIntegerField(default=0)
    looted = models.BooleanField(default=False)
    # The force that carries it, or the site that stores it. Blank for a schematic.
    holder = key_field()


class Posting(Row):
    """One line of a realm's secret ledger."""

    realm = key_field()
    round = models.PositiveIntegerField(default=1)
    text = models.CharField(max_length=300)
    steel = models.BigIntegerField(default=0)
    gromril = models.BigIntegerField(default=0)
