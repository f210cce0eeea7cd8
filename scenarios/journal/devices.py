"""Which seats have a device connected. Only the time of its last answer is stored, so a tablet that sleeps
and a server that crashes need no tidying up: their devices just go quiet."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Max, Q

from scenarios.models import Device, Game

# Seconds. An answer can be two heartbeats old before the next is written, and Wi-Fi may delay two more.
QUIET_AFTER = 12.0


class Caller(NamedTuple):
    role: str
    subject: str
    browser: str


@dataclass(frozen=True)
class Presence:
    """One seat's. It stays equal from one heartbeat to the next unless a device comes or goes."""

    connected: int = 0
    # None while a device is connected, and for a seat that has never had one.
    last_heard: float | None = None


# By role and subject. A seat that has never been heard from is left out.
Roll = Mapping[tuple[str, str], Presence]


def record(code: str, heard: Mapping[Caller, float]) -> None:
    """One write, however many have answered."""
    game = Game.objects.filter(code=code).values_list("pk", flat=True).first()
    if game is None:
        return
    Device.objects.bulk_create(
        # Sorted, so that two processes lock the rows they share in the same order.
        [Device(game_id=game, heard_at=at, **caller._asdict()) for caller, at in sorted(heard.items())],
        update_conflicts=True,
        unique_fields=["game", *Caller._fields],
        update_fields=["heard_at"],
    )


def roll_call(code: str) -> Roll:
    lately = Q(heard_at__gt=time.time() - QUIET_AFTER)
    seats = Device.objects.filter(game__code=code).values_list("role", "subject")
    return {
        (role, subject): Presence(connected, None if connected else last)
        for role, subject, connected, last in seats.annotate(n=Count("pk", filter=lately), at=Max("heard_at"))
    }
