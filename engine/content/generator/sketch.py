"""A map while it is being generated."""

from collections.abc import Iterable
from typing import TypeVar

from engine.content.maps.layers import bare_map
from engine.content.maps.symmetry import Symmetry
from engine.grid.bitboard import Grid
from engine.grid.position import Pos
from engine.rules.model.gamemap import GameMap
from engine.rules.rng import Rng

_T = TypeVar("_T")


class Sketch:
    """Whatever is done to a tile is done to its images, which is what makes the map fair."""

    def __init__(self, grid: Grid, symmetry: Symmetry, rng: Rng) -> None:
        self.grid = grid
        self.rng = rng
        self.images = {pos: symmetry.images(grid, pos) for pos in grid}
        self.tiles = list(self.images)
        self.copies = list(zip(*self.images.values(), strict=True))
        """The tiles in order, and then the same for each image of the map."""
        self.terrain = dict.fromkeys(self.images, "grass")
        self.heights = dict.fromkeys(self.images, 1)
        self.claimed: set[Pos] = set()
        """Tiles with a purpose, which later features keep off."""

    def mirrored(self, tiles: Iterable[Pos]) -> set[Pos]:
        return {image for pos in tiles for image in self.images[pos]}

    def near(self, tiles: Iterable[Pos], steps: int = 1) -> set[Pos]:
        return set(self.grid.positions(self.grid.spread(self.grid.bits(tiles), steps)))

    def covered_by(self, *terrains: str) -> list[Pos]:
        return [pos for pos, terrain in self.terrain.items() if terrain in terrains]

    def paint(self, tiles: Iterable[Pos], terrain: str) -> None:
        self.terrain.update(dict.fromkeys(self.mirrored(tiles), terrain))

    def level(self, tiles: Iterable[Pos], height: int) -> None:
        self.heights.update(dict.fromkeys(self.mirrored(tiles), height))

    def claim(self, tiles: Iterable[Pos]) -> None:
        self.claimed |= self.mirrored(tiles)

    def quota(self, tiles_each: int) -> int:
        """How many of a feature to make, so that with its images there is one to so many tiles."""
        return len(self.tiles) // (tiles_each * len(self.images[0]))

    def ground(self) -> GameMap:
        return bare_map("", self._rows(self.terrain), self._rows(self.heights))

    def _rows(self, layer: dict[Pos, _T]) -> list[list[_T]]:
        values = list(layer.values())
        return [values[y :: self.grid.height] for y in range(self.grid.height)]
