"""A battle as the API gives it, to one viewer."""

from typing import Any

from scenarios.battle import order, victory
from scenarios.battle.allegiance import is_privy
from scenarios.battle.battle import Battle
from scenarios.battle.news import is_confided
from scenarios.battle.objectives import held_by, strength_at
from scenarios.battle.phases import phases_of
from scenarios.battle.secret_lists import closed_to
from scenarios.battle.transfers import due_turn, is_open, secret_moves
from scenarios.journal.background import giving_way
from scenarios.library.format import LinkSpec, SideSpec
from scenarios.models import Announcement, Role, Row, SecretMove, Structure, Table, Unit
from scenarios.play.action import Actor
from scenarios.screens.engagement_life import life_at_table, recorded
from scenarios.screens.honours.state import honours_of
from scenarios.screens.moments import moments_of
from scenarios.screens.scene import Scene
from scenarios.screens.script_state import events_of, owed_of, powers_of, tracks_of

State = dict[str, Any]


def state_of(scene: Scene, viewer: Actor, *also: Actor) -> State:
    """`also` are the viewer's other seats."""
    battle, winners = scene.battle, victory.winners(scene.battle)
    viewer = Actor(viewer.role, battle.subject_of(viewer.role, viewer.subject))
    secret = {move.key: move for move in secret_moves(battle, viewer)}
    closed = closed_to(battle, (viewer, *also))
    is_hidden = victory.is_secret(battle) and not viewer.is_gm
    return {
        "code": scene.game.code,
        "title": scene.game.title,
        "revision": scene.game.revision,
        "sides": {spec.id: _side(battle, spec, viewer) for spec in battle.scenario.sides},
        "tables": {key: _table(scene, table, viewer) for key, table in battle.tables.items()},
        "armies": {
            key: _fields(army, "name side table sample player") for key, army in battle.armies.items()
        },
        "units": {
            key: _unit(scene, unit, viewer, secret.get(key))
            for key, unit in giving_way(battle.units.items())
            if not closed or battle.table_of(unit) not in closed
        },
        "structures": {key: _structure(scene, piece) for key, piece in battle.structures.items()},
        "objectives": {
            key: _fields(objective, "name table holder sacked_by")
            | {"strength": strength_at(battle, objective), "held_by": held_by(battle, objective) or None}
            for key, objective in battle.objectives.items()
        },
        "transfers": {
            key: _fields(transfer, "origin destination place held") | {"due_turn": due_turn(battle, transfer)}
            for key, transfer in battle.transfers.items()
        }
        | {
            key: _fields(move, "origin destination place")
            | {"held": False, "due_turn": due_turn(battle, move), "secret": True}
            for key, move in secret.items()
        },
        "events": events_of(scene, viewer),
        "announcements": [
            {"id": key} | _fields(news, "sort title text tables origin side turn at acknowledged")
            for key, news in battle.announcements.items()
            if _reaches(battle, news, viewer)
        ],
        "victory": battle.scenario.victory.model_dump(),
        "standing": victory.standing(battle) if is_hidden else victory.scores(battle),
        "tracks": tracks_of(battle, viewer),
        "powers": powers_of(battle, viewer),
        "links": {
            link.id: is_open(battle, link)
            for link in battle.scenario.links
            if link.id and _knows(battle, link, viewer)
        },
        "owed": owed_of(battle, "") if viewer.is_gm else [],
        "round": battle.day.round,
        **honours_of(battle, viewer),
        **moments_of(battle, viewer),
        "result": None if winners is None else {"winners": winners},
    }


def _fields(row: Row, names: str) -> State:
    """Blank text is null."""
    return {name: None if (value := getattr(row, name)) == "" else value for name in names.split()}


def _side(battle: Battle, spec: SideSpec, viewer: Actor) -> State:
    briefing = {"briefing": spec.briefing} if spec.briefing and is_privy(battle, viewer, spec.id) else {}
    return _fields(battle.sides[spec.id], "name colour emblem") | briefing


def _table(scene: Scene, table: Table, viewer: Actor) -> State:
    battle = scene.battle
    state = scene.referee(table.key).shown_of_table(viewer)
    state |= _fields(table, "name turn turns phase ended scored lost waiting skipped called_at")
    state |= {
        "winners": table.winners if table.ended else None,
        "awaits_order": order.is_awaited(battle, table),
    }
    if life := life_at_table(scene, table.key):
        state |= {"life": life, "recorded": recorded(scene, table.key)}
    return state | {
        "round": battle.scenario.table[table.key].round,
        "follows": battle.scenario.table[table.key].follows,
        "ruleset": battle.scenario.ruleset_of(table.key),
        "phases": phases_of(battle, table, max(table.turn, 1)),
        "rules": [
            {"id": rule.key, "name": rule.name, "text": rule.text, "source": rule.source}
            for rule in scene.referee(table.key).rules
        ],
        "owed": owed_of(battle, table.key),
        "offers": [
            {"id": key, "side": offer.effect["side"], "name": offer.effect["unit"]["name"]}
            for key, offer in battle.offers.items()
            if offer.table == table.key
        ],
    }


def _unit(scene: Scene, unit: Unit, viewer: Actor, move: SecretMove | None) -> State:
    referee = scene.referee(scene.battle.table_of(unit))
    state = _fields(unit, "name label side army table place points damage status tags")
    if move:
        state["status"] = Unit.DUE if move.due else Unit.IN_TRANSIT
    if transfer := move or scene.battle.transfers.get(unit.key):
        state["place"] = transfer.place or None
        state["table"] = transfer.destination if state["status"] == Unit.DUE else None
    return state | referee.shown(unit, viewer)


def _structure(scene: Scene, structure: Structure) -> State:
    garrison = scene.battle.garrison(structure)
    state = scene.referee(structure.table).shown_of_structure(structure)
    state |= _fields(structure, "name table damage status")
    return state | {"kind": structure.make, "garrison": garrison.key if garrison else None}


def _knows(battle: Battle, link: LinkSpec, viewer: Actor) -> bool:
    return not link.secret or is_privy(battle, viewer, *(link.sides or battle.sides))


def _reaches(battle: Battle, news: Announcement, viewer: Actor) -> bool:
    if news.public or is_confided(battle, news, viewer):
        return True
    if viewer.role == Role.PLAYER and (army := battle.armies.get(viewer.subject)):
        return any(table in news.tables for table in battle.tables_of(army))
    return viewer.role == Role.CAPTAIN and viewer.subject in news.tables
