"""A campaign's engagements, out to a live battle and home again."""

import re
from functools import partial
from random import SystemRandom
from typing import Any, Literal, NamedTuple
from uuid import uuid4

from django.db import transaction
from pydantic import Field

from scenarios.battle.battle import Battle
from scenarios.campaigns.actions import RealDice
from scenarios.campaigns.campaign import Campaign
from scenarios.campaigns.homecoming import Reading, read_table, rehearse
from scenarios.campaigns.rules import rules_of
from scenarios.dice import Dice, NeedsDie
from scenarios.journal import store
from scenarios.journal.armies_away import fits_its_table
from scenarios.journal.opening import open_world
from scenarios.journal.submit import parse, submit
from scenarios.models import Engagement, Entry, Game, Role, Seat
from scenarios.play.action import JournalAction
from scenarios.refusal import Forbidden, Malformed, Refused, renaming
from scenarios.words import Key


@transaction.atomic
def track(seat: Seat) -> Game:
    """The battle that the waiting engagements are now in. Asking again gives the same one."""
    game, campaign = _locked(seat)
    if not (unfought := campaign.unfought()):
        raise Refused("No battle is waiting to be fought.")
    tracked = {each.key: battle for each in unfought if (battle := battle_of(game, each))}
    waiting = {each.key: each for each in unfought if each.key not in tracked}
    for battle in store.games().filter(campaign=game).order_by("-pk"):
        if keys := _staged_in(game, battle, campaign, waiting):
            _send(seat, game, action="track_battle", engagements=keys, code=battle.code)
            tracked |= dict.fromkeys(keys, battle)
            waiting = {key: each for key, each in waiting.items() if key not in keys}
    if not waiting:
        return max(tracked.values(), key=lambda battle: battle.pk)
    battle = open_world(rules_of(campaign).stage(campaign, list(waiting.values())), campaign=game)
    _send(seat, game, action="track_battle", engagements=list(waiting), code=battle.code)
    return battle


class Homecoming(JournalAction):
    """Never played itself: it gives its id and dice to the `record_results` that it leads to, one a table."""

    id: str = Field(default_factory=lambda: uuid4().hex, min_length=1, max_length=200)
    action: Literal["bring_home"] = "bring_home"
    facts: dict[Key, dict[Key, Any]] = Field({}, description="By engagement: what its table cannot know.")
    engagement: Key | None = Field(None, description="Without it, every table that has a result.")
    seen: str | None = Field(None, max_length=64, description="From the preview of that engagement.")
    real_dice: RealDice = False


class CameHome(NamedTuple):
    # The last table's.
    entry: Entry
    # Why each other live table is not home.
    waiting: list[str]


def bring_home(seat: Seat, asked: Homecoming | None = None) -> Entry:
    """Enters the results of the tables that have one. The others go on waiting."""
    return come_home(seat, asked or Homecoming()).entry


@transaction.atomic
def come_home(seat: Seat, asked: Homecoming) -> CameHome:
    game, campaign = _locked(seat)
    if first := Entry.objects.filter(game=game, action_id=asked.id).first():
        return CameHome(first, [])
    with renaming(partial(re.sub, r"^results\.([^.]+)\.facts", r"facts.\1")):
        ready, waiting = _rehearse(game, campaign, asked)
        if not ready:
            details = waiting[0].details if len(waiting) == 1 else {}
            sentence = " ".join(map(str, waiting)) or "No live battle has a result to bring home."
            raise Refused(sentence, **details)
        for action in ready:
            entry = _send(seat, game, **action, **({"id": asked.id} if action is ready[-1] else {}))
    return CameHome(entry, [str(each) for each in waiting])


def reading_of(game: Game, campaign: Campaign, engagement: Engagement, *, lock: bool = False) -> Reading:
    """What its table says, or `Refused` while that has no result."""
    if not (battle := battle_of(game, engagement)):
        raise Refused(lost(engagement) if engagement.battle else f"{engagement.title} has no live table.")
    return read_table(campaign, engagement, _held_still(battle) if lock else store.load(battle))


def _rehearse(
    game: Game, campaign: Campaign, asked: Homecoming
) -> tuple[list[dict[str, Any]], list[Refused]]:
    """Plays the tables in memory, to share out the typed dice and to find those that cannot come home."""
    dice = Dice(asked.dice or (), SystemRandom() if asked.dice is None or asked.roll_rest else None)
    given = asked.model_dump(exclude_unset=True, include={"roll_rest", "force", "real_dice"})
    ready, waiting, world = [], [], campaign
    for engagement in _named(campaign, asked):
        used = len(dice.rolled)
        try:
            reading = reading_of(game, campaign, engagement, lock=True)
            if asked.seen not in (None, reading.digest):
                raise Refused(f"{engagement.title} has changed at its table. Look at it again.", changed=True)
            facts = reading.result.facts | asked.facts.get(engagement.key, {})
            result = reading.result.model_copy(update={"facts": facts})
            world = rehearse(world, engagement, result, dice, force=asked.force)
        except (NeedsDie, Malformed):
            raise
        except Refused as refused:
            del dice.rolled[used:]
            waiting.append(refused)
            continue
        results = {engagement.key: result.model_dump(mode="json", exclude_defaults=True)}
        typed = {} if asked.dice is None else {"dice": asked.dice[used : len(dice.rolled)]}
        ready.append({"action": "record_results", "results": results, **given, **typed})
    if ready:
        dice.check_all_used()
    return ready, waiting


def _named(campaign: Campaign, asked: Homecoming) -> list[Engagement]:
    if asked.engagement is None:
        return [each for each in campaign.unfought() if each.battle]
    engagement = campaign.find(Engagement, asked.engagement)
    if engagement.result is not None:
        raise Refused(f"{engagement.title} is home already.")
    return [engagement]


def follow(game: Game, was: str, battle: Game) -> None:
    """A restored battle whose code was taken has a new one, which its restored campaign must be told."""
    campaign = store.load_any(game).of_kind(Campaign)
    keys = [each.key for each in campaign.unfought() if each.battle == was]
    if keys and battle.code != was:
        _send(game.seats.get(role=Role.GM), game, action="track_battle", engagements=keys, code=battle.code)


def lost(engagement: Engagement) -> str:
    return (
        f"{engagement.title} is not a table in any live battle of this campaign. "
        "The GM can enter its result by hand, or undo its tracking in the journal and track it again."
    )


def battle_of(game: Game, engagement: Engagement) -> Game | None:
    """Any code can be sent in `track_battle`, so only a battle that this campaign opened counts."""
    own = store.games().filter(campaign=game, code=engagement.battle)
    return own.filter(seats__role=Role.CAPTAIN, seats__subject=engagement.key).first()


def seat_in(battle: Game, campaign: Campaign, engagement: Engagement, seat: Seat) -> Seat | None:
    """What a campaign's seat is worth at an engagement's table."""
    if seat.role == Role.GM:
        return battle.seats.get(role=Role.GM)
    if seat.subject in campaign.players_of(engagement):
        return battle.seats.get(role=Role.CAPTAIN, subject=engagement.key)
    return None


def _locked(seat: Seat) -> tuple[Game, Campaign]:
    game = store.games().select_for_update().get(pk=seat.game_id or 0)
    campaign = store.load_any(game).of_kind(Campaign)
    if seat.role != Role.GM and not campaign.NEEDS_NO_GM:
        raise Forbidden("Only the GM may do that.")
    return game, campaign


def _held_still(battle: Game) -> Battle:
    """Locked, or on PostgreSQL a tap at its tables could land between the reads of its rows."""
    return store.load(store.games().select_for_update().get(pk=battle.pk))


def _staged_in(game: Game, battle: Game, campaign: Campaign, waiting: dict[str, Engagement]) -> list[str]:
    """The engagements of a battle whose tracking was undone, if they would be staged the same today."""
    keys = [table.id for table in store.scenario_of(battle).tables]
    if not waiting.keys() >= set(keys):
        return []
    if not all(fits_its_table(game, campaign, battle.code, campaign, waiting[key]) for key in keys):
        return []
    staged = rules_of(campaign).stage(campaign, [waiting[key] for key in keys])
    return keys if _is_same(staged, _held_still(battle)) else []


def _is_same(staged: Battle, played: Battle) -> bool:
    same_field = staged.scenario.model_dump(mode="json") == played.scenario.model_dump(mode="json")
    return same_field and staged.units.keys() <= played.units.keys()


def _send(seat: Seat, game: Game, **action: Any) -> Entry:
    return submit(seat, parse({"id": uuid4().hex, **action}, game.kind))
