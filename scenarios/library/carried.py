"""The pictures that a scenario's file carries, as data addresses under `pictures`, each by a short name."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from scenarios import pictures
from scenarios.library.faults import Fault, Path
from scenarios.library.parsing import Faulty, parse
from scenarios.pictures import Tidied
from scenarios.refusal import Malformed

# Room for all that a game may hold, in base64.
LONGEST_FILE = 64_000_000
TOO_LARGE = f"the file is too large: the limit is {LONGEST_FILE // 10**6} MB, with its pictures"
# More than a logo and a photo for each table.
MOST_PICTURES = 200

_START = re.compile(rb"^(?:\xef\xbb\xbf)?[\"']?pictures[\"']? *:", re.MULTILINE)
_NEXT_FIELD = re.compile(rb"\n[^\s#]")
# `base64` wraps its lines, so an address goes on over any that hold nothing else.
_ADDRESS = re.compile(
    rb"data:[\w./+-]{1,40};base64,[A-Za-z0-9+/=]*+"
    rb"(?:[ \r]*+\n[ \t]++[A-Za-z0-9+/=]++(?=[\"']?[ \r]*+(?:\n|\Z)))*+"
)
_STUB = "data:lifted;base64,"


class Use(NamedTuple):
    """A field that names a picture."""

    path: Path
    part: dict[str, Any]

    @property
    def name(self) -> str:
        return str(self.part[str(self.path[-1])])


@dataclass(frozen=True)
class Lifted:
    """A file with a stub for each picture's address, since YAML is far too slow to read megabytes."""

    source: bytes | str
    # By their stubs.
    addresses: dict[str, str] = field(default_factory=dict)
    # For each, the line that its stub is on, and how many more lines it took.
    wrapped: list[tuple[int, int]] = field(default_factory=list)

    def line(self, number: int) -> int:
        """In the file as it was written."""
        return number + sum(more for line, more in self.wrapped if line < number)

    def parse(self) -> Any:
        try:
            return parse(self.source)
        except Faulty as fault:
            at, problem = str(fault).removeprefix("line ").split(":", 1)
            raise Faulty(f"line {self.line(int(at))}:{problem}") from None


def lift(source: bytes | str) -> Lifted:
    if len(source) > LONGEST_FILE:
        raise Faulty(f"line 1: {TOO_LARGE}")
    data = source.encode(errors="surrogatepass") if isinstance(source, str) else source
    if not (start := _START.search(data)):
        return Lifted(source)
    end = found.start() if (found := _NEXT_FIELD.search(data, start.end())) else len(data)
    addresses: dict[str, str] = {}
    wrapped: list[tuple[int, int]] = []
    parts, done, line = [], 0, 1
    for address in _ADDRESS.finditer(data, start.end(), end):
        line += data.count(b"\n", done, address.start())
        if len(addresses) == MOST_PICTURES:
            raise Faulty(f"line 1: the file is too large: it may carry {MOST_PICTURES} pictures")
        addresses[stub := f"{_STUB}{len(addresses)}"] = address[0].decode()
        wrapped.append((line, address[0].count(b"\n")))
        parts += [data[done : address.start()], stub.encode()]
        done = address.end()
    return Lifted(b"".join([*parts, data[done:]]), addresses, wrapped)


def uses(written: Any) -> Iterator[Use]:
    """In a scenario's data, however faulty."""
    if not isinstance(written, dict):
        return
    found = [Use(("logo",), written)]
    for index, table in enumerate(tables if isinstance(tables := written.get("tables"), list) else ()):
        if isinstance(table, dict) and isinstance(table.get("photo"), dict):
            found.append(Use(("tables", index, "photo", "picture"), table["photo"]))
    yield from (use for use in found if isinstance(use.part.get(str(use.path[-1])), str | int))


def take_out(written: Any, lifted: dict[str, str]) -> tuple[list[Tidied], list[Fault]]:
    """Its pictures. Without faults, the data is left as a scenario's, with a digest for each name."""
    if not isinstance(written, dict):
        return [], []
    carried = written.get("pictures") or {}
    if not isinstance(carried, dict):
        return [], [Fault(("pictures",), "should give each picture a name, and then its data address")]
    # An alias lets two tables share one photo, so every name is read before any is replaced.
    named = [(use, use.name) for use in uses(written)]
    addresses = {str(name): _address(value, lifted) for name, value in carried.items()}
    faults = list(_mismatches(named, addresses))
    found: dict[str, Tidied] = {}
    for name, address in () if faults else addresses.items():
        try:
            found[name] = pictures.from_data_url(address)
        except Malformed as refusal:
            faults.append(Fault(("pictures", name), f"cannot be used. {str(refusal).rstrip('.')}"))
    if faults:
        return [], faults
    written.pop("pictures", None)
    for use, name in named:
        if picture := found.get(name):
            use.part[str(use.path[-1])] = picture.digest
            if use.part is not written:
                use.part.update(width=picture.width, height=picture.height)
    return list(found.values()), []


def _address(value: Any, lifted: dict[str, str]) -> str:
    return lifted.get(value.strip(), value) if isinstance(value, str) else ""


def _mismatches(named: list[tuple[Use, str]], carried: Collection[str]) -> Iterator[Fault]:
    for use, name in named:
        if name not in carried and not re.fullmatch(pictures.DIGEST, name):
            yield _not_carried(use)
    used = {name for _, name in named}
    for name in carried:
        if name not in used:
            yield Fault(("pictures", name), "is not used: name it as the logo or as a table's photo")


def left_out(written: Any, carried: Collection[Tidied]) -> list[Fault]:
    """Where it names a digest whose picture is kept somewhere else."""
    digests = {picture.digest for picture in carried}
    return [_not_carried(use) for use in uses(written) if use.name not in digests]


def _not_carried(use: Use) -> Fault:
    return Fault(use.path, f"names “{use.name:.64}”, which is not one of the file's “pictures”")
