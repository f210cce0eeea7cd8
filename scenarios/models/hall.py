"""The venue's network. It is not play, so it has no place in the journal, a panel or an export."""

from django.db import models

from scenarios.models.game import Game


class Hall(models.Model):
    """One for each game, so that on a shared server no GM can redirect another's QR codes."""

    game = models.OneToOneField(Game, on_delete=models.CASCADE, related_name="hall")
    # The base URL that the GM chose. Blank leaves the choice to the app.
    address = models.CharField(max_length=200, blank=True)
    # The base URL on the QR sheet when it was last sent to a printer.
    printed_address = models.CharField(max_length=300, blank=True)
    wifi_name = models.CharField(max_length=32, blank=True)
    wifi_password = models.CharField(max_length=63, blank=True)

    def __str__(self) -> str:
        return f"The hall of game {self.game_id}"

    @classmethod
    def of(cls, game: Game) -> "Hall":
        return cls.objects.filter(game=game).first() or cls(game=game)

    @classmethod
    def note(cls, game: Game, **fields: str) -> None:
        """Writes only those fields, so that two of the GM's devices cannot undo each other."""
        Hall.objects.bulk_create(
            [Hall(game=game, **fields)], update_conflicts=True, unique_fields=["game"], update_fields=fields
        )
