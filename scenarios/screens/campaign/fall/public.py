"""What anybody may see."""

from scenarios.campaigns.chronicle import latest
from scenarios.campaigns.fall.campaign import ORDERS, FallCampaign
from scenarios.campaigns.fall.deadlines import in_words
from scenarios.models import Chapter
from scenarios.screens.campaign import chart, chronicle
from scenarios.screens.campaign.fall import standings
from scenarios.screens.campaign.fall.map import STYLES as MAP_STYLES
from scenarios.screens.campaign.fall.map import map_panel
from scenarios.screens.campaign.look import Tab
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View

STYLE = "css/fall-public.css"
MOST_NEWS = 6
# By icon: what stays in the news when there is no room for everything.
HEADLINES = ("flag", "crown", "swords", "storm")
ICONS = {
    sort: icon
    for icon, sorts in {
        "swords": ("encounter", "battle", "result"),
        "move": ("placement", "march", "defend", "crossing", "retreat", "winter"),
        "storm": ("storm",),
        "tower": ("siege",),
        "flag": ("conquest", "ceded"),
        "crown": ("tribute", "victory"),
        "skull": ("losses", "supply", "destroyed", "cornered"),
        "star": ("prestige",),
        "dice": ("recovery", "spell", "head-on"),
        "key": ("captive", "freed"),
        "users": ("income", "recruits", "contingent"),
    }.items()
    for sort in sorts
}


def chapter_map(scene: Scene, chapter: Chapter) -> Panel:
    spec = scene.world.of_kind(FallCampaign).scenario
    return map_panel("map", spec, standings.picture_of(scene, chapter), code=scene.game.code)


def next_due(campaign: FallCampaign) -> str:
    if campaign.deadline is None:
        return ""
    what = f"{campaign.season} orders" if campaign.stage == ORDERS else "Placements"
    return f"{what} are due on {in_words(campaign.scenario, campaign.deadline)}."


def _ranking(scene: Scene, template: str) -> Panel:
    return Panel("ranking", template, {"nations": standings.ranking(scene, scene.once(standings.present))})


def _news(scene: Scene) -> Panel:
    campaign = scene.world.of_kind(FallCampaign)
    chapter = latest(campaign)
    newest = reversed(chronicle.tales(chapter, ICONS))
    data = {
        "title": chapter.title,
        "due": next_due(campaign),
        "battles": [
            {"title": each.title, "sides": [scene.side(key) for key in each.realms], "code": each.battle}
            for each in campaign.unfought()
        ],
        "tales": sorted(newest, key=lambda tale: tale["icon"] not in HEADLINES)[:MOST_NEWS],
    }
    return Panel("news", "campaign/fall/public/news.html", data)


def _war_room(scene: Scene, view: View) -> list[Panel]:
    return [
        scene.once(_latest_map),
        standings.winner(scene),
        _ranking(scene, "campaign/fall/public/leaders.html"),
        _news(scene),
    ]


def _latest_map(scene: Scene) -> Panel:
    return chapter_map(scene, latest(scene.campaign))


def _standings(scene: Scene, view: View) -> list[Panel]:
    ranking = _ranking(scene, "campaign/fall/public/ranking.html")
    return [standings.winner(scene), ranking, standings.scores_by_season(scene)]


TABS = (
    Tab(
        "map",
        "Map",
        "flag",
        _war_room,
        "campaign/fall/public/war_room.html",
        (*MAP_STYLES, *chronicle.STYLES, STYLE),
    ),
    Tab(
        "standings",
        "Standings",
        "star",
        _standings,
        "campaign/fall/public/standings.html",
        (*chart.STYLES, STYLE),
    ),
    chronicle.tab(chapter_map, ICONS, styles=MAP_STYLES, report="dispatch_of"),
)
