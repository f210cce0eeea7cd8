"""Getting a table ready, in bulk."""

from scenarios.play.action import Action

ACTIONS: tuple[type[Action], ...] = ()
