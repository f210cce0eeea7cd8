"""The battles that are waiting to be fought, and those lately home from a table."""

from typing import Any

from scenarios.campaigns.results import Result
from scenarios.campaigns.staging import leaders_of
from scenarios.models import Engagement, Troop
from scenarios.screens.campaign.short_form import Asker, ShortForm
from scenarios.screens.campaign.tabs import may_type_dice, tabs_of, viewer
from scenarios.screens.engagement_life import life_in_campaign, steps
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.words import counted, listed


def battles(scene: Scene, view: Audience, asker: Asker | None = None) -> Panel:
    campaign, asker = scene.campaign, asker or tabs_of(scene.game.kind).short_form
    known = [each for each in campaign.unfought() if viewer(view).is_gm or campaign.knows_of(each, view.army)]
    mine = [each for each in known if _runs(scene, view, each)]
    forms = {each.key: asker(scene, each) for each in known}
    data = {
        "code": scene.game.code,
        "rolls": any(forms[each.key].rolls for each in mine if each.battle),
        "may_track": any(not each.battle for each in mine),
        "may_bring_home": any(each.battle for each in mine),
        "home": [_home(scene, view, each) for each in _lately_home(scene) if _is_in(view, each)],
    }
    cards = [_card(scene, view, each, forms[each.key]) for each in known]
    return Panel("battles", "campaign/battles.html", data, cards)


def _lately_home(scene: Scene) -> list[Engagement]:
    """Those of the last live battle, until the next is tracked or another round has gone by."""
    campaign = scene.campaign
    tracked = [each for each in campaign.engagements.values() if each.battle]
    recent = [each for each in tracked if each.round >= campaign.calendar.round - 1]
    return [each for each in recent if each.battle == tracked[-1].battle and each.result is not None]


def _home(scene: Scene, view: Audience, engagement: Engagement) -> dict[str, Any]:
    return {
        "key": engagement.key,
        "title": engagement.title,
        "steps": steps("home"),
        "verdict": _verdict(scene, engagement, Result.model_validate(engagement.result).side),
        "may_reopen": _runs(scene, view, engagement),
    }


def _decided(scene: Scene, engagement: Engagement) -> str:
    """Blank until its table has a result."""
    if not (winners := scene.ties.winners.get(engagement.key)):
        return ""
    place = 0 if winners[0] == leaders_of(engagement)[0] else 1
    return _verdict(scene, engagement, None if winners[1:] else place)


def _verdict(scene: Scene, engagement: Engagement, winners: int | None) -> str:
    if winners is None:
        return "A draw"
    return f"Victory for {listed(map(scene.campaign.name, engagement.sides[winners])) or 'Neutrals'}"


def _is_in(view: Audience, engagement: Engagement) -> bool:
    return viewer(view).is_gm or view.army in engagement.realms


def _runs(scene: Scene, view: Audience, engagement: Engagement) -> bool:
    return may_type_dice(scene, view) and _is_in(view, engagement)


def _card(scene: Scene, view: Audience, engagement: Engagement, form: ShortForm) -> Panel:
    runs = _runs(scene, view, engagement)
    data = {
        "code": scene.game.code,
        "key": engagement.key,
        "title": engagement.title,
        "battle": engagement.battle,
        "life": life_in_campaign(scene, engagement),
        "steps": steps(life_in_campaign(scene, engagement)),
        "verdict": _decided(scene, engagement),
        "unit": form.unit,
        "sides": [_side(scene, view, engagement, form, place) for place in (0, 1)],
        "is_in": _is_in(view, engagement),
        "runs": runs,
        "rolls": form.rolls,
        "facts": list(form.facts) if runs else [],
    }
    return Panel(f"engagement-{engagement.key}", "campaign/engagement.html", data)


def _side(
    scene: Scene, view: Audience, engagement: Engagement, form: ShortForm, place: int
) -> dict[str, Any]:
    campaign, realms, enemies = scene.campaign, engagement.sides[place], engagement.sides[1 - place]
    troops = campaign.fielded_by(engagement, realms)
    is_in = _is_in(view, engagement)
    return {
        "role": ("attackers", "defenders")[place],
        "called": form.roles[place],
        "name": listed(campaign.realms[realm].name for realm in realms) or "Neutrals",
        "realms": [scene.side(realm) for realm in realms],
        "strength": sum(troop.cost for troop in troops),
        "troops": [_troop(scene, troop, form) for troop in troops] if is_in else [],
        "roll_call": ", ".join(counted(map(_called, troops))) if is_in else "",
        "enemies": [scene.side(realm) for realm in enemies] if enemies[1:] else [],
    }


def _called(troop: Troop) -> str:
    return f"{troop.name} (general)" if troop.marks.get("general") else troop.name


def _troop(scene: Scene, troop: Troop, form: ShortForm) -> dict[str, Any]:
    return {
        "key": troop.key,
        "name": troop.name,
        "cost": troop.cost,
        "realm": scene.side(troop.realm),
        "general": bool(troop.marks.get("general")),
        "fates": [*form.usual_fates, *form.fates.get(troop.key, ())],
        "presumed": "ensorcelled" if troop.marks.get("ensorcelled") else "survived",
        "marks": list(form.marks.get(troop.key, ())),
    }
