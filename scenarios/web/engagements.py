"""Between a campaign and its live battles.

- `track_battles` (POST; code) makes the waiting engagements the tables of one live battle.
- `homecoming` (GET; code) is the fragment that shows what bringing each table home would do.
- `bring_home` (POST; code) is a tap that enters the finished tables' results in the campaign.
- `reopen_battle` (POST; code) is a tap that takes one result back out of it.
- `reopen_table` (POST; a battle's code, table) does the same from the table. It is a form and no tap, since a
  tap waits for its entry in its own game.
- `to_battle` (GET; code, engagement) trades a campaign's seat for the right one at that table.
"""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_POST, require_safe

from scenarios.journal import hand_off, reopening
from scenarios.journal.engagement_life import engagements_behind
from scenarios.models import Role
from scenarios.refusal import Refused
from scenarios.screens.admission import seats_in
from scenarios.screens.campaign.homecoming import preview
from scenarios.screens.scene import Scene
from scenarios.web import answers, limits
from scenarios.web.access import (
    anyone,
    game_called,
    grant,
    guarded,
    public_screen,
    screen_of,
    turn_away,
)


@require_POST
def track(request: HttpRequest, code: str) -> HttpResponse:
    game_called(code)
    if not (seats := seats_in(request.COOKIES, code)):
        return turn_away(request, Role.GM)
    try:
        limits.pace.spend(seats[0].key)
        hand_off.track(seats[0])
    except Refused as refused:
        return _refusal(request, refused, screen_of(seats[0]))
    return redirect(screen_of(seats[0]))


@require_safe
def homecoming(request: HttpRequest, code: str) -> HttpResponse:
    game_called(code)
    scene, seats = Scene.of(code), seats_in(request.COOKIES, code)
    if not any(seat.role == Role.GM or scene.campaign.NEEDS_NO_GM for seat in seats):
        return turn_away(request, Role.GM)
    return HttpResponse(preview(scene).html, headers={"Cache-Control": "no-store"})


@require_POST
def bring_home(request: HttpRequest, code: str) -> HttpResponse:
    game_called(code)
    seats = seats_in(request.COOKIES, code)
    return answers.tapped(answers.bring_home, request, seats[0] if seats else None)


@require_POST
def reopen(request: HttpRequest, code: str) -> HttpResponse:
    game_called(code)
    seats = seats_in(request.COOKIES, code)
    return answers.tapped(answers.reopen, request, seats[0] if seats else None)


@require_POST
def reopen_table(request: HttpRequest, code: str, table: str) -> HttpResponse:
    game = game_called(code)
    held = seats_in(request.COOKIES, code)
    own = (
        each for each in held if each.role == Role.GM or (each.role, each.subject) == (Role.CAPTAIN, table)
    )
    if not (seat := next(own, None)):
        return turn_away(request, Role.CAPTAIN)
    if not (game.campaign_id and (found := engagements_behind(game, [table]).get(table))):
        raise Http404
    try:
        limits.pace.spend(seat.key)
        # A second press finds it open.
        if found.result is not None:
            reopening.reopen(seat, reopening.Reopen(engagement=table))
    except Refused as refused:
        return _refusal(request, refused, reverse("to_campaign", args=[code]))
    return redirect(screen_of(seat))


def _refusal(request: HttpRequest, refused: Refused, back: str) -> HttpResponse:
    context = {"message": str(refused), "back": back}
    return render(request, "refused.html", context, status=answers.status_of(refused))


@anyone
@require_safe
def to_battle(request: HttpRequest, code: str, engagement: str) -> HttpResponse:
    game, seats = game_called(code), seats_in(request.COOKIES, code)
    campaign = Scene.of(code).campaign
    if not (found := campaign.engagements.get(engagement)):
        raise Http404
    realms = ["", *(seat.subject for seat in seats)]
    if not any(seat.role == Role.GM for seat in seats) and not any(
        campaign.knows_of(found, realm) for realm in realms
    ):
        raise Http404
    if not (battle := hand_off.battle_of(game, found)):
        message = hand_off.lost(found) if found.battle else f"{found.title} has no live table."
        return render(request, "404.html", {"message": message}, status=404)
    for seat in seats:
        if traded := hand_off.seat_in(battle, campaign, found, seat):
            response = redirect(screen_of(traded))
            grant(response, traded)
            return response
    return redirect(public_screen(battle))


@anyone
@require_safe
def to_campaign(request: HttpRequest, code: str) -> HttpResponse:
    """From a battle, to this browser's own screen in the campaign that led to it."""
    if not (campaign := game_called(code).campaign):
        raise Http404
    seats = seats_in(request.COOKIES, campaign.code)
    return redirect(screen_of(seats[0]) if seats else public_screen(campaign))


urlpatterns = [
    path("c/<slug:code>/battles/track", guarded(track, Role.PLAYER), name="track_battles"),
    path("c/<slug:code>/battles/bring-home", guarded(bring_home, Role.PLAYER), name="bring_home"),
    path("c/<slug:code>/battles/homecoming", guarded(homecoming, Role.PLAYER), name="homecoming"),
    path("c/<slug:code>/battles/reopen", guarded(reopen, Role.PLAYER), name="reopen_battle"),
    path("c/<slug:code>/battles/<engagement>/", to_battle, name="to_battle"),
    path("b/<slug:code>/t/<table>/reopen", guarded(reopen_table, Role.CAPTAIN), name="reopen_table"),
    path("b/<slug:code>/campaign/", to_campaign, name="to_campaign"),
]
