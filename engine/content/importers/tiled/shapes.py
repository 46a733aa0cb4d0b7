"""The cells that an object covers, as Tiled draws it. A point is a complex number, x + yj."""

from cmath import rect
from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil, floor, radians

from engine.content.importers.tiled.cells import Cell
from engine.content.importers.tiled.schema import Map, Object, Tileset

CORNERS_A_TILE = 64
"""Each so many corners of a polygon count its tiles once more towards the limit."""


class Outline:
    """Three spaces meet here: the object's own pixels, the screen's, and the map's cells."""

    def __init__(self, source: Map, item: Object, tileset: Tileset) -> None:
        self._item = item
        self._isometric = source.orientation == "isometric"
        self._tile = complex(source.tilewidth, source.tileheight)
        # An isometric map measures both of an object's axes in tile heights.
        self._unit = complex(self._tile.imag, self._tile.imag) if self._isometric else self._tile
        self._anchor = _shrunk(complex(item.x, item.y), self._unit)
        self._turn = rect(1, radians(item.rotation or 0))
        self._size = complex(item.width, item.height)
        self._corners = [complex(point.x, point.y) for point in item.polygon or ()]
        if item.gid:
            hull = [self._foot(tileset)]
        else:
            hull = [self._placed(point) for point in self._corners or _box(self._size)]
        self._columns, self._rows = (
            _covered([p.real for p in hull]),
            _covered([p.imag for p in hull]),
        )
        middle = sum(hull) / len(hull)
        self._middle = floor(round(middle.real, 6)), floor(round(middle.imag, 6))

    def weight(self) -> int:
        """The work that `cells` would be, in tiles."""
        tiles, corners = len(self._columns) * len(self._rows), len(self._corners)
        return max(tiles * (1 + corners // CORNERS_A_TILE), corners)

    def cells(self) -> list[Cell]:
        """Those whose middles are inside, or else the one under the object's own middle."""
        item, around = self._item, list(product(self._columns, self._rows))
        if item.gid or not (item.rotation or item.polygon or item.ellipse or item.capsule):
            return around
        inside = [(x, y) for x, y in around if self._holds(self._own(complex(x + 0.5, y + 0.5)))]
        return inside or [self._middle]

    def _holds(self, point: complex) -> bool:
        if self._corners:
            return sum(x > point.real for x in _crossings(self._corners, point.imag)) % 2 == 1
        half = self._size / 2
        if half.real <= 0 or half.imag <= 0:
            return False
        away = complex(abs(point.real - half.real), abs(point.imag - half.imag))
        if self._item.ellipse:
            return abs(_shrunk(away, half)) <= 1
        radius = min(half.real, half.imag) if self._item.capsule else 0
        beyond = away - half + complex(radius, radius)
        return abs(complex(max(beyond.real, 0), max(beyond.imag, 0))) <= radius

    def _foot(self, tileset: Tileset) -> complex:
        """A picture stands half a tile above the middle of its lowest edge, however tall it is."""
        width = self._size.real or tileset.tilewidth or self._tile.real
        height = self._size.imag or tileset.tileheight or self._tile.imag
        side = tileset.objectalignment
        if side == "unspecified":
            side = "bottom" if self._isometric else "bottomleft"
        across = 0 if side.endswith("left") else 1 if side.endswith("right") else 0.5
        down = 0 if side.startswith("top") else 1 if side.startswith("bottom") else 0.5
        anchor = complex(across * width, down * height)
        drawn = [(corner - anchor) * self._turn for corner in _box(complex(width, height))]
        middle, lowest = sum(drawn) / 4, max(corner.imag for corner in drawn)
        foot = complex(middle.real, max(middle.imag, lowest - self._tile.imag / 2))
        return self._anchor + self._to_cells(foot)

    def _placed(self, point: complex) -> complex:
        """Tiled turns an object on the screen, about its anchor."""
        drawn = self._to_screen(_shrunk(point, self._unit))
        return self._anchor + self._to_cells(drawn * self._turn)

    def _own(self, cell: complex) -> complex:
        drawn = self._to_screen(cell - self._anchor)
        return _stretched(self._to_cells(drawn / self._turn), self._unit)

    def _to_screen(self, step: complex) -> complex:
        return _stretched(step * (0.5 + 0.5j) if self._isometric else step, self._tile)

    def _to_cells(self, step: complex) -> complex:
        return _shrunk(step, self._tile) * (1 - 1j if self._isometric else 1)


def _box(size: complex) -> list[complex]:
    return [0, size.real, size, size.imag * 1j]


def _stretched(point: complex, by: complex) -> complex:
    return complex(point.real * by.real, point.imag * by.imag)


def _shrunk(point: complex, by: complex) -> complex:
    return complex(point.real / by.real, point.imag / by.imag)


def _crossings(corners: list[complex], y: float) -> Iterator[float]:
    """Where a level line meets a polygon's edges."""
    for a, b in pairwise([*corners, corners[0]]):
        if (a.imag > y) != (b.imag > y):
            yield a.real + (y - a.imag) / (b.imag - a.imag) * (b.real - a.real)


def _covered(places: list[float]) -> range:
    """The cells whose middles lie in a span, or else the one that holds the span's own middle."""
    # Rounding keeps a snapped edge from slipping over a cell's by a float's error.
    start, end = round(min(places), 6), round(max(places), 6)
    middle = floor((start + end) / 2)
    return range(ceil(start - 0.5), ceil(end - 0.5)) or range(middle, middle + 1)
