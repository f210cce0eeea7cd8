"""Rows of text cells from a workbook or delimited text, and the header row among them."""

import csv
import datetime as dt
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter

from scenarios.rosters.roster import Unreadable

MOST_ROWS = 5_000
MOST_CELLS = 200_000
MOST_UNPACKED = 8_000_000
MOST_TITLE_ROWS = 50
LONGEST_CELL = 4_000
TOO_BIG = (
    f"The sheet is too big: the limit is {MOST_ROWS:,} rows and {MOST_CELLS:,} cells, empty ones included. "
    "Copy the list to a new file."
)

_INVISIBLE = r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\u2060\ufeff]"

Spellings = Mapping[str, Iterable[str]]


@dataclass(frozen=True)
class Cell:
    text: str
    row: int
    column: str
    # Why the text cannot be trusted, as in “holds a time”.
    fault: str = ""

    @property
    def place(self) -> str:
        return f"Row {self.row}, column {self.column}"


# Only the cells that hold something, by column letter. Empty rows are left out.
Row = dict[str, Cell]


@dataclass
class Table:
    above: list[Row]
    header: dict[str, Cell]
    below: list[Row]
    last_column: str

    def outside(self, cell: Cell) -> bool:
        return (len(cell.column), cell.column) > (len(self.last_column), self.last_column)

    def named(self, row: Row) -> dict[str, Cell]:
        return {key: row[head.column] for key, head in self.header.items() if head.column in row}


def tidy(text: str) -> str:
    """Without stray, non-breaking or invisible spaces. Line breaks stay."""
    text = unicodedata.normalize("NFC", re.sub(_INVISIBLE, "", text))
    return "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())


def whole(text: str) -> int | None:
    """`1,000`, `1 000`, `105.0` and `105,00` are whole numbers; `9.5` is not."""
    match = re.fullmatch(r"'?([1-9]\d{0,2}[,. '’]\d{3}|\d{1,6})(?:[.,]0+)?", text.strip())
    return int(re.sub(r"\D", "", match[1])) if match else None


def _bare(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold()) or text.strip()


def column_for(heading: str, spellings: Spellings) -> tuple[str, int] | None:
    """The column that a heading names, and how far down its spellings it comes."""
    for written in (_bare(heading), _bare(re.sub(r"[(\[].*", "", heading))):
        for key, words in spellings.items():
            if written in words:
                return key, list(words).index(written)
    return None


def find_table(rows: list[Row], spellings: Spellings, needs: str) -> Table | None:
    """Spellings are lower case, with no spaces or punctuation, and best first.

    The header is the early row that names the most columns: `needs`, and at least one more.
    """
    best = None
    for index, row in enumerate(rows[:MOST_TITLE_ROWS]):
        found = [(named, cell) for cell in row.values() if (named := column_for(cell.text, spellings))]
        header: dict[str, Cell] = {}
        for (key, _), cell in sorted(found, key=lambda pair: pair[0][1]):
            header.setdefault(key, cell)
        if needs in header and len(header) > (len(best.header) if best else 1):
            best = Table(rows[:index], header, rows[index + 1 :], list(row)[-1])
    return best


def delimited_table(text: str, spellings: Spellings, needs: str) -> Table | None:
    """The separator is whichever gives the fullest header."""
    separators = ",;\t|"
    if declared := re.match(r'\ufeff?"?sep=([^"\r\n])"?[^\r\n]*(\r\n?|\n)', text, re.IGNORECASE):
        separators, text = declared[1], text[declared.end() :]
    widths = {}
    for separator in separators:
        try:
            if table := find_table(delimited_rows(text[:20_000], separator, peek=True), spellings, needs):
                widths[separator] = len(table.header)
        except Unreadable:
            continue
    if not widths:
        return None
    return find_table(delimited_rows(text, max(widths, key=widths.__getitem__)), spellings, needs)


def delimited_rows(text: str, separator: str, peek: bool = False) -> list[Row]:
    lines = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        rows = _rows(list(lines)[:500] if peek else lines)
    except csv.Error as error:
        raise Unreadable(f"Line {lines.line_num} has a cell that never ends. Check its quotes.") from error
    for row in [] if peek else rows:
        for cell in row.values():
            if text.count('"') % 2 and "\n" in cell.text and separator in cell.text:
                raise Unreadable(f"{cell.place} opens a quotation mark that is never closed.")
    return rows


def workbook_sheets(data: bytes) -> dict[str, list[Row]]:
    """Each visible sheet's rows, by its title."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("This is an old .xls workbook, or has a password. Save it as plain .xlsx or CSV.")
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):
            values, formulas = _values(data, saved=True), _values(data, saved=False)
    except Unreadable:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything from inside openpyxl.
        raise Unreadable(
            "The file is damaged or is not an .xlsx workbook. Save it again, or as CSV."
        ) from error
    for title, sheet in values.items():
        for row, written in zip(sheet, formulas[title], strict=True):
            row[:] = [_Unworked(w) if v is None and w else v for v, w in zip(row, written, strict=True)]
    return {title: _rows(sheet) for title, sheet in values.items()}


class _Unworked(str):
    """A formula that was saved without its result."""


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > 500 or sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise Unreadable(
                f"The workbook is too big: it unpacks to over {MOST_UNPACKED // 10**6} MB or 500 parts."
            )
        tags = 0
        for part in parts:
            with archive.open(part) as file:
                content = file.read(MOST_UNPACKED).replace(b"\0", b"")
            if b"<!ENTITY" in content:
                raise Unreadable("The workbook declares XML entities, which no spreadsheet needs.")
            tags += content.count(b"<")
        if tags > MOST_CELLS:
            raise Unreadable("The workbook is too big for a list. Copy the list to a new file.")


def _values(data: bytes, saved: bool) -> dict[str, list[list[Any]]]:
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved, keep_links=False)
    sheets: dict[str, list[list[Any]]] = {}
    cells = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # The size a sheet claims is often wrong.
        rows = sheets[sheet.title] = []
        for row in sheet.iter_rows():
            cells += len(row) + 1
            if cells > MOST_CELLS or len(rows) >= MOST_ROWS:
                raise Unreadable(TOO_BIG)
            # A formula whose saved result is empty text has the type “str”.
            rows.append(["" if c.value is None and c.data_type == "str" else c.value for c in row])
    return sheets


def _rows(lines: Iterable[list[Any]]) -> list[Row]:
    rows, count = [], 0
    for number, values in enumerate(lines, 1):
        count += len(values)
        if number > MOST_ROWS or count > MOST_CELLS or len(values) > 16_384:
            raise Unreadable(TOO_BIG)
        cells = (_cell(v, number, get_column_letter(i)) for i, v in enumerate(values, 1) if v is not None)
        if row := {cell.column: cell for cell in cells if cell.text}:
            rows.append(row)
    return rows


def _cell(value: Any, row: int, column: str) -> Cell:
    text, fault = tidy(str(value)), ""
    if isinstance(value, _Unworked):
        fault = "holds a formula saved without its result"
    elif isinstance(value, bool):
        text, fault = text.upper(), "holds true or false"
    elif isinstance(value, dt.time | dt.timedelta):
        fault = "holds a time"
    elif isinstance(value, dt.date):
        text = text.removesuffix(" 00:00:00")
    elif isinstance(value, float):
        text = f"{value:.12g}"
    elif re.fullmatch(r"#[A-Z/0]+[!?]|#N/A", text):
        fault = "holds a formula's error"
    elif len(text) > LONGEST_CELL:
        text, fault = text[:40] + "…", "is too long"
    return Cell(text, row, column, fault)
