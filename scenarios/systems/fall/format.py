"""A Fall Campaign's file: its map, its nations and its calendar, and what must be true between them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Literal
from zoneinfo import available_timezones

from pydantic import BeforeValidator, Field

from scenarios.library.campaigns.common import AnyCase, CampaignSpec, RealmSpec
from scenarios.library.campaigns.picture import Picture
from scenarios.library.faults import Fault
from scenarios.systems.hott.format import ElementSpec
from scenarios.systems.hott.rules.elements import ARMY_POINTS, COSTLY, ELEMENTS
from scenarios.words import Key, Name, Spec, listed

WIDTH, HEIGHT = 1000, 700
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]

time_zones = cache(available_timezones)


def _time(written: object) -> str:
    if not re.fullmatch(r"([01]?[0-9]|2[0-3]):[0-5][0-9]", str(written)):
        raise ValueError("it should be a time on the 24-hour clock, like 20:00")
    return str(written).zfill(5)


class NationSpec(RealmSpec):
    # Elves are the better sailors.
    race: Name = "Men"
    # Without one, its player builds it before the first placements.
    army: Annotated[list[ElementSpec], Field(max_length=24)] = []


class ProvinceSpec(Spec):
    id: Key
    name: Name
    x: Annotated[int, Field(ge=0, le=WIDTH)]
    y: Annotated[int, Field(ge=0, le=HEIGHT)]
    # Default: independent.
    owner: Key | None = None
    capital: bool = False


class RouteSpec(Spec):
    between: tuple[Key, Key]
    by: Annotated[Literal["land", "sea"], AnyCase] = "land"


class FallSpec(CampaignSpec):
    system: Literal["fall"]
    realms: Annotated[list[NationSpec], Field(min_length=2, max_length=10)]
    years: Annotated[int, Field(ge=1, le=20)] = 3
    # Orders are due each week on this day, at this time, in this zone.
    time_zone: Name = "UTC"
    due_on: Annotated[Weekday, AnyCase] = "monday"
    due_at: Annotated[str, BeforeValidator(_time)] = "20:00"
    # Pairs of races.
    inimical: Annotated[list[tuple[Name, Name]], Field(max_length=45)] = []
    provinces: Annotated[list[ProvinceSpec], Field(min_length=2, max_length=80)]
    routes: Annotated[list[RouteSpec], Field(max_length=300)]
    # Stretched to WIDTH by HEIGHT, behind the map.
    picture: Picture = ""

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from check(self)


def check(spec: FallSpec) -> Iterator[Fault]:
    if spec.time_zone not in time_zones():
        yield Fault(("time_zone",), f"is “{spec.time_zone}”, which is not a time zone like Europe/London")
    yield from _races(spec)
    yield from _nations(spec)
    yield from _provinces(spec)
    yield from _routes(spec)
    yield from _pieces(spec)


def lookalikes(spec: FallSpec) -> Iterator[Fault]:
    """Only the editor holds a campaign to these, so that any file or stored campaign still opens."""
    for field in ("name", "colour", "emblem"):
        first: dict[str, NationSpec] = {}
        for index, nation in enumerate(spec.realms):
            worn = getattr(nation, field)
            other = first.setdefault(" ".join(worn.casefold().split()), nation)
            if other is not nation:
                whose = "another nation" if field == "name" else other.name
                yield Fault(("realms", index, field), f"is “{worn}”, which {whose} has too")


def _races(spec: FallSpec) -> Iterator[Fault]:
    races = {nation.race.casefold() for nation in spec.realms}
    for index, pair in enumerate(spec.inimical):
        for race in sorted({race for race in pair if race.casefold() not in races}):
            yield Fault(("inimical", index), f"names “{race}”, which is no nation's race")


def _nations(spec: FallSpec) -> Iterator[Fault]:
    for index, nation in enumerate(spec.realms):
        capitals = [each.name for each in spec.provinces if each.capital and each.owner == nation.id]
        if len(capitals) != 1:
            yield Fault(("realms", index), f"needs one capital, and has {listed(capitals) or 'none'}")
        if nation.army:
            yield from (Fault(("realms", index, "army"), problem) for problem in _army(nation.army))


def _army(army: list[ElementSpec]) -> Iterator[str]:
    costs = [ELEMENTS[each.type].cost for each in army for _ in range(each.count)]
    if sum(costs) != ARMY_POINTS:
        yield f"comes to {sum(costs)} AP, and should come to {ARMY_POINTS}"
    if (costly := sum(cost for cost in costs if cost >= COSTLY)) > ARMY_POINTS // 2:
        yield f"spends {costly} AP on elements of {COSTLY} AP or more, and may spend {ARMY_POINTS // 2}"
    if (generals := sum(each.count for each in army if each.general)) != 1:
        yield f"needs one general, and has {generals or 'none'}"


def _provinces(spec: FallSpec) -> Iterator[Fault]:
    nations, seen = {nation.id for nation in spec.realms}, set()
    for index, province in enumerate(spec.provinces):
        if province.id in seen:
            yield Fault(("provinces", index, "id"), f"is “{province.id}”, which is taken")
        seen.add(province.id)
        if province.owner and province.owner not in nations:
            yield Fault(("provinces", index, "owner"), f"is “{province.owner}”, which is not a nation")
        if province.capital and not province.owner:
            yield Fault(("provinces", index), "is a capital, so it needs an owner")


def _routes(spec: FallSpec) -> Iterator[Fault]:
    provinces, seen = {province.id for province in spec.provinces}, set()
    for index, route in enumerate(spec.routes):
        at, ends = ("routes", index), frozenset(route.between)
        for end in sorted(ends - provinces):
            yield Fault(at, f"leads to “{end}”, which is not a province")
        if len(ends) == 1:
            yield Fault(at, "should join two different provinces")
        elif ends in seen:
            yield Fault(at, f"joins {listed(route.between)} a second time")
        seen.add(ends)


def _pieces(spec: FallSpec) -> Iterator[Fault]:
    """One fault for each piece but the largest."""
    piece_of = {province.id: frozenset([province.id]) for province in spec.provinces}
    for route in spec.routes:
        if all(end in piece_of for end in route.between):
            joined = piece_of[route.between[0]] | piece_of[route.between[1]]
            piece_of.update(dict.fromkeys(joined, joined))
    named = {max(piece_of.values(), key=len)}
    for index, province in enumerate(spec.provinces):
        if piece_of[province.id] not in named:
            named.add(piece_of[province.id])
            yield Fault(("provinces", index), "is cut off: no route leads there from the rest of the map")
