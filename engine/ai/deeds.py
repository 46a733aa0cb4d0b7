"""The best use of a unit's action from each tile that it might stand on."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from engine.ai.memory import Contact
from engine.ai.mine_odds import CERTAIN
from engine.ai.situation import Situation
from engine.ai.temper import Temper
from engine.ai.worth import harm, hit_point, life
from engine.grid.bitboard import CROSS
from engine.grid.position import Pos, distance
from engine.rules.catalog import Action
from engine.rules.combat import reply_damage
from engine.rules.damage import blow
from engine.rules.ledger import Ledger
from engine.rules.shove import shove
from engine.rules.unit import Unit, UnitId

_CLEARING = 160
"""For lifting or setting off a mine that is certainly there."""
_MINING = 150
"""For a mine on a tile that the enemy has to come to. One beside it is worth half."""
_DISLODGING = 150
_BLASTS_WEIGHED = 3


class Deed(NamedTuple):
    worth: int
    action: Action
    target: Pos
    slain: UnitId | None = None
    reply: int = 0
    """The damage that comes straight back."""


class Deeds:
    def __init__(self, situation: Situation, unit: Unit, temper: Temper) -> None:
        self._situation = situation
        self._view = view = situation.view
        self._land = view.land
        self._unit = unit
        self._temper = temper
        span = situation.span(unit)
        self._contacts = [c for c in situation.contacts if distance(c.unit.pos, unit.pos) <= span]
        self._foes = [contact.unit for contact in self._contacts if contact.seen]
        self._friends = [
            ally
            for ally in situation.allies
            if ally.id != unit.id and distance(ally.pos, unit.pos) <= span
        ]
        self._support = {foe.id: situation.firepower(foe, unit) for foe in self._foes}
        ways: dict[Action, Callable[[Unit], Iterator[Deed]]] = {
            Action.STRIKE: self._strikes,
            Action.BLAST: self._blasts,
            Action.SHOVE: self._shoves,
            Action.HEAL: self._heals,
            Action.LAY: self._layings,
            Action.PROBE: self._probes,
        }
        self._ways = [ways[action] for action in view.stats(unit).actions]

    def at(self, pos: Pos, run: int) -> list[Deed]:
        """What is worth doing from a tile, after a straight run of so many steps."""
        unit = replace(self._unit, pos=pos, run=run)
        return [deed for way in self._ways for deed in way(unit) if deed.worth > 0]

    def _strikes(self, unit: Unit) -> Iterator[Deed]:
        for foe in self._foes:
            if self._land.in_range(unit.kind, unit.pos, foe.pos):
                damage = blow(self._land, unit, foe).damage
                if damage >= foe.hp:
                    yield Deed(self._wounding(foe, damage), Action.STRIKE, foe.pos, foe.id)
                    continue
                reply = reply_damage(self._land, foe, unit)
                worth = self._wounding(foe, damage) - self._regret(unit, reply)
                yield Deed(worth, Action.STRIKE, foe.pos, None, reply)

    def _blasts(self, unit: Unit) -> Iterator[Deed]:
        in_range = [pos for pos in self._centres if self._land.in_range(unit.kind, unit.pos, pos)]
        for centre in in_range[:_BLASTS_WEIGHED]:
            yield self._blast(unit, centre)

    @cached_property
    def _centres(self) -> list[Pos]:
        """The tiles worth a blast, roughly best first. Some are in the fog."""
        unit, span = self._unit, self._situation.span(self._unit)
        marks = [contact.unit.pos for contact in self._contacts]
        marks += [
            pos
            for pos, odds in self._situation.odds.items()
            if odds >= CERTAIN // 2 and distance(pos, unit.pos) <= span
        ]
        centres = sorted({pos for mark in marks for pos in self._land.grid.around(mark, CROSS)})
        return sorted(centres, key=lambda centre: -self._blast(unit, centre).worth)

    def _blast(self, unit: Unit, centre: Pos) -> Deed:
        land, odds = self._land, self._situation.odds
        worth, slain, reply = 0, None, 0
        for contact in self._contacts:
            foe = contact.unit
            if distance(foe.pos, centre) > 1:
                continue
            damage = blow(land, unit, foe).damage + self._mine_under(foe)
            worth += self._wounding(foe, damage) * _blind_odds(contact) // CERTAIN
            if contact.seen and damage >= foe.hp:
                slain = foe.id
            elif contact.seen and foe.pos == centre:
                reply = reply_damage(land, foe, unit)
        for friend in (*self._friends, unit):
            if distance(friend.pos, centre) <= 1:
                worth -= self._regret(friend, blow(land, unit, friend).damage)
        if odds:
            worth += sum(odds.get(pos, 0) for pos in land.grid.around(centre, CROSS)) // 2
        return Deed(worth - self._regret(unit, reply), Action.BLAST, centre, slain, reply)

    def _shoves(self, unit: Unit) -> Iterator[Deed]:
        """Walls, cliffs, water and bystanders all come into it, so the real rules are asked."""
        for foe in self._foes:
            if distance(foe.pos, unit.pos) != 1:
                continue
            state = self._situation.supposed.copy()
            state.units[unit.id] = unit
            shove(Ledger(state), unit, foe.pos)
            worth = 0
            for other in (*self._foes, *self._friends):
                lost = other.hp - (state.units[other.id].hp if other.id in state.units else 0)
                if lost:
                    hostile = other.id in self._support
                    worth += self._wounding(other, lost) if hostile else -self._regret(other, lost)
            pushed = state.units.get(foe.id)
            if pushed and pushed.pos != foe.pos and not self._view.stats(foe).flies:
                worth += _DISLODGING * (foe.pos in self._prizes)
            yield Deed(worth, Action.SHOVE, foe.pos, None if pushed else foe.id)

    def _heals(self, unit: Unit) -> Iterator[Deed]:
        view = self._view
        for friend in self._friends:
            if distance(friend.pos, unit.pos) == 1:
                amount = min(view.stats(unit).heal, view.stats(friend).hp - friend.hp)
                yield Deed(amount * hit_point(view, friend), Action.HEAL, friend.pos)

    def _layings(self, unit: Unit) -> Iterator[Deed]:
        if self._sites:
            for pos in self._land.grid.neighbours(unit.pos):
                if pos in self._sites:
                    yield Deed(self._sites[pos], Action.LAY, pos)

    @cached_property
    def _sites(self) -> dict[Pos, int]:
        """Where a mine would be well spent: on what the enemy wants, and on its way there."""
        unit, situation, sites = self._unit, self._situation, {}
        for prize in self._prizes if unit.stock else ():
            if distance(prize, unit.pos) > situation.span(unit):
                continue
            trouble = situation.nearest_trouble(prize)
            for pos in self._land.grid.neighbours(prize):
                if distance(pos, trouble) < distance(prize, trouble):
                    sites[pos] = _MINING // 2
            sites[prize] = _MINING
        mined = self._view.chart.mines
        return {
            pos: worth for pos, worth in sites.items() if pos not in mined and self._is_bare(pos)
        }

    def _probes(self, unit: Unit) -> Iterator[Deed]:
        if odds := self._situation.odds:
            for pos in self._land.grid.neighbours(unit.pos):
                if pos in odds and self._is_bare(pos):
                    yield Deed(_CLEARING * odds[pos] // CERTAIN, Action.PROBE, pos)

    @cached_property
    def _prizes(self) -> list[Pos]:
        gamemap = self._view.setup.map
        return [*gamemap.beacons, *(pos for aim in gamemap.objectives for pos in aim.tiles)]

    def _is_bare(self, pos: Pos) -> bool:
        there = self._view.unit_at(pos)
        return self._land.terrain(pos).walkable and (there is None or there.id == self._unit.id)

    def _mine_under(self, foe: Unit) -> int:
        mined = foe.pos in self._view.chart.mines and not self._view.stats(foe).flies
        return self._land.tuning.mine_damage * mined

    def _wounding(self, foe: Unit, damage: int) -> int:
        worth = harm(self._view, foe, damage)
        if damage < foe.hp:
            can_finish = damage + self._support.get(foe.id, 0) >= foe.hp
            share = life(self._view, foe) * damage // foe.hp * self._temper.focus // 100
            worth += share if can_finish else share // 4
        return worth

    def _regret(self, friend: Unit, damage: int) -> int:
        return damage and harm(self._view, friend, damage) * self._temper.care // 100


def _blind_odds(contact: Contact) -> int:
    """An enemy lost from sight is likelier to be near its marker than exactly on it."""
    return CERTAIN if contact.belief == CERTAIN else contact.belief // 3
