"""The GM's page for the game's Discord channel. It takes a secret, and never shows it again."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from scenarios.discord import address, outbox
from scenarios.discord.markup import plain
from scenarios.models import Game, Post, Webhook
from scenarios.refusal import Refused
from scenarios.screens.admission import is_private
from scenarios.web.access import gm_only

MOST_LISTED = 5
# A tone, a badge and a sentence.
_TROUBLES = {
    Webhook.OFFLINE: (
        "warn",
        "No internet",
        "Discord cannot be reached. The news is kept, and goes when it can.",
    ),
    Webhook.BUSY: ("warn", "Waiting", "Discord has asked for a pause. The news goes on after it."),
    Webhook.FAILING: (
        "warn",
        "Waiting",
        "Discord is answering with errors. The news is kept, and is tried again.",
    ),
}
_GONE = ("danger", "Webhook gone", "Discord does not know this webhook. Paste another, and the news goes on.")
_SENDING = ("", "Sending", "The news is on its way.")
_SENT = ("good", "Up to date", "Public news is posted as it happens.")
_TO_CHECK = ("warn", "To check", "Public news is posted as it happens. Some of it needs a look.")


@gm_only
@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, game: Game) -> HttpResponse:
    if request.method != "POST":
        return _page(request, game)
    try:
        _change(request, game)
    except Refused as refusal:
        return _page(request, game, str(refusal))
    return redirect(request.path)


def _change(request: HttpRequest, game: Game) -> None:
    verb, _, post = request.POST.get("do", "").partition(" ")
    if verb == "stop":
        outbox.stop(game)
    elif verb in ("again", "leave") and post.isdecimal() and len(post) < 18:
        outbox.settle(game, int(post), again=verb == "again")
    elif game.is_practice:
        raise Refused("A practice battle sends no news. Paste the webhook into the real battle.")
    else:
        webhook = address.read(request.POST.get("webhook", ""))
        if is_private(game.code) and not request.POST.get("though_private"):
            raise Refused("This battle is private. Tick the box if the whole channel may read its news.")
        outbox.connect(game, webhook)


def _page(request: HttpRequest, game: Game, refusal: str = "") -> HttpResponse:
    follow = reverse(
        "campaign_discord_standing" if game.is_campaign else "discord_standing", args=[game.code]
    )
    context = _standing(game) | {"refusal": refusal, "private": is_private(game.code), "follow": follow}
    return render(request, "discord/page.html", context, status=400 if refusal else 200)


@gm_only
@require_safe
def standing(request: HttpRequest, game: Game) -> HttpResponse:
    return render(request, "discord/standing.html", _standing(game))


def _standing(game: Game) -> dict[str, Any]:
    """The webhook itself stays out of the templates."""
    if not (webhook := Webhook.objects.filter(game=game).first()):
        return {"game": game, "channel": None}
    posts = webhook.posts.order_by("-pk")
    waiting = posts.filter(state__in=(Post.WAITING, Post.SENDING)).count()
    doubts = [
        {
            "pk": post.pk,
            "text": plain(post.text),
            "refused": post.state == Post.REFUSED,
            "withdrawn": post.withdrawn,
        }
        for post in posts.filter(state__in=outbox.IN_DOUBT).reverse()[:MOST_LISTED]
    ]
    if not webhook.token:
        tone, badge, words = _GONE
    elif waiting:
        tone, badge, words = _TROUBLES.get(webhook.trouble, _SENDING)
    else:
        tone, badge, words = _TO_CHECK if doubts else _SENT
    sent = posts.exclude(message="")
    channel = {
        "hint": str(webhook),
        "gone": not webhook.token,
        "tone": tone,
        "badge": badge,
        "words": words,
        "sent": sent.count(),
        "waiting": waiting,
        "doubts": doubts,
        "latest": [plain(post.text) for post in sent[:MOST_LISTED]],
    }
    return {"game": game, "channel": channel}


urlpatterns = [
    path("b/<slug:code>/gm/discord/", page, name="discord"),
    path("b/<slug:code>/gm/discord/standing", standing, name="discord_standing"),
    path("c/<slug:code>/gm/discord/", page, name="campaign_discord"),
    path("c/<slug:code>/gm/discord/standing", standing, name="campaign_discord_standing"),
]
