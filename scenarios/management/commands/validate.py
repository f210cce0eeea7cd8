from argparse import ArgumentParser
from typing import Any

from scenarios.hosting.environment import CannotStart
from scenarios.journal.scenario_pictures import check_room
from scenarios.library.campaigns.common import CampaignSpec
from scenarios.library.checks import script_of
from scenarios.library.format import Scenario
from scenarios.library.reader import Faulty, read_whole, warned
from scenarios.library.shelf import source_of
from scenarios.management.command import PlainCommand
from scenarios.words import number_of


class Command(PlainCommand):
    help = "Check a scenario file, and name each fault and warning with its line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("scenario", help="a scenario file, or a library id such as castle-winter")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            source = source_of(options["scenario"])
            scenario, pictures = read_whole(source)
            check_room(pictures)
        except Faulty as faults:
            raise CannotStart(str(faults)) from faults
        if isinstance(scenario, CampaignSpec):
            counts, warnings = {"realm": len(scenario.realms)}, []
        else:
            counts, warnings = _counts(scenario), warned(scenario, source)
        parts = ", ".join(number_of(count, noun) for noun, count in counts.items())
        caution = f" It can be played, but has {number_of(len(warnings), 'warning')}." if warnings else ""
        self.say("\n".join([*warnings, f"“{scenario.title}” has no faults: {parts}.{caution}"]))


def _counts(scenario: Scenario) -> dict[str, int]:
    events = len(list(script_of(scenario)))
    counts = {"table": len(scenario.tables), "side": len(scenario.sides), "event": events}
    extras = {
        "track": len(scenario.tracks),
        "power": len(scenario.powers),
        "picture": len(scenario.pictures_on_show()),
    }
    return counts | {noun: count for noun, count in extras.items() if count}
