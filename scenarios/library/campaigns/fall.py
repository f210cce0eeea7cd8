"""A Fall Campaign's file: its map, its nations and its calendar."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from scenarios.library.campaigns.common import CampaignSpec, ElementSpec, RealmSpec
from scenarios.library.campaigns.fall_checks import check
from scenarios.library.campaigns.picture import Picture
from scenarios.library.checks import Fault
from scenarios.rulesets.words import Key, Name, Spec

WIDTH, HEIGHT = 1000, 700
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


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
    by: Literal["land", "sea"] = "land"


class FallSpec(CampaignSpec):
    system: Literal["fall"]
    realms: Annotated[list[NationSpec], Field(min_length=2, max_length=10)]
    years: Annotated[int, Field(ge=1, le=20)] = 3
    # Orders are due each week on this day, at this time, in this zone.
    time_zone: Name = "UTC"
    due_on: Weekday = "monday"
    due_at: Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")] = "20:00"
    # Pairs of races.
    inimical: Annotated[list[tuple[Name, Name]], Field(max_length=45)] = []
    provinces: Annotated[list[ProvinceSpec], Field(min_length=2, max_length=80)]
    routes: Annotated[list[RouteSpec], Field(max_length=300)]
    # Stretched to WIDTH by HEIGHT, behind the map.
    picture: Picture = ""

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        yield from check(self)
