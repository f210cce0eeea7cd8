"""Each bound's PIPs. A table that never rolls them is never short of any."""

from scenarios.battle.action import BattlePlay
from scenarios.models import Unit
from scenarios.systems.tri_lands.table.falls import dismiss
from scenarios.systems.tri_lands.table.field import Field
from scenarios.systems.tri_lands.table.marks import Pips, marks_of
from scenarios.words import number_of

_FINAL = "The 1 has had its effects. Undo that first."
_UNROLLED = "Roll for PIPs first."


def open_bound(play: BattlePlay, field: Field, side: str) -> None:
    general = field.general(side)
    caravans = marks_of(general).attachments.count("delivered") if general else 0
    field.note(play, pips=Pips(caravans=caravans, upkeep=[unit.key for unit in _elementals(field)]))


def why_not_afford(field: Field, side: str, cost: int) -> str:
    left = field.pips.left
    if side != field.table.phase or left is None or cost <= left:
        return ""
    return f"That takes {number_of(cost, 'PIP')}, and {field.side_name(side)} has {left} left."


def spend(play: BattlePlay, field: Field, side: str, cost: int) -> None:
    if cost and side == field.table.phase:
        field.note_pips(play, spent=field.pips.spent + cost)


def why_not_reroll(field: Field) -> str:
    holder = clock_holder(field)
    if not holder:
        return "Only the side that holds the Clock tower may re-roll."
    if "attacked" in marks_of(holder).states:
        return f"{holder.label} was attacked, so the Clock tower gives no re-roll."
    if field.pips.rerolled:
        return "The second roll stands."
    if field.pips.bonus or field.pips.spent:
        return "This roll is already being spent."
    return _why_not_change(field)


def why_not_bonus(field: Field) -> str:
    return (
        _why_not_change(field) if field.bonus_pips(field.table.phase) else "There is no bonus PIP to spend."
    )


def clock_holder(field: Field) -> Unit | None:
    """Of the side whose bound it is."""
    return next((unit for unit in field.occupants("clock-tower") if unit.side == field.table.phase), None)


def threatened(field: Field) -> list[Unit]:
    """Those whom the roll sends away, if it is kept."""
    pips = field.pips
    if pips.final or pips.roll + pips.bonus != 1:
        return []
    return [unit for unit in field.standing() if unit.key in pips.at_risk]


def _at_risk(field: Field) -> list[Unit]:
    gods = [god for god in field.standing(type="god") if marks_of(god).invoked]
    hostile = [
        god
        for god in gods
        if god.side == field.table.phase or _cleric_inside(field, field.opponent(god.side))
    ]
    return [*_elementals(field), *hostile]


def roll(play: BattlePlay, field: Field, *, again: bool) -> None:
    """A 1 waits, if its player could yet change it."""
    name = field.side_name(field.table.phase)
    face = play.dice.roll(f"{name}'s PIPs")
    field.note_pips(play, roll=face, rerolled=again, at_risk=[unit.key for unit in _at_risk(field)])
    caravans = f", +{field.pips.caravans} for caravans" if field.pips.caravans else ""
    play.tell("pips", f"{name} {'re-rolls' if again else 'rolls'} {face} for PIPs{caravans}.")
    if why_not_reroll(field) and why_not_bonus(field):
        keep(play, field)


def keep(play: BattlePlay, field: Field) -> None:
    if not (leaving := threatened(field)):
        return
    field.note_pips(play, final=True)
    for unit in leaving:
        if field.profile(unit).type != "god":
            dismiss(play, field, unit, "vanishes on a PIP roll of 1")
        elif not _prayed_for(play, field, unit):
            field.befall(play, unit, "fled")


def _why_not_change(field: Field) -> str:
    return _FINAL if field.pips.final else "" if field.pips.roll else _UNROLLED


def _elementals(field: Field) -> list[Unit]:
    return [unit for unit in field.standing(origin="portal") if unit.side == field.table.phase]


def _cleric_inside(field: Field, side: str) -> bool:
    return any(
        unit.side == side and field.profile(unit).type == "cleric" for unit in field.occupants("temple")
    )


def _prayed_for(play: BattlePlay, field: Field, god: Unit) -> bool:
    if not _cleric_inside(field, god.side):
        return False
    face = play.dice.roll(f"the Temple, where an even roll keeps {god.label}")
    stays = face % 2 == 0
    text = f"The Cleric in the Temple rolls {face}: {god.label} {'stays' if stays else 'goes'}."
    play.tell("feature", text, about=god.key, outcome=f"{god.key} stays {stays}")
    return stays
