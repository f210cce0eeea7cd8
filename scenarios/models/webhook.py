"""A game's Discord channel. It is not play, so it has no place in the journal or an export."""

from django.db import models

from scenarios.models.game import Game


class Webhook(models.Model):
    OFFLINE, BUSY, FAILING = "offline", "busy", "failing"

    game = models.OneToOneField(Game, on_delete=models.CASCADE, related_name="+")
    # The two parts of its address. The token is the secret, and is blank once Discord has disowned it.
    number = models.CharField(max_length=24)
    token = models.CharField(max_length=200)
    # All the news up to this entry has its posts.
    read_to = models.PositiveIntegerField()
    # The courier that is at work on it, and when another may take over.
    courier = models.CharField(max_length=32, blank=True)
    leased_until = models.FloatField(default=0)
    # Why the last request failed, how many have in a row, and when the next may go.
    trouble = models.CharField(max_length=12, blank=True)
    failures = models.PositiveIntegerField(default=0)
    not_before = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"webhook …{self.number[-4:]}"


class Post(models.Model):
    """One message that the channel has, or is to have. They go in the order of their pks."""

    WAITING, SENT = "waiting", "sent"
    # It may have reached Discord, which has not said so. Then the GM is asked, and may find it there.
    SENDING, UNCONFIRMED, FOUND = "sending", "unconfirmed", "found"
    REFUSED, LEFT_OUT = "refused", "left out"

    webhook = models.ForeignKey(Webhook, on_delete=models.CASCADE, related_name="posts")
    # Its bulletin's. Blank for the greeting.
    key = models.CharField(max_length=120, blank=True)
    # In Discord's markup.
    text = models.TextField()
    picture = models.CharField(max_length=32, blank=True)
    state = models.CharField(max_length=12, default=WAITING)
    # Discord's id for it. One that has an id and is waiting is to be edited, or if withdrawn, deleted.
    message = models.CharField(max_length=24, blank=True)
    withdrawn = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.key} ({self.state})"
