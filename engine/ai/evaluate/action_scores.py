"""The best use of a unit's action from each tile that it might stand on."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.ai.belief.memory import Contact
from engine.ai.belief.mine_odds import CERTAIN
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.evaluate.worth import harm, hit_point, life
from engine.grid.bitboard import CROSS, Grid, diamond
from engine.grid.position import Pos, distance
from engine.rules.abilities.shove import shove
from engine.rules.mechanics.combat import reply_damage
from engine.rules.mechanics.damage import blow
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model.catalog import ATTACKS, Action
from engine.rules.model.land import Land
from engine.rules.model.unit import Unit, UnitId

_CLEARING = 160
"""For lifting or setting off a mine that is certainly there."""
_MINING = 150
"""For a mine on a tile that the enemy has to come to. One beside it is worth half."""
_DISLODGING = 150
_BLASTS_WEIGHED = 3


class ScoredAction(NamedTuple):
    worth: int
    action: Action
    target: Pos
    slain: UnitId | None = None
    reply: int = 0
    """The damage that comes straight back."""


class _Catch(NamedTuple):
    """What lies under a blast, wherever it is fired from."""

    contacts: list[Contact]
    friends: list[Unit]
    clearing: int
    """The worth of the mines that it may set off."""


class ActionScorer:
    def __init__(self, situation: Situation, unit: Unit, weights: Weights) -> None:
        self._situation = situation
        self._view = view = situation.view
        self._land = view.land
        self._unit = unit
        self._weights = weights
        span = situation.span(unit)
        self._contacts = [c for c in situation.contacts if distance(c.unit.pos, unit.pos) <= span]
        self._foes = [contact.unit for contact in self._contacts if contact.seen]
        self._friends = [
            ally
            for ally in situation.allies
            if ally.id != unit.id and distance(ally.pos, unit.pos) <= span
        ]
        self._catches: dict[Pos, _Catch] = {}
        self._wounds: dict[tuple[UnitId, int], int] = {}
        ways: dict[Action, Callable[[Unit], Iterator[ScoredAction]]] = {
            Action.STRIKE: self._strikes,
            Action.BLAST: self._blasts,
            Action.SHOVE: self._shoves,
            Action.HEAL: self._heals,
            Action.LAY: self._layings,
            Action.PROBE: self._probes,
        }
        self._ways = [ways[action] for action in view.stats(unit).actions]

    def at(self, pos: Pos, run: int) -> list[ScoredAction]:
        """What is worth doing from a tile, after a straight run of so many steps."""
        unit = replace(self._unit, pos=pos, run=run)
        return [deed for way in self._ways for deed in way(unit) if deed.worth > 0]

    def vantages(self) -> set[Pos]:
        """Every tile from which there may be something to do. Most of a unit's range has none."""
        stats, grid = self._view.stats(self._unit), self._land.grid
        weapon = diamond(stats.reach[0], stats.reach[1] + stats.height_reach)
        tiles: set[Pos] = set()
        for action in stats.actions:
            shape = weapon if action in ATTACKS else CROSS
            for target in self._targets(action):
                tiles.update(_around(grid, target, shape))
        return tiles

    def _targets(self, action: Action) -> Iterable[Pos]:
        match action:
            case Action.STRIKE | Action.SHOVE:
                return [foe.pos for foe in self._foes]
            case Action.BLAST:
                return self._centres
            case Action.HEAL:
                return [friend.pos for friend in self._friends]
            case Action.LAY:
                return self._sites
            case Action.PROBE:
                return self._situation.odds

    def _strikes(self, unit: Unit) -> Iterator[ScoredAction]:
        for foe in self._foes:
            if self._land.in_range(unit.kind, unit.pos, foe.pos):
                damage = blow(self._land, unit, foe).damage
                if damage >= foe.hp:
                    yield ScoredAction(self._wounding(foe, damage), Action.STRIKE, foe.pos, foe.id)
                    continue
                reply = reply_damage(self._land, foe, unit)
                worth = self._wounding(foe, damage) - self._regret(unit, reply)
                yield ScoredAction(worth, Action.STRIKE, foe.pos, None, reply)

    def _blasts(self, unit: Unit) -> Iterator[ScoredAction]:
        in_range = _in_range(self._land, unit.kind, unit.pos)
        for centre in [pos for pos in self._centres if pos in in_range][:_BLASTS_WEIGHED]:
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
        centres = sorted({pos for mark in marks for pos in _around(self._land.grid, mark, CROSS)})
        return sorted(centres, key=lambda centre: -self._blast(unit, centre).worth)

    def _blast(self, unit: Unit, centre: Pos) -> ScoredAction:
        land, (contacts, friends, worth) = self._land, self._caught(centre)
        slain, reply = None, 0
        for contact in contacts:
            foe = contact.unit
            damage = blow(land, unit, foe).damage + self._mine_under(foe)
            worth += self._wounding(foe, damage) * _blind_odds(contact) // CERTAIN
            if contact.seen and damage >= foe.hp:
                slain = foe.id
            elif contact.seen and foe.pos == centre:
                reply = reply_damage(land, foe, unit)
        for friend in friends if distance(unit.pos, centre) > 1 else (*friends, unit):
            worth -= self._regret(friend, blow(land, unit, friend).damage)
        return ScoredAction(worth - self._regret(unit, reply), Action.BLAST, centre, slain, reply)

    def _caught(self, centre: Pos) -> _Catch:
        if centre not in self._catches:
            cross, odds = _around(self._land.grid, centre, CROSS), self._situation.odds
            self._catches[centre] = _Catch(
                [contact for contact in self._contacts if contact.unit.pos in cross],
                [friend for friend in self._friends if friend.pos in cross],
                sum(odds.get(pos, 0) for pos in cross) // 2,
            )
        return self._catches[centre]

    def _shoves(self, unit: Unit) -> Iterator[ScoredAction]:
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
                    hostile = other in self._foes
                    worth += self._wounding(other, lost) if hostile else -self._regret(other, lost)
            pushed = state.units.get(foe.id)
            if pushed and pushed.pos != foe.pos and not self._view.stats(foe).flies:
                worth += _DISLODGING * (foe.pos in self._prizes)
            yield ScoredAction(worth, Action.SHOVE, foe.pos, None if pushed else foe.id)

    def _heals(self, unit: Unit) -> Iterator[ScoredAction]:
        view = self._view
        for friend in self._friends:
            if distance(friend.pos, unit.pos) == 1:
                amount = min(view.stats(unit).heal, view.stats(friend).hp - friend.hp)
                yield ScoredAction(amount * hit_point(view, friend), Action.HEAL, friend.pos)

    def _layings(self, unit: Unit) -> Iterator[ScoredAction]:
        if self._sites:
            for pos in self._land.grid.neighbours(unit.pos):
                if pos in self._sites:
                    yield ScoredAction(self._sites[pos], Action.LAY, pos)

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

    def _probes(self, unit: Unit) -> Iterator[ScoredAction]:
        if odds := self._situation.odds:
            for pos in self._land.grid.neighbours(unit.pos):
                if pos in odds and self._is_bare(pos):
                    yield ScoredAction(_CLEARING * odds[pos] // CERTAIN, Action.PROBE, pos)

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
        if (foe.id, damage) in self._wounds:
            return self._wounds[foe.id, damage]
        worth = harm(self._view, foe, damage)
        if damage < foe.hp:
            support = self._situation.firepower(foe, self._unit) if foe in self._foes else 0
            can_finish = damage + support >= foe.hp
            share = life(self._view, foe) * damage // foe.hp * self._weights.focus // 100
            worth += share if can_finish else share // 4
        self._wounds[foe.id, damage] = worth
        return worth

    def _regret(self, friend: Unit, damage: int) -> int:
        return damage and harm(self._view, friend, damage) * self._weights.care // 100


def _blind_odds(contact: Contact) -> int:
    """An enemy lost from sight is likelier to be near its marker than exactly on it."""
    return CERTAIN if contact.belief == CERTAIN else contact.belief // 3


_around = lru_cache(maxsize=4096)(Grid.around)


@lru_cache(maxsize=1024)
def _in_range(land: Land, kind: str, pos: Pos) -> frozenset[Pos]:
    return frozenset(land.grid.positions(land.attack_range(kind, pos)))
