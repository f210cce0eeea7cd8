"""News for the room: it takes the scoreboard for a moment, then joins the feed."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from scenarios.battle.action import BattleAction, BattlePlay, TableAction
from scenarios.battle.allegiance import commander_of, is_privy, seats_of
from scenarios.battle.battle import Battle
from scenarios.models import Announcement, Role, Table
from scenarios.play.action import Actor
from scenarios.words import Key, Text, listed

# The sorts that stay on a table's screen until it acknowledges them.
READ_OUT = ("event", "power", "word")


def proclaim(
    play: BattlePlay, sort: str, title: str, text: str = "", *, tables: Sequence[str], side: str = ""
) -> Announcement:
    turn = play.world.tables[tables[0]].turn if tables else 0
    news = Announcement(
        sort=sort, title=title, text=text, tables=[*tables], side=side, turn=turn, at=play.now
    )
    if len(play.world.scenario.round_numbers) > 1 and len(tables) == len(play.world.scenario.tables):
        news.acknowledged = _out_of_this_round(play.world)
    return play.add(news, prefix="news")


def _out_of_this_round(battle: Battle) -> list[str]:
    """Nobody is at these tables to hear what the whole hall is told."""
    now = battle.in_round()
    return [key for key, row in battle.peek(Table).items() if key not in now and not row.in_play]


def confide(
    play: BattlePlay, title: str, text: str, sides: Sequence[str] = (), *, sender: str = ""
) -> Announcement:
    """For the GM, those sides' seats, and the commander of the side that is its `sender`."""
    news = proclaim(play, "private", title, text, tables=[], side=sender)
    news.public, news.sides = False, [*sides]
    play.tell(
        "word",
        f"{title}: {text}",
        only=[*seats_of(play.world, *sides), *([commander_of(sender)] if sender else [])],
    )
    return news


def is_confided(battle: Battle, news: Announcement, viewer: Actor) -> bool:
    is_sender = news.sort == "private" and viewer.name == commander_of(news.side)
    return is_sender or is_privy(battle, viewer, *news.sides)


def confided_to(battle: Battle, viewer: Actor) -> list[Announcement]:
    """Oldest first."""
    return [
        news for news in battle.where(Announcement, "sort", "private") if is_confided(battle, news, viewer)
    ]


def read_out_at(battle: Battle, table: str) -> list[Announcement]:
    """All that the table is asked to acknowledge, oldest first, whether or not it has."""
    return [news for news in heard_at(battle, table) if news.sort in READ_OUT]


def heard_at(battle: Battle, table: str) -> list[Announcement]:
    return list(battle.keep(_heard_at, table))


def _heard_at(battle: Battle, table: str) -> list[Announcement]:
    return [news for news in battle.announcements.values() if table in news.tables]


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


class Acknowledge(TableAction):
    """A table has seen an announcement."""

    HARMLESS = True
    seat = Role.CAPTAIN
    action: Literal["acknowledge"]
    announcement: Key

    def apply(self, play: BattlePlay) -> None:
        # It tells nothing and refuses nothing, so that it never stands in the way of an undo.
        for news in read_out_at(play.world, self.table):
            if news.key == self.announcement and self.table not in news.acknowledged:
                news.acknowledged = [*news.acknowledged, self.table]


class WithdrawAnnouncement(BattleAction):
    """Takes an announcement off every screen. What its event did stays done."""

    seat = Role.GM
    action: Literal["withdraw_announcement"]
    announcement: Key

    def apply(self, play: BattlePlay) -> None:
        news = play.world.find(Announcement, self.announcement)
        play.world.remove(news)
        what = "an announcement" if news.sort == "word" else f"the announcement “{news.title}”"
        play.tell("word" if news.public else "aside", f"The GM withdraws {what}.")


ACTIONS = (Announce, Acknowledge, WithdrawAnnouncement)
