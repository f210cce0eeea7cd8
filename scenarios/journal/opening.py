"""Opening a new game."""

import time
from collections.abc import Iterable

from django.db import transaction

from scenarios.battle import setup as battle_setup
from scenarios.campaigns import setup as campaign_setup
from scenarios.journal import scenario_pictures, seats, store
from scenarios.journal.pictures import keep
from scenarios.library.campaigns.common import CampaignSpec
from scenarios.library.format import Scenario
from scenarios.models import Game
from scenarios.pictures import Tidied
from scenarios.play.changes import changes_between
from scenarios.play.world import World


def open_game(
    scenario: Scenario | CampaignSpec, *, sample_armies: bool, pictures: Iterable[Tidied] = ()
) -> Game:
    """A campaign has the armies that its file gives, whether or not samples are asked for.

    A battle gets its own copy of each picture that it names: from `pictures`, or else from the host's.
    """
    if isinstance(scenario, CampaignSpec):
        return open_world(campaign_setup.set_up(scenario, now=time.time()), kind=scenario.system)
    world = battle_setup.set_up(scenario, sample_armies=sample_armies)
    named = scenario_pictures.gathered(scenario, pictures)
    with transaction.atomic():
        game = open_world(world)
        for picture in named:
            keep(game, picture)
    return game


@transaction.atomic
def open_world(world: World, *, kind: str = Game.BATTLE, campaign: Game | None = None) -> Game:
    written = world.scenario.model_dump(mode="json", exclude_defaults=True)
    game = Game.objects.create(
        kind=kind, campaign=campaign, title=world.scenario.title, scenario=written, opened_at=time.time()
    )
    rows = world.snapshot()
    store.save(game, type(world), rows, changes_between({}, rows))
    seats.seats_of(game)
    return game
