"""An army list kept for another day. It belongs to the club, not to a game."""

from django.db import models


class SavedArmy(models.Model):
    name = models.CharField(max_length=120)
    # As `enlist` takes them, without places.
    units = models.JSONField(default=list)
    saved_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return self.name

    @property
    def count(self) -> int:
        return sum(unit["count"] for unit in self.units)

    @property
    def points(self) -> int:
        return sum(unit["count"] * unit["points"] for unit in self.units)
