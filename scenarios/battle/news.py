"""News for the room: it takes the scoreboard for a moment, then joins the feed."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from scenarios.battle.action import BattleAction, BattlePlay
from scenarios.models import Announcement, Role, Table
from scenarios.rulesets.words import Key, Text, listed


def proclaim(
    play: BattlePlay, sort: str, title: str, text: str = "", *, tables: Sequence[str], side: str = ""
) -> Announcement:
    turn = play.world.tables[tables[0]].turn
    news = Announcement(
        sort=sort, title=title, text=text, tables=[*tables], side=side, turn=turn, at=play.now
    )
    return play.add(news, prefix="news")


class Announce(BattleAction):
    """The GM says something. Spectators see it only if it goes to every table."""

    seat = Role.GM
    action: Literal["announce"]
    text: Annotated[Text, Field(min_length=1)]
    tables: Annotated[list[Key], Field(max_length=100)] | None = None

    def apply(self, play: BattlePlay) -> None:
        battle = play.world
        tables = [battle.find(Table, key) for key in dict.fromkeys(self.tables or battle.tables)]
        news = proclaim(play, "word", "From the GM", self.text, tables=[table.key for table in tables])
        news.public = len(tables) == len(battle.tables)
        audience = "everyone" if news.public else listed(table.name for table in tables)
        play.tell("word" if news.public else "aside", f"The GM tells {audience}: “{self.text}”")
