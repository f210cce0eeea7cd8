"""Nerve as it stands now, and the nerve test."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from scenarios.rulesets.dice import Dice
from scenarios.rulesets.kings_of_war.modifiers import Modifiers, Options
from scenarios.rulesets.kings_of_war.profile import Profile

MOST_IRON_RESOLVE = 3


@dataclass
class Nerve:
    """`waver` is None for the Fearless; `rout` is None where nobody entered a nerve value."""

    waver: int | None = None
    rout: int | None = None
    inspired: bool = False
    iron_resolve: int = 0
    reasons: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return "" if self.rout is None else f"{'-' if self.waver is None else self.waver}/{self.rout}"

    def devastated(self, damage: int) -> bool:
        return self.rout is not None and damage > self.rout


@dataclass(frozen=True)
class Tested:
    result: str
    working: str


def printed(written: str | None) -> Nerve:
    if not written:
        return Nerve()
    waver, rout = written.split("/")
    return Nerve(waver=None if waver == "-" else int(waver), rout=int(rout))


def current(profile: Profile, sources: Iterable[tuple[str, Modifiers]], options: Options) -> Nerve:
    """The unit's nerve under `sources`: modifiers, each with the words that say where it comes from."""
    nerve = printed(profile.nerve)
    nerve.inspired = bool(profile.rule("Inspiring") or profile.rule("Very Inspiring"))
    nerve.iron_resolve = profile.rule("Iron Resolve")
    rallying = shift = 0
    for source, modifiers in sources:
        if modifiers.fearless:
            nerve.waver = None
        nerve.inspired |= modifiers.inspired
        nerve.iron_resolve += modifiers.iron_resolve
        rallying += modifiers.rallying
        shift += modifiers.nerve
        if any(getattr(modifiers, name) for name in _NERVE_MODIFIERS):
            nerve.reasons.append(source)
    if rallying > options.rallying_cap:
        nerve.reasons.append(f"Rallying stops at +{options.rallying_cap}")
    shift += min(rallying, options.rallying_cap)
    nerve.iron_resolve = min(nerve.iron_resolve, MOST_IRON_RESOLVE)
    if nerve.waver is not None:
        nerve.waver += shift
    if nerve.rout is not None:
        nerve.rout += shift
    return nerve


_NERVE_MODIFIERS = ("fearless", "inspired", "iron_resolve", "rallying", "nerve")


def take_test(nerve: Nerve, damage: int, dice: Dice, name: str) -> Tested:
    first = _roll(nerve, damage, dice, f"nerve of {name}")
    if first.result != "routed" or not nerve.inspired:
        return first
    second = _roll(nerve, damage, dice, f"the inspired re-roll of {name}")
    return Tested(second.result, f"{first.working}, a rout; inspired re-roll {second.working}")


def _roll(nerve: Nerve, damage: int, dice: Dice, why: str) -> Tested:
    assert nerve.rout is not None
    faces = dice.roll(f"{why}, first die"), dice.roll(f"{why}, second die")
    total = sum(faces) + damage
    working = f"{faces[0]} + {faces[1]} + {damage} damage = {total} against {nerve}"
    if faces == (1, 1):
        return Tested("steady", f"{working}, double 1")
    if total >= nerve.rout:
        return Tested("routed", working)
    if nerve.waver is None:
        return Tested("steady", working)
    if total >= nerve.waver:
        return Tested("wavered", working)
    return Tested("wavered", f"{working}, double 6") if faces == (6, 6) else Tested("steady", working)
