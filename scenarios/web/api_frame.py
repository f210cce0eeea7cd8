"""Where the API departs from django-ninja: it describes the actions itself, and answers only in JSON."""

from collections.abc import Callable, Iterable
from functools import reduce, wraps
from operator import or_
from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, re_path
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.openapi.schema import OpenAPISchema
from pydantic import Field, TypeAdapter

from scenarios.journal.kinds import KINDS
from scenarios.models import Game
from scenarios.web import answers


class Api(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        """Actions are read by `parse`, for its plain sentences, so ninja has to be told their shapes."""
        schema = super().get_openapi_schema(**options)
        for kind in KINDS:
            schema["components"]["schemas"] |= _action_schemas(kind)
        schema["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
        return schema

    def _get_urls(self) -> list[Any]:
        """Left to themselves, ninja and Django answer a wrong method or path in text or HTML."""
        # Its own route for the bare path raises Http404, which is a page.
        routes = [route for route in super()._get_urls() if str(route.pattern)]
        for route in routes:
            if isinstance(route, URLPattern):
                route.callback = _naming_its_methods(route.callback)
        return [
            *routes,
            re_path(r"^$", _no_such_path, name="api-root"),
            re_path("", _no_such_path, name="unknown"),
        ]


def body_of(kinds: Iterable[str]) -> dict[str, Any]:
    """Describes a route whose body is an action of one of those kinds of game."""
    shapes = [{"$ref": f"#/components/schemas/{_prefix(kind)}Action"} for kind in kinds]
    schema = shapes[0] if len(shapes) == 1 else {"anyOf": shapes}
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": schema}}}}


def _prefix(kind: str) -> str:
    """Two systems may each have an action of the same name."""
    return "" if kind == Game.BATTLE else f"{kind}."


def _action_schemas(kind: str) -> dict[str, Any]:
    union: Any = Annotated[reduce(or_, KINDS[kind].actions.values()), Field(discriminator="action")]
    action = TypeAdapter(union).json_schema(ref_template=f"#/components/schemas/{_prefix(kind)}{{model}}")
    named = action.pop("$defs") | {"Action": action}
    return {_prefix(kind) + name: shape for name, shape in named.items()}


def _naming_its_methods(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @csrf_exempt
    @wraps(view)
    def answer(request: HttpRequest, **where: Any) -> HttpResponse:
        response = view(request, **where)
        if response.status_code == 405:
            allowed = response["Allow"]
            response = answers.error(405, f"That path takes only {allowed}.")
            response["Allow"] = allowed
        return response

    return answer


@csrf_exempt
def _no_such_path(request: HttpRequest) -> HttpResponse:
    return answers.error(404, "The API has no such path. /api/openapi.json lists those it has.")
