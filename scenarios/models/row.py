from functools import cache

from django.db import models

from scenarios.models.game import Game


class Row(models.Model):
    """A piece of a game's state.

    Rows name each other by `key`, never by relation: a relation would query, and return a stale second copy
    of a row that the rules hold in memory.
    """

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=80)
    # Rows of a kind are always met in this order: as they were added.
    order = models.BigIntegerField(default=0)

    class Meta:
        abstract = True
        constraints = (models.UniqueConstraint(fields=["game", "key"], name="%(class)s_key"),)

    def __str__(self) -> str:
        return self.key

    @property
    def picture_on_show(self) -> str:
        """The digest of a picture that spectators may see because of this row."""
        return ""

    @classmethod
    def kind(cls) -> str:
        """Journals, exports and keys store this, so a model that is renamed must return its old one."""
        return cls.__name__.lower()

    @classmethod
    @cache
    def state_fields(cls) -> tuple[str, ...]:
        return tuple(f.name for f in cls._meta.fields if f.name not in ("id", "game", "key"))


def key_field() -> "models.CharField[str, str]":
    """Another row's key, or an id from the scenario. Blank for none."""
    return models.CharField(max_length=80, blank=True)
