"""Playing Minesweeper: the chance of a hostile mine on each tile, from a team's chart."""

from collections.abc import Iterable

from engine.grid.bitboard import RING
from engine.grid.position import Pos
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.world import View
from engine.rules.queries.deduction import known_hostile, unexplained
from engine.rules.queries.mine_solver import Clue, deduce, narrowed

CERTAIN = 100


def mine_odds(view: View) -> dict[Pos, int]:
    """In per cent. Tiles with no sign of a mine are left out."""
    odds = dict.fromkeys(known_hostile(view), CERTAIN)
    unsolved = {
        pos: n for pos in sorted(view.chart.numbers) if (n := unexplained(view, pos) or 0) > 0
    }
    doubtful = _doubtful(view, unsolved)
    fields = _field_clues(view, doubtful)
    numbers = _number_clues(view, unsolved, doubtful)
    settled = deduce([*numbers, *fields])
    # A number says more about its few tiles than a whole field's count does, so it comes last.
    for clues in (fields, numbers):
        shares: dict[Pos, int] = {}
        for tiles, mines in (narrowed(clue, settled) for clue in clues):
            for pos in tiles:
                shares[pos] = max(shares.get(pos, 0), min(CERTAIN * mines // len(tiles), CERTAIN))
        odds |= shares
    odds |= {pos: CERTAIN * mined for pos, mined in settled.items()}
    return {pos: odds[pos] for pos in sorted(odds) if odds[pos] > 0}


def _doubtful(view: View, unsolved: Iterable[Pos]) -> set[Pos]:
    """The tiles in a field or beside a number that nothing walked on or read has settled."""
    chart, grid = view.chart, view.land.grid
    candidates = view.land.minefields | grid.surround(grid.bits(unsolved))
    tiles = set(grid.positions(candidates)).difference(chart.mines, chart.craters)
    for pos in grid.positions(grid.surround(candidates)):
        if swept := chart.is_swept(pos):
            tiles.discard(pos)
        if (swept or pos in chart.numbers) and unexplained(view, pos) == 0:
            tiles.difference_update(grid.around(pos, RING))
    return tiles


def _field_clues(view: View, doubtful: set[Pos]) -> list[Clue]:
    chart, clues = view.chart, []
    lost = {*chart.craters, *(pos for pos, owner in chart.mines.items() if owner == NEUTRAL)}
    for field in view.setup.map.minefields:
        tiles = frozenset(field.tiles)
        clues.append(Clue(tiles & doubtful, field.mines - len(tiles & lost)))
    return clues


def _number_clues(view: View, unsolved: dict[Pos, int], doubtful: set[Pos]) -> list[Clue]:
    land, clues = view.land, []
    for pos, mines in unsolved.items():
        around = [tile for tile in land.grid.around(pos, RING) if land.terrain(tile).walkable]
        tiles = frozenset(around) & doubtful
        in_fields = frozenset(tile for tile in tiles if land.grid.has(land.minefields, tile))
        # Only a mine that a Sapper laid lies outside a field, or on a tile already swept.
        if len(in_fields) >= mines:
            tiles = in_fields
        elif len(tiles) < mines and view.sees(pos):
            tiles = frozenset(t for t in around if not view.unit_at(t)).difference(view.chart.mines)
        clues.append(Clue(tiles, mines))
    return clues
