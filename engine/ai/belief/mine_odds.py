"""Playing Minesweeper: the chance of a hostile mine on each tile, from a team's chart."""

from functools import lru_cache

from engine.grid.position import Pos
from engine.rules.model.knowledge import NEUTRAL, SWEPT
from engine.rules.model.world import View
from engine.rules.queries.deduction import known_hostile, unexplained
from engine.rules.queries.mine_solver import Clue, deduce, narrowed

CERTAIN = 100


def mine_odds(view: View) -> dict[Pos, int]:
    """In per cent. Tiles with no sign of a mine are left out."""
    missing = {pos: unexplained(view, pos) or 0 for pos in sorted(view.chart.numbers)}
    unsolved = {pos: mines for pos, mines in missing.items() if mines > 0}
    doubtful = _doubtful(view, missing)
    odds = dict.fromkeys(known_hostile(view), CERTAIN)
    odds |= _solved(_field_clues(view, doubtful), _number_clues(view, unsolved, doubtful))
    return {pos: odds[pos] for pos in sorted(odds) if odds[pos] > 0}


@lru_cache(maxsize=64)
def _solved(fields: tuple[Clue, ...], numbers: tuple[Clue, ...]) -> dict[Pos, int]:
    """Most steps change the chart, and none of its clues."""
    settled = deduce([*numbers, *fields])
    odds: dict[Pos, int] = {}
    # A number says more about its few tiles than a whole field's count does, so it comes last.
    for clues in (fields, numbers):
        shares: dict[Pos, int] = {}
        for tiles, mines in (narrowed(clue, settled) for clue in clues):
            for pos in tiles:
                shares[pos] = max(shares.get(pos, 0), min(CERTAIN * mines // len(tiles), CERTAIN))
        odds |= shares
    return odds | {pos: CERTAIN * mined for pos, mined in settled.items()}


def _doubtful(view: View, missing: dict[Pos, int]) -> set[Pos]:
    """The tiles in a field or beside a number that nothing walked on or read has settled.

    `missing` is how many of each number's mines are not yet known.
    """
    chart, grid = view.chart, view.land.grid
    swept, unsolved = chart.marks.having(SWEPT), grid.bits(p for p, n in missing.items() if n > 0)
    solved = swept & ~grid.bits(missing) | grid.bits(p for p, n in missing.items() if not n)
    tiles = (view.land.minefields | grid.surround(unsolved)) & ~(swept | grid.touching(solved))
    return set(grid.positions(tiles)).difference(chart.mines, chart.craters)


def _field_clues(view: View, doubtful: set[Pos]) -> tuple[Clue, ...]:
    chart, clues = view.chart, []
    lost = {*chart.craters, *(pos for pos, owner in chart.mines.items() if owner == NEUTRAL)}
    for field in view.setup.map.minefields:
        tiles = frozenset(field.tiles)
        clues.append(Clue(tiles & doubtful, field.mines - len(tiles & lost)))
    return tuple(clues)


def _number_clues(view: View, unsolved: dict[Pos, int], doubtful: set[Pos]) -> tuple[Clue, ...]:
    land, clues = view.land, []
    for pos, mines in unsolved.items():
        around = [tile for tile in land.grid.ring(pos) if land.terrain(tile).walkable]
        tiles = frozenset(around) & doubtful
        in_fields = frozenset(tile for tile in tiles if land.grid.has(land.minefields, tile))
        # Only a mine that a Sapper laid lies outside a field, or on a tile already swept.
        if len(in_fields) >= mines:
            tiles = in_fields
        elif len(tiles) < mines and view.sees(pos):
            tiles = frozenset(t for t in around if not view.unit_at(t)).difference(view.chart.mines)
        clues.append(Clue(tiles, mines))
    return tuple(clues)
