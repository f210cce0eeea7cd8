"""How often one caller may do something. It is counted in this process alone, and takes no lock."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil
from typing import Any

MOST_REMEMBERED = 20_000


class Allowance:
    """A token bucket for each caller. Those that have been quiet for longest are forgotten."""

    def __init__(self, a_second: int, burst: int, clock: Callable[[], float]) -> None:
        self._a_second, self._burst, self._clock = a_second, burst, clock
        self.buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def wait(self, who: str) -> int:
        """Seconds until it has one to spend."""
        return max(0, ceil((1 - self._left(who)) / self._a_second))

    def spend(self, who: str) -> None:
        remember(self.buckets, who, (self._left(who) - 1, self._clock()))

    def _left(self, who: str) -> float:
        now = self._clock()
        left, then = self.buckets.get(who, (self._burst, now))
        return min(self._burst, left + (now - then) * self._a_second)


def remember(memory: OrderedDict[Hashable, Any], name: Hashable, value: Any) -> None:
    memory[name] = value
    memory.move_to_end(name)
    if len(memory) > MOST_REMEMBERED:
        memory.popitem(last=False)
