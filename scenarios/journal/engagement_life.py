"""An engagement's life: waiting, at the table, decided, home. It is worked out from two games' rows."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from scenarios.campaigns.campaign import Campaign
from scenarios.journal import store
from scenarios.journal.kinds import KINDS
from scenarios.journal.sql import select
from scenarios.models import Engagement, Game, Table
from scenarios.play.changes import Fields, fields_of
from scenarios.play.world import World

Life = Literal["waiting", "at_table", "decided", "home"]
# A table may also have lost its engagement: to a treaty or the GM, or to an undo of its tracking.
TableLife = Literal["at_table", "decided", "home", "called_off", "untracked"]
OPEN = ("at_table", "decided")


class Ties(NamedTuple):
    """All that one game's screens show of another's rows, as plain data."""

    # For a campaign: `winners_at_tables`.
    winners: dict[str, list[str]]
    # For its battle: `engagements_behind`.
    engagements: dict[str, Fields]
    needs_no_gm: bool = False


def ties_of(game: Game, world: World) -> Ties:
    """It makes no query for a game that has none."""
    if isinstance(world, Campaign):
        return Ties(winners_at_tables(game, world.unfought()), {})
    if not game.campaign_id:
        return Ties({}, {})
    behind = {key: fields_of(each) for key, each in engagements_behind(game, world.all(Table)).items()}
    return Ties({}, behind, KINDS[store.game_numbered(game.campaign_id).kind].world.NEEDS_NO_GM)


def life_of(engagement: Engagement, *, is_decided: bool) -> Life:
    if engagement.result is not None:
        return "home"
    if not engagement.battle:
        return "waiting"
    return "decided" if is_decided else "at_table"


def winners_at_tables(game: Game, engagements: Iterable[Engagement]) -> dict[str, list[str]]:
    """For each that is decided and not yet home, the sides that its table names: both for a draw."""
    away = {(each.battle, each.key) for each in engagements if each.battle and each.result is None}
    if not away:
        return {}
    ended = Table.objects.filter(game__campaign=game, game__code__in={code for code, _ in away}, ended=True)
    found = ended.values_list("game__code", "key", "winners")
    return {key: winners for code, key, winners in found if winners and (code, key) in away}


def engagements_behind(battle: Game, tables: Iterable[str]) -> dict[str, Engagement]:
    """As the battle's campaign has them now, by table. One that was called off is missing."""
    if not (keys := list(tables)):
        return {}
    where = f"game_id = %s AND key IN ({', '.join(['%s'] * len(keys))})"
    return {each.key: each for each in select(Engagement, where, battle.campaign_id or 0, *keys)}


def table_life(battle: Game, table: Table, engagement: Engagement | None) -> TableLife:
    if engagement is None:
        return "called_off"
    if engagement.result is not None:
        return "home"
    if engagement.battle != battle.code:
        return "untracked"
    return "decided" if table.ended and table.winners else "at_table"
