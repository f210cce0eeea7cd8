"""The tables, and what stands on them."""

from django.db import models

from scenarios.models.row import Row, key_field


class Table(Row):
    name = models.CharField(max_length=120)
    turns = models.PositiveIntegerField()
    turn = models.PositiveIntegerField(default=0)
    # The side whose phase it is. Blank between turns.
    phase = key_field()
    ended = models.BooleanField(default=False)
    # Its round has not been opened.
    waiting = models.BooleanField(default=False)
    # It has ended without being played, as the story took another branch.
    skipped = models.BooleanField(default=False)
    # When its captain called the GM over, until the GM has come.
    called_at = models.FloatField(null=True, default=None)
    # The captain may start this table's turns without waiting for the GM.
    self_starting = models.BooleanField(default=False)
    # Its declared result. On format 1's deciding table, the sides that the GM has named as winners.
    winners = models.JSONField(null=True, default=None)
    # The points scored here, by side.
    scored = models.JSONField(default=dict)
    # On a tally table, the units lost, by side.
    lost = models.JSONField(default=dict)
    # Units that were lost here, and have since come fresh to another table.
    fallen = models.JSONField(default=list)
    # The order of the sides where it has been chosen, by the number of this turn or the next.
    sequence = models.JSONField(default=dict)

    @property
    def in_play(self) -> bool:
        """Its round is open and it has not ended. It may still be mustering."""
        return not (self.ended or self.waiting)


class Structure(Row):
    STANDING, CRUMBLING, BREACHED = "standing", "crumbling", "breached"

    table = key_field()
    name = models.CharField(max_length=120)
    # One of the scenario's structure kinds.
    make = key_field()
    damage = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=12, default=STANDING)
    # Damaged this phase and not tested since.
    untested = models.BooleanField(default=False)

    @property
    def label(self) -> str:
        return self.name

    @property
    def in_play(self) -> bool:
        return self.status != self.BREACHED


class Objective(Row):
    table = key_field()
    name = models.CharField(max_length=120)
    holder = key_field()
    sacked_by = key_field()
    # The last strengths a captain reported, by side.
    reported = models.JSONField(null=True, default=None)
