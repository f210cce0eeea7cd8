"""Photos of the day, each with a line of story."""

from django.db import models

from scenarios.models.row import Row, key_field


class Moment(Row):
    """One that is not on show is for the GM's eyes alone."""

    picture = models.CharField(max_length=32)
    line = models.CharField(max_length=200, blank=True)
    # Blank for the whole hall.
    table = key_field()
    # That table's when the photo was taken, or the hall's. 0 is before the first.
    turn = models.PositiveIntegerField(default=0)
    # The round that was open, in a day of several.
    round = models.PositiveIntegerField(default=1)
    # Its sender, as they were called then, and their side if they have one.
    who = models.CharField(max_length=160)
    side = key_field()
    # When the server got it.
    at = models.FloatField()
    # None while it waits for the GM, and once it has been removed.
    shown_at = models.FloatField(null=True, default=None)
    removed = models.BooleanField(default=False)

    @property
    def picture_on_show(self) -> str:
        return "" if self.shown_at is None else self.picture


class Album(Row):
    """How a battle takes its moments. It is added when first needed."""

    KEY = "*"

    approve_first = models.BooleanField(default=False)
