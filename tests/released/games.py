"""The sample games. Each is a generator that makes one move a step, so it can be paused in mid-play."""

from random import Random

from scenarios.battle.autoplay import propose
from scenarios.journal import hand_off
from scenarios.journal.pictures import keep
from scenarios.pictures import tidy
from scenarios.systems.tri_lands.campaign.selection import Selection
from tests.cast import Cast, open_battle, open_campaign
from tests.photos import photo
from tests.systems.fall.campaign.random_player import RandomPlayer
from tests.systems.gromril.campaign.random_player import next_move


def in_mid_play():
    """Each game's name, its people, and its further moves."""
    for name, moves in (("castle-winter", 110), ("stronghold", 25)):
        cast = open_battle(name, sample_armies=True)
        cast.gm.do("announce", text="Lunch is at one. 昼食は一時です。")
        cast.gm.do("cap_lead", turns=1)
        yield name, cast, _after(moves, _battle(cast))
    # Powers and tracks, and a day in its second round.
    for name, moves in (("halcyon-spire", 90), ("fallen-star", 260)):
        cast = open_battle(name, sample_armies=True)
        _photograph(cast)
        yield name, cast, _after(moves, _battle(cast))
    for name, play in (("fall-campaign", _fall), ("tri-lands", _tri_lands), ("gromril-frontier", _gromril)):
        company = open_campaign(name)
        moves = play(company)
        while not _has_fought_and_must_again(company.campaign):
            next(moves)
        live = Cast(hand_off.track(company.gm.seat))
        yield name, company, moves
        yield f"{name}-battle", live, _after(5, _live_battle(live))


def _after(count, moves):
    for _ in range(count):
        next(moves)
    return moves


def _photograph(cast):
    objective = next(iter(cast.battle.objectives.values()))
    keep(cast.game, picture := tidy(photo(120, 80)))
    pins = {objective.key: {"x": 0.25, "y": 0.5}}
    plan = {"picture": picture.digest, "width": picture.width, "height": picture.height, "pins": pins}
    cast.gm.do("set_photo", table=objective.table, photo=plan)
    cast.gm.do("add_moment", picture=picture.digest, line="The doors open.")


def _has_fought_and_must_again(campaign):
    return campaign.unfought() and any(each.result for each in campaign.engagements.values())


def _do(person, move):
    return person.do(move["action"], **move)


def _battle(cast):
    chance = Random(1)
    while proposal := propose(cast.battle, chance):
        person = cast.captain(proposal.subject) if proposal.subject else cast.gm
        yield _do(person, proposal.action)


def _live_battle(cast):
    """Only what every game system allows."""
    table = next(iter(cast.battle.tables))
    yield cast.gm.do("announce", text="Roll for the first bound.")
    while True:
        if not (now := cast.table(table)).phase:
            yield cast.gm.do("start_turn", table=table, turn=now.turn + 1)
        unit = cast.battle.units_on(table)[-1]
        yield cast.captain(table).do("edit_unit", unit=unit.key, name=f"Veterans of turn {now.turn}")
        if len(cast.battle.units_on(table)) > 6:
            yield cast.captain(table).do("set_status", target=unit.key, status="routed")
        yield cast.end_phase(table)


def _fall(company):
    player = RandomPlayer(7)
    while True:
        for move in player.turn(company.campaign):
            yield _do(company.player(move["realm"]) if "realm" in move else company.gm, move)


def _gromril(company):
    luck = Random(6)
    while True:
        realm, move = next_move(company.campaign, luck)
        yield _do(company.player(realm) if realm else company.gm, move)


def _tri_lands(company):
    while True:
        campaign = company.campaign
        if waiting := company.choices():
            yield company.player(waiting[0].realm).do("choose", choice=waiting[0].key)
        elif battles := campaign.unfought():
            fates = {list(battles[0].troops)[-1]: {"status": "destroyed"}}
            winner = "attackers" if campaign.calendar.round % 2 else "defenders"
            yield company.gm.do(
                "record_results", results={battles[0].key: {"winner": winner, "fates": fates}}
            )
        else:
            realm = campaign.waiting_for()[0]
            now, player = {"realm": realm, "round": campaign.calendar.round}, company.player(realm)
            if campaign.stage == "picking":
                yield player.do("pick_army", troops=list(Selection(campaign, realm).filled().picked), **now)
            else:
                yield player.do("roll_off", **now)
