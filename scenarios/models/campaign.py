"""What every campaign keeps. A row's `books` or `marks` belong to its campaign system."""

from django.db import models

from scenarios.models.row import Row, key_field


class Calendar(Row):
    """Where the campaign has got to. There is one."""

    KEY = "calendar"

    # A season, a battle or a round of turns, counting from 1.
    round = models.PositiveIntegerField(default=1)
    stage = models.CharField(max_length=24, blank=True)
    # None until the end.
    winners = models.JSONField(null=True, default=None)
    books = models.JSONField(default=dict)


class Realm(Row):
    """What one player rules."""

    name = models.CharField(max_length=120)
    colour = models.CharField(max_length=16)
    emblem = models.CharField(max_length=16)
    out = models.BooleanField(default=False)
    books = models.JSONField(default=dict)


class Troop(Row):
    """One line of a realm's roster. In a battle it is the unit with the same key."""

    realm = key_field()
    name = models.CharField(max_length=120)
    type = models.CharField(max_length=40)
    cost = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=24, blank=True)
    # What it marches with, where that is not simply its realm's army.
    force = key_field()
    marks = models.JSONField(default=dict)


class Choice(Row):
    """A decision that the campaign is waiting for. It is its realm's secret, and goes once it is made."""

    # Blank for the GM's own.
    realm = key_field()
    sort = models.CharField(max_length=32)
    title = models.CharField(max_length=300)
    text = models.TextField(blank=True)
    # Each is a `campaigns.choices.Option`.
    options = models.JSONField(default=list)
    fewest = models.PositiveIntegerField(default=1)
    most = models.PositiveIntegerField(default=1)
    # What is picked for a player who does not answer.
    default = models.JSONField(default=list)
    # For the rule that takes the answer. It is never shown.
    about = models.JSONField(default=dict)


class Engagement(Row):
    """A battle that the campaign has led to."""

    title = models.CharField(max_length=300)
    round = models.PositiveIntegerField(default=1)
    # Two lists of realms, the attackers first. The first realm in each leads it; neutrals are an empty list.
    sides = models.JSONField(default=list)
    # For each troop that takes part, the realm that it fights for.
    troops = models.JSONField(default=dict)
    terms = models.JSONField(default=dict)
    # The code of the live battle in which it is a table.
    battle = models.CharField(max_length=12, blank=True)
    # A `campaigns.results.Result`; None until it has been fought.
    result = models.JSONField(null=True, default=None)

    @property
    def realms(self) -> list[str]:
        return [realm for side in self.sides for realm in side]


class Chapter(Row):
    """One round of the chronicle. Anybody may read it."""

    title = models.CharField(max_length=300)
    # Each is a `sort` and a `text`.
    tales = models.JSONField(default=list)
    # What its system needs to draw the campaign as the chapter left it.
    picture = models.JSONField(default=dict)
