"""Decisions that wait for a player. `System.answered` takes the answer."""

from collections.abc import Iterable, Sequence
from typing import Any, NotRequired, TypedDict

from scenarios.models import Choice
from scenarios.play.action import Play
from scenarios.rulesets.refusal import Refused


class Option(TypedDict):
    key: str
    label: str
    note: NotRequired[str]
    # The screen adds up the costs of those that are ticked.
    cost: NotRequired[int]


def ask(
    play: Play[Any],
    realm: str,
    sort: str,
    title: str,
    options: Iterable[Option],
    *,
    text: str = "",
    fewest: int = 1,
    most: int = 1,
    default: Sequence[str] | None = None,
    **about: Any,
) -> Choice:
    """A blank realm is the GM. The default, unless it is given, is the first of the options."""
    offered = list(options)
    picks = [option["key"] for option in offered[:fewest]] if default is None else list(default)
    choice = Choice(realm=realm, sort=sort, title=title[:300], text=text, options=offered, about=about)
    choice.fewest, choice.most, choice.default = fewest, most, picks
    return play.add(choice)


def check_picks(choice: Choice, picks: Sequence[str]) -> None:
    offered = {option["key"] for option in choice.options}
    if stray := [pick for pick in picks if pick not in offered]:
        raise Refused(f"“{stray[0]}” is not on offer.")
    if len(set(picks)) < len(picks):
        raise Refused("Each can be picked only once.")
    if not choice.fewest <= len(picks) <= choice.most:
        span = choice.most if choice.fewest == choice.most else f"from {choice.fewest} to {choice.most}"
        raise Refused(f"Pick {span}, not {len(picks)}.")
