"""A campaign in memory. Each system adds its own rows and questions."""

from collections.abc import Iterable
from typing import ClassVar

from scenarios.library.campaigns.common import CampaignSpec
from scenarios.models import Calendar, Chapter, Choice, Engagement, Realm, Role, Row, Troop
from scenarios.play.rows import Rows
from scenarios.play.world import World


class Campaign(World):
    NOUN = "campaign"
    SEATED: ClassVar = {Role.PLAYER.value: Realm}
    ROWS: ClassVar[tuple[type[Row], ...]] = (Calendar, Realm, Troop, Choice, Engagement, Chapter)
    # Its players roll their own dice and report their own battles.
    NEEDS_NO_GM: ClassVar[bool] = False
    # At a live battle, only those at a table see its armies' lists.
    SECRET_LISTS: ClassVar[bool] = False
    # What a round is called, and what goes on in each stage, for refusing an action that is out of time.
    ROUND: ClassVar[str] = "round"
    DOINGS: ClassVar[dict[str, str]] = {}
    # The fields that the GM can correct, where their own names would not be understood.
    LABELS: ClassVar[dict[str, str]] = {}

    scenario: CampaignSpec

    def __init__(self, scenario: CampaignSpec, rows: Iterable[Row] | Rows = ()) -> None:
        super().__init__(rows)
        self.scenario = scenario
        self.realms = self.all(Realm)
        self.troops = self.all(Troop)
        self.choices = self.all(Choice)
        self.engagements = self.all(Engagement)
        self.chapters = self.all(Chapter)

    @property
    def calendar(self) -> Calendar:
        return self.all(Calendar)[Calendar.KEY]

    @property
    def stage(self) -> str:
        return self.calendar.stage

    @property
    def over(self) -> bool:
        return self.calendar.winners is not None

    @property
    def when(self) -> str:
        """Where it has got to, as a heading that anybody may read."""
        return f"Round {self.calendar.round}"

    def name(self, realm: str) -> str:
        return self.realms[realm].name

    def called(self, word: str) -> str:
        """The name of whatever has that key. Any other word stays as it is."""
        return self.name(word) if word in self.realms else word

    def roster(self, realm: str) -> list[Troop]:
        return self.where(Troop, "realm", realm)

    def fielded_by(self, engagement: Engagement, realms: list[str]) -> list[Troop]:
        """Neutrals fight for no realm, so theirs is the side with none."""
        return [each for each in self.troops.values() if engagement.troops.get(each.key) in (realms or [""])]

    def unfought(self) -> list[Engagement]:
        return [each for each in self.engagements.values() if each.result is None]

    def players_of(self, engagement: Engagement) -> list[str]:
        """The realms that have a seat at its table."""
        return engagement.realms

    def knows_of(self, engagement: Engagement, realm: str) -> bool:
        """Whether that realm, or with a blank one a spectator, may know of it."""
        return True
