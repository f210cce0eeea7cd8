"""The GM's side of sign-up. It holds the link, so it is a page, never a panel."""

from datetime import datetime, timedelta, timezone
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scenarios.journal import applications, seats
from scenarios.models import Application, Army, Game, SignUp
from scenarios.models.game import new_key
from scenarios.refusal import Malformed, Refused
from scenarios.screens import sign_up as screens
from scenarios.screens.scene import Scene
from scenarios.web import answers
from scenarios.web.access import gm_only
from scenarios.web.address import hall_url
from scenarios.web.answers import answering
from scenarios.web.once import once


@gm_only
@require_http_methods(["GET", "HEAD", "POST"])
@once
def page(request: HttpRequest, game: Game) -> HttpResponse:
    refused = None
    if request.method == "POST":
        try:
            SignUp.objects.update_or_create(game=game, defaults=_settings(request.POST))
            return redirect("sign_up_desk", game.code)
        except Refused as fault:
            refused = fault
    sign_up = SignUp.of(game)
    context = _roll(game) | {
        "sign_up": sign_up,
        "link": _link(request, sign_up),
        "refusal": str(refused or ""),
        "typed_deadline": request.POST.get("deadline", ""),
        "seals": "seals" in request.POST if refused else sign_up.seals,
    }
    return render(
        request, "sign_up/desk.html", context, status=answers.status_of(refused) if refused else 200
    )


def _link(request: HttpRequest, sign_up: SignUp) -> str:
    return hall_url(request) + reverse("sign_up", args=[sign_up.token]) if sign_up.pk else ""


def _settings(form: QueryDict) -> dict[str, Any]:
    match form.get("do"):
        case "open" | "close" as verb:
            return {"is_open": verb == "open"}
        case "replace":
            return {"token": new_key()}
        case "save":
            return {"seals": "seals" in form, "deadline": _deadline(form)}
    raise Malformed("That form says nothing to do.")


def _deadline(form: QueryDict) -> float | None:
    """`offset` is the browser's, in minutes east of UTC on that day."""
    if not (typed := form.get("deadline", "").strip()):
        return None
    try:
        zone = timezone(timedelta(minutes=int(form.get("offset") or 0)))
        return datetime.fromisoformat(typed).replace(tzinfo=zone).timestamp()
    except (ValueError, OverflowError):
        raise Malformed("The deadline should be a date and a time, or blank for none.") from None


@gm_only
@require_safe
def poster(request: HttpRequest, game: Game) -> HttpResponse:
    if not (link := _link(request, SignUp.of(game))):
        return redirect("sign_up_desk", game.code)
    return render(request, "sign_up/poster.html", {"game": game, "link": link})


@gm_only
@require_safe
def roll(request: HttpRequest, game: Game) -> HttpResponse:
    if request.GET.get("seen") == _version(game):
        return HttpResponse(status=204)
    return render(request, "sign_up/roll.html", _roll(game))


def _version(game: Game) -> str:
    times = Application.objects.filter(game=game).values_list("changed_at", flat=True)
    return f"{game.revision}-{len(times)}-{max((each.timestamp() for each in times), default=0)}"


def _roll(game: Game) -> dict[str, Any]:
    version, scene = _version(game), Scene.of(game.code)
    waiting = applications.unapproved(game, scene.battle)
    return screens.roll(scene, waiting) | {"game": game, "version": version}


@gm_only
@require_POST
@answering
def decide(request: HttpRequest, game: Game) -> dict[str, Any]:
    """`do` is a verb and whom it is for, as in “approve 12”."""
    form = request.POST
    match form.get("do", "").split():
        case ["approve", number]:
            _approve(game, form, number)
        case ["approve-all"]:
            _approve_all(game, form)
        case ["turn-away", number]:
            applications.turn_away(game, _number(number))
        case ["reconsider", number]:
            for application in Application.objects.filter(game=game, pk=_number(number), turned_away=True):
                application.turned_away = False
                application.save(update_fields=["turned_away", "changed_at"])
        case ["same", number]:
            applications.take_as_same(game, _number(number))
        case ["forget"]:
            Application.objects.filter(game=game, turned_away=True).delete()
        case ["move", army, place]:
            table = screens.place_from(place).table
            applications.play(game, "assign_army" if table else "hold_in_reserve", army=army, table=table)
        case ["remove", army]:
            applications.remove(game, army)
        case ["reveal"]:
            with applications.holding(game):
                applications.play(game, "reveal_lists")
                SignUp.objects.filter(game=game).update(seals=False)
        case _:
            raise Malformed("That form says nothing to do.")
    return {}


def _number(written: str) -> int:
    if not (written.isdecimal() and len(written) < 10):
        raise Malformed("That names no sign-up.")
    return int(written)


def _approve(game: Game, form: QueryDict, number: str) -> None:
    if not (place := form.get(f"place-{number}")):
        raise Malformed("Choose where that army starts.")
    applications.approve(game, _number(number), screens.place_from(place))


def _approve_all(game: Game, form: QueryDict) -> None:
    """Only those whom the GM had on screen. One who cannot be placed holds up nobody else."""
    faults = []
    for each in Application.objects.filter(game=game, turned_away=False).order_by("pk"):
        try:
            if str(each.pk) in form.getlist("newcomer"):
                _approve(game, form, str(each.pk))
        except Refused as refused:
            faults.append(f"{each.player} is still waiting. {refused}")
    if faults:
        raise Refused(" ".join(faults))


@gm_only
@require_http_methods(["GET", "HEAD", "POST"])
@once
def new_phone(request: HttpRequest, game: Game, army: str) -> HttpResponse:
    """Posting cuts the old phone off."""
    found: Army | None = Scene.of(game.code).battle.armies.get(army)
    if not found:
        raise Http404
    seat = applications.seat_of(game, army)
    if request.method == "POST":
        seats.reissue(seat)
        return redirect("new_phone", game.code, army)
    context = {
        "game": game,
        "name": found.player or found.name,
        "link": f"{hall_url(request)}/join/{seat.key}",
    }
    return render(request, "sign_up/new_phone.html", context)


urlpatterns = [
    path("b/<slug:code>/gm/sign-up/", page, name="sign_up_desk"),
    path("b/<slug:code>/gm/sign-up/poster/", poster, name="sign_up_poster"),
    path("b/<slug:code>/gm/sign-up/roll", roll, name="sign_up_roll"),
    path("b/<slug:code>/gm/sign-up/decide", decide, name="sign_up_decide"),
    path("b/<slug:code>/gm/sign-up/phone/<army>/", new_phone, name="new_phone"),
]
