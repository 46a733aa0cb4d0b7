"""Small boards to set puzzles on, and names for them."""

from copy import copy

from msgspec.structs import replace

from engine.content.maps.layers import BIOMES, DEFAULT_BUDGET, bare_map
from engine.grid.bitboard import Grid
from engine.grid.position import Pos, pack
from engine.rules.model.gamemap import Camp, GameMap, Objective, Post
from engine.rules.rng import Rng

OWNERS = """
    Abbot Badger Beggar Bishop Carter Cooper Crow Drover Falconer Ferryman Fox Friar Gaoler Hare
    Hermit Heron Jackdaw Magpie Mason Miller Otter Pedlar Pilgrim Piper Poacher Raven Reeve Sexton
    Shepherd Smuggler Stoat Tanner Thatcher Tinker Warden Weaver Widow Wolf
"""


def title_for(seed: int, places: tuple[str, ...]) -> str:
    """The lists' lengths share no factor, so hundreds of seeds in a row get different titles."""
    owners = OWNERS.split()
    return f"{owners[seed * 15 % len(owners)]}'s {places[seed % len(places)]}"


class Plot:
    """Ground that is being laid out."""

    def __init__(self, rng: Rng, width: int, height: int, title: str) -> None:
        self.grid = Grid(width, height)
        self.terrain = dict.fromkeys(self.grid, "grass")
        self.heights = dict.fromkeys(self.grid, 1)
        self._rng = rng
        self._biome = rng.choice(BIOMES)
        self._title = title

    def copy(self) -> "Plot":
        other = copy(self)
        other.terrain, other.heights = self.terrain.copy(), self.heights.copy()
        return other

    def bare(self) -> list[Pos]:
        return [pos for pos, name in self.terrain.items() if name == "grass"]

    def patch(self, size: int, among: list[Pos] | None = None) -> list[Pos]:
        """Up to so many bare tiles that hang together."""
        free = self.bare() if among is None else among
        tiles = [self._rng.choice(free)] if free and size else []
        for _ in range(size - 1):
            edge = [p for one in tiles for p in self.grid.neighbours(one) if p not in tiles]
            if edge := [pos for pos in edge if pos in free]:
                tiles.append(self._rng.choice(edge))
        return tiles

    def cover(self, tiles: list[Pos], name: str) -> None:
        self.terrain |= dict.fromkeys(tiles, name)
        if name in ("water", "shallows"):
            self.heights |= dict.fromkeys(tiles, 0)

    def as_map(self, sides: tuple[list[Post], list[Post]], aim: Objective) -> GameMap:
        grid = self.grid
        rows = [[pack(x, y) for x in range(grid.width)] for y in range(grid.height)]
        ground = bare_map(
            self._title,
            [[self.terrain[pos] for pos in row] for row in rows],
            [[self.heights[pos] for pos in row] for row in rows],
        )
        camps = tuple(Camp((), (), DEFAULT_BUDGET, posts=tuple(posts)) for posts in sides)
        return replace(ground, biome=self._biome, camps=camps, objectives=(aim,))
