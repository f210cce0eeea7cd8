"""Who is connected. It is not play, so it has no place in the journal or the revision."""

from django.db import models

from scenarios.models.game import Game, Role


class Device(models.Model):
    """One browser in one seat, however many of its tabs are open."""

    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="devices", db_index=False)
    role = models.CharField(max_length=12, choices=Role)
    subject = models.CharField(max_length=80, blank=True)
    # A random name that the browser gave itself.
    browser = models.CharField(max_length=32)
    heard_at = models.FloatField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["game", "role", "subject", "browser"], name="one_row_a_device"),
        )

    def __str__(self) -> str:
        return f"{self.browser} as {self.role} {self.subject}".strip()
