"""How hard each enemy could hit a unit next turn, wherever that unit stands and faces."""

from functools import lru_cache
from typing import NamedTuple

from engine.ai.belief.memory import Contact
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.threats import usual_damage
from engine.grid.bitboard import diamond
from engine.grid.position import Facing, Pos, distance, is_behind
from engine.grid.reach import reach
from engine.rules.model.catalog import UnitClass
from engine.rules.model.land import Land
from engine.rules.model.unit import Unit, UnitId

_MOST_THREATS = 10
"""More than it takes to bring any unit down."""


class Threat(NamedTuple):
    damage: int
    """In hundredths of a hit point, since it is scaled by the belief that the enemy is there."""
    foe: UnitId
    seen: bool
    splashes: bool


class Exposure:
    """Only the allies that have had their move are counted on to be in an enemy's way."""

    def __init__(self, situation: Situation, standing: list[Unit]) -> None:
        self._land = land = situation.view.land
        blocked = land.grid.bits(unit.pos for unit in standing)
        self._foes: list[tuple[Contact, int, set[Pos]]] = []
        for contact in (*situation.contacts, *situation.hidden_enemies):
            foe = contact.unit
            if (stats := land.stats(foe)).is_armed:
                stops = reach(land.footing(land.stats(foe)), foe.pos, stats.move, blocked).tiles
                tiles = set(land.grid.positions(stops & land.walkable))
                self._foes.append((contact, situation.span(foe), tiles))

    def threats(self, unit: Unit, pos: Pos, facing: Facing) -> tuple[Threat, ...]:
        """The hardest first."""
        land, found = self._land, []
        ours, cover = land.stats(unit), land.terrain(pos).cover
        for (foe, belief, seen), span, stops in self._foes:
            if distance(foe.pos, pos) > span:
                continue
            stats = land.stats(foe)
            if edges := {
                edge for at, edge in _firing_tiles(land, stats, pos, facing) if at in stops
            }:
                damage = max(usual_damage(land.tuning, stats, ours, cover, *edge) for edge in edges)
                found.append(Threat(damage * belief, foe.id, seen, bool(stats.splash)))
        return tuple(sorted(found, reverse=True)[:_MOST_THREATS])


@lru_cache(maxsize=4096)
def _firing_tiles(
    land: Land, stats: UnitClass, target: Pos, facing: Facing
) -> tuple[tuple[Pos, tuple[bool, bool]], ...]:
    """The tiles from which a class can hit a target, and whether each is above and behind it."""
    shape = diamond(stats.reach[0], stats.reach[1] + stats.height_reach + stats.splash)
    return tuple(
        (pos, (land.height(pos) > land.height(target), is_behind(target, facing, pos)))
        for pos in land.grid.around(target, shape)
        if stats.splash or land.in_range(stats, pos, target)
    )
