"""A line for each realm, through a campaign."""

from collections.abc import Mapping, Sequence

from scenarios.screens.panel import Panel
from scenarios.screens.report.charts import plot
from scenarios.screens.scene import Scene

STYLES = ("css/chart.css",)


def chart(
    id: str, scene: Scene, *, title: str, measure: str, marks: Sequence[str], series: Mapping[str, list[int]]
) -> Panel:
    """Each realm has a value, never negative, for each of `marks`. Those are a few letters each.

    It is hidden until there are two marks to join.
    """
    if len(marks) < 2:
        return Panel(id, "campaign/chart.html")
    drawn = plot(scene, series, len(marks) - 1)
    words = {"title": title, "measure": measure, "turns": [(x, marks[n]) for x, n in drawn["turns"]]}
    return Panel(id, "campaign/chart.html", {"chart": drawn | words})
