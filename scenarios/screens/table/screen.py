from collections.abc import Callable
from dataclasses import replace
from typing import Any

from scenarios.models import Role
from scenarios.screens import moments
from scenarios.screens.engagement_life import table_card
from scenarios.screens.honours import seat as honours
from scenarios.screens.matches import has_rounds
from scenarios.screens.panel import Panel
from scenarios.screens.scene import Scene
from scenarios.screens.screen import Audience
from scenarios.screens.table import cards, clock, dialogs, ground, powers, progress, rounds, todo, tracks
from scenarios.screens.table.context import TableContext
from scenarios.screens.table.tablet_ui import tablet_of

PANELS = (
    progress.bar,
    clock.clock,
    progress.switch,
    todo.todo,
    honours.ballots,
    honours.kills,
    honours.name_tag,
    powers.powers,
    tracks.tracks,
    ground.system,
    ground.terrain,
    ground.rules,
    cards.wall,
    ground.objectives,
    cards.armies,
    progress.recent,
    progress.elsewhere,
    progress.onward,
    dialogs.dialogs,
)


def panels(scene: Scene, view: Audience) -> list[Panel]:
    return scene.keep(_panels, view)


def _panels(scene: Scene, view: Audience) -> list[Panel]:
    drawn = [*PANELS, _camera, *([rounds.card] if has_rounds(scene.battle) else [])]
    if scene.game.campaign_id:
        drawn.append(_life)
    if not view.army:
        drawn.append(_to_photo)
    return [scene.keep(_panel, panel, _carried_on(scene, view)) for panel in drawn]


def _camera(post: TableContext) -> Panel:
    return moments.now(post.battle, post.key)


def _life(post: TableContext) -> Panel:
    may_reopen = post.view.is_gm or (post.view.role == Role.CAPTAIN and post.scene.ties.needs_no_gm)
    return table_card(post.scene, post.key, "life", may_reopen=may_reopen)


def _to_photo(post: TableContext) -> Panel:
    return Panel("to_photo", "pinning/link.html", {"code": post.scene.game.code, "table": post.key})


def _carried_on(scene: Scene, view: Audience) -> Audience:
    """A captain's page shows the table that has taken its place. It never reloads, so no tap is disturbed."""
    if view.role != Role.CAPTAIN:
        return view
    return replace(view, table=scene.battle.subject_of(view.role, view.table))


def _panel(scene: Scene, panel: Callable[[TableContext], Panel], view: Audience) -> Panel:
    """Each has a context of its own, or it would not be seen to read what that remembers."""
    post = TableContext(scene, view)
    if panel is powers.powers and post.is_idle and not post.in_reserve:
        return Panel("powers", "table/system.html")
    return panel(post)


def page(scene: Scene, view: Audience) -> dict[str, Any]:
    """A player may be led to any table, so the page has every table's script."""
    battle = scene.battle
    looks = [tablet_of(battle.scenario.ruleset_of(table)) for table in battle.tables]
    subject = battle.armies[view.army] if view.army else battle.tables[view.table]
    scripts, sheets = {look.script for look in looks}, [sheet for look in looks for sheet in look.stylesheets]
    if battle.scenario.format > 1:
        sheets.append("css/table-linked.css")
    if scene.game.campaign_id:
        sheets.append("css/engagement-life.css")
    if has_rounds(battle):
        sheets.append("css/rounds.css")
        scripts.add("js/table/rounds.js")
    if any(table.tally for table in battle.scenario.tables):
        scripts.add("js/table/losses.js")
    return {
        "camera": moments.CAMERA,
        "scripts": sorted(scripts),
        "stylesheets": list(dict.fromkeys(sheets)),
        "subject": "Captain" if has_rounds(battle) and view.role == Role.CAPTAIN else subject.name,
        "rounds": has_rounds(battle),
        "signed_up": bool(view.army) and not view.is_gm and battle.armies[view.army].signed_up,
    }
