"""What follows from a map and a catalog: terrain by tile, footing, sight and weapon range."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property, lru_cache

from engine.grid.bitboard import Bits, Grid, diamond
from engine.grid.footing import MAX_HEIGHT, Footing
from engine.grid.position import Pos, distance
from engine.grid.sight import Sightlines
from engine.rules.model.catalog import Action, Catalog, Terrain, UnitClass
from engine.rules.model.gamemap import GameMap
from engine.rules.model.setup import Setup
from engine.rules.model.status import EffectKind, Status
from engine.rules.model.unit import Unit


class Land:
    """Tables that never change: where the ground does, `land_at` gives another `Land`.

    The large ones are built as they are asked for.
    """

    def __init__(self, gamemap: GameMap, catalog: Catalog) -> None:
        self.map = gamemap
        self.catalog = catalog
        self.tuning = catalog.tuning
        self.traits = {trait.name: trait for trait in catalog.traits}
        self._plain = {kind.name: kind for kind in catalog.classes}
        self.classes = {kind: self._with_traits(kind, ()) for kind in self._plain}
        self.with_traits = lru_cache(maxsize=256)(self._with_traits)
        self.actions = catalog.actions
        self.has_decoys = Action.DECOY in self.actions
        self.grid = grid = Grid(gamemap.width, gamemap.height)
        # In this layer zero is the margin, so a terrain is its place in the catalog plus one.
        self._numbers = {terrain.name: n for n, terrain in enumerate(catalog.terrain, start=1)}
        legend = bytes(self._numbers[name] for name in gamemap.legend)
        tiles = gamemap.terrain.unpacked()
        if max(tiles) >= len(legend):
            raise ValueError("the map has a terrain that its legend lacks")
        self._heights = grid.layer(gamemap.heights.unpacked())
        self.minefields = grid.bits(pos for field in gamemap.minefields for pos in field.tiles)
        self.in_reach = lru_cache(maxsize=2048)(self._in_reach)
        self.attack_range = lru_cache(maxsize=2048)(self._attack_range)
        self._first_sightlines: Sightlines | None = None
        self._set_terrain(grid.layer(tiles.translate(legend.ljust(256, b"\0"))))
        self._first_sightlines = self._sightlines

    def patched(self, patches: Iterable[tuple[Pos, str]]) -> "Land":
        land, terrain = copy(self), bytearray(self._terrain)
        for pos, name in patches:
            terrain[self.grid.index(pos)] = self._numbers[name]
        land._set_terrain(bytes(terrain))
        return land

    def under_smoke(self, tiles: Iterable[Pos]) -> "Land":
        land = copy(self)
        land._set_sight(tiles)
        return land

    def _set_terrain(self, layer: bytes) -> None:
        self._terrain, grid, terrain = layer, self.grid, self.catalog.terrain
        self.walkable = grid.where(self._layer([t.walkable for t in terrain]), {1})
        self.concealing = grid.where(self._layer([t.conceals for t in terrain]), {1})
        self.flammable = grid.where(self._layer([bool(t.burns_to) for t in terrain]), {1})
        self.breakable = grid.where(self._layer([bool(t.falls_to) for t in terrain]), {1})
        self.footing = lru_cache(maxsize=256)(self._footing)
        self._shared_footing = lru_cache(maxsize=64)(self._new_footing)
        self._set_sight(())

    def _set_sight(self, smoke: Iterable[Pos]) -> None:
        """Smoke cuts sight as a wall does, and hides a unit as forest does."""
        grid, self._open = self.grid, self.grid.everywhere ^ self.concealing
        walls = bytearray(self._layer([terrain.blocks_sight for terrain in self.catalog.terrain]))
        for pos in smoke:
            walls[grid.index(pos)] = 1
            self._open &= ~grid.bit(pos)
        self._sightlines = Sightlines(grid, self._heights, bytes(walls), self._first_sightlines)
        self.sight = lru_cache(maxsize=2048)(self._sight)

    def stats(self, unit: Unit) -> UnitClass:
        return self.with_traits(unit.kind, unit.traits) if unit.traits else self.classes[unit.kind]

    @cached_property
    def longest_reach(self) -> int:
        """No unit's attack goes further, whatever its traits."""
        gains = (
            n for one in self.traits.values() for name, n in one.changes if name.endswith("reach")
        )
        longest = max(kind.reach[1] + kind.height_reach for kind in self.catalog.classes)
        return longest + sum(max(gain, 0) for gain in gains)

    def terrain(self, pos: Pos) -> Terrain:
        return self.catalog.terrain[self._terrain[self.grid.checked_index(pos)] - 1]

    def height(self, pos: Pos) -> int:
        return self._heights[self.grid.checked_index(pos)]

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
        """A trait counts once, however many ways it is held, so `longest_reach` is a bound."""
        stats = self._plain[kind]
        for name in dict.fromkeys(stats.traits + traits):
            if self.traits[name].affects(kind):
                stats = self.traits[name].applied(stats)
        return stats

    def _layer(self, by_terrain: list[int] | list[bool]) -> bytes:
        return self._terrain.translate(bytes([0, *by_terrain]).ljust(256, b"\0"))

    def _footing(self, stats: UnitClass) -> Footing:
        climb = MAX_HEIGHT if stats.flies else stats.climb
        costs = tuple(min(cost, 1) for cost in stats.costs) if stats.sure_footed else stats.costs
        return self._shared_footing(costs, climb, stats.uphill)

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
        grid, (near, far) = self.grid, stats.reach
        furthest = min(far + stats.height_reach, grid.width + grid.height)
        tiles = grid.around(pos, diamond(near, furthest))
        return tuple(t for t in tiles if distance(pos, t) <= far or self.in_range(stats, pos, t))

    def _attack_range(self, stats: UnitClass, pos: Pos) -> Bits:
        return self.grid.bits(self._in_reach(stats, pos))


@lru_cache(maxsize=16)
def land_of(gamemap: GameMap, catalog: Catalog) -> Land:
    """Matches on the same map share their tables. A tournament or a server goes round several."""
    return Land(gamemap, catalog)


def land_at(setup: Setup, status: Status) -> Land:
    """The land as a match has left it."""
    smoke = (one.tiles for one in status.effects if one.kind is EffectKind.SMOKE)
    return _changed(land_of(setup.map, setup.catalog), status.patches, sum(smoke, ()))


@lru_cache(maxsize=16)
def _changed(land: Land, patches: tuple[tuple[Pos, str], ...], smoke: tuple[Pos, ...]) -> Land:
    if smoke:
        return _changed(land, patches, ()).under_smoke(smoke)
    return land.patched(patches) if patches else land
