"""Playing Minesweeper: the chance of a hostile mine on each tile, from a team's chart."""

from typing import NamedTuple

from engine.grid.bitboard import RING
from engine.grid.position import Pos
from engine.rules.hazards import known_hostile, unexplained
from engine.rules.knowledge import NEUTRAL
from engine.rules.world import View

CERTAIN = 100


class Clue(NamedTuple):
    """So many of these tiles are mined."""

    tiles: frozenset[Pos]
    mines: int


def mine_odds(view: View) -> dict[Pos, int]:
    """In per cent. Tiles with no sign of a mine are left out."""
    odds = dict.fromkeys(known_hostile(view), CERTAIN)
    fields = _field_clues(view)
    numbers = _number_clues(view, {pos for field in fields for pos in field.tiles})
    settled = _deduce([*numbers, *fields])
    # A number says more about its few tiles than a whole field's count does, so it comes last.
    for clues in (fields, numbers):
        shares: dict[Pos, int] = {}
        for tiles, mines in (_narrow(clue, settled) for clue in clues):
            for pos in tiles:
                shares[pos] = max(shares.get(pos, 0), min(CERTAIN * mines // len(tiles), CERTAIN))
        odds |= shares
    odds |= {pos: CERTAIN * mined for pos, mined in settled.items()}
    return {pos: odds[pos] for pos in sorted(odds) if odds[pos] > 0}


def _field_clues(view: View) -> list[Clue]:
    chart, clues = view.chart, []
    for field in view.setup.map.minefields:
        found = sum(pos in chart.craters or chart.mines.get(pos) == NEUTRAL for pos in field.tiles)
        tiles = frozenset(pos for pos in field.tiles if _is_open(view, pos))
        clues.append(Clue(tiles, field.mines - found))
    return clues


def _number_clues(view: View, in_fields: set[Pos]) -> list[Clue]:
    land, clues = view.land, []
    for pos in sorted(view.chart.numbers):
        if (mines := unexplained(view, pos) or 0) <= 0:
            continue
        around = [tile for tile in land.grid.around(pos, RING) if land.terrain(tile).walkable]
        tiles = frozenset(tile for tile in around if _is_open(view, tile))
        # Only a mine that a Sapper laid lies outside a field, or on a tile already swept.
        if len(tiles & in_fields) >= mines:
            tiles &= in_fields
        elif len(tiles) < mines and view.sees(pos):
            tiles = frozenset(t for t in around if not view.unit_at(t)).difference(view.chart.mines)
        clues.append(Clue(tiles, mines))
    return clues


def _is_open(view: View, pos: Pos) -> bool:
    """Whether nothing that the team has walked on or read settles a tile."""
    chart = view.chart
    if chart.is_swept(pos) or pos in chart.mines or pos in chart.craters:
        return False
    return all(unexplained(view, tile) != 0 for tile in view.land.grid.around(pos, RING))


def _deduce(clues: list[Clue]) -> dict[Pos, bool]:
    """The tiles that must be mined or must be clear, by one clue or by one inside another."""
    settled: dict[Pos, bool] = {}
    while True:
        clues = [clue for clue in (_narrow(clue, settled) for clue in clues) if clue.tiles]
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


def _narrow(clue: Clue, settled: dict[Pos, bool]) -> Clue:
    found = sum(settled.get(pos, False) for pos in clue.tiles)
    return Clue(clue.tiles.difference(settled), clue.mines - found)
