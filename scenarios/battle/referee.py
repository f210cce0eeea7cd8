"""The seam between the battle and a game system: all that the core asks of a table's ruleset."""

from functools import cached_property
from random import Random
from typing import Any, Protocol

from scenarios.battle import lasting
from scenarios.battle.action import BattlePlay, check_on_table
from scenarios.battle.battle import Battle, Target
from scenarios.battle.news import proclaim
from scenarios.library.format import PhaseSpec
from scenarios.library.script.rules import MOST_TURNS
from scenarios.models import Ledger, Structure, Table, Unit
from scenarios.play.action import Actor
from scenarios.refusal import Refused
from scenarios.registry import rulesets
from scenarios.words import listed


class Kit(Protocol):
    """Something that a unit carries, which is damaged and lost apart from it."""

    def wound(self, play: BattlePlay, amount: int) -> None: ...

    def settle(self, play: BattlePlay, status: str) -> None: ...


class Referee:
    """Judges one table. It remembers the rules in force, so take a new one after they may have changed.

    A subclass may remember what follows from those, the scenario and `table_marks`, and nothing else.
    """

    unit_statuses: tuple[str, ...] = (Unit.STEADY, Unit.ROUTED)
    structure_statuses: tuple[str, ...] = (Structure.STANDING, Structure.BREACHED)
    # Its turns follow each other with nobody to start them, until the table has a result.
    runs_itself = False

    def __init__(self, battle: Battle, table: str) -> None:
        self.battle = battle
        self._key = table
        self.ruleset_id = battle.scenario.ruleset_of(table)
        self.ruleset = rulesets()[self.ruleset_id]

    @property
    def table(self) -> Table:
        """Looked up when asked for, so that a card which never asks outlasts the end of a phase."""
        return self.battle.tables[self._key]

    @cached_property
    def rules(self) -> list[lasting.RuleInForce]:
        return lasting.in_force(self.battle, self._key)

    @property
    def last_turn(self) -> int | None:
        """None where play goes on until there is a result."""
        return None if self.runs_itself and self.table.turns >= MOST_TURNS else self.table.turns

    @property
    def declares_result(self) -> bool:
        return self.runs_itself or self.battle.scenario.format > 1

    @property
    def sides(self) -> list[str]:
        return [phase.side for phase in self.phases()]

    @property
    def winners(self) -> list[str]:
        """Empty until the table has its result. More than one is a draw."""
        return list(self.table.winners or []) if self.table.ended else []

    @property
    def victor(self) -> str:
        """The side in whose phase a unit falls now. Blank where all play together."""
        return "" if self.battle.scenario.table[self._key].order == "together" else self.table.phase

    def table_marks(self) -> dict[str, Any]:
        """What its game system keeps of the table as a whole."""
        row = self.battle.all(Ledger).get(self._key)
        return row.marks if row else {}

    def keep_table_marks(self, play: BattlePlay, marks: dict[str, Any]) -> None:
        row = self.battle.all(Ledger).get(self.table.key) or play.add(Ledger(key=self.table.key))
        row.marks = marks

    def fielded(self) -> list[Unit]:
        """The troops that stand on the table now."""
        return self.battle.units_on(self.table.key)

    def cost(self, unit: Unit) -> int:
        return unit.points

    def status_word(self, target: Target) -> str:
        return self.ruleset.word(target.status)

    def clean_profile(self, stats: dict[str, Any]) -> dict[str, Any]:
        return self.ruleset.clean_profile(stats)

    def restat(self, play: BattlePlay, unit: Unit, stats: dict[str, Any]) -> None:
        """Changes the stats that are given, with all that follows."""
        unit.profile = self.clean_profile(unit.profile | stats)

    def equipment(self, unit: Unit) -> Kit:
        """What it carries that can be attacked."""
        raise Refused(f"{unit.label} has no equipment.")

    def strength(self, unit: Unit) -> int | None:
        """What it counts for in an objective; None if nobody has said."""
        return 1

    def shown(self, unit: Unit, viewer: Actor) -> dict[str, Any]:
        """Its stats, as far as this viewer may know them."""
        return {"us": self.strength(unit), "profile": unit.profile}

    def stats_open(self, side: str, viewer: Actor) -> bool:
        """Whether this viewer may know the stats of that side's units here."""
        return True

    def shown_of_table(self, viewer: Actor) -> dict[str, Any]:
        return {}

    def privy(self, *targets: Target) -> list[str] | None:
        """The seats that may read a sum made from their stats; None for everybody."""
        return None

    def phases(self) -> list[PhaseSpec]:
        """In the order that they are played."""
        return self.battle.scenario.table[self.table.key].phases

    def companions(self, unit: Unit) -> list[Unit]:
        """Those that go wherever it goes."""
        return []

    def defeated(self) -> list[str]:
        """The sides that cannot win, whatever the count."""
        return []

    def shown_of_structure(self, structure: Structure) -> dict[str, Any]:
        return {}

    def obstacles(self, unit: Unit, to: str) -> list[str]:
        """Every reason, that the GM may overrule, why it may not go to that place or structure."""
        return []

    def check_in_play(self, target: Target) -> None:
        check_on_table(target)
        if not target.in_play:
            raise Refused(f"{target.label} is already {self.ruleset.word(target.status)}.")

    def check_woundable(self, target: Target, amount: int) -> None:
        self.check_in_play(target)

    def usual_blow(self, target: Target, chance: Random) -> dict[str, Any]:
        """For autoplay: the action that a player sends after a believable attack on it."""
        amount = chance.randint(1, 5) + chance.randint(1, 5)
        return {"action": "damage", "target": target.key, "amount": amount}

    def usual_test(self, target: Target) -> dict[str, Any]:
        """For autoplay: the action that a player sends for something left `untested`."""
        return {"action": "set_status", "target": target.key, "status": "holds"}

    def wound(self, play: BattlePlay, target: Target, amount: int, *, test: bool = False) -> None:
        """A negative amount heals. With `test`, the captain is reminded to test it."""
        target.damage = max(0, target.damage + amount)

    def settle(self, play: BattlePlay, target: Target, status: str, working: str = "") -> None:
        """Gives it a status, with all that follows. `working` shows the roll that led there."""
        statuses = self.unit_statuses if isinstance(target, Unit) else self.structure_statuses
        if status not in statuses:
            raise Refused(f"{target.label} can be {listed(statuses, 'or')}, but not {status}.")
        if isinstance(target, Unit) and not target.in_play and status != Unit.ROUTED:
            self._find_room(target)
        was, target.status, target.untested = target.status, status, False
        if isinstance(target, Unit) and status != was:
            target.routed_in = self.victor if status == Unit.ROUTED else ""
        text = f"{target.label}: {self.ruleset.word(status)}" + (f" ({working})." if working else ".")
        play.tell(status, text, about=target.key, outcome=f"{target.key} {status}")
        if isinstance(target, Structure) and status == Structure.BREACHED != was:
            self._breach(play, target)

    def make_whole(self, play: BattlePlay, target: Target, why: str) -> None:
        """It has no damage, and if it was lost it is back."""
        if not target.in_play:
            self.settle(play, target, Unit.STEADY, why)
        target.damage, target.untested = 0, False

    def hold(self, play: BattlePlay, target: Target, working: str = "") -> None:
        """It passed a test, which leaves its status as it is."""
        target.untested = False
        text = f"{target.label}: " + ("steady" if target.status == Unit.STEADY else "holds")
        text += f" ({working})." if working else "."
        play.tell("steady", text, about=target.key, outcome=f"{target.key} holds")

    def roll_owed_test(self, play: BattlePlay, target: Target) -> None:
        """Rolls a test that `turn_started` asked for."""
        raise Refused(f"{self.ruleset.name} has no test to roll for {target.label}. Tap its outcome.")

    def turn_started(self, play: BattlePlay) -> None:
        """Comes before the turn's events."""

    def turn_ended(self, play: BattlePlay) -> None:
        """Comes before the events of that moment."""

    def phase_started(self, play: BattlePlay, side: str) -> None:
        """Comes before the phase's arrivals."""

    def phase_ended(self, play: BattlePlay, side: str) -> None:
        """Comes while the table still shows that phase."""

    def left_table(self, play: BattlePlay, unit: Unit) -> None:
        unit.marks = {}

    def _breach(self, play: BattlePlay, structure: Structure) -> None:
        text = ""
        if garrison := self.battle.garrison(structure):
            self.settle(play, garrison, Unit.ROUTED, f"it falls with {structure.name}")
            text = f"{garrison.label} falls with it."
        proclaim(play, "breach", f"{structure.name} is breached", text, tables=[structure.table])

    def _find_room(self, unit: Unit) -> None:
        """A unit that comes back into play may find its structure fallen, or garrisoned by another."""
        structure = self.battle.garrisoned_by(unit)
        if structure and (not structure.in_play or self.battle.garrison(structure)):
            unit.place = self.battle.scenario.table[unit.table].default_place(unit.side)
