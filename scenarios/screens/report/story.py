"""The story, turn by turn and table by table: the public news, and who fell, left or arrived."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from scenarios.battle.moments import occasion as nearest_occasion
from scenarios.battle.moments import on_show
from scenarios.battle.rounds import round_name
from scenarios.models import Announcement
from scenarios.screens.moments import WHOLE_HALL, shown
from scenarios.screens.report.calendar import HALL, Calendar
from scenarios.screens.report.chronicle import Chronicle, When
from scenarios.screens.report.fates import Fate
from scenarios.screens.scene import Scene
from scenarios.screens.scoreboard.feed import ICONS, route
from scenarios.words import listed

# In place of a table, for what the whole hall was told.
EVERYWHERE = ""
# And for the hall's events that came after a table's in the same turn, and so may be their result.
HALL_AFTER = "**"


@dataclass(frozen=True)
class Moment:
    when: When
    sort: str
    icon: str
    title: str
    text: str = ""
    side: Mapping[str, str] | None = None
    # For a shot or a gift: from which table to which.
    route: str = ""


def moments(
    scene: Scene, chronicle: Chronicle, fates: Mapping[str, Fate], *, singly: bool = False
) -> list[Moment]:
    """Oldest first. `singly` keeps apart the deeds of different entries."""
    adventures = [
        Moment(when, "feature", "flag", first, " ".join(rest))
        for when, (first, *rest) in chronicle.adventures
    ]
    told = [*_news(scene, chronicle), *adventures, *_deeds(scene, chronicle, fates, singly)]
    told += _tallied(scene, chronicle, singly)
    return sorted(told, key=lambda moment: moment.when.entry)


def chapters(scene: Scene, told: list[Moment]) -> list[dict[str, Any]]:
    calendar = Calendar(scene.battle)
    turns: dict[int, dict[str, dict[str, list[Any]]]] = defaultdict(
        lambda: defaultdict(lambda: {"moments": [], "photos": []})
    )
    for moment in told:
        at, table = turns[moment.when.turn], moment.when.table
        is_after = table == HALL and any(key in scene.battle.tables for key in at)
        at[HALL_AFTER if is_after else table]["moments"].append(moment)
    for photo in on_show(scene.battle):
        # The GM may have put its table back since.
        taken = nearest_occasion(scene.battle, photo.table, photo.round, photo.turn)
        turns[calendar.starts[taken.round] + taken.turn][taken.table or HALL]["photos"].append(shown(photo))
    names = {EVERYWHERE: "From the GM", HALL: WHOLE_HALL}
    names |= {key: table.name for key, table in scene.battle.tables.items()} | {HALL_AFTER: WHOLE_HALL}
    muster = "The muster" if calendar.has_rounds else "Before the battle"
    dated = [(*calendar.split(turn), at) for turn, at in sorted(turns.items())]
    return [
        {
            "round": round_name(scene.battle, number) if calendar.has_rounds else "",
            "title": f"Turn {turn}" if turn else muster,
            "tables": [{"name": name, **at[key]} for key, name in names.items() if key in at],
        }
        for number, turn, at in dated
    ]


def _news(scene: Scene, chronicle: Chronicle) -> Iterator[Moment]:
    for key, when in chronicle.announced.items():
        news = Announcement(**chronicle.news[key])
        if not news.public:
            continue
        if news.sort == "word":
            # Words can be taken back. What happened stays, whether or not it is still on the screens.
            if key in scene.battle.announcements:
                yield Moment(when._replace(table=EVERYWHERE), "word", "announce", news.text)
        else:
            # An arrival's title says enough.
            text = "" if news.sort == "arrival" else news.text
            icon = ICONS.get(news.sort, "announce")
            yield Moment(
                when, news.sort, icon, news.title, text, scene.side(news.side), route(scene.battle, news)
            )


def _deeds(scene: Scene, chronicle: Chronicle, fates: Mapping[str, Fate], singly: bool) -> Iterator[Moment]:
    """A side's units that did the same thing, at one table in one turn, share a line."""
    alike: dict[tuple[When, str, str, str], list[tuple[When, str]]] = defaultdict(list)

    def occasion(when: When) -> When:
        return when if singly else when._replace(entry=0)

    for key, fate in fates.items():
        for when, to, from_reserve in chronicle.journeys.get(key, []):
            deed = f"{'left the reserve' if from_reserve else 'set out'} for {scene.battle.tables[to].name}"
            alike[occasion(when), fate.side, "exit", deed].append((when, fate.name))
        if left := fate.left:
            alike[occasion(left), fate.side, fate.status, fate.verdict.lower()].append((left, fate.name))
    for (_, side, sort, deed), units in alike.items():
        names = listed(name for _, name in sorted(units))
        icon = "swords" if sort == "routed" else "exit"
        yield Moment(max(units)[0], sort, icon, f"{names} {deed}", side=scene.side(side))


def _tallied(scene: Scene, chronicle: Chronicle, singly: bool) -> Iterator[Moment]:
    lost, latest = Counter[tuple[When, str]](), {}
    for when, side, count in chronicle.tallied:
        occasion = when if singly else when._replace(entry=0), side
        lost[occasion] += count
        latest[occasion] = when
    for occasion, count in (+lost).items():
        title = f"{count} unit{'s' * (count > 1)} of {scene.battle.sides[occasion[1]].name} lost"
        yield Moment(latest[occasion], "routed", "swords", title, side=scene.side(occasion[1]))
