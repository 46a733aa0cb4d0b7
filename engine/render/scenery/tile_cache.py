"""The dressed tiles of a board, built a chunk at a time as the camera comes near."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from engine.grid.footing import MAX_HEIGHT
from engine.grid.position import Pos, unpack
from engine.render.board import mist
from engine.render.board.projection import HALF_HEIGHT, HALF_WIDTH, Projection
from engine.render.colour.palette import Light, Tint
from engine.render.scenery.neighbourhood import FLOOR, Piece, Tile, TileAt
from engine.render.scenery.tile_sprites import STEP, dress
from engine.render.sprites.recolour import Paints, Stamp

CHUNK = 4
"""A chunk is so many cells of one diagonal, since that is the order in which they are drawn."""
CHUNKS_KEPT = 2560
_TALLEST_PROP = 56
_SMALL_EDIT = 200

_Layer = tuple[Piece, ...]


class Dressed(NamedTuple):
    """Placed on the whole board's picture."""

    stamps: tuple[Stamp, ...]
    """The ground, then the props from back to front."""
    ground: int
    """How many of the stamps a mark here covers."""
    behind: int
    """How many of the stamps a unit here covers."""


class Cell:
    __slots__ = ("bit", "box", "layers", "moves", "pos", "tinted", "x", "y")

    def __init__(
        self, paints: Paints, projection: Projection, pos: Pos, layers: tuple[_Layer, ...]
    ) -> None:
        self.pos = pos
        self.bit = projection.land.grid.index(pos)
        self.x, self.y = projection.centre(pos)
        self.layers = layers
        """The ground, the props behind a unit, and those before it."""
        ground, *props = [paints.flatten(layer) for layer in layers if layer]
        self.moves = ground.cycles
        self.box = ground.box.unionall([each.box for each in props]).move(self.x, self.y)
        """Holds all its layers."""
        self.tinted: dict[Tint, Dressed] = {}


class TileCache:
    """For one board, from whichever side it is seen."""

    def __init__(self, paints: Paints, projection: Projection) -> None:
        self.projection = projection
        self._paints = paints
        self._chunks: dict[tuple[int, int, int], list[Cell]] = {}
        """By turn, depth and first u, with the least lately used first."""
        self._look = _looks(projection)

    def follow(self, projection: Projection) -> bool:
        """Takes on the board turned, or edited a little. False if it is too unlike this one."""
        old, new = self.projection.land, projection.land
        if _sharing_key(projection) != _sharing_key(self.projection):
            return False
        changed = new.differences(old)
        if changed.bit_count() > _SMALL_EDIT:
            return False
        # One tile of a house can change the roofs of its whole block.
        tiles = new.grid.positions(changed)
        if any(land.terrain(pos).look == "house" for pos in tiles for land in (old, new)):
            return False
        self.projection = projection
        self._look = _looks(projection)
        for turned in (Projection(new, turn) for turn in range(4)):
            for pos in new.grid.positions(new.grid.surround(changed)):
                u, v = turned.cell(*unpack(pos))
                first = u - (u - _start(turned, u + v)) % CHUNK
                self._chunks.pop((turned.turn, u + v, first), None)
        return True

    def built(self, frame: Rect) -> Iterator[Cell]:
        """The cells that could show in a frame, of those that there are already."""
        turn = self.projection.turn
        for depth, chunks, _ in self._spans(frame):
            for first in chunks:
                yield from self._chunks.get((turn, depth, first), ())

    def diagonals(self, frame: Rect) -> Iterator[tuple[int, list[Cell]]]:
        """The cells that could show in a frame and their depth, from the back to the front."""
        for depth, chunks, wanted in self._spans(frame):
            cells: list[Cell] = []
            for first in chunks:
                cells += self._chunk(depth, first)
            yield depth, cells[wanted]

    def _spans(self, frame: Rect) -> Iterator[tuple[int, range, slice]]:
        """Each depth, the first u of its chunks, and which of their cells are in the frame."""
        columns, rows = self.projection.columns, self.projection.rows
        first = (frame.top + FLOOR * STEP) // HALF_HEIGHT - 1
        last = (frame.bottom + MAX_HEIGHT * STEP + _TALLEST_PROP) // HALF_HEIGHT
        left, right = frame.left // HALF_WIDTH - 1, frame.right // HALF_WIDTH + 2
        for depth in range(max(first, 0), min(last, columns + rows - 2) + 1):
            start = _start(self.projection, depth)
            low = max((depth + left + 1) // 2 - start, 0)
            high = min((depth + right) // 2, depth, columns - 1) - start
            if low <= high:
                spare = low % CHUNK
                chunks = range(start + low - spare, start + high + 1, CHUNK)
                yield depth, chunks, slice(spare, spare + high - low + 1)

    def dress(self, cell: Cell, tint: Tint) -> Dressed:
        """Keeps the result in `cell.tinted`. Only the ground follows the tint's cycle."""
        ground, behind, before = cell.layers
        still = tint._replace(cycle=0) if tint.cycle else tint
        stamps = [self._paints.layered(ground, tint)]
        if tint.light is Light.FOG:
            stamps.append(mist.streaks(*self.projection.cell(*unpack(cell.pos)), tint))
        flat = len(stamps)
        stamps += [self._paints.layered(props, still) for props in (behind, before) if props]
        placed = tuple([stamp.at(cell.x, cell.y) for stamp in stamps])
        cell.tinted[tint] = dressed = Dressed(placed, flat, flat + bool(behind))
        return dressed

    def _chunk(self, depth: int, first: int) -> list[Cell]:
        key, chunks = (self.projection.turn, depth, first), self._chunks
        chunks[key] = cells = chunks.pop(key, None) or self._build(depth, first)
        if len(chunks) > CHUNKS_KEPT:
            del chunks[next(iter(chunks))]
        return cells

    def _build(self, depth: int, first: int) -> list[Cell]:
        cells, biome = [], self.projection.land.map.biome
        for u in range(first, first + CHUNK):
            if (pos := self.projection.tile(u, depth - u)) is not None:
                ground, props = dress(u, depth - u, self._look, biome)
                behind = tuple(piece for piece in props if piece.behind)
                before = tuple(piece for piece in props if not piece.behind)
                cells.append(Cell(self._paints, self.projection, pos, (ground, behind, before)))
        return cells


def _start(projection: Projection, depth: int) -> int:
    """The u of a diagonal's first cell."""
    return max(depth - projection.rows + 1, 0)


def _looks(projection: Projection) -> TileAt:
    land = projection.land

    @lru_cache(maxsize=CHUNKS_KEPT)
    def look(u: int, v: int) -> Tile | None:
        pos = projection.tile(u, v)
        return None if pos is None else Tile(land.terrain(pos).look, land.height(pos))

    return look


def _sharing_key(projection: Projection) -> object:
    """What must be the same for two boards to share any cells."""
    land = projection.land
    return land.grid.width, land.grid.height, land.map.biome, land.catalog
