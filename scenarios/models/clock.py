from django.db import models

from scenarios.models.row import Row


class Clock(Row):
    """The hall's time-keeping, or under a table's key that table's. Times are seconds since 1970."""

    # No table can have this key.
    HALL = "*"

    # The hall's finishing time, or the end of the time allowed for a table's present turn.
    ends_at = models.FloatField(null=True, default=None)
    # A table's allowance for each phase still to come, in seconds.
    per_phase = models.FloatField(default=0)
    # The rest are the hall's. When its latest break ends, or ended.
    back_at = models.FloatField(default=0)
    # Its zone, in minutes east of UTC.
    offset = models.IntegerField(default=0)
    # How many turns a table may get ahead of the slowest.
    most_lead = models.PositiveIntegerField(null=True, default=None)
