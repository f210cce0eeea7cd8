"""The seam between a campaign's three screens and one system: the tabs that each audience has."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict
from django.urls import reverse

from scenarios import registry
from scenarios.models import Chapter
from scenarios.play.action import Actor
from scenarios.screens.campaign.short_form import Asker, ShortForm
from scenarios.screens.muster.preview import Preview
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience

# One column, no wider than is easy to read.
HANDHELD = "campaign/handheld.html"


@dataclass(frozen=True)
class Tab:
    id: str
    name: str
    icon: str
    # Always the same ids, whatever the state.
    panels: Callable[[Scene, Audience], list[Panel]]
    # It places each panel with `{{ panels.ID }}`, among whatever is never pushed. Default: one column.
    # The page itself places one called `bar`, under the tabs.
    template: str = "campaign/column.html"
    # Paths under static/.
    styles: Sequence[str] = ()
    scripts: Sequence[str] = ()
    # It also answers at `ID-NUMBER`: see `page_number`.
    paged: bool = False
    # If not, it is reached by a link of its system's.
    listed: bool = True
    # For what its template never pushes, as `tab.fixed`.
    fixed: Mapping[str, Any] = field(default_factory=dict)

    def opens(self, view: Audience) -> bool:
        number = page_number(view) if self.paged else None
        return view.part in ("", self.id if number is None else f"{self.id}-{number}")


@dataclass(frozen=True)
class StartCard:
    """What a system adds to its campaign's card on the host's page."""

    # Templates: more fields for the Start form, and a footer. Both have `campaign` and `start.data`.
    fields: str = ""
    footer: str = ""
    data: Callable[[Any], Any] = lambda campaign: None
    # The campaign's file as the posted form has it, or None to leave it as it is. May raise `Malformed`.
    chosen: Callable[[Any, QueryDict], dict[str, Any] | None] = lambda campaign, form: None


@dataclass(frozen=True)
class CampaignTabs:
    """Each screen opens on its first tab."""

    spectator: Sequence[Tab]
    player: Sequence[Tab]
    gm: Sequence[Tab]
    # For the API: what the system adds to the state, as far as this viewer may know it.
    state: Callable[[Scene, Actor], dict[str, Any]]
    # What is asked about a battle that was played without the tracker.
    short_form: Asker = lambda scene, engagement: ShortForm()
    # How army lists are read, if it takes them.
    recruits: Preview | None = None
    start: StartCard = field(default_factory=StartCard)
    # For the club's channel, a line each that anybody may read: who must act, and the scores in a chapter.
    awaited: Callable[[Scene], str] = lambda scene: ""
    standings: Callable[[Scene, Chapter], str] = lambda scene, chapter: ""

    def tabs(self, view: Audience) -> Sequence[Tab]:
        """On a realm's screen the GM sees what its player does, and acts for them."""
        return self.player if view.army else self.gm if view.is_gm else self.spectator


def tabs_of(system: str) -> CampaignTabs:
    tabs: CampaignTabs = registry.parts("tabs")[system]
    return tabs


def viewer(view: Audience) -> Actor:
    """Whose knowledge a campaign's screen shows."""
    return Actor("player", view.army) if view.army else view.actor


def page_number(view: Audience) -> int | None:
    found = re.search(r"-([0-9]{1,9})$", view.part)
    return int(found[1]) if found else None


def tab_path(scene: Scene, view: Audience, part: str = "") -> str:
    """Another tab of the same screen; by default its first."""
    where = [scene.game.code, *filter(None, [view.army])]
    home = reverse(view.screen.name.removesuffix("_tab"), args=where)
    return f"{home}see/{part}/" if part else home


def may_type_dice(scene: Scene, view: Audience) -> bool:
    return view.is_gm or (bool(view.army) and scene.campaign.NEEDS_NO_GM)
