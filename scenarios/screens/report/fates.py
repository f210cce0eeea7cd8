"""What became of each unit."""

from dataclasses import dataclass, field
from itertools import groupby

from scenarios.journal.background import giving_way
from scenarios.models import Unit
from scenarios.play.action import Actor
from scenarios.screens.report.chronicle import Chronicle, Journey, When
from scenarios.screens.report.strengths import Strengths, strengths
from scenarios.screens.scene import Scene

RESERVE = "Reserve"


@dataclass(frozen=True)
class Fate:
    name: str
    side: str
    army: str
    status: str
    verdict: str
    table: str
    place: str
    # None where the ruleset keeps it from spectators.
    damage: int | None
    # Left and lost, where the ruleset counts them.
    models: tuple[int, int] | None
    strength: int | None
    cost: int
    # The names of the tables that it has been on or set out for, if it ever left its first.
    road: tuple[str, ...]
    joined: int
    # When it was routed or withdrawn.
    left: When | None
    strengths: Strengths = field(default_factory=Strengths)
    # Its table's last turn, if that has finished.
    done: int | None = None
    # It has never left the reserve.
    reserved: bool = False
    # When it left, in words.
    dated: str = ""

    def in_field(self, turn: int) -> bool:
        """As that turn ended."""
        gone = (self.left and self.left.turn <= turn) or (self.done is not None and self.done < turn)
        return not self.reserved and self.joined <= turn and not gone and turn not in self.strengths.out

    @property
    def lost(self) -> bool:
        return self.status == Unit.ROUTED


def fates(scene: Scene, chronicle: Chronicle, closed: frozenset[str] = frozenset()) -> dict[str, Fate]:
    """A unit that was lost and came fresh has one more for each time, under a key of its own.

    Those at `closed` tables are left out.
    """
    seen, found = strengths(scene, chronicle), {}
    for key, unit in giving_way(scene.battle.units.items()):
        if closed and scene.battle.table_of(unit) in closed:
            continue
        for n, life in enumerate(chronicle.lives.get(key, [])):
            found[f"{key} {n}"] = _fate(
                scene, chronicle, Unit(**life.unit), seen[key], life.joined, life.lost
            )
        left = chronicle.became.get((key, unit.status))
        found[key] = _fate(scene, chronicle, unit, seen[key], chronicle.joined.get(key), left)
    return found


def word_for_lost(scene: Scene) -> str:
    """The rulesets' own, if all the tables agree."""
    words = {scene.referee(table).ruleset.word(Unit.ROUTED) for table in scene.battle.tables}
    return words.pop() if len(words) == 1 else "lost"


def _fate(
    scene: Scene, chronicle: Chronicle, unit: Unit, seen: Strengths, joined: When | None, left: When | None
) -> Fate:
    battle, calendar = scene.battle, chronicle.calendar
    table = battle.table_of(unit)
    fought = _fought_at(scene, chronicle, unit, joined)
    last = battle.tables[fought[-1] if fought else table]
    latest = calendar.turn(last.key, min(last.turn, last.turns))
    is_gone = unit.status in (Unit.ROUTED, Unit.WITHDRAWN)
    left = (left or When(scene.game.revision, table, latest)) if is_gone else None
    reserved = unit.status == Unit.RESERVE or not fought
    shown = scene.referee(table).shown(unit, Actor(""))
    if seen.fielded is None:
        # It has been on the road whenever a turn ended.
        seen.fielded = shown.get("us")
    return Fate(
        name=unit.label,
        side=unit.side,
        army=battle.armies[unit.army].name if unit.army in battle.armies else "",
        status=unit.status,
        verdict=_verdict(scene, unit, has_fought=bool(fought)),
        table=RESERVE if reserved else last.name,
        place=battle.place_name(table, unit.place) if unit.table and battle.is_played(table) else "",
        damage=shown.get("damage", unit.damage),
        models=(shown["models_left"], shown["models_lost"]) if "models_left" in shown else None,
        strength=shown.get("us"),
        cost=scene.referee(table).cost(unit),
        road=_road(scene, chronicle.journeys.get(unit.key, []), fought),
        joined=joined.turn if joined else calendar.turn(fought[0] if fought else table),
        left=left,
        strengths=seen,
        done=latest if last.ended else None,
        reserved=reserved,
        dated=calendar.words(left.turn) if left else "",
    )


def _fought_at(scene: Scene, chronicle: Chronicle, unit: Unit, joined: When | None) -> list[str]:
    """Its table in each round that has opened, since it joined."""
    battle, table, calendar = scene.battle, scene.battle.table_of(unit), chronicle.calendar
    army = battle.armies.get(unit.army)
    since = calendar.turn(joined.table) if joined else 0
    before = [
        key for key in (army.fought_at if army else []) if since <= calendar.turn(key) < calendar.turn(table)
    ]
    # Its army may have been at more than one table in a round.
    own = [key for key in before if _was_at(scene, chronicle, unit, key)]
    return [*own, table] if battle.is_played(table) else own


def _was_at(scene: Scene, chronicle: Chronicle, unit: Unit, key: str) -> bool:
    """As that table's muster or any of its turns ended."""
    turns = (chronicle.calendar.turn(key, own) for own in range(scene.battle.tables[key].turn + 1))
    ends = (chronicle.turn_ends.get((key, turn)) for turn in turns)
    return any(rows.get(("unit", unit.key), {}).get("table") == key for _, rows in filter(None, ends))


def _road(scene: Scene, journeys: list[Journey], fought: list[str]) -> tuple[str, ...]:
    """Its journeys, and its table in each round in which it made none."""
    battle, specs = scene.battle, scene.battle.scenario.table
    stops = [key for journey in journeys for key in (journey.when.table, journey.destination)]
    travelled = {specs[key].round for key in stops}
    stops += [key for key in fought if specs[key].round not in travelled]
    names = [battle.tables[key].name for key, _ in groupby(sorted(stops, key=lambda key: specs[key].round))]
    if journeys and journeys[0].from_reserve:
        return (RESERVE, *names)
    return tuple(names) if len(names) > 1 else ()


def _verdict(scene: Scene, unit: Unit, *, has_fought: bool) -> str:
    battle = scene.battle
    referee = scene.referee(battle.table_of(unit))
    over = battle.over or battle.tables[battle.table_of(unit)].ended
    if unit.status == Unit.RESERVE or (unit.in_play and not has_fought):
        return "Never called on" if battle.over else "In reserve"
    if unit.travelling or referee.shown(unit, Actor("")).get("absent"):
        return "Never arrived" if over else "On the way"
    if unit.in_play:
        return "Survived" if over else "In the field"
    return referee.status_word(unit).capitalize()
