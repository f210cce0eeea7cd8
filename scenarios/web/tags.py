"""Template tags that every page has without loading them: taps, icons, emblems and QR codes."""

import json
import secrets
from collections.abc import Mapping
from typing import Any

import segno
from django import template
from django.templatetags.static import static
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString

from scenarios.journal import store
from scenarios.library.format import Scenario
from scenarios.models import Game
from scenarios.pictures import url_of
from scenarios.screens.map.artwork import Artwork
from scenarios.web import look

register = template.Library()

QUIET_ZONE = 3  # blank modules around a QR code, without which a camera cannot find it


@register.simple_tag
def act(action: str, **fields: Any) -> SafeString:
    """Makes a button or a form send that action; see static/js/taps.js. Blank fields are left out."""
    given = {name: value for name, value in fields.items() if value is not None and value != ""}
    # Single quotes inside would be escaped, but JSON's double quotes are the many, so they go bare.
    written = json.dumps({"action": action, **given}, separators=(",", ":"), ensure_ascii=False)
    return SafeString(f"data-act='{escape(written).replace('&quot;', chr(34))}'")


@register.simple_tag(takes_context=True)
def kept(context: template.Context, name: str, usual: object = "", nth: int | None = None) -> SafeString:
    """An input's value: as it was `sent`, if its form was refused. `nth` tells apart those of one name."""
    if not (sent := context.get("sent")):
        return format_html('value="{}"', usual)
    value = format_html('value="{}"', dict(enumerate(sent["form"].getlist(name))).get(nth or 0, ""))
    if sent["field"] != (name if nth is None else f"{name}.{nth}"):
        return value
    return format_html('{} aria-invalid="true" aria-describedby="refusal"', value)


@register.simple_tag
def once() -> SafeString:
    """In a form that makes something, so that it makes one; see web/once.py."""
    return format_html('<input type="hidden" name="once" value="{}">', secrets.token_urlsafe(12))


@register.simple_tag
def icon(name: str) -> SafeString:
    """A symbol from templates/icons.svg. It is decoration: the text beside it names the thing."""
    return _symbol(name, "icon")


@register.simple_tag
def emblem(side: Any) -> str:
    """A side's emblem in its colour, from a row, a record or a dict; nothing for no side."""
    if not side:
        return ""
    if isinstance(side, Mapping):
        return _symbol(side["emblem"], f"emblem side-{side['colour']}")
    return _symbol(side.emblem, f"emblem side-{side.colour}")


@register.simple_tag(takes_context=True)
def genre_styles(context: template.Context) -> SafeString:
    sheets = ((static(f"css/{name}.css"),) for name in _artwork(context).styles)
    return format_html_join("", '<link rel="stylesheet" href="{}">', sheets)


@register.simple_block_tag(takes_context=True)
def genre_icons(context: template.Context, content: str) -> SafeString:
    return SafeString(_artwork(context).icons(content))


@register.simple_block_tag(takes_context=True)
def genre_art(context: template.Context, content: str) -> SafeString:
    return SafeString(_artwork(context).art(content))


def _artwork(context: template.Context) -> Artwork:
    """The page's `artwork`, or else that of its scenario."""
    if isinstance(given := context.get("artwork"), Artwork):
        return given
    return Artwork.of(scenario) if (scenario := _scenario(context)) else Artwork()


@register.simple_tag(takes_context=True)
def own_colours(context: template.Context) -> str:
    address = (scenario := _scenario(context)) and look.address_of(scenario.colours)
    return format_html('<link rel="stylesheet" href="{}">', address) if address else ""


@register.simple_tag(takes_context=True)
def logo(context: template.Context) -> str:
    """It is decoration: the title beside it names the event."""
    digest = (scenario := _scenario(context)) and scenario.logo
    return format_html('<img class="logo" src="{}" alt="">', url_of(digest)) if digest else ""


def _scenario(context: template.Context) -> Scenario | None:
    """The one that the page is `styled_by`, or else its battle's."""
    if isinstance(given := context.get("styled_by"), Scenario):
        return given
    game = context.get("game")
    return store.scenario_of(game) if isinstance(game, Game) and not game.is_campaign else None


@register.simple_tag
def qr(url: str, label: str = "QR code") -> SafeString:
    """Black on white in either theme, and as wide as its parent."""
    code = segno.make(str(url), error="m", micro=False, encoding="utf-8")
    size, _ = code.symbol_size(border=QUIET_ZONE)
    drawing = code.svg_inline(border=QUIET_ZONE, light="#fff", omitsize=True, svgclass=None, lineclass=None)
    return format_html(
        '<svg class="qr" viewBox="0 0 {0} {0}" shape-rendering="crispEdges" role="img"'
        ' aria-label="{1}">{2}</svg>',
        size,
        label,
        SafeString(drawing),  # segno's paths hold only numbers
    )


def _symbol(name: str, classes: str) -> SafeString:
    return format_html('<svg class="{}" aria-hidden="true"><use href="#i-{}"/></svg>', classes, name)
