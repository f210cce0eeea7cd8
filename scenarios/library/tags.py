"""The tags by which a scenario's rules pick units."""

from scenarios.library.format import Scenario
from scenarios.library.script.parts import walk
from scenarios.library.script.targets import Filter


def tags_in_use(scenario: Scenario) -> list[str]:
    """Each once, however it is capitalised."""
    filters = (part for _, part in walk(scenario) if isinstance(part, Filter))
    found = {tag.casefold(): tag for each in filters for tag in each.tags} if scenario.format > 1 else {}
    return [found[key] for key in sorted(found)]
