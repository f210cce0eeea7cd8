"""Reading an export, and finding whether it is a whole game. Nothing here touches the database."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, NamedTuple

from pydantic import ValidationError
from pydantic_core import from_json

from scenarios.journal.export import FORMAT
from scenarios.journal.export_format import ENTRY_SHAPE, Written, WrittenPicture, row_shape
from scenarios.journal.kinds import KINDS, Kind
from scenarios.journal.numbering import number_after
from scenarios.library.effects.on_units import UnitSpec
from scenarios.library.parsing import MOST_VALUES
from scenarios.models import Entry, Game, Role
from scenarios.pictures import Tidied, from_data_url
from scenarios.play.changes import Change, Fields, Snapshot, fields_across, wind
from scenarios.refusal import Malformed
from scenarios.registry import rulesets

# Far more than an upload may take, since a long campaign's export could be longer than that in format 1.
MOST_MEGABYTES_ON_DISK = 250
# Lists and mappings take the most memory for their length. A real export has one in 30 bytes or more.
MOST_BRACKETS_A_MEGABYTE = 65_000
MOST_VALUES_IN_A_ROW = 50_000


class Checked(NamedTuple):
    kind: Kind
    written: Written
    rows: Snapshot
    entries: list[Entry]
    pictures: list[Tidied]


def check(file: IO[bytes]) -> list[Checked]:
    """The game and then its battles, fit to be written. Or `Malformed`."""
    written = _read(file)
    if any(each.game.kind != Game.BATTLE or each.battles for each in written.battles) or (
        written.battles and written.game.kind == Game.BATTLE
    ):
        raise damaged("battles", "only a campaign holds other games, and they are battles")
    return [_checked(each) for each in (written, *written.battles)]


def _checked(written: Written) -> Checked:
    if not (kind := KINDS.get(written.game.kind)):
        raise _newer(f"is of a kind of game, “{written.game.kind:.40}”, that this megabattle does not know")
    with _checking("scenario"):
        _check_values(written.scenario, MOST_VALUES)
        scenario = kind.scenario.model_validate(written.scenario)
    rows = _rows(kind, written)
    with _checking("rows"):
        _check_references(kind, rows, rows)
        kind.check(kind.world(scenario, kind.world.rows_of(rows)))
    entries = _entries(kind, written)
    opening = _rewound(kind, rows, entries)
    with _checking("journal, wound back to the start"):
        for fields in opening.values():
            _check_values(fields, MOST_VALUES_IN_A_ROW)
        _check_references(kind, opening, opening)
        kind.check(kind.world(scenario, kind.world.rows_of(opening)))
    with _checking("numbers"):  # 1e999 reads as infinity, which no database takes
        for part in (written.scenario, *rows.values(), *written.journal):
            json.dumps(part, allow_nan=False)
    with _checking("applicants"):
        _check_applicants(written, rows)
    return Checked(kind, written, rows, entries, list(map(_picture, written.pictures)))


def _picture(written: WrittenPicture) -> Tidied:
    with suppress(Malformed):
        if (picture := from_data_url(written.content)).digest == written.digest:
            return picture
    raise damaged("pictures", f"“{written.digest}” is not as it was written")


def _check_applicants(written: Written, rows: Snapshot) -> None:
    for each in written.applicants:
        if ("side", each.side) not in rows or each.ruleset not in rulesets():
            raise ValueError(f"the side or the ruleset of “{each.player}” is not there")
        _check_values(each.units, MOST_VALUES_IN_A_ROW)
        json.dumps(each.units, allow_nan=False)
        for unit in each.units:
            UnitSpec.model_validate(unit)


def _parsed(file: IO[bytes]) -> Any:
    data = file.read(MOST_MEGABYTES_ON_DISK * 2**20 + 1)
    megabytes = len(data) / 2**20
    if megabytes > MOST_MEGABYTES_ON_DISK:
        raise Malformed(
            f"This file is over {MOST_MEGABYTES_ON_DISK} MB, which is the most that an export may be."
        )
    if data.count(b"{") + data.count(b"[") > MOST_BRACKETS_A_MEGABYTE * (megabytes + 1):
        raise Malformed("This file is not an export: it holds too many lists and mappings for its size.")
    try:
        # Unlike Python's reader, it refuses half characters and deep nesting, and shares repeated words.
        return from_json(data.decode(json.detect_encoding(data)), allow_inf_nan=False)
    except ValueError as error:
        where = "".join(re.findall(r" at line \d+", str(error)))
        raise Malformed(
            f"This file is cut short, damaged, or not an export: it stops being JSON{where}."
        ) from None


def _read(file: IO[bytes]) -> Written:
    found = _parsed(file)
    if not isinstance(found, dict) or type(found.get("format")) is not int or found["format"] < 1:
        raise Malformed("This file is not a megabattle export: its “format” should be a whole number.")
    if found["format"] > FORMAT:
        raise _newer(f"has format {found['format']!s:.20}, and this megabattle reads up to format {FORMAT}")
    with _checking("outline"):
        return Written.model_validate(found)


def _newer(how: str) -> Malformed:
    return Malformed(f"This export {how}. Update megabattle, and restore it again.")


def damaged(where: str, why: str) -> Malformed:
    return Malformed(f"This export is damaged, so nothing was restored. In its {where}: {why:.400}.")


@contextmanager
def _checking(where: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise damaged(where, str(Malformed.of(error)).rstrip(".")) from None
    except ValueError as error:
        raise damaged(where, str(error)) from None
    except Exception as error:  # the rules trust their rows, so a damaged one may break them in any way
        raise damaged(where, f"the rules cannot read it ({error!r})") from error


def _check_values(written: Any, most: int) -> None:
    """Before the rules' own shapes see it, since they would make a complaint about each value."""
    waiting = [written]
    while waiting:
        if isinstance(value := waiting.pop(), dict | list):
            if (most := most - len(value)) < 0:
                raise ValueError("it holds far more than any game's does")
            waiting.extend(value.values() if isinstance(value, dict) else value)


def _fields(kind: Kind, name: str, fields: Fields, *, partial: bool = False) -> Fields:
    model = next((model for model in kind.world.ROWS if model.kind() == name), None)
    if model is None:
        raise ValueError(f"this game has no such thing as a “{name}”")
    checked = row_shape(model, partial=partial).model_validate(fields)
    # Not a dump, which would be a second copy of the whole file.
    return {field: value for field, value in vars(checked).items() if field in fields or not partial}


def _rows(kind: Kind, written: Written) -> Snapshot:
    rows: Snapshot = {}
    for row in written.rows:
        with _checking(f"{row.kind:.40} “{row.key}”"):
            if (row.kind, row.key) in rows:
                raise ValueError("it is there twice")
            _check_values(row.fields, MOST_VALUES_IN_A_ROW)
            rows[row.kind, row.key] = _fields(kind, row.kind, row.fields)
    return rows


def _entries(kind: Kind, written: Written) -> list[Entry]:
    revision, step, number = written.game.revision, kind.world.PUBLIC_STEP, 0
    if (count := len(written.journal)) != revision and step == 1:
        raise damaged("journal", f"there are {count} entries, and should be {revision}")
    entries: dict[str, Entry] = {}
    for place, each in enumerate(written.journal, 1):
        with _checking(f"entry {place}"):
            entry = _entry(kind, each)
            number = number_after(number, entry, step)
            if entry.number != number or entry.action_id in entries:
                raise ValueError("it is out of order, or there twice")
            if not all(0 < undone < number for undone in entry.undoes or ()):
                raise ValueError("it undoes an entry that does not come before it")
            entries[entry.action_id] = entry
    if number != revision:
        raise damaged("journal", f"it ends at entry {number}, and should end at {revision}")
    return list(entries.values())


def _entry(kind: Kind, written: Fields) -> Entry:
    ENTRY_SHAPE.model_validate(written)
    entry = Entry(**written)
    _check_values(entry.action, MOST_VALUES)
    Role(entry.role)
    if (name := str(entry.action.get("action"))) not in kind.actions:
        raise ValueError(f"this megabattle has no action “{name}”")
    kind.actions[name].model_validate({"id": entry.action_id, **entry.action})
    if (name == "undo") != bool(entry.undoes):
        raise ValueError("an undo, and only an undo, must say what it undoes")
    for change in entry.changes:
        # A row that comes or goes is recorded whole; one that changes, by the fields that did.
        sides = [side for side in ("before", "after") if change[side] is not None]
        for side in sides:
            change[side] = _fields(kind, change["kind"], change[side], partial=len(sides) == 2)
        if (
            not sides
            or change[sides[0]].keys() != change[sides[-1]].keys()
            or ("edits" in change and len(sides) < 2)
        ):
            raise ValueError(f"its change to “{change['key']}” is incomplete")
    return entry


def _rewound(kind: Kind, rows: Snapshot, entries: list[Entry]) -> Snapshot:
    """The rows as the game opened. Undo and the report rely on each entry leading to the next."""
    rows = rows.copy()
    for entry in reversed(entries):
        with _checking(f"entry {entry.number}"):
            names = [(change["kind"], change["key"]) for change in entry.changes]
            if len(set(names)) < len(names):
                raise ValueError("it changes one thing twice")
            for name, change in zip(names, entry.changes, strict=True):
                if not _leads_to(change, rows.get(name)):
                    raise ValueError(f"what it did to {name[0]} “{name[1]}” disagrees with what follows")
            _check_references(kind, rows, (name for name in names if name in rows))
            wind(rows, entry.changes, "before")
    return rows


def _leads_to(change: Change, row: Fields | None) -> bool:
    if row is None or change["after"] is None:
        return row is None and change["after"] is None
    try:
        before = row | (fields_across(row, change, "before") or {})
        return before | (fields_across(before, change, "after") or {}) == row
    except (LookupError, AttributeError, TypeError, ValueError):  # an edit to a part that is not there
        return False


def _check_references(kind: Kind, rows: Snapshot, names: Iterable[tuple[str, str]]) -> None:
    for sort, key in names:
        for field, wanted in kind.references.get(sort, {}).items():
            value, other = key if field == "key" else rows[sort, key][field], wanted.rstrip("?")
            if not value and wanted != other:
                continue
            for named in value if isinstance(value, list | dict) else [value]:
                if (other, named) not in rows:
                    raise ValueError(f"{sort} “{key}” names the {other} “{named}”, which is not there")
