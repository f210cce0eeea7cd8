"""The GM's tab for putting right a nation, an army or a province."""

from scenarios.campaigns.fall.campaign import CAPTIVE, FallCampaign
from scenarios.models import Nation, Province
from scenarios.rulesets.hott.elements import ELEMENTS
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import View

NATION_FIELDS = ("province", "retreat", "overlord", "inside", "prestige", "defeats", "may_renounce")


def panels(scene: Scene, view: View) -> list[Panel]:
    campaign = scene.world.of_kind(FallCampaign)
    nations = [_nation(scene, campaign, each) for each in campaign.nations.values()]
    provinces = [_province(scene, campaign, each) for each in campaign.provinces.values()]
    return [
        Panel("fix_nations", "campaign/fall/gm/fixes.html", {"title": "Nations and armies"}, nations),
        Panel("fix_provinces", "campaign/fall/gm/fixes.html", {"title": "Provinces"}, provinces),
    ]


def _nation(scene: Scene, campaign: FallCampaign, nation: Nation) -> Panel:
    general = campaign.general(nation.key)
    data = {field: getattr(nation, field) for field in NATION_FIELDS} | {
        "realm": scene.side(nation.key),
        "out": campaign.realms[nation.key].out,
        "ap": campaign.ap(nation.key),
        "realms": [(key, realm.name) for key, realm in campaign.realms.items() if key != nation.key],
        "provinces": [(key, province.name) for key, province in campaign.provinces.items()],
        "troops": [
            {
                "key": t.key,
                "name": t.name,
                "cost": t.cost,
                "captive": t.status == CAPTIVE,
                "leads": t is general,
            }
            for t in campaign.roster(nation.key)
        ],
        "types": [(key, element.name, element.cost) for key, element in ELEMENTS.items()],
    }
    return Panel(f"fix-nation-{nation.key}", "campaign/fall/gm/fix_nation.html", data)


def _province(scene: Scene, campaign: FallCampaign, province: Province) -> Panel:
    data = {
        "key": province.key,
        "name": province.name,
        "owner": scene.side(province.owner),
        "besieger": province.besieger,
        "failed": province.failed,
        "realms": [(key, realm.name) for key, realm in campaign.realms.items()],
    }
    return Panel(f"fix-province-{province.key}", "campaign/fall/gm/fix_province.html", data)
