"""A line on the GM's console that opens a sheet for putting it right."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from scenarios.screens.panel import Panel, compact

Options = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Box:
    name: str
    label: str
    value: Any
    # “One” and “some” pick among `options`.
    sort: Literal["number", "text", "tick", "one", "some"] = "number"
    options: Options = ()


def some(name: str, label: str, had: Iterable[str], options: Options) -> Box:
    """An option that is listed twice can be had twice. The value is the places of those that are ticked."""
    left, ticked = list(had), []
    for place, (key, _) in enumerate(options):
        if key in left:
            left.remove(key)
            ticked.append(place)
    return Box(name, label, ticked, "some", options)


def spelt(keys: Iterable[str]) -> Options:
    return [(key, key.replace("_", " ").capitalize()) for key in keys]


def sheet(
    id: str,
    title: str,
    note: str,
    action: dict[str, Any],
    boxes: Iterable[Box],
    *,
    icon: str = "edit",
    drastic: tuple[str, dict[str, Any]] | None = None,
) -> Panel:
    """`drastic` is a further button, which asks first: its words, and what it adds to the action."""
    data = {
        "title": title,
        "note": note,
        "icon": icon,
        "action": compact(action),
        "boxes": list(boxes),
        "drastic": drastic and {"words": drastic[0], "action": compact(action | drastic[1])},
    }
    return Panel(id, "campaign/gromril/gm/sheet.html", data)


def group(id: str, title: str, sheets: Iterable[Panel], **more: Any) -> Panel:
    return Panel(id, "campaign/gromril/gm/group.html", {"title": title, **more}, list(sheets))
