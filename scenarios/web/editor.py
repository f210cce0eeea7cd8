"""The scenario editor's pages. Its forms are built in the browser, by static/js/editor/."""

import json
from dataclasses import asdict
from functools import cache
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_POST
from pydantic import BaseModel, Field, ValidationError

from scenarios import registry
from scenarios.battle.setup import set_up
from scenarios.journal import drafts, scenario_pictures
from scenarios.library import reader
from scenarios.library.carried import LONGEST_FILE
from scenarios.library.format import Scenario
from scenarios.library.review import in_needed_format, readings
from scenarios.library.schema import schema
from scenarios.library.script.parts import NOT_IDS
from scenarios.library.warnings import warnings
from scenarios.library.writer import as_yaml, write
from scenarios.models import Draft
from scenarios.screens import palette
from scenarios.screens.map.artwork import EVERY_MARK, Artwork
from scenarios.screens.map.drawing import plan
from scenarios.web import answers, look, pictures
from scenarios.web.access import anyone, host_only
from scenarios.web.answers import answering
from scenarios.web.home import front_page
from scenarios.web.once import once
from scenarios.words import Key

_INPUTS = {"integer": "number", "string": "text", "boolean": "checkbox"}


class Saving(BaseModel):
    written: dict[str, Any]
    revision: int = Field(ge=0, lt=2**31)
    page: Key = Field(max_length=40)


@host_only
@require_POST
@once
def new_draft(request: HttpRequest) -> HttpResponse:
    if "copy" not in request.POST:
        return redirect("editor", drafts.begin(drafts.blank()).name)
    try:
        written = _as_written(drafts.scenario_called(request.POST["copy"]))
    except reader.Faulty as faults:
        return front_page(request, faults.in_words, status=400)
    return redirect("editor", drafts.begin({**written, "title": f"{written['title']:.113} (copy)"}).name)


@host_only
@require_POST
@once
def import_scenario(request: HttpRequest) -> HttpResponse:
    if not (upload := request.FILES.get("file")):
        return front_page(request, "Choose the scenario file to import.", status=400)
    try:
        spec, carried = reader.read_whole(upload.read(LONGEST_FILE + 1))
        scenario = reader.as_battle(spec)
        scenario_pictures.keep_for_host(carried)
    except reader.Faulty as faults:
        return front_page(request, f"“{upload.name}” was not imported.\n{faults.in_words}", status=400)
    return redirect("editor", drafts.begin(_as_written(scenario)).name)


@host_only
def editor(request: HttpRequest, name: str) -> HttpResponse:
    draft = _draft(name)
    written = drafts.written_in(draft)
    last_save = {"revision": draft.revision, "savedBy": draft.saved_by}
    given = {"written": written, **last_save, **_review(written), **_vocabulary()}
    context = {"name": draft.name, "title": drafts.title_of(written), "given": given, "artwork": EVERY_MARK}
    return render(request, "editor/page.html", context)


@host_only
@require_POST
def save(request: HttpRequest, name: str) -> HttpResponse:
    """With `?copy`, as a new draft: the way out for a page that another has overtaken."""
    try:
        saving = Saving.model_validate_json(request.body)
        json.dumps(saving.written, allow_nan=False)
    except RequestDataTooBig:
        return answers.error(422, "This scenario is too large to save.")
    except (ValidationError, ValueError):
        return answers.error(422, "This scenario holds a character or a number that cannot be saved.")
    written = in_needed_format(saving.written)
    if "copy" in request.GET:
        return JsonResponse({"name": drafts.begin(written).name})
    if not (draft := drafts.draft_called(name)):
        return answers.error(409, "This scenario has been deleted in another tab.")
    revision = drafts.save(draft, written, replaces=saving.revision, by=saving.page)
    if revision is None:
        return answers.error(409, "This scenario has been changed in another tab.")
    return JsonResponse({"revision": revision, "format": written.get("format"), **_review(written)})


@host_only
@require_POST
@answering
def add_picture(request: HttpRequest) -> dict[str, Any]:
    return pictures.take_in(request, None)


@host_only
@require_POST
def delete(request: HttpRequest, name: str) -> HttpResponse:
    if draft := drafts.draft_called(name):
        drafts.delete(draft)
    return redirect("home")


@host_only
def export(request: HttpRequest, name: str) -> HttpResponse:
    """A faulty draft goes as it stands, to be mended in a text editor."""
    try:
        scenario = drafts.scenario_called(name)
        stem, text = scenario.id, write(scenario, scenario_pictures.contents(_as_written(scenario)))
    except reader.Faulty as faults:
        if not (draft := drafts.draft_called(name)):
            return front_page(request, faults.in_words, status=400)
        written = drafts.written_in(draft)
        stem, text = draft.name, as_yaml(written, scenario_pictures.contents(written))
    response = HttpResponse(text, content_type="application/yaml; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, f"{stem}.yaml") or ""
    return response


@anyone
def scenario_schema(request: HttpRequest) -> HttpResponse:
    return JsonResponse(schema(), json_dumps_params={"indent": 2})


def _draft(name: str) -> Draft:
    if draft := drafts.draft_called(name):
        return draft
    raise Http404


def _as_written(scenario: Scenario) -> dict[str, Any]:
    return scenario.model_dump(mode="json", exclude_defaults=True)


def _review(written: dict[str, Any]) -> dict[str, Any]:
    scenario, faults = drafts.built(written)
    return {
        "faults": [asdict(fault) for fault in faults],
        "warnings": [asdict(warning) for warning in warnings(scenario)] if scenario else [],
        "readings": readings(written, faults),
        "map": _preview(scenario) if scenario else None,
        "styles": _styles(scenario) if scenario else [],
    }


def _styles(scenario: Scenario) -> list[str]:
    genre = [static(f"css/{name}.css") for name in Artwork.of(scenario).styles]
    return [*genre, colours] if (colours := look.address_of(scenario.colours)) else genre


def _preview(scenario: Scenario) -> str:
    """With its own drawings, since the genre may have changed."""
    art = render_to_string("map/art.svg", {"artwork": Artwork.of(scenario)})
    return art + plan(set_up(scenario, sample_armies=False)).html


@cache
def _vocabulary() -> dict[str, Any]:
    """What the forms offer is read from the format and the rulesets, so the two cannot drift apart."""
    whole = Scenario.model_json_schema()
    words = {
        f"{part}.{name}": {"all": choice["enum"], "usual": field.get("default")}
        for part, shape in (whole["$defs"] | {"Scenario": whole}).items()
        for name, field in shape.get("properties", {}).items()
        for choice in field.get("anyOf", [field])
        if "enum" in choice
    }
    shapes = {
        key: {model: getattr(ruleset, model).model_json_schema() for model in ("profile", "modifiers")}
        for key, ruleset in registry.rulesets().items()
    }
    models = [model for each in shapes.values() for model in each.values()]
    rulesets = {
        key: {
            "name": ruleset.name,
            "shapes": shapes[key],
            "structure": _stats(ruleset.structure),
            "options": _options(ruleset.options),
        }
        for key, ruleset in registry.rulesets().items()
    }
    return {
        "schema": schema(),
        "usualColours": {genre: palette.usual(genre) for genre in words["Scenario.genre"]["all"]},
        "notIds": NOT_IDS,
        "words": words,
        "rulesets": rulesets,
        "rulesetParts": {name: part for model in models for name, part in model.pop("$defs", {}).items()},
        "usualRuleset": Scenario.model_fields["ruleset"].default,
    }


def _stats(shape: type[BaseModel]) -> list[tuple[str, str, str, Any]]:
    """Those that fit one input, as (key, name, input type, default)."""
    return [
        (key, key.replace("_", " ").capitalize(), _INPUTS[kind], field.get("default"))
        for key, field in shape.model_json_schema().get("properties", {}).items()
        if (kind := field.get("anyOf", [field])[0].get("type")) in _INPUTS
    ]


def _options(shape: type[BaseModel]) -> list[dict[str, Any]]:
    """Those that are a choice, a list of names or one input. The others stay as they are written."""
    options = []
    for key, field in shape.model_json_schema().get("properties", {}).items():
        first = field.get("anyOf", [field])[0]
        names = first.get("items", {}).get("type") == "string"
        kinds = {each.get("type") for each in field.get("anyOf", [field])}
        # A number or dice is typed as text.
        single = _INPUTS.get("string" if "string" in kinds else first.get("type"))
        if kind := "choice" if "enum" in first else "names" if names else single:
            about = {"usual": field.get("default"), "about": field.get("description")}
            options.append({"key": key, "type": kind, "choices": first.get("enum"), **about})
    return options


urlpatterns = [
    path("scenarios/schema.json", scenario_schema, name="scenario_schema"),
    path("scenarios/new", new_draft, name="new_draft"),
    path("scenarios/import", import_scenario, name="import_scenario"),
    path("scenarios/pictures/", add_picture, name="add_draft_picture"),
    path("scenarios/<slug:name>/edit/", editor, name="editor"),
    path("scenarios/<slug:name>/save", save, name="save_draft"),
    path("scenarios/<slug:name>/delete", delete, name="delete_draft"),
    path("scenarios/<slug:name>/export", export, name="export_scenario"),
]
