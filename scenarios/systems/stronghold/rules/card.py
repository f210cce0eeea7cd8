"""The Battle Card. Every field has a default, so a unit with only a name can fight."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from scenarios.ruleset import not_yes_or_no
from scenarios.words import Spec, Text

MOST_MODELS = 999


Bonus = Annotated[int, Field(ge=-99, le=99), BeforeValidator(not_yes_or_no)]
Count = Annotated[int, Field(ge=1, le=MOST_MODELS), BeforeValidator(not_yes_or_no)]
Figure = Annotated[int, Field(ge=0, le=999), BeforeValidator(not_yes_or_no)]


class Card(Spec):
    models: Count = Field(1, description="How many it starts with. A hero is one.")
    hero: bool = False
    monster: bool = Field(False, description="A monstrous hero's damage is not divided by the scale.")
    bab: Bonus = Field(0, title="BAB", description="Base attack bonus.")
    armor: Bonus = Field(0, description="Armor Class less 10.")
    wounds: Count = Field(4, description="For each model.")
    damage: Figure = Field(4, description="For each model in melee: all its attacks added up.")
    missile_damage: Figure = Field(0, description="For each model in a volley. With 0 it cannot shoot.")
    range: Figure = Field(0, description="In inches, judged on the table.")
    move: Figure = Field(6, description="Inches for each action.")
    frontage: Count | None = Field(None, description="Models in the front row. Default: all.")
    attack_modifier: Bonus = 0
    defence_modifier: Bonus = Field(0, description="The Constitution modifier goes here.")
    morale: Bonus = 0
    save: Bonus = 0
    rapid_fire: bool = False
    first_strike: bool = False
    caster_level: Figure = Field(0, description="With 0 it cannot cast.")
    concentration: Figure = 0
    notes: Text = ""

    @model_validator(mode="after")
    def _one_hero(self) -> Self:
        if self.hero and self.models != 1:
            raise ValueError("a hero is always one model")
        return self

    @property
    def volleys(self) -> int:
        """How often it may shoot in a round."""
        return 0 if not self.missile_damage else 2 if self.rapid_fire else 1

    @property
    def moving_casts(self) -> int:
        """How many of its actions may be both a spell and a move."""
        return min(2, self.concentration // 5)
