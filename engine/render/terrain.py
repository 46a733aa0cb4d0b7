"""The dressed tiles of a board, built a chunk at a time as the camera comes near."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from engine.grid.footing import MAX_HEIGHT
from engine.grid.position import Pos
from engine.render.paints import Paints, Stamp
from engine.render.palette import CYCLES, Light, Tint
from engine.render.projection import HALF_HEIGHT, HALF_WIDTH, Projection
from engine.render.scenery import FLOOR, STEP, Piece, dress

CHUNK = 8
CHUNKS_KEPT = 160
_TALLEST_PROP = 56


class Dressed(NamedTuple):
    ground: Stamp
    behind: Stamp | None
    before: Stamp | None


class Cell:
    __slots__ = ("bit", "layers", "moves", "pos", "tinted", "x", "y")

    def __init__(
        self, projection: Projection, pos: Pos, layers: tuple[tuple[Piece, ...], ...], moves: bool
    ) -> None:
        self.pos = pos
        self.bit = projection.land.grid.index(pos)
        self.x, self.y = projection.centre(pos)
        self.layers = layers
        self.moves = moves
        self.tinted: dict[tuple[Light, int, Tint], Dressed] = {}


class Terrain:
    """For one turn of one board. `tint` may be changed at any time."""

    def __init__(self, paints: Paints, projection: Projection) -> None:
        self.projection = projection
        self.tint = paints.tint(projection.land.map.biome)
        self._paints = paints
        self._chunk = lru_cache(maxsize=CHUNKS_KEPT)(self._build)

    def diagonals(self, frame: Rect) -> Iterator[list[Cell]]:
        """The cells that could show in a frame, from the back to the front."""
        columns, rows = self.projection.columns, self.projection.rows
        first = (frame.top + FLOOR * STEP) // HALF_HEIGHT - 1
        last = (frame.bottom + MAX_HEIGHT * STEP + _TALLEST_PROP) // HALF_HEIGHT
        left, right = frame.left // HALF_WIDTH - 1, frame.right // HALF_WIDTH + 2
        for depth in range(max(first, 0), min(last, columns + rows - 2) + 1):
            low = max((depth + left + 1) // 2, depth - rows + 1, 0)
            high = min((depth + right) // 2, depth, columns - 1)
            yield [
                self._chunk(u // CHUNK, (depth - u) // CHUNK)[u, depth - u]
                for u in range(low, high + 1)
            ]

    def dressed(self, cell: Cell, light: Light, cycle: int) -> Dressed:
        key = light, cycle % CYCLES if cell.moves else 0, self.tint
        if (found := cell.tinted.get(key)) is None:
            still, layered = self.tint._replace(light=light), self._paints.layered
            ground, behind, before = cell.layers
            found = cell.tinted[key] = Dressed(
                layered(ground, still._replace(cycle=key[1])),
                layered(behind, still) if behind else None,
                layered(before, still) if before else None,
            )
        return found

    def _build(self, column: int, row: int) -> dict[tuple[int, int], Cell]:
        cells = {}
        for u in range(column * CHUNK, (column + 1) * CHUNK):
            for v in range(row * CHUNK, (row + 1) * CHUNK):
                if (pos := self.projection.tile(u, v)) is not None:
                    ground, props = dress(u, v, self._look, self.tint.biome)
                    behind = tuple(piece for piece in props if piece.behind)
                    before = tuple(piece for piece in props if not piece.behind)
                    moves = self._paints.flatten(ground)[1]
                    cells[u, v] = Cell(self.projection, pos, (ground, behind, before), moves)
        return cells

    def _look(self, u: int, v: int) -> tuple[str, int] | None:
        pos, land = self.projection.tile(u, v), self.projection.land
        return None if pos is None else (land.terrain(pos).look, land.height(pos))
