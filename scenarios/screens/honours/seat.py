"""The honours on a phone or a tablet: kills to credit, votes to cast, and the player's name."""

from typing import Any

from scenarios.battle.battle import Battle
from scenarios.battle.honours import votes
from scenarios.battle.honours.kills import fallen, tallied
from scenarios.models import Army, Award, Kill, Role, Unit
from scenarios.screens.honours.public import has_honours, roll_of_honour
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.table.context import TableContext
from scenarios.screens.timetable import entrant

# A loss is offered until this many more taps have been made at its table, or this many more units fall.
TAPS_OFFERED, LOSSES_OFFERED = 6, 3


def ballots(at: TableContext) -> Panel:
    """The GM may open a player's screen, and must not learn their vote by it."""
    if not at.army:
        return Panel("ballots", "honours/ballots.html", {"ballots": [], "awards": []})
    is_own = at.view.role == Role.PLAYER
    open_votes = [
        {
            "key": award.key,
            "name": award.name,
            "candidates": [entrant(at.scene, each) for each in votes.candidates(at.battle, award, at.army)],
            "choice": votes.choices(at.battle, award.key).get(at.army.key, "") if is_own else "",
            "is_own": is_own,
        }
        for award in at.battle.where(Award, "voting", True)
    ]
    return Panel(
        "ballots", "honours/ballots.html", {"ballots": open_votes, "awards": at.scene.keep(roll_of_honour)}
    )


def name_tag(at: TableContext) -> Panel:
    army = entrant(at.scene, at.army) if at.army and at.battle.keep(has_honours) else None
    return Panel("name_tag", "honours/name_tag.html", {"army": army})


def kills(at: TableContext) -> Panel:
    return at.scene.keep(_kills, at.key)


def _counts_kills(battle: Battle) -> bool:
    awards = battle.peek(Award).values()
    is_counted = any(each.by in (Award.KILLS, Award.LOT) and not each.track for each in awards)
    return is_counted or any(army.player for army in battle.peek(Army).values())


def _kills(scene: Scene, table: str) -> Panel:
    battle = scene.battle
    losses = _losses(scene, table) if battle.keep(_counts_kills) else {}
    armies = [entrant(scene, army) for army in _armies_met(battle, table)] if losses else []
    data = {
        "table": table,
        "is_news": bool(losses and _latest(scene, table, losses, taps=1)),
        "latest": [
            losses[key] | {"enemies": enemies}
            for key in (_latest(scene, table, losses, taps=TAPS_OFFERED) if losses else [])
            if (enemies := [army for army in armies if army["side"] != losses[key]["side"]])
        ],
        "losses": list(losses.values()),
        "credited": sum(bool(loss["army"]) for loss in losses.values()),
        "armies": armies,
    }
    return Panel("kills", "honours/kills.html", data)


def _armies_met(battle: Battle, table: str) -> list[Army]:
    here = {army.key for army in battle.armies_at(table)}
    return [army for army in battle.armies.values() if army.key in here or table in army.fought_at]


def _losses(scene: Scene, table: str) -> dict[str, dict[str, Any]]:
    battle = scene.battle
    keys = [unit.key for unit in battle.where(Unit, "table", table) if unit.status == Unit.ROUTED]
    lost = battle.tables[table].lost
    keys += [tallied(side, number + 1) for side in battle.sides for number in range(lost.get(side, 0))]
    credits = {kill.loss: battle.armies.get(kill.army) for kill in battle.where(Kill, "table", table)}
    return {
        key: {
            "key": key,
            "name": unit.label,
            "side": scene.side(unit.side),
            "army": entrant(scene, army) if (army := credits.get(key)) else None,
        }
        for key in keys
        if (unit := fallen(battle, table, key))
    }


def _latest(scene: Scene, table: str, losses: dict[str, dict[str, Any]], *, taps: int) -> list[str]:
    """Newest first."""
    lost, keys = dict(scene.battle.tables[table].lost), []
    for entry in scene.entries(TAPS_OFFERED, table)[:taps]:
        for happening in entry.happened_for() if entry.number not in scene.undone else ():
            about = happening.get("about", "")
            if happening["sort"] == Unit.ROUTED:
                keys.append(about)
            elif happening["sort"] == "losses" and entry.action.get("amount", 1) > 0:
                keys.append(tallied(about, lost.get(about, 0)))
                lost[about] = lost.get(about, 0) - 1
    return [key for key in dict.fromkeys(keys) if key in losses][:LOSSES_OFFERED]
