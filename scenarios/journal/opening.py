"""Opening a new game."""

import time

from django.db import transaction

from scenarios.battle.setup import set_up
from scenarios.journal import seats, store
from scenarios.library.format import Scenario
from scenarios.models import Game
from scenarios.play.world import changes_between


@transaction.atomic
def open_game(scenario: Scenario, *, sample_armies: bool) -> Game:
    battle = set_up(scenario, sample_armies=sample_armies)
    written = scenario.model_dump(mode="json", exclude_defaults=True)
    game = Game.objects.create(title=scenario.title, scenario=written, opened_at=time.time())
    rows = battle.snapshot()
    store.save(game, type(battle), rows, changes_between({}, rows))
    seats.seats_of(game)
    return game
