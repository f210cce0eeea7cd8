"""In the database, so that every worker has it. Rows and entries hold only its digest."""

from django.db import models

from scenarios.models.game import Game


class Picture(models.Model):
    # None for the host's own, which the editor's drafts name.
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="+", null=True)
    digest = models.CharField(max_length=32)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    content = models.BinaryField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["digest", "game"], name="picture_digest"),
            models.UniqueConstraint(
                fields=["digest"], condition=models.Q(game=None), name="hosts_picture_digest"
            ),
        )

    def __str__(self) -> str:
        return self.digest
