"""What each unit could hit in its next turn."""

from functools import lru_cache

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.grid.reach import reach
from engine.rules.mechanics.combat import class_blow
from engine.rules.model.catalog import Tuning, UnitClass
from engine.rules.model.land import Land


def strike_zone(
    land: Land, stats: UnitClass, pos: Pos, moves: bool, blocked: Bits, taken: Bits
) -> Bits:
    """The tiles that a unit could hit from anywhere it can stop, taking the ground as level."""
    grid = land.grid
    if not moves:
        direct = land.attack_range(stats, pos)
        return grid.spread(direct, stats.splash)
    nearby = _open_range(land, stats, pos)
    return _zone(land, stats, pos, blocked & nearby, taken & nearby)


@lru_cache(maxsize=4096)
def usual_damage(
    tuning: Tuning,
    attacker: UnitClass,
    defender: UnitClass,
    cover: int,
    above: bool = False,
    behind: bool = False,
) -> int:
    """Half a charge is counted, since one is not always to be had."""
    blows = (
        class_blow(
            tuning, attacker, defender, above=above, behind=behind, charging=run, cover=cover
        )
        for run in (False, True)
    )
    return sum(blow.damage for blow in blows) // 2


@lru_cache(maxsize=256)
def _zone(land: Land, stats: UnitClass, pos: Pos, blocked: Bits, taken: Bits) -> Bits:
    """It is given only the units in range, so that a move elsewhere leaves the answer cached."""
    grid = land.grid
    if blocked:
        stops = reach(land.footing(stats), pos, stats.move, blocked).tiles
    else:
        stops = _open_range(land, stats, pos)
    stops = stops & land.walkable & ~taken | grid.bit(pos)
    return grid.spread(stops, stats.reach[1] + stats.splash)


@lru_cache(maxsize=2048)
def _open_range(land: Land, stats: UnitClass, pos: Pos) -> Bits:
    return reach(land.footing(stats), pos, stats.move).tiles
