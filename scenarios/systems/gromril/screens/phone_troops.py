"""A player's garrisons, from which forces are formed, their regiments, and recruiting."""

from typing import Any, get_args

from scenarios.models import Troop
from scenarios.screens.panel import Panel, compact
from scenarios.systems.gromril.campaign import charts
from scenarios.systems.gromril.campaign.campaign import MUSTER, Frontier
from scenarios.systems.gromril.campaign.options import bar_to_forming, bar_to_playing
from scenarios.systems.gromril.campaign.regiments import bar_to_joining, bar_to_refilling
from scenarios.systems.gromril.format import Pace, TroopClass
from scenarios.systems.gromril.models import Site
from scenarios.systems.gromril.screens.phone_base import counter
from scenarios.systems.gromril.screens.phone_forces import item_line, troop_line
from scenarios.systems.gromril.screens.phone_turn import TEMPLATES


def garrisons(campaign: Frontier, realm: str) -> Panel:
    forts = [] if campaign.stage == MUSTER else campaign.owned(realm, *charts.FORTS)
    return Panel(
        "garrisons", f"{TEMPLATES}/garrisons.html", parts=[_garrison(campaign, site) for site in forts]
    )


def _garrison(campaign: Frontier, site: Site) -> Panel:
    realm = site.owner
    data = {
        "realm": realm,
        "round": campaign.calendar.round,
        "site": site.key,
        "name": "The base" if site.sort == "base" else f"The stronghold in {campaign.area_name(site.area)}",
        "points": campaign.worth(site.key),
        "troops": [troop_line(troop) for troop in campaign.troops_of(site.key)],
        "items": [item_line(item) for item in campaign.items_of(site.key)],
        "closed": bar_to_playing(campaign, realm) or bar_to_forming(campaign, realm, party=False),
        "no_party": bar_to_forming(campaign, realm, party=True),
        "most_henchmen": charts.MOST_HENCHMEN,
        "most_heroes": charts.MOST_HEROES,
    }
    return Panel(f"garrison-{site.key}", f"{TEMPLATES}/garrison.html", data)


def regiments(campaign: Frontier, realm: str) -> Panel:
    """Those that can be joined or refilled."""
    roster = [] if campaign.stage == MUSTER else campaign.roster(realm)
    joins = []
    for part in roster:
        fellows = campaign.troops_of(part.force)
        if whole := next((t for t in fellows[: fellows.index(part)] if not bar_to_joining(part, t)), None):
            joins.append(
                {"part": troop_line(part), "whole": troop_line(whole), "at": campaign.called(part.force)}
            )
    refills = [troop_line(troop) for troop in roster if not bar_to_refilling(campaign, troop)]
    data = counter(campaign, realm) | {"joins": joins, "refills": refills}
    return Panel("regiments", f"{TEMPLATES}/regiments.html", data)


def recruiting(campaign: Frontier, realm: str) -> Panel:
    """At the muster the same form sets the starting garrison, which costs nothing."""
    data = counter(campaign, realm) | {"classes": get_args(TroopClass), "paces": get_args(Pace)}
    if campaign.stage != MUSTER:
        known = {troop.name: _as_listed(troop) for troop in campaign.roster(realm)}
        return Panel("recruiting", f"{TEMPLATES}/recruiting.html", data | {"known": list(known.values())})
    base = campaign.base(realm).key
    data |= {
        "troops": [_as_listed(troop) for troop in campaign.troops_of(base)],
        "points": campaign.worth(base),
        "limit": campaign.start.troops,
    }
    return Panel("recruiting", f"{TEMPLATES}/muster.html", data)


def _as_listed(troop: Troop) -> dict[str, Any]:
    line = {name: value for name, value in troop_line(troop).items() if name != "key"}
    return line | {"json": compact(line)}
