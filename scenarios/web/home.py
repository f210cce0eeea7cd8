"""The front page: the library and the games for the host, and a way in for everybody else."""

import re
from typing import IO, Any

from django.db import Error
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.text import capfirst
from django.views.decorators.http import require_POST

from scenarios.hosting import copies, database
from scenarios.journal import backups, deleting, drafts, saving, store
from scenarios.journal.opening import open_game
from scenarios.journal.restore import restore
from scenarios.library import shelf
from scenarios.library.campaigns.common import CampaignSpec
from scenarios.library.format import Scenario
from scenarios.library.reader import Faulty, build_campaign
from scenarios.models import Army, Draft, Game, Realm, Role, Seat, Side, Table
from scenarios.refusal import Malformed
from scenarios.registry import rulesets
from scenarios.screens.campaign.tabs import tabs_of
from scenarios.screens.map.artwork import EVERY_MARK
from scenarios.web import home_games
from scenarios.web.access import anyone, grant, held_seats, host_only, is_host, public_screen, screen_of
from scenarios.web.once import once


@anyone
def home(request: HttpRequest) -> HttpResponse:
    if "code" not in request.GET:
        return front_page(request)
    # People copy the code off a projector, in any case and with stray spaces.
    code = "".join(request.GET["code"][:40].split()).upper()
    if re.fullmatch(r"[A-Z0-9]+", code) and (game := store.games().filter(code=code).first()):
        return redirect(public_screen(game))
    fault = f"No game has the code “{code}”. Check it on the scoreboard." if code else "Type the game's code."
    return front_page(request, fault, status=404, code=code)


@host_only
@require_POST
@once
def start(request: HttpRequest) -> HttpResponse:
    name = request.POST.get("scenario", "")
    try:
        scenario = shelf.campaign(name) if name in shelf.campaign_ids() else drafts.scenario_called(name)
        if isinstance(scenario, CampaignSpec):
            scenario = _as_chosen(scenario, request.POST)
    except Faulty as faults:
        return front_page(request, faults.in_words, status=400)
    except Malformed as refusal:
        sent = {"form": request.POST, "error": str(refusal), "field": refusal.details.get("field", "")}
        return front_page(request, status=400, refused=sent)
    return _to_console(open_game(scenario, sample_armies="sample_armies" in request.POST))


def _as_chosen(campaign: CampaignSpec, form: QueryDict) -> CampaignSpec:
    written = tabs_of(campaign.system).start.chosen(campaign, form)
    chosen, faults = build_campaign(written or _with_names(campaign, form.getlist("realm")))
    if not chosen:
        match faults[0].path:
            case ("realms", int(number), "name"):
                raise Malformed(f"That name {faults[0].problem}.", field=f"realm.{number}")
        raise Malformed(f"{capfirst(faults[0].in_words)}.")
    return chosen


def _with_names(campaign: CampaignSpec, names: list[str]) -> dict[str, Any]:
    """A realm whose name is left blank keeps its own."""
    written = campaign.model_dump(mode="json", exclude_defaults=True)
    for realm, name in zip(written["realms"], names, strict=False):
        realm["name"] = name.strip() or realm["name"]
    called = [realm["name"].casefold() for realm in written["realms"]]
    for number, name in reversed(list(enumerate(names))):
        if called.count(name.strip().casefold()) > 1:
            raise Malformed("Another realm has that name. Give each its own.", field=f"realm.{number}")
    return written


@host_only
@require_POST
@once
def bring_back(request: HttpRequest) -> HttpResponse:
    """From an uploaded export, or from one of the backups that the page lists."""
    try:
        for backup in deleting.kept():
            if backup.path.name == request.POST.get("backup"):
                return _to_console(deleting.take_back(backup))
        with _chosen_export(request) as file:
            return _to_console(restore(file))
    except Malformed as refusal:
        return front_page(request, str(refusal), status=400)
    except (Error, OSError) as error:
        return front_page(request, f"Nothing was restored: {error}.", status=503)


def _chosen_export(request: HttpRequest) -> IO[bytes]:
    if "backup" in request.POST:
        for backup in backups.kept():
            if backup.path.name == request.POST["backup"]:
                return backup.path.open("rb")
        raise Malformed("That backup has made way for a newer one, or has been restored. Choose again.")
    if (upload := request.FILES.get("export")) and upload.file:
        return upload.file
    raise Malformed("Choose the export to restore.")


def _to_console(game: Game) -> HttpResponse:
    seat = game.seats.get(role=Role.GM)
    response = redirect(screen_of(seat))
    grant(response, seat)
    return response


def front_page(
    request: HttpRequest,
    fault: str = "",
    *,
    status: int = 200,
    code: str = "",
    refused: dict[str, Any] | None = None,
    misnamed: dict[str, str] | None = None,
) -> HttpResponse:
    """`refused` is a campaign's form, with its `error` and `field`, to be shown again as it was sent.

    `misnamed` is the same for a game's new `name`, with its `code` and `error`.
    """
    context: dict[str, Any] = {"fault": fault, "code": code, "refused": refused, "misnamed": misnamed}
    if not is_host(request):
        context["seats"] = [_held(seat, seat.game) for seat in held_seats(request) if seat.game]
        return render(request, "home/visitor.html", context, status=status)
    context |= home_games.listed() | {"artwork": EVERY_MARK}
    # The simplest come first.
    shipped = sorted(shelf.ids(), key=lambda each: shelf.shipped(each).format)
    context["scenarios"] = [_card(each, shelf.shipped(each)) for each in shipped]
    context["campaigns"] = [_campaign_card(each, shelf.campaign(each)) for each in shelf.campaign_ids()]
    context["drafts"] = [_draft_card(draft) for draft in Draft.objects.order_by("-pk")]
    asked = request.GET.get("deleted")
    context["just_deleted"] = next((each for each in context["deleted"] if each["name"] == asked), None)
    context["in_hand"] = request.POST.get("game") or request.GET.get("game", "")
    for group in ("finished", "put_away"):
        context[f"{group}_open"] = any(game["code"] == context["in_hand"] for game in context[group])
    context["warnings"] = saving.warnings()
    context["copies"] = [path for _, path in copies.newest_first(database.COPIES)]
    return render(request, "home/host.html", context, status=status)


def _card(name: str, scenario: Scenario) -> dict[str, Any]:
    return {
        "name": name,
        "title": scenario.title,
        "scenario": scenario,
        "draft": None,
        "rounds": _rounds(scenario),
        "ruleset": rulesets()[scenario.ruleset].name,
        "has_samples": any(army.sample_units for army in scenario.armies),
    }


def _rounds(scenario: Scenario) -> list[tuple[int, str]]:
    """They stand in for its tables, of which a day has too many to list."""
    numbers = scenario.round_numbers
    return [(number, scenario.round_spec(number).title) for number in numbers if len(numbers) > 1]


def _campaign_card(name: str, campaign: CampaignSpec) -> tuple[str, CampaignSpec, dict[str, Any]]:
    start = tabs_of(campaign.system).start
    return name, campaign, {"fields": start.fields, "footer": start.footer, "data": start.data(campaign)}


def _draft_card(draft: Draft) -> dict[str, Any]:
    written = drafts.written_in(draft)
    scenario, faults = drafts.built(written)
    card = _card(draft.name, scenario) if scenario else {"name": draft.name, "scenario": None}
    return {**card, "faults": len(faults), "title": drafts.title_of(written), "draft": draft.pk}


def _held(seat: Seat, game: Game) -> dict[str, Any]:
    of_a_battle = Table if seat.role == Role.CAPTAIN else Side if seat.role == Role.COMMANDER else Army
    model = Realm if game.is_campaign else of_a_battle
    subject = model.objects.filter(game=game, key=seat.subject).values_list("name", flat=True).first()
    return {"role": Role(seat.role).label, "subject": subject, "game": game, "path": screen_of(seat)}


urlpatterns = [
    path("", home, name="home"),
    path("start", start, name="start"),
    path("restore", bring_back, name="restore"),
]
