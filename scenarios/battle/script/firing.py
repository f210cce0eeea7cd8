"""Playing an event's or a power's effects, and writing down what has to wait."""

from collections import deque
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from scenarios.battle import ending, lasting, scoring, tracks, transfers, victory
from scenarios.battle.action import BattlePlay
from scenarios.battle.battle import Target
from scenarios.battle.damage import MOST_DAMAGE
from scenarios.battle.news import confide, proclaim
from scenarios.battle.owed import hit, write_off
from scenarios.battle.referees import referee_of
from scenarios.battle.script.reading import Cause, Reading
from scenarios.battle.script.signals import CHANGED
from scenarios.library.effects import EFFECTS, Damage, EffectSpec, LastingRule, OfferUnit, describe_all
from scenarios.library.script.parts import ALL, OTHERS, OWN, RANDOM, many
from scenarios.library.script.targets import Filter
from scenarios.models import Announcement, Offer, Owed, Table, Unit


class Firing(Reading):
    """The format's `Stage`."""

    def __init__(self, play: BattlePlay, cause: Cause, *, has_dice: bool = False) -> None:
        """Without `has_dice`, it stops at the first effect that takes any, and they are owed."""
        super().__init__(play.world, cause)
        self.play, self._has_dice = play, has_dice
        self.news: Announcement | None = None
        self._left: deque[EffectSpec] = deque()

    def announce(self, title: str, text: str, effects: Sequence[EffectSpec]) -> str:
        """Tells the tables, unless it is quiet. Gives what the effects mean."""
        cause, meaning = self.cause, describe_all(effects, self.setting)
        if not cause.quiet:
            tables = [cause.aim or cause.table] if cause.aim or cause.table else list(self.battle.tables)
            sort, side = "power" if cause.is_power else "event", "" if cause.is_plain else cause.side
            self.news = proclaim(
                self.play, sort, title, f"{text}\n{meaning}".strip(), tables=tables, side=side
            )
            self.news.origin = cause.table if cause.aim not in ("", cause.table) else ""
            if cause.is_power and tables == [cause.table]:
                self.news.acknowledged = [cause.table]
        return meaning

    def say(self, sort: str, text: str, *, about: str = "", outcome: str = "") -> None:
        self.play.tell(sort, text, about=about, outcome=outcome, only=[] if self.cause.secret else None)

    def run(self, effects: Sequence[EffectSpec]) -> None:
        self._left.extend(effects)
        while self._left:
            if not self._has_dice and self._left[0].rolls(self):
                self.owe_dice({"effects": [effect.written() for effect in self._left]})
                return
            self._left.popleft().apply(self)
            self.play.signal(CHANGED)

    def owe_dice(self, pending: dict[str, Any]) -> None:
        """A secret's dice are the GM's, as the hall's are."""
        cause = self.cause
        table, whose = "" if cause.secret else cause.table, self.battle.sides.get(cause.side)
        title = f"{cause.title} ({whose.name})" if whose else cause.title
        self.play.add(Owed(table=table, sort=Owed.DICE, title=title, pending=pending | self._saved()))
        self.say("owed", f"Dice are owed for {title}.", outcome=f"dice for {cause.key} {cause.side}")

    def _saved(self) -> dict[str, Any]:
        return {"cause": asdict(replace(self.cause, turn=self.turn))}

    def _title_at(self, table: str) -> str:
        """It says who fired, and from where."""
        cause, battle = self.cause, self.battle
        who = battle.sides[cause.side].name if cause.is_power else ""
        where = battle.scenario.table[cause.table].name if cause.table not in ("", table) else ""
        origin = " at ".join(filter(None, (who, where)))
        return f"{cause.title}, from {origin}"[:300] if origin else cause.title

    def roll(self, dice: str) -> int:
        return self.play.dice.total(dice, f"{dice} for {self.cause.title}")

    def draw(self, tables: Sequence[str]) -> str:
        """With a d6 where that shares out evenly."""
        if len(tables) == 1:
            return tables[0]
        sides = len(tables) if 6 % len(tables) else 6
        share = sides // len(tables)
        faces = (f"{n * share + 1}" + f"-{n * share + share}" * (share > 1) for n in range(len(tables)))
        key = ", ".join(f"{f} {self.battle.tables[t].name}" for f, t in zip(faces, tables, strict=True))
        return tables[(self.play.dice.roll(f"which table: {key}", sides) - 1) // share]

    def tables(self, named: str | list[str] | None) -> list[str]:
        """A word leaves out the tables that have ended. So does an id, but for the event's own."""
        cause, rows = self.cause, self.battle.peek(Table)
        playing = [key for key, table in rows.items() if table.in_play]
        others = [key for key in playing if key != cause.here]
        found: list[str] = []
        for each in many(named or cause.aim or cause.table or ALL):
            if each in rows:
                found += [each] if each == cause.here or not rows[each].ended else []
            elif each == RANDOM:
                found += [self.draw(others)] if others else []
            else:
                found += {OWN: [cause.here] if cause.here else playing, ALL: playing, OTHERS: others}.get(
                    each, []
                )
        return list(dict.fromkeys(found))

    def reach(self, table: str) -> None:
        if self.news and table not in self.news.tables:
            self.news.tables.append(table)
            self.news.origin = self.cause.table

    def pick(self, table: str, targets: Filter, *, lost: bool = False) -> list[Target]:
        if not lost:
            return self.battle.pick(table, targets)
        fallen = (unit for unit in self.battle.where(Unit, "table", table) if unit.status == Unit.ROUTED)
        return [unit for unit in fallen if self.battle.is_among(unit, targets)]

    def reserves(self, targets: Filter) -> list[Target]:
        return [unit for unit in self.battle.in_reserve() if self.battle.is_among(unit, targets)]

    def ask(self, table: str, effect: EffectSpec, among: Sequence[Target], *, lost: bool) -> None:
        keys, written = [target.key for target in among], effect.model_copy(update={"table": table}).written()
        owed = Owed(table=table, sort=Owed.CHOICE, title=self._title_at(table), effect=written, targets=keys)
        self.play.add(owed).pending = {"lost": lost} | self._saved()
        self.say("owed", f"{self.battle.tables[table].name} is to choose.", outcome=f"a choice at {table}")

    def play_out(self, effects: Sequence[EffectSpec], title: str) -> None:
        title = f"{self.cause.title}: {title}"
        meaning = self.announce(title, "", effects)
        self.say("rolled", f"{title}. {meaning}".strip(), outcome=title)
        self._left.extendleft(reversed(effects))

    def wound(self, target: Target, amount: int, effect: Damage) -> None:
        hit(self.play, target, max(0, min(amount, MOST_DAMAGE)), effect)

    def owe_damage(self, table: str, effect: Damage, targets: Sequence[Target]) -> None:
        keys = [target.key for target in targets]
        self.play.add(Owed(table=table, title=self._title_at(table), effect=effect.written(), targets=keys))
        self.say("owed", f"Dice are owed for {len(keys)}.", outcome="owed for " + " ".join(keys))

    def destroy(self, unit: Unit) -> None:
        referee_of(self.battle, unit.table).settle(self.play, unit, Unit.ROUTED, self.cause.title)

    def heal(self, target: Target, amount: int | None) -> None:
        referee, was = referee_of(self.battle, target.table), target.damage
        if amount is None:
            referee.make_whole(self.play, target, self.cause.title)
        else:
            referee.wound(self.play, target, -amount)
        if healed := was - target.damage:
            self.play.tell(
                "damage", f"{target.label} heals {healed}.", about=target.key, only=referee.privy(target)
            )

    def lay_rule(self, table: str, rule: LastingRule) -> None:
        if not self.cause.is_plain:
            misfit = self.setting.looking_at(table).misfit_modifiers(rule.modifiers)
            lasting.lay(self.play, table, rule.model_copy(update={"modifiers": {}}) if misfit else rule)

    def offer(self, table: str, offer: OfferUnit) -> None:
        if not offer.army and not self.cause.is_plain:
            offer = offer.model_copy(update={"army": self._army_of(offer.side, table)})
        if self.cause.is_plain or not self.setting.looking_at(table).misfit_unit(offer.unit):
            self.play.add(Offer(table=table, effect=offer.written()))

    def _army_of(self, side: str, table: str) -> str | None:
        """The acting army, or else the side's only one there."""
        if self.cause.army and side == self.cause.side:
            return self.cause.army
        there = [army.key for army in self.battle.armies_at(table) if army.side == side]
        return there[0] if len(there) == 1 else None

    def ways_from(self, table: str) -> list[str]:
        ruleset_of = self.battle.scenario.ruleset_of
        return [key for key in self.tables(ALL) if key != table and ruleset_of(key) == ruleset_of(table)]

    def send(self, units: Sequence[Unit], to: str, place: str | None) -> None:
        if transfers.send(self.play, units, to, place):
            self.reach(to)

    def send_unlisted(self, targets: Filter, to: str) -> None:
        for army in transfers.unlisted_reserves(self.battle):
            if self.battle.is_among(Unit(side=army.side, army=army.key, status=Unit.RESERVE), targets):
                transfers.move_unlisted(self.play, army, to)

    def owners(self, track: str, owner: str | None, tables: str | list[str] | None) -> list[str]:
        row = self.battle.tracks[track]
        if row.per != "table" or owner:
            return self.whose(row, owner)
        for table in (found := self.tables(tables)):
            if not row.secret:
                self.reach(table)
        return found

    def change(self, track: str, owner: str, amount: int) -> None:
        tracks.change(self.play, self.battle.tracks[track], owner, amount)

    def award(self, tables: str | list[str] | None, side: str, points: int) -> None:
        cause = self.cause
        named = self.tables(tables) if tables else []
        table = self.battle.tables[
            next(iter(named), cause.aim or cause.here or self.battle.scenario.main_table)
        ]
        if points:
            scoring.award(self.play, table, self.battle.sides[side], points, cause.title)

    def set_link(self, link: str, is_open: bool) -> None:
        transfers.set_link(self.play, link, is_open)

    def tell(self, tables: str | list[str] | None, text: str, sides: Sequence[str] | None) -> None:
        if sides is not None:
            confide(self.play, self.cause.title, text, sides)
        elif self.news:
            for table in self.tables(tables):
                self.reach(table)
        elif named := self.tables(tables):
            proclaim(self.play, "event", self.cause.title, text, tables=named)

    def end_table(self, table: str, winners: list[str] | None) -> None:
        row = self.battle.tables[table]
        if row.ended:
            return
        if table != self.battle.scenario.victory.deciding:
            ending.end_with_result(
                self.play, row, victory.leaders_at(self.battle, row) if winners is None else winners
            )
            return
        ending.name_winners(self.play, winners)
        write_off(self.battle, table)
        row.winners = row.winners if winners is None else winners
        ending.end_table(self.play, row)

    def end_battle(self, winners: list[str] | None) -> None:
        ending.end_battle(self.play, winners)


def play_chosen(play: BattlePlay, owed: Owed, chosen: list[str]) -> None:
    """What it goes on to owe takes the choice's id and place, so that a tap made offline can follow it."""
    battle = play.world
    battle.remove(owed)
    targets = owed.effect["targets"] | {"choose": None, "chosen": chosen}
    before = set(battle.owed)
    Firing(play, Cause(**owed.pending["cause"])).run(
        EFFECTS.validate_python([owed.effect | {"targets": targets}])
    )
    if follower := next((battle.owed[key] for key in battle.owed if key not in before), None):
        battle.remove(follower)
        follower.key, follower.table = owed.key, owed.table
        play.add(follower).order = owed.order
