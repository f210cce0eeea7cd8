from django.db import models

from scenarios.models.row import Row


class TablePhoto(Row):
    """Under a table's key. A table with no such row has the photo that its scenario gave it, if any."""

    # A `PhotoSpec`. Null for the drawn map.
    photo = models.JSONField(null=True, default=None)

    @property
    def picture_on_show(self) -> str:
        return str(self.photo["picture"]) if self.photo else ""
