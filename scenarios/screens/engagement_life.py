"""Where an engagement has got to, in the words that its campaign's screens and its table's share."""

from typing import Any

from scenarios.battle import victory
from scenarios.campaigns.results import Result
from scenarios.campaigns.staging import id_at, leaders_of
from scenarios.journal.engagement_life import OPEN, Life, TableLife, life_of, table_life
from scenarios.models import Engagement, Unit
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.words import counted

STEPS = {"waiting": "Waiting", "at_table": "At the table", "decided": "Decided", "home": "Home"}
CAVEATS = {
    "decided": "Not yet home in the campaign.",
    "home": "The campaign's own record counts instead of this table.",
    "called_off": "Called off, so nothing here counts.",
    "untracked": "No longer tracked, so nothing here counts.",
}


def steps(life: str) -> list[dict[str, Any]]:
    """For `campaign/life.html`."""
    return [{"name": name, "now": key == life} for key, name in STEPS.items()]


def life_in_campaign(scene: Scene, engagement: Engagement) -> Life:
    return life_of(engagement, is_decided=engagement.key in scene.ties.winners)


def result_awaited(scene: Scene, engagement: Engagement, result: str = "the result") -> str:
    """What a console is waiting for: that `result`, unless the table has it already."""
    if life_in_campaign(scene, engagement) != "decided":
        return result
    return f"“{engagement.title}” to be brought home"


def life_at_table(scene: Scene, table: str) -> TableLife | None:
    """None in a battle that has no campaign."""
    if not scene.game.campaign_id:
        return None
    return table_life(scene.game, scene.battle.tables[table], _behind(scene, table))


def is_closed(scene: Scene, table: str) -> bool:
    return life_at_table(scene, table) not in (None, *OPEN)


def is_overruled(scene: Scene, table: str) -> bool:
    """Whether the result that its own players gave it, if any, counts for nothing."""
    if not is_closed(scene, table):
        return False
    row, record = scene.battle.tables[table], recorded(scene, table)
    return not (record and row.ended and set(row.winners or ()) == set(record["winners"]))


def caveats(scene: Scene) -> list[dict[str, str]]:
    """For the scoreboard and the report: each table whose result or losses are not the campaign's."""
    return [
        {"table": table.name, "text": CAVEATS[life]}
        for key, table in scene.battle.tables.items()
        if (life := life_at_table(scene, key) or "") in CAVEATS and not _agrees(scene, key)
    ]


def _agrees(scene: Scene, table: str) -> bool:
    engagement, record = _behind(scene, table), recorded(scene, table)
    if not (engagement and record) or is_overruled(scene, table):
        return False
    losses = record["losses"]
    gone = {troop for troop, loss in losses.items() if loss["status"] != "survived"}
    return all(
        (unit.in_play or troop in losses) and not (unit.in_play and troop in gone)
        for troop in engagement.troops
        if (unit := _unit_of(scene, engagement, troop))
    )


def recorded(scene: Scene, table: str) -> dict[str, Any] | None:
    """What the campaign has as that table's result: the winning sides, and each troop that suffered."""
    engagement = _behind(scene, table)
    if not engagement or engagement.result is None:
        return None
    result, leaders = Result.model_validate(engagement.result), leaders_of(engagement)
    losses = {
        troop: {"status": fate.status, "models": fate.marks.get("lost", 0)}
        for troop, fate in sorted(result.fates.items())
        if fate.status != "survived" or fate.marks.get("lost")
    }
    return {"winners": leaders if result.side is None else [leaders[result.side]], "losses": losses}


def table_card(scene: Scene, table: str, name: str, *, may_reopen: bool) -> Panel:
    life, engagement, record = life_at_table(scene, table), _behind(scene, table), recorded(scene, table)
    data = {
        "code": scene.game.code,
        "table": table,
        "life": life,
        "steps": steps(life) if life in STEPS else [],
        "closed": is_closed(scene, table),
    }
    if engagement and record:
        # A table that was replaced may have been laid for other sides.
        winners = [side for side in record["winners"] if side in scene.battle.sides]
        data |= {
            "verdict": victory.verdict(scene.battle, winners, draw="A draw"),
            "losses": _losses(scene, engagement, record["losses"]),
            "overruled": is_overruled(scene, table),
            "may_reopen": may_reopen and engagement.battle == scene.game.code,
        }
    return Panel(name, "table/life.html", data)


def _behind(scene: Scene, table: str) -> Engagement | None:
    fields = scene.ties.engagements.get(table)
    return Engagement(key=table, **fields) if fields else None


def _unit_of(scene: Scene, engagement: Engagement, troop: str) -> Unit | None:
    return scene.battle.units.get(id_at(engagement, troop)) or scene.battle.units.get(troop)


def _losses(scene: Scene, engagement: Engagement, losses: dict[str, Any]) -> list[dict[str, Any]]:
    by_side: dict[str, list[str]] = {}
    for troop, loss in losses.items():
        if unit := _unit_of(scene, engagement, troop):
            fate = f"lost {loss['models']}" if loss["status"] == "survived" else loss["status"]
            by_side.setdefault(unit.side, []).append(f"{unit.name} ({fate})")
    return [{"side": scene.side(side), "troops": ", ".join(counted(each))} for side, each in by_side.items()]
