"""A tile among its neighbours, which is all that scenery is chosen from."""

from collections.abc import Callable
from typing import NamedTuple

LOOKS = (
    "grass",
    "road",
    "sand",
    "bridge",
    "forest",
    "ruins",
    "shallows",
    "water",
    "wall",
    "house",
    "ash",
)
FLOOR = -2
"""The height at which cliffs end, which makes the board a slab."""
SIDES = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
AROUND = (*SIDES.values(), (1, -1), (1, 1), (-1, 1), (-1, -1))
"""The neighbours in the order of their bits in a border mask: four sides, then four corners."""

TileAt = Callable[[int, int], tuple[str, int] | None]


class Piece(NamedTuple):
    """A sprite, its offset from the centre of the tile's top, and whether a unit covers it."""

    sprite: str
    dx: int = 0
    dy: int = 0
    behind: bool = True


class Tile(NamedTuple):
    look: str
    height: int


_VOID = Tile("void", FLOOR)
_SURFACES = {
    "forest": "moss",
    "ruins": "paving",
    "wall": "paving",
    "house": "paving",
    "bridge": "wood",
    "ash": "rock",
}


class Neighbourhood:
    """A tile and the eight around it."""

    def __init__(self, x: int, y: int, tile_at: TileAt) -> None:
        self.x, self.y = x, y
        self.look, self.height = _known(tile_at(x, y))
        self.surface = _SURFACES.get(self.look, self.look)
        self.around = [_known(tile_at(x + dx, y + dy)) for dx, dy in AROUND]
        self.beside = dict(zip(SIDES, self.around, strict=False))

    def pick(self, choices: int, salt: int = 0) -> int:
        """A number below `choices` that looks random but depends only on the position."""
        mixed = (self.x * 0x9E3779B1 + self.y * 0x85EBCA77 + salt * 0xC2B2AE3D) & 0xFFFFFFFF
        mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
        return (mixed >> 16) % choices

    def mask(self, wanted: Callable[[Tile], bool]) -> int:
        return sum(1 << bit for bit, tile in enumerate(self.around) if wanted(tile))

    def level_with(self, *looks: str) -> int:
        return self.mask(lambda tile: tile.look in looks and tile.height == self.height)


def border(mask: int) -> int:
    """Drops each corner that a side next to it already covers, leaving 47 masks of the 256."""
    covered = mask & 0b1111 | _next_side(mask)
    return mask & ~(covered << 4)


def footprint(mask: int) -> int:
    """Keeps each corner only if both sides next to it are set, leaving 47 masks of the 256."""
    return mask & (0b1111 | (mask & _next_side(mask)) << 4)


def _next_side(mask: int) -> int:
    """Moves each side's bit to that of the side before it."""
    return (mask & 0b1110) >> 1 | (mask & 1) << 3


def _known(tile: tuple[str, int] | None) -> Tile:
    if tile is None:
        return _VOID
    look, height = tile
    return Tile(look if look in LOOKS else "grass", height)
