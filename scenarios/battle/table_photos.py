"""The photo of a real table that takes its drawn map's place."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from scenarios.battle.action import BattlePlay, TableAction
from scenarios.battle.battle import Battle
from scenarios.library.photo import PhotoSpec
from scenarios.models import Role, TablePhoto
from scenarios.play.action import Actor
from scenarios.refusal import Unknown


def photo_of(battle: Battle, table: str) -> PhotoSpec | None:
    if not (row := battle.peek(TablePhoto).get(table)):
        return battle.scenario.table[table].photo
    return None if row.photo is None else PhotoSpec.model_validate(row.photo)


def pinnable(battle: Battle, table: str) -> dict[str, str]:
    """Names by id. The wall is the one that stands there, which the muster may have changed."""
    spec = battle.scenario.table[table]
    places = {place.id: place.name for place in (*spec.objectives, *spec.places)}
    return places | {piece.key: piece.name for piece in battle.wall(table)}


class SetPhoto(TableAction):
    """Shows a photo or a plan in place of the table's drawn map, with all of its pins."""

    HARMLESS = True
    seat = Role.CAPTAIN
    action: Literal["set_photo"]
    photo: PhotoSpec | None = Field(description="Null brings the drawn map back.")

    def pictures(self) -> Iterable[str]:
        return [self.photo.picture] if self.photo else []

    def check_when_sent(self, battle: Battle, actor: Actor) -> None:
        super().check_when_sent(battle, actor)
        if self.photo and (fault := next(self.photo.faults(pinnable(battle, self.table)), None)):
            raise Unknown(f"A pin {fault.problem}.")

    def apply(self, play: BattlePlay) -> None:
        row = play.world.all(TablePhoto).get(self.table) or play.add(TablePhoto(key=self.table))
        row.photo = self.photo.model_dump(mode="json") if self.photo else None
        name = play.world.tables[self.table].name
        play.tell("table_photo", f"The map of {name} is {'a photo' if self.photo else 'drawn again'}.")
