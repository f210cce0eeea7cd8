"""Whether rows that came from outside make a battle that can be played."""

from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter

from scenarios.battle import moments, victory
from scenarios.battle.battle import Battle
from scenarios.battle.honours import awards
from scenarios.battle.lasting import in_force
from scenarios.battle.objectives import strength_at
from scenarios.battle.owed import to_choose
from scenarios.battle.referees import referee_of
from scenarios.battle.script import trying
from scenarios.battle.script.reading import Cause, setting_of
from scenarios.battle.table_photos import photo_of
from scenarios.library.effects import EFFECTS, Damage, OfferUnit, UnitSpec
from scenarios.library.script.parts import NONE, references, walk
from scenarios.library.script.rules import TrackSpec
from scenarios.models import Event, Owed, Power, Role, Structure, Unit
from scenarios.play.action import Actor

# For each kind of row, the fields that name other rows, and their kind. A "?" allows a blank.
REFERENCES = {
    "table": {"phase": "side?", "winners": "side?", "scored": "side?", "lost": "side?"},
    "army": {"side": "side", "table": "table?", "fought_at": "table?"},
    "unit": {"side": "side", "army": "army?", "table": "table?", "routed_in": "side?"},
    "structure": {"table": "table"},
    "objective": {"table": "table", "holder": "side?", "sacked_by": "side?", "reported": "side?"},
    "transfer": {"key": "unit", "origin": "table?", "destination": "table"},
    "event": {"table": "table?"},
    "announcement": {"tables": "table?", "side": "side?", "origin": "table?", "sides": "side?"},
    "ledger": {"key": "table"},
    "tablephoto": {"key": "table"},
    "owed": {"table": "table?"},
    "rule": {"table": "table"},
    "power": {"uses": "side?", "lately": "side?"},
    "day": {"winners": "side?"},
    "secretmove": {"key": "unit", "origin": "table", "destination": "table"},
    "offer": {"table": "table"},
    "kill": {"table": "table"},
    "award": {"track": "track?"},
    "moment": {"table": "table?", "side": "side?"},
}
_NUMBERS = TypeAdapter(dict[str, int])
_STATUSES = (Unit.STEADY, Unit.WAVERED, Unit.ROUTED, Unit.IN_TRANSIT, Unit.DUE, Unit.WITHDRAWN, Unit.RESERVE)


def check(battle: Battle) -> None:
    """Raises `ValueError` for a fault that it can name, and whatever the rules raise for any other."""
    scenario = battle.scenario
    _same("tables", battle.tables, scenario.table)
    _same("sides", battle.sides, (side.id for side in scenario.sides))
    _same("objectives", battle.objectives, (o.id for table in scenario.tables for o in table.objectives))
    referees = {key: referee_of(battle, key) for key in battle.tables}
    for referee in referees.values():
        referee.shown_of_table(Actor(Role.GM))
    for piece in battle.structures.values():
        _among(piece.key, piece.make, scenario.structure_kind)
        _among(piece.key, piece.status, (Structure.STANDING, Structure.CRUMBLING, Structure.BREACHED))
    for event in battle.events.values():
        _among(event.key, event.state, (Event.WAITING, Event.ANNOUNCED, Event.SKIPPED))
        _NUMBERS.validate_python(event.times, strict=True)
        _check_names(battle, event.key, trying.spec_of(event))
    _check_script(battle)
    awards.check_rows(battle)
    moments.check_rows(battle)
    for table in battle.tables.values():
        _NUMBERS.validate_python(table.scored | table.lost, strict=True)
        TypeAdapter(dict[int, list[str]]).validate_python(table.sequence)
        photo_of(battle, table.key)
    for owed in battle.owed.values():
        TypeAdapter(dict[str, int]).validate_python(owed.results)
        TypeAdapter(list[str]).validate_python(owed.targets)
        if owed.sort:
            _check_pending(battle, owed)
        elif owed.effect is not None:
            Damage.model_validate(owed.effect)
    for army in battle.armies.values():
        for spec in TypeAdapter(list[UnitSpec]).validate_python(army.sealed):
            referees[battle.home_of(army)].clean_profile(spec.stats)
    for offer in battle.offers.values():
        OfferUnit.model_validate(offer.effect)
    for unit in battle.units.values():
        _among(unit.key, unit.status, _STATUSES)
        if unit.travelling != (unit.key in battle.transfers) or bool(unit.table) == (
            unit.travelling or unit.status == Unit.RESERVE
        ):
            raise ValueError(f"“{unit.key}” is not in one place")
        placeless = unit.in_play and not unit.place and not battle.scenario.table[unit.table].places
        if unit.in_play and not placeless and not battle.place_name(unit.table, unit.place):
            raise ValueError(f"“{unit.key}” stands at “{unit.place}”, which its table does not have")
        TypeAdapter(list[str]).validate_python(unit.tags)
        referees[battle.table_of(unit)].shown(unit, Actor(Role.GM))
    for objective in battle.objectives.values():
        TypeAdapter(dict[str, int]).validate_python(objective.reported or {})
        strength_at(battle, objective)
    victory.standing(battle)
    victory.winners(battle)


def _check_script(battle: Battle) -> None:
    if missing := set(battle.scenario.track) - set(battle.tracks):
        raise ValueError(f"it lacks its scenario's track “{min(missing)}”")
    for track in battle.tracks.values():
        fields = {name: getattr(track, name) for name in TrackSpec.model_fields if name != "id"}
        _check_names(battle, track.key, TrackSpec(id=track.key, **fields).start)
        _NUMBERS.validate_python(track.opening | track.values, strict=True)
    for power in battle.all(Power).values():
        _NUMBERS.validate_python(power.uses, strict=True)
        TypeAdapter(dict[str, dict[str, tuple[int, int]]]).validate_python(power.lately)
    for table in battle.tables:
        in_force(battle, table)
        for unit in battle.losses_at(table):
            _among(table, unit.side, battle.sides)


def _check_pending(battle: Battle, owed: Owed) -> None:
    _among(owed.key, owed.sort, (Owed.CHOICE, Owed.DICE))
    cause = TypeAdapter(Cause).validate_python(owed.pending["cause"])
    _among(owed.key, cause.key, battle.scenario.power if cause.is_power else battle.events)
    _among(owed.key, cause.side, ("", *battle.sides))
    for table in (cause.table, cause.source, cause.aim):
        _among(owed.key, table, ("", *battle.tables))
    effects = EFFECTS.validate_python(
        [owed.effect] if owed.sort == Owed.CHOICE else owed.pending.get("effects", [])
    )
    _check_names(battle, owed.key, [effects, trying.CONDITIONS.validate_python(owed.pending.get("if", []))])
    to_choose(battle, owed)


def _check_names(battle: Battle, key: str, rule: Any) -> None:
    """Not of places, pieces or armies, which the muster may have removed."""
    setting = setting_of(battle)
    for each in (each for _, part in walk(rule) for each in references(part)):
        if each.names.kind in ("side", "table", "track", "objective", "prize", "link"):
            _among(key, each.key, (*setting.known(each.names.kind), *each.names.words, NONE))


def _same(noun: str, rows: Iterable[str], written: Iterable[str]) -> None:
    if odd := set(rows) ^ set(written):
        raise ValueError(f"its {noun} are not its scenario's: see “{min(odd)}”")


def _among(key: str, value: str, allowed: Iterable[str]) -> None:
    if value not in allowed:
        raise ValueError(f"“{key}” cannot be “{value}”")
