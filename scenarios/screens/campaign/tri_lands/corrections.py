"""The GM's corrections: a sheet for the campaign, for each realm and for each element."""

from collections.abc import Iterable, Mapping
from typing import Any

from scenarios.campaigns.tri_lands.campaign import BATTLE, CAPTURED, LANDS, TriLands
from scenarios.models import Troop
from scenarios.rulesets.hott.elements import ELEMENTS
from scenarios.rulesets.tri_lands.terms import BUILDINGS, KEEPS
from scenarios.rulesets.tri_lands.troops import GEAR, RACES
from scenarios.screens.campaign.look import Tab
from scenarios.screens.campaign.tri_lands.public import STYLES
from scenarios.screens.campaign.tri_lands.rosters import MARKS, STATUSES
from scenarios.screens.campaign.tri_lands.short_form import native, possible_natives
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View

Field = dict[str, Any]


def _field(name: str, label: str, sort: str, now: Any, options: Iterable[tuple[Any, str]] = ()) -> Field:
    """The sorts are in campaign/tri_lands/fix.html."""
    return {"name": name, "label": label, "sort": sort, "now": now, "options": list(options)}


def _fix(id: str, title: str, note: str, action: str, given: Mapping[str, str], fields: list[Field]) -> Panel:
    data = {"title": title, "note": note, "action": action, "given": list(given.items()), "fields": fields}
    return Panel(f"fix-{id}", "campaign/tri_lands/fix.html", data)


def _panels(scene: Scene, view: View) -> list[Panel]:
    campaign = scene.world.of_kind(TriLands)
    realms = [
        Panel(
            f"fixes-{key}",
            "campaign/tri_lands/fixes.html",
            {"side": scene.side(key)},
            [
                _realm(campaign, key),
                _roster(campaign, key),
                *(_troop(campaign, t) for t in campaign.roster(key)),
            ],
        )
        for key in campaign.realms
    ]
    return [_campaign(campaign), Panel("fixes", "campaign/tri_lands/abreast.html", parts=realms)]


def _campaign(campaign: TriLands) -> Panel:
    books, realms = campaign.books, [(key, campaign.name(key)) for key in campaign.realms]
    zones = [(zone, f"{zone}: {campaign.place(zone)}") for zone in LANDS]
    fields = [
        _field("zone", "Zone", "numbered", campaign.zone, zones),
        _field("loser", "Loser of the last battle", "one or none", books["loser"], realms),
        _field("first", "Winner of the roll-off", "one", books["first"], [("", "Unchanged"), *realms]),
        _field("paid", "Bonus PIPs already paid by", "some", list(books["paid"]), KEEPS.items()),
        _field("wall_waived", "Allow a Greater Wall at once", "tick", books["wall_waived"]),
        _field("winner", "End the campaign, won by", "one", "", [("", "Do not end it"), *realms]),
    ]
    return _fix(
        "campaign", "The campaign", "Zone, last loser, fortresses, the end", "correct_campaign", {}, fields
    )


def _realm(campaign: TriLands, realm: str) -> Panel:
    books = campaign.books_of(realm)
    natives = [native(each["realm"], each["feature"]) for each in books["natives"]]
    fields = [
        _field("falls", "Times its general has fallen", "number", books["falls"]),
        _field("wergild", "Wergild due", "number", books["wergild"]),
        _field("bonus_pips", "Bonus PIPs", "number", books["bonus_pips"]),
        *([_field("budget", "AP to recover", "number", books["budget"])] if campaign.option else []),
        _field("razed", "Razed in its Borderlands", "some", list(books["razed"]), BUILDINGS.items()),
        _field("natives", "Natives serving there", "records", natives, possible_natives(campaign, [])),
        _field("repelled", "Its Homelands has repelled an attack", "tick", books["repelled"]),
    ]
    note = "Wergild, bonus PIPs, razed buildings"
    return _fix(f"realm-{realm}", campaign.name(realm), note, "correct_realm", {"realm": realm}, fields)


def _roster(campaign: TriLands, realm: str) -> Panel:
    types = [(f'{{"type": "{key}"}}', element.name) for key, element in ELEMENTS.items()]
    fields = [
        _field("add", "Add one of each to the reserve", "records", [], types),
        _field(
            "remove", "Strike from the books", "some", [], [(t.key, t.name) for t in campaign.roster(realm)]
        ),
    ]
    return _fix(f"roster-{realm}", "Add or remove elements", "", "correct_roster", {"realm": realm}, fields)


def _troop(campaign: TriLands, troop: Troop) -> Panel:
    marks = troop.marks
    # Only a battle can capture a general.
    statuses = [("" if key == CAPTURED else key, name) for key, name in STATUSES.items()]
    statuses = [each for each in statuses if each[0] or troop.status == CAPTURED]
    fields = [
        _field("name", "Name", "text", troop.name),
        _field("cost", "AP", "number", troop.cost),
        _field("status", "Status", "one", "" if troop.status == CAPTURED else troop.status, statuses),
        _field("race", "Race", "one or none", marks.get("race"), [(k, r.name) for k, r in RACES.items()]),
        *(_field(key, name, "tick", marks.get(key)) for key, (name, _) in MARKS.items() if key != "general"),
    ]
    if campaign.stage == BATTLE:
        gear = [(key, piece.name) for key, piece in GEAR.items()]
        fields.append(_field("gear", "Siege gear", "one or none", marks.get("gear"), gear))
    if stalkers := list(marks.get("stalked_by", ())):
        undead = [(each, each.title()) for each in stalkers]
        fields.append(_field("stalked_by", "Stalked by", "some", stalkers, undead))
    if not marks.get("general"):
        fields.append(_field("general", "Command", "deed", "", [("true", "Make it the general")]))
    note = ", ".join([STATUSES[troop.status], *(name for key, (name, _) in MARKS.items() if marks.get(key))])
    return _fix(f"troop-{troop.key}", troop.name, note, "correct_troop", {"troop": troop.key}, fields)


TAB = Tab("correct", "Correct", "edit", _panels, styles=STYLES)
