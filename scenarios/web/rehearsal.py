"""Trying a scenario before the day: a rehearsal of its script, and a practice battle."""

import time
from hashlib import sha256
from typing import Any

from django.core import signing
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.http import require_POST

from scenarios.battle.rehearsal.day import MOST_MINUTES, TURN_MINUTES, Assumed, assuming
from scenarios.battle.rehearsal.findings import findings
from scenarios.battle.rehearsal.hall import rehearsal_of, usual_runs
from scenarios.battle.rehearsal.hall_findings import is_timed
from scenarios.battle.rehearsal.runs import MOST_RUNS, MOST_SEED, SEED, runs_and_seed
from scenarios.journal.drafts import scenario_called
from scenarios.journal.practice import open_practice
from scenarios.library.format import Scenario
from scenarios.library.reader import Faulty
from scenarios.models import Role
from scenarios.refusal import Refused
from scenarios.screens.map.artwork import Artwork
from scenarios.screens.rehearsal import charts
from scenarios.web import answers
from scenarios.web.access import grant, host_only
from scenarios.web.briefing import draft_name, with_scenario
from scenarios.web.once import once

# A battle may be live on the same server, so a batch soon hands back.
BATCH_SECONDS = 0.25


@host_only
@with_scenario
def rehearsal(request: HttpRequest, name: str, scenario: Scenario) -> HttpResponse:
    limits = {"runs": usual_runs(scenario), "seed": SEED, "most_runs": MOST_RUNS, "most_seed": MOST_SEED}
    limits |= {"turn_minutes": TURN_MINUTES, "most_minutes": MOST_MINUTES}
    about = {"name": name, "scenario": scenario, "draft": draft_name(name), "is_timed": is_timed(scenario)}
    return render(request, "rehearsal/page.html", {**about, **limits, "artwork": Artwork.of(scenario)})


@host_only
@require_POST
def batch(request: HttpRequest, name: str) -> HttpResponse:
    try:
        runs, seed = runs_and_seed(request.POST.get("runs", ""), request.POST.get("seed", ""))
        assumed = assuming("powers" in request.POST, request.POST.get("turn_minutes", str(TURN_MINUTES)))
        return JsonResponse(
            _play_on(scenario_called(name), assumed, runs, seed, request.POST.get("so_far", ""))
        )
    except Faulty as faults:
        return answers.error(422, faults.in_words)
    except Refused as fault:
        return answers.error(422, str(fault))
    except signing.BadSignature:
        return answers.error(409, "The scenario was edited meanwhile. Rehearse it again.")


def _play_on(scenario: Scenario, assumed: Assumed, runs: int, seed: int, so_far: str) -> dict[str, Any]:
    """The browser carries the tally between batches, signed for this scenario and these dice."""
    salt = sha256(f"{runs} {seed} {assumed} {scenario.model_dump_json()}".encode()).hexdigest()
    done, tally = signing.loads(so_far, salt=salt) if so_far else (0, {})
    stage = rehearsal_of(scenario, assumed)
    until = time.monotonic() + BATCH_SECONDS
    while done < runs:
        stage.play(seed, range(done, done + 1), tally)
        done += 1
        if time.monotonic() > until:
            break
    if done < runs:
        return {"done": done, "runs": runs, "so_far": signing.dumps([done, tally], salt=salt, compress=True)}
    drawn = charts(findings(stage, tally, runs=runs, seed=seed))
    return {"done": done, "runs": runs, "html": render_to_string("rehearsal/findings.html", drawn)}


@host_only
@require_POST
@once
@with_scenario
def practice(request: HttpRequest, name: str, scenario: Scenario) -> HttpResponse:
    game = open_practice(scenario)
    response = redirect("sheet", game.code)
    grant(response, game.seats.get(role=Role.GM))
    return response


urlpatterns = [
    path("scenarios/<slug:name>/rehearsal/", rehearsal, name="rehearsal"),
    path("scenarios/<slug:name>/rehearsal/batch", batch, name="rehearsal_batch"),
    path("scenarios/<slug:name>/practice", practice, name="practice"),
]
