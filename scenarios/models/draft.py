from django.db import models

PREFIX = "draft-"


class Draft(models.Model):
    """A scenario of the club's own. It is kept however faulty it is, so that no work is lost."""

    # As in a scenario file. Text, since PostgreSQL's JSON would reorder its keys and refuse a NUL.
    source = models.TextField()
    # Goes up with each save, which must name the revision that it replaces.
    revision = models.PositiveIntegerField(default=1)
    # The page that saved it last, which may save again though it never heard the answer.
    saved_by = models.CharField(max_length=40, default="")

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return f"{PREFIX}{self.pk}"
