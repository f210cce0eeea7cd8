from django.db import models

from scenarios.models.row import Row


class Ledger(Row):
    """What a table's ruleset keeps for the whole table. It has the table's key, and is made when needed."""

    marks = models.JSONField(default=dict)
