"""From 3e statistics, as people write them, to a Battle Card's fixed values. Each step shows its working."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import ceil

from scenarios.refusal import Malformed
from scenarios.systems.stronghold.rules.attack_lines import Mode, read_attacks
from scenarios.systems.stronghold.rules.written_dice import Sum, plain, plus, read_sum, with_part_of_a_die

FEET_OF_SPEED = 5
MOST_ATTACKS = 20

_FEET = r"(?:ft|feet|foot|['’′])\.?"
_ENERGY = r" (?:points of )?(?:fire|cold|acid|electricity|sonic|force)(?: damage)?$"


@dataclass(frozen=True)
class Worked:
    value: int
    working: str


def _hit_dice(written: str) -> Sum:
    text = with_part_of_a_die(plain(written, "hit dice|hd"))
    found = read_sum(re.sub(r"\(\d+ ?hp\)$", "", text), written, "4d12+8")
    if not found.dice:
        raise Malformed(f"“{written[:40]}” does not say which die. Write hit dice like 4d12+8.")
    return found


def wounds(hit_dice: str) -> Worked:
    found = _hit_dice(hit_dice)
    aside = f" ({found.flat:+} is left out: only dice count)" if found.flat else ""
    return Worked(found.fixed, f"{hit_dice}: {found.working(False)} = {found.fixed} wounds{aside}")


def wounds_from_hit_points(written: str, hit_dice: str = "", constitution: str = "") -> Worked:
    """The Constitution bonus is the modifier for each hit die, or else the hit dice's flat bonus."""
    if not (match := re.fullmatch(r"(\d{1,4}) ?(?:hp)?(?: ?\(\d+ hd\))?", plain(written, "hit points|hp"))):
        raise Malformed(f"“{written[:40]}” is not a number of hit points, such as 34.")
    modifier = defence(constitution).value if constitution else 0
    if modifier and not hit_dice:
        raise Malformed("Give the hit dice too, so that Constitution can be taken off for each one.")
    found = _hit_dice(hit_dice) if hit_dice else Sum([], 0)
    bonus = modifier * sum(ceil(count) for count, _ in found.dice) if constitution else found.flat
    if (left := int(match[1]) - bonus) < 1:
        raise Malformed(f"{match[1]} hit points less {bonus} for Constitution leaves no wounds.")
    return Worked(
        left, f"{match[1]} hit points{plus(-bonus) if bonus else ' - 0'} for Constitution = {left} wounds"
    )


def damage(written: str, mode: Mode = "melee") -> Worked:
    """All of a model's attacks, added up."""
    attacks, left_out = read_attacks(written, mode)
    values, sums = [], []
    for found, times in attacks:
        total = found.fixed + found.flat
        value = max(total, 1 if found.dice else 0)
        values += [value] * times
        working = f"{found.working()} = {total}" if found.dice else str(total)
        sums += [working + (f", raised to {value}" if value > total else "")] * times
    if len(values) > MOST_ATTACKS:
        raise Malformed(f"That is more than {MOST_ATTACKS} attacks.")
    together = f", so {sum(values)} damage a model" if len(values) > 1 else " damage"
    aside = f" (left out: {'; '.join(left_out)})" if left_out else ""
    return Worked(sum(values), f"{written}: {' and '.join(sums)}{together}{aside}")


def missile_damage(written: str) -> Worked:
    return damage(written, "ranged")


def base_attack(written: str) -> Worked:
    """The first bonus. What follows is for later attacks, or for a grapple."""
    text = plain(written, "base attack/grapple|base attack|base atk|bab")
    if not (match := re.fullmatch(r"([+-]?\d\d?)((?: ?/ ?(?:[+-]\d\d?|-+))*)", text)):
        raise Malformed(f"“{written[:40]}” is not a base attack bonus, such as +8 or +8/+3.")
    aside = ", the first given. A second attack counts only if the damage lists it" if match[2] else ""
    return Worked(int(match[1]), f"{written}: BAB {int(match[1]):+}{aside}")


def spell(written: str) -> Worked:
    found = read_sum(re.sub(_ENERGY, "", with_part_of_a_die(plain(written))), written, "7d6")
    total = max(0, found.fixed + found.flat)
    return Worked(total, f"{written}: {found.working()} = {total} damage to each model under it")


def move(speed: str) -> Worked:
    text = plain(speed, "speed|spd")
    text = re.sub(r"^(\d\d?) squares?", lambda found: f"{int(found[1]) * FEET_OF_SPEED} ft", text)
    match = re.fullmatch(
        rf"(?:(?:fly|swim|climb|burrow) )?(\d{{1,3}}) ?(?:{_FEET}(?: (?:in|with) [a-z+][a-z\d '’-]*?)?)?"
        r" ?(?:\(.*?\))?\.?([,;].*[a-z].*)?",
        text,
    )
    if not match:
        raise Malformed(f"“{speed[:40]}” is not a speed in feet, such as 30 ft.")
    inches, odd = divmod(int(match[1]), FEET_OF_SPEED)
    if odd:
        raise Malformed(f"A 3e speed is a multiple of {FEET_OF_SPEED} feet, and {match[1]} is not.")
    aside = " (the first speed given)" if match[2] else ""
    return Worked(inches, f"{match[1]} ft ÷ {FEET_OF_SPEED} = {inches}″ an action{aside}")


def reach(feet: str) -> Worked:
    if not (
        match := re.fullmatch(
            rf"(\d{{1,4}}) ?(?:{_FEET})?(?: \(\d+ squares\))?", plain(feet, "range increment|range")
        )
    ):
        raise Malformed(f"“{feet[:40]}” is not a range in feet, such as 100 ft.")
    inches, odd = divmod(int(match[1]), 10)
    return Worked(inches, f"{match[1]} ft ÷ 10 = {inches}″" + (", rounded down" if odd else ""))


def armor(armor_class: str) -> Worked:
    if not (
        match := re.fullmatch(r"(\d\d?)(?: ?\(.*|[,;] ?[a-z].*)?", plain(armor_class, "armou?r class|ac"))
    ):
        raise Malformed(f"“{armor_class[:40]}” is not an Armor Class, such as 15.")
    value = int(match[1]) - 10
    return Worked(value, f"Armor Class {match[1]} - 10 = Armor {value} (house ruling)")


def defence(constitution: str) -> Worked:
    """A score, or a modifier with its sign. The undead have a dash."""
    text = plain(constitution, "con[a-z]*")
    if re.fullmatch(r"[+-] ?\d\d?|0|-+|none", text):
        value = int(text.replace(" ", "")) if text[-1].isdigit() else 0
        return Worked(value, f"Constitution {value:+} is the defence modifier (house ruling)")
    if not (match := re.fullmatch(r"(\d\d?)( ?\([+-]?\d\d?\))?", text)):
        raise Malformed(f"“{constitution[:40]}” is neither a score such as 14 nor a modifier such as +2.")
    score, value = int(match[1]), (int(match[1]) - 10) // 2
    if score < 6 and not match[2]:
        raise Malformed(f"Is {score} a modifier or a score? Write +{score}, or {score} ({value}).")
    return Worked(value, f"Constitution {score} gives {value:+}, the defence modifier (house ruling)")


# Each 3e statistic, the stat of the card that it gives, and how. Hit points follow hit dice, and so win.
STEPS: Mapping[str, tuple[str, Callable[[str], Worked]]] = {
    "hit_dice": ("wounds", wounds),
    "constitution": ("defence_modifier", defence),
    "hit_points": ("wounds", wounds_from_hit_points),
    "damage_dice": ("damage", damage),
    "missile_dice": ("missile_damage", missile_damage),
    "base_attack": ("bab", base_attack),
    "range_feet": ("range", reach),
    "armor_class": ("armor", armor),
    "speed": ("move", move),
    "spell_dice": ("spell", spell),
}


@dataclass
class Conversion:
    # By the card's stat.
    worked: dict[str, Worked] = field(default_factory=dict)
    # By the 3e statistic.
    faults: dict[str, str] = field(default_factory=dict)


def convert(written: Mapping[str, str]) -> Conversion:
    """Whichever statistics are given. A stat that rests on a faulty one has no value."""
    given, done = {name: text.strip() for name, text in written.items() if text.strip()}, Conversion()
    for name, (stat, step) in STEPS.items():
        if name not in given:
            continue
        done.worked.pop(stat, None)
        try:
            if name != "hit_points":
                done.worked[stat] = step(given[name])
            elif not done.faults:
                others = given.get("hit_dice", ""), given.get("constitution", "")
                done.worked[stat] = wounds_from_hit_points(given[name], *others)
        except Malformed as fault:
            done.faults[name] = str(fault)
    return done
