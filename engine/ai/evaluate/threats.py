"""What each unit could hit in its next turn."""

from functools import lru_cache

from engine.grid.bitboard import Bits, Grid
from engine.grid.position import Pos
from engine.grid.reach import reach
from engine.rules.model.catalog import Action, UnitClass
from engine.rules.model.land import Land


def strike_zone(land: Land, kind: str, pos: Pos, moves: bool, blocked: Bits, taken: Bits) -> Bits:
    """The tiles that a unit could hit from anywhere it can stop, taking the ground as level."""
    stats, grid = land.classes[kind], land.grid
    if not moves:
        direct = land.attack_range(kind, pos)
        return grid.spread(direct) if Action.BLAST in stats.actions else direct
    nearby = _open_range(land, kind, pos)
    stops = (
        reach(land.footing(kind), pos, stats.move, blocked).tiles if nearby & blocked else nearby
    )
    return _within_reach(grid, stats, stops & land.walkable & ~taken | grid.bit(pos))


def usual_damage(attacker: UnitClass, defender: UnitClass) -> int:
    """Before cover. Half a charge is counted, since one is not always to be had."""
    bonus = attacker.charge // 2 + attacker.against_flyers * defender.flies
    return max(attacker.attack + bonus - defender.armour, 1)


def _within_reach(grid: Grid, stats: UnitClass, tiles: Bits) -> Bits:
    stride, everywhere = grid.stride, grid.everywhere
    for _ in range(stats.reach[1] + (Action.BLAST in stats.actions)):
        tiles |= (tiles << 1 | tiles >> 1 | tiles << stride | tiles >> stride) & everywhere
    return tiles


@lru_cache(maxsize=2048)
def _open_range(land: Land, kind: str, pos: Pos) -> Bits:
    return reach(land.footing(kind), pos, land.classes[kind].move).tiles
