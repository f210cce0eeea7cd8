"""Nerve, wavering and crumbling walls."""

from functools import cached_property
from typing import Any

from scenarios.battle.action import BattlePlay
from scenarios.battle.battle import Target
from scenarios.battle.lasting import RuleInForce
from scenarios.battle.referee import Referee
from scenarios.models import Owed, Structure, Unit
from scenarios.play.action import Actor
from scenarios.rulesets.kings_of_war import nerve
from scenarios.rulesets.kings_of_war.modifiers import Modifiers, Options
from scenarios.rulesets.kings_of_war.profile import Profile, StructureProfile
from scenarios.rulesets.refusal import Refused

# What a nerve test's result means for a structure.
_FOR_STRUCTURES = {"wavered": Structure.CRUMBLING, "routed": Structure.BREACHED}
# It wavered in its own side's phase, so that phase's end is not yet the end of its *next* one.
_JUST_WAVERED = "just_wavered"


class KingsOfWar(Referee):
    unit_statuses = (Unit.STEADY, Unit.WAVERED, Unit.ROUTED)
    structure_statuses = (Structure.STANDING, Structure.CRUMBLING, Structure.BREACHED)

    @cached_property
    def options(self) -> Options:
        return Options.model_validate(self.battle.scenario.options.get(self.ruleset_id, {}))

    @cached_property
    def _modifiers(self) -> list[tuple[RuleInForce, Modifiers]]:
        return [(rule, Modifiers.model_validate(rule.modifiers)) for rule in self.rules]

    def modifiers_on(self, unit: Unit) -> list[tuple[str, Modifiers]]:
        """Each with the words that say where it comes from."""
        if unit.travelling:
            return []
        return [
            (str(rule), each) for rule, each in self._modifiers if self.battle.is_among(unit, rule.targets)
        ]

    def profile(self, unit: Unit) -> Profile:
        return Profile.model_validate(unit.profile)

    def structure_profile(self, structure: Structure) -> StructureProfile:
        return StructureProfile.model_validate(self.battle.scenario.structure_kind[structure.make].stats)

    def nerve(self, target: Target) -> nerve.Nerve:
        """As it is now. A structure gets no bonus from anything."""
        if isinstance(target, Structure):
            return nerve.printed(self.structure_profile(target).nerve)
        return nerve.current(self.profile(target), self.modifiers_on(target), self.options)

    def strength(self, unit: Unit) -> int | None:
        strength = self.profile(unit).strength
        return strength // 2 if strength and self.nerve(unit).devastated(unit.damage) else strength

    def shown(self, unit: Unit, viewer: Actor) -> dict[str, Any]:
        return super().shown(unit, viewer) | {"nerve": str(self.nerve(unit)) or None}

    def wound(self, play: BattlePlay, target: Target, amount: int, *, test: bool = False) -> None:
        super().wound(play, target, amount)
        target.untested = bool(target.damage) and (target.untested or (test and amount > 0))

    def test(self, play: BattlePlay, target: Target) -> None:
        now = self.nerve(target)
        if now.rout is None:
            raise Refused(f"{target.label} has no nerve value. Give it one, or tap the outcome you rolled.")
        tested = nerve.take_test(now, target.damage, play.dice, target.label)
        if tested.result == "steady":
            self._hold(play, target, tested.working)
        elif isinstance(target, Structure):
            self.settle(play, target, _FOR_STRUCTURES[tested.result], tested.working)
        else:
            self.settle(play, target, tested.result, tested.working)

    def settle(self, play: BattlePlay, target: Target, status: str, working: str = "") -> None:
        if isinstance(target, Unit) and status == target.status == Unit.STEADY:
            self._hold(play, target, working)
            return
        super().settle(play, target, status, working)
        if isinstance(target, Unit):
            target.marks.pop(_JUST_WAVERED, None)
            if status == Unit.WAVERED and self.table.phase == target.side:
                target.marks[_JUST_WAVERED] = True
            return
        self._strike_owed_test(target)
        if status == Structure.CRUMBLING and (garrison := self.battle.garrison(target)):
            amount = play.dice.total(self.options.crumbling_damage, f"falling stone on {garrison.label}")
            self.wound(play, garrison, amount)
            text = f"Its garrison, {garrison.label}, takes {amount}."
            play.tell("damage", text, about=garrison.key, outcome=f"{garrison.key} hurt")

    def _hold(self, play: BattlePlay, target: Target, working: str) -> None:
        """A steady result. It ends neither wavering nor crumbling."""
        target.untested = False
        text = f"{target.label}: " + ("steady" if isinstance(target, Unit) else "holds")
        text += f" ({working})." if working else "."
        play.tell("steady", text, about=target.key, outcome=f"{target.key} holds")
        if isinstance(target, Structure):
            self._strike_owed_test(target)
        elif healed := min(self.nerve(target).iron_resolve, target.damage):
            target.damage -= healed
            play.tell("damage", f"Iron Resolve heals {healed}, to {target.damage}.", about=target.key)

    def _strike_owed_test(self, structure: Structure) -> None:
        for owed in list(self.battle.owed.values()):
            if owed.effect is None and owed.targets == [structure.key]:
                self.battle.remove(owed)

    def roll_owed_test(self, play: BattlePlay, target: Target) -> None:
        self.test(play, target)

    def turn_started(self, play: BattlePlay) -> None:
        for structure in self.battle.wall(self.table.key):
            if structure.status == Structure.CRUMBLING:
                title = f"{structure.name} is crumbling"
                owed = Owed(key=f"test{play.entry}-{structure.order}", table=self.table.key, title=title)
                play.add(owed).targets = [structure.key]
                play.tell("owed", f"{title}, and must test again.", outcome=f"{structure.key} owes a test")

    def phase_ended(self, play: BattlePlay, side: str) -> None:
        for unit in self.battle.units_on(self.table.key):
            if unit.side == side and unit.status == Unit.WAVERED and not unit.marks.pop(_JUST_WAVERED, False):
                unit.status = Unit.STEADY
                play.tell("recovered", f"{unit.label} stops wavering.", about=unit.key)
