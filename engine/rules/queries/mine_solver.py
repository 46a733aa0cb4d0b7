"""Playing Minesweeper, to lay fields that need no guess and to let bots read them."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from engine.grid.bitboard import Bits
from engine.grid.footing import Footing
from engine.grid.position import Pos
from engine.grid.reach import Reach, flood
from engine.rules.model.gamemap import Minefield
from engine.rules.model.land import Land

LARGEST_FAIR_FIELD = 40
"""Solving takes time by the square of a field's size, so a larger one is left to chance."""
_FRONTAGE = 4
"""A side's approach is the edge of a field that is within so many steps of its nearest tile."""


class Clue(NamedTuple):
    """So many of these tiles are mined."""

    tiles: frozenset[Pos]
    mines: int


def deduce(clues: list[Clue]) -> dict[Pos, bool]:
    """The tiles that must be mined or must be clear, by one clue or by one inside another."""
    settled: dict[Pos, bool] = {}
    while True:
        clues = [clue for clue in (narrowed(clue, settled) for clue in clues) if clue.tiles]
        remainders = [
            Clue(outer.tiles - inner.tiles, outer.mines - inner.mines)
            for outer in clues
            for inner in clues
            if inner.tiles < outer.tiles
        ]
        decisive = [clue for clue in clues + remainders if clue.mines in (0, len(clue.tiles))]
        if not decisive:
            return settled
        for tiles, mines in decisive:
            settled = dict.fromkeys(tiles, mines > 0) | settled


def narrowed(clue: Clue, settled: dict[Pos, bool]) -> Clue:
    if not settled:
        return clue
    found = sum(settled[pos] for pos in clue.tiles.intersection(settled))
    return Clue(clue.tiles.difference(settled), clue.mines - found)


def needs_no_guess(land: Land, field: Minefield, mines: Collection[Pos]) -> bool:
    """Whether each side, walking in from its own approach, can work out every tile in its way."""
    if len(field.tiles) > LARGEST_FAIR_FIELD or not (footing := _walker(land)):
        return True
    return all(_solves(footing, field, set(mines), start) for start in _approaches(land, field))


def _solves(footing: Footing, field: Minefield, mines: set[Pos], start: Bits) -> bool:
    grid, unknown = footing.grid, frozenset(field.tiles)
    outside = grid.everywhere & ~grid.surround(grid.bits(unknown))
    while True:
        walked = flood(footing, start, blocked=outside | grid.bits(unknown | mines)).tiles
        if not grid.spread(walked) & grid.bits(unknown):
            return True
        rings = {unknown.intersection(grid.ring(pos)) for pos in grid.positions(walked)}
        clues = [Clue(tiles, len(tiles & mines)) for tiles in (*rings, unknown)]
        if not (settled := deduce(clues)):
            return False
        unknown = unknown.difference(settled)


@lru_cache(maxsize=64)
def _approaches(land: Land, field: Minefield) -> set[Bits]:
    grid, footing, found = land.grid, _walker(land), set()
    edge = grid.positions(grid.surround(grid.bits(field.tiles)) & ~land.minefields)
    for side in range(len(land.map.camps)) if footing else ():
        march = _march(land, side)
        costs = {pos: cost for pos in edge if (cost := march.cost(pos)) is not None}
        nearest = min(costs.values(), default=0)
        found.add(grid.bits(pos for pos, cost in costs.items() if cost <= nearest + _FRONTAGE))
    return found


@lru_cache(maxsize=4)
def _march(land: Land, side: int) -> Reach:
    camp, footing = land.map.camps[side], _walker(land)
    assert footing is not None
    home = land.grid.bits([*camp.zone, *(post.pos for post in camp.posts)])
    return flood(footing, home, blocked=land.minefields)


def _walker(land: Land) -> Footing | None:
    return next((land.footing(kind) for kind in land.classes.values() if not kind.flies), None)
