"""What follows from a map and a catalog: terrain by tile, footing, sight and weapon range."""

from functools import lru_cache

from engine.grid.bitboard import Bits, Grid, diamond
from engine.grid.footing import MAX_HEIGHT, Footing
from engine.grid.position import Pos, distance
from engine.grid.sight import Sightlines
from engine.rules.model.catalog import Catalog, Terrain, UnitClass
from engine.rules.model.gamemap import GameMap
from engine.rules.model.unit import Unit


class Land:
    """Tables that never change in a match. The large ones are built as they are asked for."""

    def __init__(self, gamemap: GameMap, catalog: Catalog) -> None:
        self.map = gamemap
        self.catalog = catalog
        self.tuning = catalog.tuning
        self.traits = {trait.name: trait for trait in catalog.traits}
        self.classes = {kind.name: self._applied(kind, kind.traits) for kind in catalog.classes}
        self.with_traits = lru_cache(maxsize=256)(self._with_traits)
        self.grid = grid = Grid(gamemap.width, gamemap.height)

        # In this layer zero is the margin, so a terrain is its place in the catalog plus one.
        numbers = {terrain.name: n for n, terrain in enumerate(catalog.terrain, start=1)}
        legend = bytes(numbers[name] for name in gamemap.legend)
        tiles = gamemap.terrain.unpacked()
        if max(tiles) >= len(legend):
            raise ValueError("the map has a terrain that its legend lacks")
        self._terrain = grid.layer(tiles.translate(legend.ljust(256, b"\0")))
        self._heights = grid.layer(gamemap.heights.unpacked())

        self.walkable = grid.where(self._layer([t.walkable for t in catalog.terrain]), {1})
        self.concealing = grid.where(self._layer([t.conceals for t in catalog.terrain]), {1})
        self._open = grid.everywhere ^ self.concealing
        self.minefields = grid.bits(pos for field in gamemap.minefields for pos in field.tiles)
        walls = self._layer([terrain.blocks_sight for terrain in catalog.terrain])
        self._sightlines = Sightlines(grid, self._heights, walls)

        self.footing = lru_cache(maxsize=256)(self._footing)
        self._shared_footing = lru_cache(maxsize=64)(self._new_footing)
        self.sight = lru_cache(maxsize=2048)(self._sight)
        self.in_reach = lru_cache(maxsize=2048)(self._in_reach)
        self.attack_range = lru_cache(maxsize=2048)(self._attack_range)

    def stats(self, unit: Unit) -> UnitClass:
        return self.with_traits(unit.kind, unit.traits) if unit.traits else self.classes[unit.kind]

    def terrain(self, pos: Pos) -> Terrain:
        return self.catalog.terrain[self._terrain[self.grid.index(pos)] - 1]

    def height(self, pos: Pos) -> int:
        return self._heights[self.grid.index(pos)]

    def differences(self, other: "Land") -> Bits:
        """The tiles of another terrain or height, in a land of the same size and catalog."""
        unlike = 0
        for ours, theirs in (self._terrain, other._terrain), (self._heights, other._heights):
            unlike |= int.from_bytes(ours) ^ int.from_bytes(theirs)
        return self.grid.where(unlike.to_bytes(len(self._terrain)), range(1, 256))

    def can_stand(self, stats: UnitClass, pos: Pos) -> bool:
        number = self._terrain[self.grid.index(pos)] - 1
        return self.catalog.terrain[number].walkable and stats.costs[number] > 0

    def in_range(self, stats: UnitClass, origin: Pos, target: Pos) -> bool:
        near, far = stats.reach
        if stats.height_reach and self.height(origin) > self.height(target):
            far += stats.height_reach
        return near <= distance(origin, target) <= far

    def _with_traits(self, kind: str, traits: tuple[str, ...]) -> UnitClass:
        return self._applied(self.classes[kind], traits)

    def _applied(self, stats: UnitClass, traits: tuple[str, ...]) -> UnitClass:
        for name in traits:
            if self.traits[name].affects(stats.name):
                stats = self.traits[name].applied(stats)
        return stats

    def _layer(self, by_terrain: list[int] | list[bool]) -> bytes:
        return self._terrain.translate(bytes([0, *by_terrain]).ljust(256, b"\0"))

    def _footing(self, stats: UnitClass) -> Footing:
        climb = MAX_HEIGHT if stats.flies else stats.climb
        return self._shared_footing(stats.costs, climb, stats.uphill)

    def _new_footing(self, costs: tuple[int, ...], climb: int, uphill: int) -> Footing:
        """Classes that cross ground alike get the same one, and so share their searches."""
        return Footing(self.grid, self._layer(list(costs)), self._heights, climb, uphill)

    def _sight(self, stats: UnitClass, pos: Pos) -> Bits:
        """The tiles on which a unit of this class, standing here, would see an enemy."""
        radius = stats.sight + self.height(pos) // self.tuning.heights_per_sight
        close = self._sightlines.within(pos, min(stats.forest_sight, radius))
        return self._sightlines.within(pos, radius) & self._open | close

    def _in_reach(self, stats: UnitClass, pos: Pos) -> tuple[Pos, ...]:
        """The tiles that a unit of this class could attack from here, in ascending order."""
        around = self.grid.around(pos, diamond(stats.reach[0], stats.reach[1] + stats.height_reach))
        return tuple(tile for tile in around if self.in_range(stats, pos, tile))

    def _attack_range(self, stats: UnitClass, pos: Pos) -> Bits:
        return self.grid.bits(self._in_reach(stats, pos))


@lru_cache(maxsize=8)
def land_of(gamemap: GameMap, catalog: Catalog) -> Land:
    """Matches on the same map share their tables. A tournament goes round several maps."""
    return Land(gamemap, catalog)
