"""The only write path for play."""

import time
from functools import partial
from random import SystemRandom
from typing import Any

from django.db import transaction
from pydantic import ValidationError

from scenarios.battle.battle import Battle
from scenarios.campaigns.campaign import Campaign
from scenarios.campaigns.notices import NoteReopening
from scenarios.dice import Dice
from scenarios.journal import armies_away, backups, closed_tables, held, kept, pictures, retelling, store
from scenarios.journal.kept_dice import Faces, KeptDice
from scenarios.journal.kinds import KINDS
from scenarios.journal.numbering import number_after
from scenarios.journal.publish import publish
from scenarios.journal.replay import Replay, play_again
from scenarios.journal.sql import select
from scenarios.journal.undo import Undo, replay_for, take_back
from scenarios.models import Entry, Game, Role, Seat
from scenarios.play.action import Action, Actor, Settled
from scenarios.play.changes import changes_between
from scenarios.play.world import World
from scenarios.refusal import Forbidden, Malformed, Refused


def parse(written: Any, kind: str = Game.BATTLE) -> Action:
    actions = KINDS[kind].actions
    if not isinstance(written, dict):
        raise Malformed("An action is a JSON object, with an “id” and an “action”.")
    name = written.get("action")
    if not isinstance(name, str) or name not in actions:
        raise Malformed(
            f"There is no action {name!r:.60}." if name else "“action” is missing.", field="action"
        )
    try:
        return actions[name].model_validate(written | actions[name].ALWAYS)
    except ValidationError as error:
        raise Malformed.of(error, written) from None


def submit(seat: Seat, action: Action) -> Entry:
    """Plays an action and journals it, or raises `Refused` and changes nothing."""
    return _submit(seat, action, sends_held=True)


def _submit(seat: Seat, action: Action, *, sends_held: bool = False) -> Entry:
    if seat.game_id is None:
        raise Forbidden("The host's key starts games, but does not play in them.")
    ahead = _replay_ahead(seat, action) if isinstance(action, Undo) else None
    with store.writing():
        game = store.game_numbered(seat.game_id, lock=True)
        if first := _played_already(game, action):
            return first
        world = kept.world_of(game)
        reopened = list(held.reopenings(game, world)) if isinstance(world, Campaign) else []
        faces = held.kept_faces(game, world.of_kind(Campaign), reopened) if reopened else None
        entry, linked = _enter_in_agreement(game, world, seat, action, ahead, faces)
        pictures.check_held(game, action.pictures())
        store.append(entry, world)
        if ahead and ahead.revision == game.revision:
            transaction.on_commit(partial(retelling.remember, game, entry.number, ahead.stories))
        transaction.on_commit(partial(publish, game.code, entry.number))
        for other in linked:
            transaction.on_commit(partial(publish, other.code, other.revision))
        transaction.on_commit(partial(backups.after, entry), robust=True)
        if sends_held and (reopened or isinstance(action, NoteReopening)):
            held.send_again(game, _submit)
    return entry


def _enter_in_agreement(
    game: Game, world: World, seat: Seat, action: Action, ahead: Replay | None, faces: Faces | None
) -> tuple[Entry, list[Game]]:
    """Keeps a campaign and its tables in agreement. Gives also the other games whose screens it changes."""
    if not isinstance(world, Battle) or not game.campaign_id or action.HARMLESS:
        entry = enter(game, world, seat, action, ahead, faces)
        return entry, armies_away.check(entry, world) if isinstance(world, Campaign) else []
    # Before the rule, which might ask for dice, or give a refusal that is beside the point.
    named = {action.table_of(world)} - {""}
    closed_tables.check_open(game, world, named)
    entry = enter(game, world, seat, action, ahead)
    touched, after = closed_tables.tables_touched(entry, world), world.across(entry.changes)
    closed_tables.check_open(game, world, touched - named)
    has_ended = any(each.tables[key].ended for key in touched for each in (world, after))
    return entry, [store.game_numbered(game.campaign_id)] if has_ended else []


def _played_already(game: Game, action: Action) -> Entry | None:
    return next(iter(select(Entry, "game_id = %s AND action_id = %s", game.pk, action.id)), None)


def _replay_ahead(seat: Seat, undo: Undo) -> Replay | None:
    """An undo may play thousands of entries again. That is done, or refused, before taking the lock."""
    game, world = kept.read(seat.code)
    try:
        return replay_for(undo, world, _new_entry(game, world, seat, undo), KINDS[game.kind].actions)
    except Refused:
        if not _played_already(game, undo):
            raise
        return None


def enter(
    game: Game,
    world: World,
    seat: Seat,
    action: Action,
    ahead: Replay | None = None,
    faces: Faces | None = None,
) -> Entry:
    """The action's entry, unsaved. The world is left as it is, and only an undo queries."""
    entry = _new_entry(game, world, seat, action)
    if isinstance(action, Undo):
        after = take_back(action, world, entry, KINDS[game.kind].actions, ahead)
        entry.number = number_after(game.revision, entry, world.PUBLIC_STEP)
        entry.changes = changes_between(world.snapshot(), after)
        return entry
    draft, rows = world.draft()
    _play(action, draft, entry, faces)
    if (number := number_after(game.revision, entry, world.PUBLIC_STEP)) != entry.number:
        # New rows' keys come from the number, so it is played again under its own, as an undo would.
        entry.number, (draft, rows) = number, world.draft()
        entry.happened = play_again(action, draft, entry)
    entry.changes = rows.changes()
    return entry


def _new_entry(game: Game, world: World, seat: Seat, action: Action) -> Entry:
    if action.force and seat.role != Role.GM:
        raise Forbidden("Only the GM may force an action.")
    entry = Entry(game=game, number=game.revision + 1, action_id=action.id, at=time.time())
    entry.role, entry.subject = seat.role, action.subject_for(world, Actor(seat.role, seat.subject))
    entry.action = action.model_dump(mode="json", exclude_unset=True, exclude={"id"})
    return entry


def _play(action: Action, world: World, entry: Entry, faces: Faces | None = None) -> None:
    """Fills in the action's `entry`."""
    actor = Actor(entry.role, entry.subject)
    if not actor.is_gm:
        action.check_seat(world, actor)
    entry.table = action.table_of(world)
    if not (actor.is_gm or action.HARMLESS) and world.is_settled(entry.table):
        raise Settled
    action.check_when_sent(world, actor)
    if action.is_secret(world):
        entry.table = ""
    chance = SystemRandom() if action.dice is None or action.roll_rest else None
    dice = KeptDice(action.dice or (), chance, faces) if faces else Dice(action.dice or (), chance)
    entry.happened = action.perform(world, actor, dice, now=entry.at, entry=entry.number)
    entry.dice = dice.rolled
