"""Reading and checking an army list, and the club's saved armies. Nothing here changes a battle."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_GET, require_POST
from pydantic import Field

from scenarios.battle.muster.armies import MOST_AT_ONCE, units_of
from scenarios.journal import store
from scenarios.models import Army, Game, Role, SavedArmy
from scenarios.refusal import Malformed, Refused, Unknown
from scenarios.rosters.reader import MAX_BYTES
from scenarios.screens.admission import held
from scenarios.screens.campaign.tabs import tabs_of
from scenarios.screens.muster import preview
from scenarios.screens.muster.preview import Line, Preview
from scenarios.web.access import captain_only, gm_only, seated_only
from scenarios.web.answers import answering
from scenarios.words import Name, Spec

MOST_SAVED = 500


class Lines(Spec):
    units: Annotated[list[Line], Field(min_length=1, max_length=MOST_AT_ONCE)]


class NamedLines(Lines):
    name: Name


def _body(request: HttpRequest) -> bytes:
    if len(body := request.read(MAX_BYTES + 1)) > MAX_BYTES:
        raise Malformed(preview.TOO_LARGE)
    return body


def _preview(game: Game, table: str) -> Preview:
    return Preview.at(store.read(game.code)[1], table)


@captain_only
@require_POST
@answering
def read(request: HttpRequest, game: Game, table: str) -> dict[str, Any]:
    return read_with(request, _preview(game, table))


@captain_only
@require_POST
@answering
def check(request: HttpRequest, game: Game, table: str) -> dict[str, Any]:
    return check_with(request, _preview(game, table))


@seated_only
@require_POST
@answering
def read_troops(request: HttpRequest, game: Game) -> dict[str, Any]:
    return read_with(request, _recruits(game))


@seated_only
@require_POST
@answering
def check_troops(request: HttpRequest, game: Game) -> dict[str, Any]:
    return check_with(request, _recruits(game))


def _recruits(game: Game) -> Preview:
    if not game.is_campaign or not (recruits := tabs_of(game.kind).recruits):
        raise Unknown("This campaign takes no army lists.")
    return recruits


def read_with(request: HttpRequest, lines: Preview) -> dict[str, Any]:
    """The body is the file itself, or pasted text as text/plain."""
    body, pasted = _body(request), request.content_type == "text/plain"
    return lines.of(lines.style.read(body.decode(errors="replace") if pasted else body))


def check_with(request: HttpRequest, lines: Preview) -> dict[str, Any]:
    return {"verdicts": list(map(lines.verdict, Lines.model_validate_json(_body(request)).units))}


@captain_only
@require_POST
@answering
def save(request: HttpRequest, game: Game, table: str) -> dict[str, Any]:
    sent = NamedLines.model_validate_json(_body(request))
    return _keep(sent.name, _sound(_preview(game, table), sent))


def confirmed(request: HttpRequest, lines: Preview) -> list[Line]:
    """The list in the request's body, as `enlist` takes it."""
    units = _sound(lines, Lines.model_validate_json(_body(request)))
    preview.check_length(sum(unit["count"] for unit in units))
    return units


def _sound(lines: Preview, sent: Lines) -> list[Line]:
    verdicts = list(map(lines.verdict, sent.units))
    for number, verdict in enumerate(verdicts, 1):
        if "fault" in verdict:
            raise Malformed(f"Line {number}: {verdict['fault']}")
    return [verdict["unit"] for verdict in verdicts]


@captain_only
@require_POST
@answering
def save_as_it_stands(request: HttpRequest, game: Game, table: str, army: str) -> dict[str, Any]:
    _, battle = store.read(game.code)
    found = battle.find(Army, army)
    if battle.home_of(found) != table:
        raise Unknown(f"{found.name} does not muster at this table.")
    if not (units := units_of(battle, found)):
        raise Refused(f"{found.name} has no units to save.")
    return _keep(found.name, preview.lines_of(units))


def _keep(name: str, units: list[Line]) -> dict[str, Any]:
    """A namesake is never overwritten, since only a GM may destroy a saved army."""
    preview.check_length(sum(unit["count"] for unit in units))
    same = next((army for army in SavedArmy.objects.filter(name=name) if army.units == units), None)
    if not same and SavedArmy.objects.count() >= MOST_SAVED:
        raise Refused(f"There are {MOST_SAVED} saved armies already. Ask the GM to delete some.")
    army = same or SavedArmy(name=name, units=units)
    army.save()
    return {"saved": army.pk, "name": name}


@captain_only
@require_GET
def shelf(request: HttpRequest, game: Game, table: str) -> HttpResponse:
    context = {
        "armies": SavedArmy.objects.order_by("-saved_at"),
        "code": game.code,
        "table": table,
        "may_delete": bool(held(request.COOKIES, Role.GM, game.code)),
    }
    return render(request, "lists/saved.html", context)


@captain_only
@require_GET
@answering
def use(request: HttpRequest, game: Game, table: str, saved: int) -> dict[str, Any]:
    if not (army := SavedArmy.objects.filter(pk=saved).first()):
        raise Unknown("That saved army has been deleted.")
    return _preview(game, table).of(preview.roster_of(army))


@gm_only
@require_POST
@answering
def delete(request: HttpRequest, game: Game, saved: int) -> dict[str, Any]:
    SavedArmy.objects.filter(pk=saved).delete()
    return {"deleted": saved}


urlpatterns = [
    path("b/<code>/t/<table>/lists/read", read, name="read_list"),
    path("b/<code>/t/<table>/lists/check", check, name="check_list"),
    path("b/<code>/t/<table>/lists/save", save, name="save_list"),
    path("b/<code>/t/<table>/lists/save/<army>", save_as_it_stands, name="save_army"),
    path("b/<code>/t/<table>/lists/saved/", shelf, name="saved_armies"),
    path("b/<code>/t/<table>/lists/saved/<int:saved>", use, name="saved_army"),
    path("b/<code>/lists/saved/<int:saved>/delete", delete, name="delete_saved_army"),
    path("c/<code>/lists/read", read_troops, name="read_troops"),
    path("c/<code>/lists/check", check_troops, name="check_troops"),
]
