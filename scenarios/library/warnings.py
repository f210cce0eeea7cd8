"""What a sound scenario says that can never happen. None of it stops a battle from being played."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from scenarios.library.checks import script_of
from scenarios.library.effects.on_play import Award, Change, End, SetLink
from scenarios.library.effects.on_units import OfferUnit, OnTargets, Send
from scenarios.library.effects.roll import Roll
from scenarios.library.faults import Fault, Path
from scenarios.library.format import LinkSpec, Scenario, TableSpec
from scenarios.library.reach import reach, why_never
from scenarios.library.script import amounts
from scenarios.library.script.conditions import Condition
from scenarios.library.script.parts import ALL, OTHERS, Part, inside, many, walk
from scenarios.library.script.rules import EventSpec, PowerSpec, TrackSpec
from scenarios.library.script.triggers import Arrives, At, Becomes
from scenarios.library.setting import Setting
from scenarios.registry import parts

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Never(Fault):
    # The part of the file that comes to nothing, if there is one.
    void: Path = ()


def warnings(scenario: Scenario) -> list[Fault]:
    """Of a scenario that has no faults."""
    return list(nevers(scenario))


def nevers(scenario: Scenario) -> list[Never]:
    return list(_Survey(scenario).all())


def has_phase(table: TableSpec, side: str) -> bool:
    return any(phase.side == side and phase.from_turn <= table.turns for phase in table.phases)


class _Survey:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.setting = scenario, Setting(scenario)
        rules: list[Any] = [[event for _, _, event in script_of(scenario)], scenario.powers, scenario.tracks]
        rules += [table.if_ for table in scenario.tables]
        self._parts = [part for _, part in walk(rules)]

    def every(self, kind: type[Kind]) -> list[Kind]:
        return [part for part in self._parts if isinstance(part, kind)]

    def all(self) -> Iterator[Never]:
        scenario = self.scenario
        if problem := self._victory():
            yield Never(("victory", "by"), problem)
        yield from self._armies()
        for index, track in enumerate(scenario.tracks):
            yield from self._track(track, ("tracks", index))
        for index, table in enumerate(scenario.tables):
            yield from self._table(table, ("tables", index))
        for index, link in enumerate(scenario.links):
            yield from self._link(link, scenario.links[:index], ("links", index))
        for index, power in enumerate(scenario.powers):
            yield from self._power(power, ("powers", index))
        for at, key, event in script_of(scenario):
            yield from self._event(event, self.setting.at(key), at)

    def _victory(self) -> str:
        scenario, by = self.scenario, self.scenario.victory.by
        objectives, is_contest = scenario.objective.values(), len(scenario.sides) > 1
        is_named = any(end.winner for end in self.every(End))
        if by == "points" and not self.every(Award) and not any(each.points for each in objectives):
            return "counts points, but no objective or rule scores any: they can only be awarded by hand"
        if by in ("destroyed", "last_standing") and not is_contest:
            return "needs an enemy, but there is only one side"
        if by == "last_standing" and all(table.tally for table in scenario.tables):
            return "counts the units left, but every table is a tally table, which lists none"
        if by == "tables" and scenario.format == 1 and not any(map(self._has_result, scenario.table)):
            return "counts tables won, but these tables can declare a winner only with “format: 2”"
        if not is_contest or is_named:
            return ""
        if by == "track" and scenario.track[scenario.victory.track or ""].per in ("battle", "table"):
            return "counts a track that all sides share, so the count is always a draw"
        for table in (each for each in scenario.tables if each.round < scenario.round_numbers[-1]):
            if any(each.id == scenario.victory.objective for each in table.objectives):
                return f"counts strength at {table.name}, so the rounds after it decide nothing"
        holders = {each.holder if each.capture == "sack" else None for each in objectives}
        if by == "objectives" and len(holders) == 1 and None not in holders:
            holder = self.setting.name("side", holders.pop() or "")
            return f"counts objectives held, but they can only be sacked, so only {holder} can win"
        return ""

    def _has_result(self, table: str) -> bool:
        return bool(parts("referee")[self.scenario.ruleset_of(table)].runs_itself)

    def _armies(self) -> Iterator[Never]:
        for index, army in enumerate(self.scenario.armies):
            at, home = ("armies", index), self.scenario.table.get(army.table or "")
            tables = [home] if home else self.scenario.tables
            if not any(table.order == "together" or has_phase(table, army.side) for table in tables):
                side, where = self.setting.name("side", army.side), home.name if home else "any table"
                yield Never((*at, "side"), f"is {side}, which has no phase at {where}")
            # Its units may be wanted in a later round.
            if home and home.tally and army.sample_units and home.round == self.scenario.round_numbers[-1]:
                yield Never(
                    (*at, "sample_units"), f"are for {home.name}, a tally table, which lists no units"
                )

    def _changes(self, track: TrackSpec) -> list[Change]:
        return [change for change in self.every(Change) if change.track == track.id]

    def _track(self, track: TrackSpec, at: Path) -> Iterator[Never]:
        is_spent = any(track.id in power.cost for power in self.scenario.powers)
        # One that is worked out as the battle starts may be meant to stay as it is.
        is_fixed = amounts.constant(track.start) is None
        if track.min == track.max:
            yield Never((*at, "max"), "is the same as its min, so the track can never change")
        elif not (self._changes(track) or is_spent or is_fixed or _is_kept_by_hand(track)):
            yield Never(at, f"is {track.name}, which no rule or power changes: it can move only by hand")

    def _table(self, table: TableSpec, at: Path) -> Iterator[Never]:
        yield from _conditions(table.if_, self.setting, (*at, "if"), ())
        for index, phase in enumerate(table.phases):
            if phase.from_turn > table.turns:
                there = (*at, "phases", index)
                # With no phase that is due, the first is played all the same.
                is_played = not index and all(each.from_turn > table.turns for each in table.phases)
                yield Never(
                    (*there, "from_turn"), _too_late(phase.from_turn, table), () if is_played else there
                )
        for index, objective in enumerate(table.objectives):
            points, bonus = ((*at, "objectives", index, field) for field in ("points", "bonus"))
            if objective.points and self.scenario.victory.by != "points":
                yield Never(points, "can never be scored, since the battle is not won on points", points)
            if not objective.bonus or objective.capture == "hold":
                continue
            if not objective.holder:
                yield Never(bonus, "can never apply: a counted objective gives it only to its holder", bonus)
            elif not self._may_be_at(table, objective.holder):
                holder = self.setting.name("side", objective.holder)
                yield Never(bonus, f"can never apply: {holder} has no phase, army or way in there", bonus)

    def _may_be_at(self, table: TableSpec, side: str) -> bool:
        homes = (army.table for army in self.scenario.armies if army.side == side)
        is_paired = table.round > 1
        return is_paired or has_phase(table, side) or table.id in homes or self._is_reached(table.id, side)

    def _is_reached(self, table: str, side: str = "") -> bool:
        """Whether a unit may arrive there: of that side, or of any."""
        ways = (link for link in self.scenario.links if link.destination == table)
        return (
            any(not side or side in (link.sides or [side]) for link in ways)
            or any(not army.table for army in self.scenario.armies)
            or bool(self.every(Send) or self.every(OfferUnit))
        )

    def _link(self, link: LinkSpec, earlier: list[LinkSpec], at: Path) -> Iterator[Never]:
        there, switches = self.scenario.table[link.destination], self.every(SetLink)
        if link.closed and not link.id:
            yield Never((*at, "closed"), "is for good: without an id, nothing can open the link", at)
        elif link.closed and not any(each.link == link.id and each.open for each in switches):
            yield Never((*at, "closed"), "is undone by no rule or power: only the GM can open the link", at)
        if link.earliest_turn > there.turns:
            yield Never((*at, "earliest_turn"), _too_late(link.earliest_turn, there), at)
        elif link.delay >= there.turns:
            yield Never((*at, "delay"), _too_late(link.delay, there), at)
        everybody, shut = list(self.setting.known("side")), {each.link for each in switches if not each.open}
        served = {
            side
            for each in earlier
            if (each.origin, each.destination) == (link.origin, link.destination)
            and not (each.closed or each.id in shut)
            for side in each.sides or everybody
        }
        if served.issuperset(link.sides or everybody):
            yield Never(at, "is never taken: an earlier link between those tables is always used first", at)

    def _power(self, power: PowerSpec, at: Path) -> Iterator[Never]:
        setting = power.narrow(self.setting)
        yield from _conditions(power.if_, setting, (*at, "if"), at)
        if many(power.aim) == [OTHERS] and len(self.scenario.tables) == 1:
            yield Never((*at, "aim"), "is at other tables, but there are none", at)
        for key, amount in power.cost.items():
            track, cost = self.scenario.track[key], reach(amount, setting).least
            start = max([reach(track.start, self.setting).most, track.min, *track.starts.values()])
            if track.max is not None and cost > track.max - track.min:
                problem = f"can never be paid: {track.name} runs from {track.min} to {track.max}"
                yield Never((*at, "cost", key), problem, at)
            elif cost > start - track.min and not (_is_kept_by_hand(track) or self._may_rise(track)):
                problem = f"is more than {track.name} can pay at the start, and no rule or power adds to it"
                yield Never((*at, "cost", key), problem)
        yield from self._effects(power.effects, setting, (*at, "effects"))

    def _may_rise(self, track: TrackSpec) -> bool:
        changes = self._changes(track)
        return any(each.amount is None or reach(each.amount, self.setting).most > 0 for each in changes)

    def _event(self, event: EventSpec, setting: Setting, at: Path) -> Iterator[Never]:
        when, longest = event.when, max(self.scenario.tables, key=lambda table: table.turns)
        if event.turn and event.turn > longest.turns + 1:
            yield Never((*at, "turn"), f"is {event.turn}, but no table lasts beyond turn {longest.turns}", at)
        if isinstance(when, Becomes):
            yield from _conditions(when.becomes, setting, (*at, "when", "becomes"), at)
        elif isinstance(when, At) and when.at != "table_end" and when.side in setting.known("side"):
            tables = setting.looking_at(when.tables or setting.table or ALL).tables
            if not any(has_phase(self.scenario.table[key], when.side or "") for key in tables):
                side = setting.name("side", when.side or "")
                yield Never((*at, "when", "side"), f"is {side}, which has no phase there", at)
        elif isinstance(when, Arrives) and not any(
            map(self._is_reached, when.arrives.narrow(setting).tables)
        ):
            yield Never((*at, "when"), "waits for an arrival, but no link, reserve or rule brings one", at)
        yield from _conditions(event.if_, setting, (*at, "if"), at)
        yield from self._effects(event.effects, setting, (*at, "effects"))

    def _effects(self, node: Any, setting: Setting, at: Path) -> Iterator[Never]:
        setting = node.narrow(setting) if isinstance(node, Part) else setting
        if isinstance(node, Award) and not self._points_count():
            yield Never(at, "scores points that decide nothing, since the battle is not won on points", at)
        elif isinstance(node, OnTargets) and node.targets.of == "structures":
            if not any(self.scenario.table[key].wall for key in setting.tables):
                yield Never((*at, "targets"), "are structures, but there is no wall there", at)
        elif isinstance(node, Roll):
            total = reach(node.dice, setting)
            for index, result in enumerate(node.results):
                if result.from_ > total.most or result.last < total.least:
                    there = (*at, "results", index)
                    yield Never(there, f"can never come up: the roll is {total}", there)
        for step, each in inside(node):
            yield from self._effects(each, setting, (*at, step))

    def _points_count(self) -> bool:
        """A rule may read the score, and it decides a table that nobody declared."""
        is_read = any(isinstance(part, amounts.Scored | amounts.TablesWon) for part in self._parts)
        by_count = any(not end.battle and end.winner is None for end in self.every(End))
        for_winner = any(each.at == "table_end" for each in self.every(At))
        return self.scenario.victory.by == "points" or is_read or by_count or for_winner


def _is_kept_by_hand(track: TrackSpec) -> bool:
    """Its author has said which of the players' seats keep it."""
    return "changed_by" in track.model_fields_set and track.changed_by != "gm"


def _too_late(number: int, table: TableSpec) -> str:
    return f"is {number}, but {table.name} ends after turn {table.turns}"


def _conditions(conditions: list[Condition], setting: Setting, at: Path, rule: Path) -> Iterator[Never]:
    for index, condition in enumerate(conditions):
        if reason := why_never(condition, setting):
            yield Never((*at, index), f"can never hold: {reason}", rule)
