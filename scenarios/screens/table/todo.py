"""What the table must hear or do next."""

from typing import Any

from scenarios.battle import victory
from scenarios.battle.battle import Target
from scenarios.battle.news import READ_OUT, confided_to, heard_at, read_out_at
from scenarios.library.effects import OfferUnit
from scenarios.models import Announcement, Offer, Role
from scenarios.play.action import Actor
from scenarios.screens.panel import Panel
from scenarios.screens.presence import presence
from scenarios.screens.scene import Scene
from scenarios.screens.table.arrivals import arrivals
from scenarios.screens.table.context import TableContext
from scenarios.screens.table.owed import owed_panels

MOST_GIFTS = 3


def todo(post: TableContext) -> Panel:
    """Each kind of item is a part that is always there, so one can change without the others."""
    due, coming = arrivals(post)
    parts = [
        Panel("todo-call", "table/todo/call.html", _call(post)),
        Panel("todo-result", "table/todo/result.html", _result(post)),
        Panel("todo-news", "table/todo/news.html", _news(post)),
        Panel("todo-due", "table/todo/due.html", due),
        Panel("todo-offers", "table/todo/offers.html", {"offers": _offers(post)}),
        *owed_panels(post),
        Panel("todo-coming", "table/todo/coming.html", {"coming": coming, "folded": bool(post.army)}),
        Panel("todo-untested", "table/todo/untested.html", {"targets": _untested(post)}),
        briefing(post.scene, post.army.side if post.army else ""),
        Panel("todo-earlier", "table/todo/earlier.html", {"news": _earlier(post)}),
        Panel("todo-shared", "table/todo/shared.html", {"devices": _sharing(post)}),
    ]
    return Panel("todo", "table/todo/list.html", {}, parts)


def briefing(scene: Scene, side: str) -> Panel:
    """Blank for a seat that has no side."""
    text = next((spec.briefing for spec in scene.battle.scenario.sides if spec.id == side), "")
    return Panel("todo-briefing", "table/todo/briefing.html", {"text": text})


def _call(post: TableContext) -> dict[str, Any]:
    is_captain = post.view.role == Role.CAPTAIN
    return {
        "table": post.key if is_captain else "",
        "called": is_captain and post.table.called_at is not None,
    }


def _result(post: TableContext) -> dict[str, Any]:
    verdict = victory.result(post.battle, draw="A draw between {names}")
    # A lone table shows its own result.
    if not verdict or (post.battle.scenario.victory.by == "tables" and len(post.battle.tables) == 1):
        return {}
    scores = sorted(victory.standing(post.battle).items(), key=lambda score: -score[1])
    return {
        "verdict": verdict,
        "code": post.scene.game.code,
        "settled": post.is_settled,
        "measure": victory.measure(post.battle),
        "scores": [(post.scene.side(side), score) for side, score in scores if score],
    }


def _news(post: TableContext) -> dict[str, Any]:
    """What is not yet acknowledged, this turn's gifts, and a sack or a breach while it is the newest."""
    heard = [news for news in heard_at(post.battle, post.key) if news.sort != "arrival"]
    lately = [news for news in heard if news.sort not in READ_OUT and news.turn == post.table.turn]
    latest = [news for news in lately[-1:] if news is heard[-1] and news.sort != "gift"]
    return {
        "waiting": [item for item in _read_out(post) if item["waiting"]],
        "latest": _item(post, latest[0]) if latest else None,
        "gifts": [_item(post, news) for news in lately if news.sort == "gift"][-MOST_GIFTS:],
        # A player cannot answer for the table.
        "table": "" if post.army else post.key,
    }


def _earlier(post: TableContext) -> list[dict[str, Any]]:
    """A phone has those still waiting here too, hidden until its player puts them away."""
    return [item for item in _read_out(post) if post.army or not item["waiting"]]


def _read_out(post: TableContext) -> list[dict[str, Any]]:
    heard = read_out_at(post.battle, post.key)
    if post.army and (private := confided_to(post.battle, Actor(Role.PLAYER, post.army.key))):
        heard = sorted([*heard, *private], key=lambda news: news.at)
    return [_item(post, news) for news in reversed(heard)]


def _item(post: TableContext, news: Announcement) -> dict[str, Any]:
    return news_item(post.scene, news, waiting=post.key not in news.acknowledged)


def news_item(scene: Scene, news: Announcement, *, waiting: bool) -> dict[str, Any]:
    return {
        "key": news.key,
        # What a device remembers it by, among all the games that it has seen.
        "name": f"{scene.game.code} {news.key} {news.at:.0f}",
        "title": news.title,
        "text": news.text,
        "sort": news.sort,
        "waiting": waiting,
    }


def _sharing(post: TableContext) -> int:
    """How many devices hold a captain's seat, where that is more than one."""
    devices = presence(post.scene, Role.CAPTAIN, post.key).connected if post.view.role == Role.CAPTAIN else 0
    return devices if devices > 1 else 0


def _offers(post: TableContext) -> list[dict[str, Any]]:
    offers = post.battle.where(Offer, "table", post.key)
    effects = {offer.key: OfferUnit.model_validate(offer.effect) for offer in offers}
    return [
        {
            "key": key,
            "name": effect.unit.name,
            "side": post.scene.side(effect.side),
            "place": post.battle.place_name(post.key, effect.unit.place or ""),
        }
        for key, effect in effects.items()
        if not post.table.ended and (not post.army or post.army.side == effect.side)
    ]


def _untested(post: TableContext) -> list[dict[str, str]]:
    targets: list[Target] = [*post.battle.units_on(post.key), *post.battle.wall(post.key)]
    return [{"key": t.key, "label": t.label} for t in targets if t.untested and t.in_play]
