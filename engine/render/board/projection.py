"""Between tiles and the pixels of the isometric picture, for each quarter turn of the board."""

from typing import NamedTuple, TypeVar

from pygame import Rect

from engine.grid.bitboard import Bits, Grid
from engine.grid.footing import MAX_HEIGHT
from engine.grid.position import FACINGS, Facing, Pos, pack, unpack
from engine.render.scenery.neighbourhood import FLOOR
from engine.render.scenery.tile_sprites import STEP
from engine.rules.model.land import Land

HALF_WIDTH, HALF_HEIGHT = 24, 12
_HIGHEST_LEAP = MAX_HEIGHT + 3

_N = TypeVar("_N", int, float)


class Place(NamedTuple):
    """A point on the board, in tiles and height steps. It may lie between tiles."""

    x: float
    y: float
    z: float

    def towards(self, other: "Place", share: float) -> "Place":
        return Place(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def raised(self, steps: float) -> "Place":
        return Place(self.x, self.y, self.z + steps)


def place_of(land: Land, pos: Pos) -> Place:
    return Place(*unpack(pos), land.height(pos))


def in_diamond(dx: int, dy: int) -> bool:
    """Whether a pixel, counted from a tile's centre, is on its top. The tops tile the plane."""
    return abs(2 * dx + 1) + 2 * abs(2 * dy + 1) < 2 * HALF_WIDTH


def cell_at(x: float, y: float) -> tuple[float, float]:
    """Where a pixel would be among the cells, if the board lay flat."""
    across, down = x / HALF_WIDTH, y / HALF_HEIGHT
    return (down + across) / 2, (down - across) / 2


def bits_in(grid: Grid, tiles: Rect) -> Bits:
    """A box of x and y, which may reach off the map."""
    box = tiles.clip(0, 0, grid.width, grid.height)
    column, pitch = (1 << box.height) - 1, grid.height + 1
    columns = sum(column << pitch * number for number in range(box.width))
    return columns and columns << grid.index(pack(box.x, box.y))


class Projection:
    """A cell (u, v) is a tile as the turned board shows it: u runs down-right, v down-left."""

    def __init__(self, land: Land, turn: int = 0) -> None:
        self.land = land
        self.turn = turn % 4
        size = land.grid.width, land.grid.height
        self.columns, self.rows = size[::-1] if turn % 2 else size

    def cell(self, x: _N, y: _N) -> tuple[_N, _N]:
        if self.turn == 0:
            return x, y
        last_u, last_v = self.columns - 1, self.rows - 1
        return ((last_u - y, x), (last_u - x, last_v - y), (y, last_v - x))[self.turn - 1]

    def tile(self, u: int, v: int) -> Pos | None:
        if not (0 <= u < self.columns and 0 <= v < self.rows):
            return None
        x, y = self._unturned(u, v)
        return pack(x, y)

    def tiles_of(self, cells: Rect) -> Rect:
        """A box of cells as a box of the map's x and y. It may reach off the map."""
        first = Rect(self._unturned(cells.left, cells.top), (1, 1))
        return first.union(self._unturned(cells.right - 1, cells.bottom - 1), (1, 1))

    def tiles_under(self, pixels: Rect) -> Rect:
        """A box of x and y that holds every place drawn in these pixels, however high."""
        left, right = pixels.left // HALF_WIDTH, pixels.right // HALF_WIDTH + 1
        top = pixels.top // HALF_HEIGHT
        bottom = (pixels.bottom + _HIGHEST_LEAP * STEP) // HALF_HEIGHT + 1
        span = (right - left + bottom - top) // 2 + 4
        return self.tiles_of(Rect((top + left) // 2 - 1, (top - right) // 2 - 1, span, span))

    def shown(self, facing: Facing) -> Facing:
        """The way on screen that a unit facing this way looks."""
        return FACINGS[(facing + self.turn) % 4]

    def meant(self, shown: Facing) -> Facing:
        """The reverse of `shown`: the way on the map for a way on screen."""
        return FACINGS[(shown - self.turn) % 4]

    def depth(self, pos: Pos) -> int:
        return sum(self.cell(*unpack(pos)))

    def point(self, place: Place) -> tuple[int, int]:
        u, v = self.cell(place.x, place.y)
        return round((u - v) * HALF_WIDTH), round((u + v) * HALF_HEIGHT - place.z * STEP)

    def centre(self, pos: Pos) -> tuple[int, int]:
        """The `point` of a tile's place, which needs no rounding."""
        u, v = self.cell(*unpack(pos))
        return (u - v) * HALF_WIDTH, (u + v) * HALF_HEIGHT - self.land.height(pos) * STEP

    def pick(self, px: int, py: int) -> Pos | None:
        """The tile whose top or cliff is drawn at a pixel."""
        nearest = (py + MAX_HEIGHT * STEP) // HALF_HEIGHT + 1
        farthest = (py + FLOOR * STEP) // HALF_HEIGHT - 1
        for depth in range(nearest, farthest - 1, -1):
            # One cell of each diagonal spans this column of pixels.
            u = (px + (depth + 1) * HALF_WIDTH) // (2 * HALF_WIDTH)
            pos = self.tile(u, depth - u)
            if pos is None:
                continue
            x, y = self.centre(pos)
            dx, dy = px - x, py - y
            cliff = (self.land.height(pos) - FLOOR) * STEP
            if in_diamond(dx, dy) or (dy >= 0 and (dy < cliff or in_diamond(dx, dy - cliff))):
                return pos
        return None

    def covers(self, pixels: Rect) -> bool:
        """True only if the board fills all of these pixels, however low it lies."""
        for x in (pixels.left, pixels.right):
            for y in (pixels.top, pixels.bottom):
                u, v = cell_at(x, y)
                if not (0 <= u <= self.columns - 1 and 0 <= v <= self.rows - 1):
                    return False
        return True

    def bounds(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of the board, with room for what stands at its far corner."""
        corner = self.tile(0, 0)
        top = -HALF_HEIGHT - self.land.height(corner or 0) * STEP - 16
        bottom = (self.columns + self.rows - 1) * HALF_HEIGHT - FLOOR * STEP
        return -self.rows * HALF_WIDTH, top, self.columns * HALF_WIDTH, bottom

    def _unturned(self, u: int, v: int) -> tuple[int, int]:
        if self.turn == 0:
            return u, v
        last_u, last_v = self.columns - 1, self.rows - 1
        return ((v, last_u - u), (last_u - u, last_v - v), (last_v - v, u))[self.turn - 1]
