"""A new battle's rows, from its scenario."""

from scenarios.battle.action import BattlePlay
from scenarios.battle.battle import Battle
from scenarios.battle.clock.hall import wind_up
from scenarios.battle.referees import referee_of
from scenarios.battle.script import openings, trying
from scenarios.battle.units import enlist
from scenarios.dice import Dice
from scenarios.library.format import ArmySpec, Scenario, TableSpec
from scenarios.library.script.rules import EventSpec
from scenarios.library.setting import Setting
from scenarios.models import Army, Event, Objective, Role, Side, Structure, Table
from scenarios.play.action import Actor, Play


def set_up(scenario: Scenario, *, sample_armies: bool) -> Battle:
    # Forced: a scenario's author outranks the rules, as the GM does.
    play = Play(Battle(scenario), Actor(Role.GM), Dice(), now=0, entry=0, force=True)
    for side in scenario.sides:
        play.add(Side(key=side.id, name=side.name, colour=side.colour, emblem=side.emblem))
    for table in scenario.tables:
        _lay_table(play, table)
    for event in scenario.events:
        _script(play, "", event)
    for spec in scenario.armies:
        army = play.add(Army(key=spec.id, name=spec.name, side=spec.side, table=spec.table or ""))
        if sample_armies and spec.sample_units:
            army.sample = True
            _field_samples(play, spec)
    for track in scenario.tracks:
        openings.add_track(play, track)
    openings.follow_muster(play)
    if scenario.lead is not None:
        wind_up(play).most_lead = scenario.lead
    return play.world


def _lay_table(play: BattlePlay, table: TableSpec) -> None:
    row = play.add(Table(key=table.id, name=table.name, turns=table.turns, waiting=table.round > 1))
    row.self_starting = table.self_starting or referee_of(play.world, table.id).runs_itself
    for piece in table.wall:
        play.add(Structure(key=piece.id, table=table.id, name=piece.name, make=piece.kind))
    for place in table.objectives:
        play.add(Objective(key=place.id, table=table.id, name=place.name, holder=place.holder or ""))
    for event in table.events:
        _script(play, table.id, event)


def _script(play: BattlePlay, table: str, spec: EventSpec) -> None:
    event = Event(
        key=spec.id, table=table, turn=spec.turn or 0, phase=spec.phase, title=spec.title, text=spec.text
    )
    event.when, event.effects = (
        spec.when and spec.when.written(),
        [effect.written() for effect in spec.effects],
    )
    play.add(event).terms = trying.terms_of(spec, Setting(play.world.scenario, table))


def _field_samples(play: BattlePlay, army: ArmySpec) -> None:
    specs = [spec for spec in army.sample_units for _ in range(spec.count)]
    for number, spec in enumerate(specs, 1):
        key = f"{army.id[:56]}-{number}"
        taken = key in play.world.units or key in play.world.structures
        enlist(play, spec, table=army.table or "", side=army.side, army=army.id, key="" if taken else key)
