"""What a game's channel should hold, as the game now stands: only what a spectator can see."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from scenarios.battle import victory
from scenarios.battle.battle import Battle
from scenarios.discord.markup import message, messages
from scenarios.journal.background import giving_way
from scenarios.models import Announcement, Chapter, Moment, Table
from scenarios.screens.campaign import war_room
from scenarios.screens.campaign.chronicle import is_open
from scenarios.screens.campaign.tabs import tabs_of
from scenarios.screens.crowd import is_crowded
from scenarios.screens.matches import has_rounds
from scenarios.screens.scene import Scene
from scenarios.screens.scoreboard.feed import route


class Cause(NamedTuple):
    """A row's field rising to a value, or with no field, any change to the row."""

    kind: str
    key: str
    field: str = ""
    value: float = 0


@dataclass(frozen=True)
class Bulletin:
    key: str
    text: str
    # The entry that has one of these gives it its place, and it is no news if that was before the webhook.
    # With none, it says how things stand, and comes last.
    causes: Sequence[Cause] = ()
    picture: str = ""


def bulletins(scene: Scene) -> list[Bulletin]:
    if scene.game.is_campaign:
        return [*_chapters(scene), *_campaigns_standing(scene)]
    battle = scene.battle
    return [*_turns(battle), *_announcements(battle), *_photos(battle), *_result(battle)]


def _turns(battle: Battle) -> Iterator[Bulletin]:
    """A crowded hall has one for each turn, when its first table starts it."""
    in_the_hall: dict[tuple[int, int], list[Cause]] = {}
    is_one_for_all = is_crowded(battle)
    for table in battle.tables.values():
        for turn in range(1, min(table.turn, table.turns) + 1):
            cause = Cause(Table.kind(), table.key, "turn", turn)
            if is_one_for_all:
                in_the_hall.setdefault((battle.scenario.table[table.key].round, turn), []).append(cause)
            else:
                yield Bulletin(
                    f"turn {table.key} {turn}", message(f"Turn {turn} starts at {table.name}"), [cause]
                )
    for (number, turn), causes in in_the_hall.items():
        of_round = f" of round {number}" if has_rounds(battle) else ""
        yield Bulletin(f"hall {number} {turn}", message(f"Turn {turn}{of_round} starts"), causes)


def _announcements(battle: Battle) -> Iterator[Bulletin]:
    for news in giving_way(battle.announcements.values()):
        if news.public:
            heading = _placed(news.title, _where(battle, news))
            cause = Cause(Announcement.kind(), news.key, "at", news.at)
            yield Bulletin(f"news {news.key}", message(heading, news.text), [cause])


def _placed(heading: str, where: str) -> str:
    return heading if where in heading else f"{heading} · {where}"


def _where(battle: Battle, news: Announcement) -> str:
    if len(news.tables) == 1 and battle.is_played(news.tables[0]) and len(battle.tables) > 1:
        return route(battle, news) or battle.tables[news.tables[0]].name
    return route(battle, news)


def _photos(battle: Battle) -> Iterator[Bulletin]:
    for moment in battle.peek(Moment).values():
        if moment.shown_at is not None:
            where = battle.tables[moment.table].name if moment.table else ""
            text = message(_placed(f"A photo from {moment.who}", where), moment.line)
            cause = Cause(Moment.kind(), moment.key, "shown_at", moment.shown_at)
            yield Bulletin(f"photo {moment.key}", text, [cause], moment.picture)


def _result(battle: Battle) -> Iterator[Bulletin]:
    if result := victory.result(battle):
        scores = sorted(victory.standing(battle).items(), key=lambda each: -each[1])
        count = ", ".join(f"{battle.sides[side].name} {score}" for side, score in scores)
        # An edit tells nobody, so another winner is another message.
        yield Bulletin(f"result {_digest(result)}", message(result, f"{victory.measure(battle)}: {count}"))


def _chapters(scene: Scene) -> Iterator[Bulletin]:
    """Each grows as its tales are told."""
    for chapter in giving_way(scene.campaign.chapters.values()):
        if chapter.tales:
            lines = [f"• {tale['text']}" for tale in chapter.tales]
            lines += filter(None, [tabs_of(scene.game.kind).standings(scene, chapter)])
            causes = [] if is_open(scene, chapter) else [Cause(Chapter.kind(), chapter.key)]
            for part, text in enumerate(messages(chapter.title, lines)):
                yield Bulletin(f"{chapter.key} {part}", text, causes)


def _campaigns_standing(scene: Scene) -> Iterator[Bulletin]:
    """Each takes the place of the last, as a message of its own, so that the channel hears of it."""
    campaign = scene.campaign
    if campaign.over:
        text = message("The campaign is over", war_room.verdict(scene))
    else:
        lines = [
            f"To be fought: {each.title}." for each in campaign.unfought() if campaign.knows_of(each, "")
        ]
        lines += filter(None, [tabs_of(scene.game.kind).awaited(scene)])
        if not lines:
            return
        text = message(campaign.when, "\n".join(lines))
    yield Bulletin(f"standing {_digest(text)}", text)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
