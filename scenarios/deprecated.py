"""Import paths that an earlier release had. Each still imports, with a DeprecationWarning.

Nothing in the project uses them. When a released module or name moves, add it to `MOVED`.
"""

import sys
import warnings
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

# "old.module": "new.module", which covers the modules inside it too. Blank for a package that is gone.
# "module:old_name": "module:new_name", where the first module is named as it is today. For a name that has
# no successor, a function that gives it.
MOVED: dict[str, str | Callable[[], Any]] = {
    "megabattle.copies": "scenarios.hosting.copies",
    "megabattle.database": "scenarios.hosting.database",
    "megabattle.environment": "scenarios.hosting.environment",
    "megabattle.server": "scenarios.hosting.server",
    "scenarios.battle.hand": "scenarios.battle.overrides",
    "scenarios.battle.hott": "scenarios.systems.hott.table",
    "scenarios.battle.kings_of_war": "scenarios.systems.kings_of_war.table",
    "scenarios.battle.plain": "scenarios.systems.plain.table",
    "scenarios.battle.soundness": "scenarios.battle.restore_checks",
    "scenarios.battle.stronghold": "scenarios.systems.stronghold.table",
    "scenarios.battle.tri_lands": "scenarios.systems.tri_lands.table",
    "scenarios.campaigns.fall": "scenarios.systems.fall.campaign",
    "scenarios.campaigns.fall.soundness": "scenarios.systems.fall.campaign.restore_checks",
    "scenarios.campaigns.fall.system": "scenarios.systems.fall.campaign.rules",
    "scenarios.campaigns.gromril": "scenarios.systems.gromril.campaign",
    "scenarios.campaigns.gromril.soundness": "scenarios.systems.gromril.campaign.restore_checks",
    "scenarios.campaigns.gromril.system": "scenarios.systems.gromril.campaign.rules",
    "scenarios.campaigns.hott_tables": "scenarios.systems.hott.campaign.tables",
    "scenarios.campaigns.soundness": "scenarios.campaigns.restore_checks",
    "scenarios.campaigns.system": "scenarios.campaigns.rules",
    "scenarios.campaigns.systems": "scenarios.campaigns.rules",
    "scenarios.campaigns.tri_lands": "scenarios.systems.tri_lands.campaign",
    "scenarios.campaigns.tri_lands.soundness": "scenarios.systems.tri_lands.campaign.restore_checks",
    "scenarios.campaigns.tri_lands.system": "scenarios.systems.tri_lands.campaign.rules",
    "scenarios.journal.clerks": "scenarios.journal.db_threads",
    "scenarios.library.campaigns.fall": "scenarios.systems.fall.format",
    "scenarios.library.campaigns.fall_checks": "scenarios.systems.fall.format",
    "scenarios.library.campaigns.formats": "scenarios.library.campaigns.common",
    "scenarios.library.campaigns.gromril": "scenarios.systems.gromril.format",
    "scenarios.library.campaigns.tri_lands": "scenarios.systems.tri_lands.format",
    "scenarios.live.room": "scenarios.live.broadcaster",
    "scenarios.live.survey": "scenarios.live.frame_builder",
    "scenarios.live.watcher": "scenarios.live.subscriber",
    "scenarios.models.fall": "scenarios.systems.fall.models",
    "scenarios.models.gromril": "scenarios.systems.gromril.models",
    "scenarios.rosters.cards": "scenarios.systems.stronghold.reader",
    "scenarios.rosters.hott": "scenarios.systems.hott.reader",
    "scenarios.rosters.printouts": "scenarios.rosters.exported",
    "scenarios.rosters.warhammer": "scenarios.systems.gromril.reader",
    "scenarios.rulesets": "",
    "scenarios.rulesets.catalogue": "scenarios.ruleset",
    "scenarios.rulesets.dice": "scenarios.dice",
    "scenarios.rulesets.hott": "scenarios.systems.hott.rules",
    "scenarios.rulesets.kings_of_war": "scenarios.systems.kings_of_war.rules",
    "scenarios.rulesets.plain": "scenarios.systems.plain.rules",
    "scenarios.rulesets.refusal": "scenarios.refusal",
    "scenarios.rulesets.stronghold": "scenarios.systems.stronghold.rules",
    "scenarios.rulesets.tri_lands": "scenarios.systems.tri_lands.rules",
    "scenarios.rulesets.words": "scenarios.words",
    "scenarios.screens.campaign.army_builder": "scenarios.systems.hott.screens.army_builder",
    "scenarios.screens.campaign.fall": "scenarios.systems.fall.screens",
    "scenarios.screens.campaign.fall.look": "scenarios.systems.fall.screens.tabs",
    "scenarios.screens.campaign.gromril": "scenarios.systems.gromril.screens",
    "scenarios.screens.campaign.gromril.look": "scenarios.systems.gromril.screens.tabs",
    "scenarios.screens.campaign.look": "scenarios.screens.campaign.tabs",
    "scenarios.screens.campaign.looks": "scenarios.screens.campaign.tabs",
    "scenarios.screens.campaign.plain": "scenarios.screens.campaign.row_fields",
    "scenarios.screens.campaign.tri_lands": "scenarios.systems.tri_lands.screens",
    "scenarios.screens.campaign.tri_lands.look": "scenarios.systems.tri_lands.screens.tabs",
    "scenarios.screens.gm.hand": "scenarios.screens.gm.overrides",
    "scenarios.screens.table.post": "scenarios.screens.table.context",
    "scenarios.screens.table.rulesets": "",
    "scenarios.screens.table.rulesets.catalogue": "scenarios.screens.table.tablet_ui",
    "scenarios.screens.table.rulesets.hott": "scenarios.systems.hott.screens.tablet",
    "scenarios.screens.table.rulesets.hott_panels": "scenarios.systems.hott.screens.panels",
    "scenarios.screens.table.rulesets.kings_of_war": "scenarios.systems.kings_of_war.screens.tablet",
    "scenarios.screens.table.rulesets.look": "scenarios.screens.table.tablet_ui",
    "scenarios.screens.table.rulesets.plain": "scenarios.systems.plain.screens.tablet",
    "scenarios.screens.table.rulesets.stronghold": "scenarios.systems.stronghold.screens.tablet",
    "scenarios.screens.table.rulesets.stronghold_panels": "scenarios.systems.stronghold.screens.panels",
    "scenarios.screens.table.rulesets.tri_lands": "scenarios.systems.tri_lands.screens.tablet",
    "scenarios.screens.table.rulesets.tri_lands_panels": "scenarios.systems.tri_lands.screens.panels",
    "scenarios.screens.table.rulesets.tri_lands_terrain": "scenarios.systems.tri_lands.screens.terrain",
    "scenarios.web.attack": "scenarios.systems.kings_of_war.views",
    "scenarios.web.cards": "scenarios.systems.stronghold.views.cards",
    "scenarios.web.deadlines": "scenarios.systems.fall.views.deadlines",
    "scenarios.web.dispatches": "scenarios.systems.fall.views.dispatches",
    "scenarios.web.founding": "scenarios.systems.fall.views.setup",
    "scenarios.web.frontier": "scenarios.systems.gromril.screens.setup",
    "scenarios.web.stronghold": "scenarios.systems.stronghold.views.odds",
    "scenarios.battle.owed:ResolveEvent": "scenarios.battle.script.answers:ResolveEvent",
    "scenarios.battle.transfers:Exit": "scenarios.battle.crossing:Exit",
    "scenarios.battle.transfers:Place": "scenarios.battle.crossing:Place",
    "scenarios.battle.turns:moment": "scenarios.battle.phases:moment",
    "scenarios.battle.turns:phases_of": "scenarios.battle.phases:phases_of",
    "scenarios.campaigns.rules:System": "scenarios.campaigns.rules:CampaignRules",
    "scenarios.campaigns.rules:system_of": "scenarios.campaigns.rules:rules_of",
    "scenarios.campaigns.troops:costly_points": "scenarios.systems.hott.campaign.troops:costly_points",
    "scenarios.campaigns.troops:troop_options": "scenarios.systems.hott.campaign.troops:troop_options",
    "scenarios.journal.db_threads:FOR_ROOMS": "scenarios.journal.db_threads:FOR_PUSHES",
    "scenarios.library.campaigns.common:ElementSpec": "scenarios.systems.hott.format:ElementSpec",
    "scenarios.library.checks:faults_of": "scenarios.library.faults:faults_of",
    "scenarios.library.format:Trigger": "scenarios.library.script.triggers:Trigger",
    "scenarios.library.reader:LONGEST": "scenarios.library.parsing:LONGEST",
    "scenarios.library.reader:parse": "scenarios.library.parsing:parse",
    "scenarios.live.broadcaster:Room": "scenarios.live.broadcaster:Broadcaster",
    "scenarios.live.frame_builder:Survey": "scenarios.live.frame_builder:FrameBuilder",
    "scenarios.live.subscriber:Watcher": "scenarios.live.subscriber:Subscriber",
    "scenarios.models:Area": "scenarios.systems.gromril.models:Area",
    "scenarios.models:Estate": "scenarios.systems.gromril.models:Estate",
    "scenarios.models:Force": "scenarios.systems.gromril.models:Force",
    "scenarios.models:Item": "scenarios.systems.gromril.models:Item",
    "scenarios.models:Nation": "scenarios.systems.fall.models:Nation",
    "scenarios.models:Posting": "scenarios.systems.gromril.models:Posting",
    "scenarios.models:Province": "scenarios.systems.fall.models:Province",
    "scenarios.models:Site": "scenarios.systems.gromril.models:Site",
    "scenarios.play.world:Fields": "scenarios.play.changes:Fields",
    "scenarios.play.world:changes_between": "scenarios.play.changes:changes_between",
    "scenarios.play.world:wind": "scenarios.play.changes:wind",
    "scenarios.rosters.cells:MOST_UNPACKED": "scenarios.rosters.workbook:MOST_UNPACKED",
    "scenarios.rosters.cells:workbook_sheets": "scenarios.rosters.workbook:workbook_sheets",
    "scenarios.rosters.exported:MAX_LINES": "scenarios.rosters.text.lines:MAX_LINES",
    "scenarios.screens.campaign.short_form:hott_form": "scenarios.systems.hott.screens.short_form:hott_form",
    "scenarios.screens.campaign.tabs:Look": "scenarios.screens.campaign.tabs:CampaignTabs",
    "scenarios.screens.map.figures:LABEL_SIZE": "scenarios.screens.map.lettering:LARGEST",
    "scenarios.screens.map.figures:OUTLINES": "scenarios.screens.map.masonry:OUTLINES",
    "scenarios.screens.map.scenery:LANDSCAPES": "scenarios.screens.map.genres.fantasy:LANDSCAPES",
    "scenarios.screens.screen:View": "scenarios.screens.screen:Audience",
    "scenarios.screens.table.context:Post": "scenarios.screens.table.context:TableContext",
    "scenarios.screens.table.tablet_ui:Look": "scenarios.screens.table.tablet_ui:TabletUI",
    "scenarios.systems.fall.campaign.picture:MoveSort": "scenarios.systems.fall.campaign.books:MoveSort",
    "scenarios.systems.fall.campaign.restore_checks:Notes": "scenarios.systems.fall.campaign.books:Notes",
    "scenarios.systems.fall.campaign.rules:FallSystem": "scenarios.systems.fall.campaign.rules:FallRules",
    "scenarios.systems.fall.screens.tabs:LOOK": "scenarios.systems.fall.screens.tabs:CAMPAIGN_TABS",
    "scenarios.systems.gromril.campaign.rules:GromrilSystem": (
        "scenarios.systems.gromril.campaign.rules:GromrilRules"
    ),
    "scenarios.systems.gromril.screens.tabs:LOOK": "scenarios.systems.gromril.screens.tabs:CAMPAIGN_TABS",
    "scenarios.systems.hott.screens.tablet:LOOK": "scenarios.systems.hott.screens.tablet:TABLET",
    "scenarios.systems.kings_of_war.screens.tablet:LOOK": (
        "scenarios.systems.kings_of_war.screens.tablet:TABLET"
    ),
    "scenarios.systems.plain.rules:Wounds": "scenarios.ruleset:Wounds",
    "scenarios.systems.plain.screens.tablet:LOOK": "scenarios.systems.plain.screens.tablet:TABLET",
    "scenarios.systems.stronghold.rules.conversion:FIXED": (
        "scenarios.systems.stronghold.rules.written_dice:FIXED"
    ),
    "scenarios.systems.stronghold.rules.conversion:LONGEST": (
        "scenarios.systems.stronghold.rules.written_dice:LONGEST"
    ),
    "scenarios.systems.stronghold.screens.tablet:LOOK": "scenarios.systems.stronghold.screens.tablet:TABLET",
    "scenarios.systems.tri_lands.campaign.rules:TriLandsSystem": (
        "scenarios.systems.tri_lands.campaign.rules:TriLandsRules"
    ),
    "scenarios.systems.tri_lands.screens.tablet:LOOK": "scenarios.systems.tri_lands.screens.tablet:TABLET",
    "scenarios.systems.tri_lands.screens.tabs:LOOK": "scenarios.systems.tri_lands.screens.tabs:CAMPAIGN_TABS",
    "scenarios.battle.referees:REFEREES": lambda: _parts("referee"),
    "scenarios.campaigns.rules:SYSTEMS": lambda: {id: rules() for id, rules in _parts("campaign").items()},
    "scenarios.library.campaigns.common:FORMATS": lambda: _parts("format"),
    "scenarios.library.shelf:CAMPAIGNS": lambda: Path(__file__).parent / "library/shipped/campaigns",
    "scenarios.rosters.exported:Lines": lambda: list[tuple[int, str]],
    "scenarios.ruleset:RULESETS": lambda: resolve_name("scenarios.registry:rulesets")(),
    "scenarios.screens.campaign.tabs:LOOKS": lambda: _parts("tabs"),
    "scenarios.screens.report.chronicle:turn_at": "scenarios.screens.report.calendar:turn_at",
    "scenarios.screens.scoreboard.losses:SPECTATOR": lambda: resolve_name("scenarios.play.action:Actor")(""),
    "scenarios.screens.map.figures:LETTER_WIDTH": lambda: 0.46,
    "scenarios.screens.table.progress:GLIMPSE": lambda: 70,
    "scenarios.screens.table.tablet_ui:LOOKS": lambda: _parts("tablet"),
    "scenarios.battle.events:announce_due": lambda: _retired("announce_due"),
    "scenarios.battle.events:set_off": lambda: _retired("set_off"),
    "scenarios.journal.replay:Replayed": lambda: _retired("Replayed"),
    "scenarios.journal.replay:play_without": lambda: _retired("play_without"),
    "scenarios.library.checks:check_effect": lambda: _retired("check_effect"),
    "scenarios.rosters.exported:read": lambda: _retired("read_printout"),
    "scenarios.rosters.typed:read": lambda: _retired("read_typed"),
    "scenarios.systems.plain.screens.tablet:panels": lambda: _retired("table_result"),
}

_WITH_OLD_NAMES = {old.partition(":")[0] for old in MOVED if ":" in old}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith(("scenarios.", "megabattle.")):
            return None
        if (new := _successor(name)) is not None:
            return ModuleSpec(name, _OldModule(new))
        if name in _WITH_OLD_NAMES and (spec := PathFinder.find_spec(name, path)) and spec.origin:
            spec.loader = _WithOldNames(name, spec.origin)
            return spec
        return None


def _successor(name: str) -> str | None:
    """By the longest part of its path that has moved."""
    moved = name
    while moved and moved not in MOVED:
        moved = moved.rpartition(".")[0]
    if not moved or not (MOVED[moved] or moved == name):
        return None
    return f"{MOVED[moved]}{name.removeprefix(moved)}"


class _OldModule(Loader):
    def __init__(self, new: str) -> None:
        self.new = new

    def exec_module(self, module: ModuleType) -> None:
        old, new = module.__name__, import_module(self.new) if self.new else None
        _warn(old, self.new)
        if new and not hasattr(new, "__path__"):
            # The same object, so that a patch made by the old path takes effect.
            sys.modules[old] = new
            return
        # A package keeps its old name, since the modules inside it are looked up by that.
        kept = vars(new).items() if new else ()
        vars(module).update(
            {name: each for name, each in kept if name[0] != "_" and not isinstance(each, ModuleType)},
            __path__=[],
        )


class _WithOldNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        def old_name(name: str) -> Any:
            if (new := MOVED.get(f"{self.name}:{name}")) is None:
                raise AttributeError(f"module {self.name!r} has no attribute {name!r}")
            _warn(f"{self.name}.{name}", "" if callable(new) else new.replace(":", "."))
            return new() if callable(new) else resolve_name(new)

        super().exec_module(module)
        vars(module)["__getattr__"] = old_name


def _parts(name: str) -> Any:
    return resolve_name("scenarios.registry:parts")(name)


def _retired(name: str) -> Any:
    return resolve_name(f"scenarios.retired:{name}")


def _warn(old: str, new: str) -> None:
    advice = f"use {new}" if new else "see docs/api.md"
    warnings.warn(f"{old} is deprecated: {advice}.", DeprecationWarning, stacklevel=3)
