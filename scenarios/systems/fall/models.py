"""The Fall Campaign's own rows.

A `Troop` is one element. Its `force` is the realm that it is lent to. `marks["general"]` is true of the
general. A captive has the status "captive", and `marks["prison"]` is the province that holds it.
"""

from django.db import models

from scenarios.models.row import Row, key_field


class Province(Row):
    """Public. Its place on the map is in the campaign's file."""

    name = models.CharField(max_length=120)
    # Blank for an independent one.
    owner = key_field()
    first_owner = key_field()
    # It is its first owner's capital.
    capital = models.BooleanField(default=False)
    besieger = key_field()
    # Rolls that have failed in this siege.
    failed = models.PositiveIntegerField(default=0)


class Nation(Row):
    """A realm's standing and its field army, under the realm's key."""

    race = models.CharField(max_length=120)
    prestige = models.PositiveIntegerField(default=0)
    overlord = key_field()
    # Field battles lost in a row.
    defeats = models.PositiveIntegerField(default=0)
    may_renounce = models.BooleanField(default=False)
    # Its overlord has demanded this year's contingent.
    levied = models.BooleanField(default=False)
    # The AP that it may still recruit with this winter.
    income = models.PositiveIntegerField(default=0)

    # Blank while the army is off the map.
    province = key_field()
    inside = models.BooleanField(default=False)
    # Where its next stage must take it.
    retreat = key_field()
    came_from = key_field()
    # It came by a retreat, so refuge is enough to make it a guest.
    sheltering = models.BooleanField(default=False)
    # Later arrivals have higher numbers, and those who came together have the same.
    arrived = models.PositiveIntegerField(default=0)
    halted = models.BooleanField(default=False)
    # Losses still to choose: each has `ap` and `cause`.
    debts = models.JSONField(default=list)

    # Secret: where it will start the year.
    placement = key_field()
    # Secret: a `campaign.orders.Order`, or None until one is given.
    orders = models.JSONField(null=True, default=None)
    # Secret, but for the realm that each is given to: lists of permissions, by realm.
    grants = models.JSONField(default=dict)
