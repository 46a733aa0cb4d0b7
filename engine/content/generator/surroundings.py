"""What the standard rules want round each beacon: mines, something to be shoved into, and woods."""

from collections.abc import Iterator, Sequence
from itertools import product

from engine.content.generator.sketch import Sketch
from engine.content.generator.start_areas import StartAreas
from engine.content.maps.problems import walker_footing
from engine.content.maps.regions import patches
from engine.grid.bitboard import Shape, diamond
from engine.grid.footing import MAX_HEIGHT
from engine.grid.position import Pos, distance
from engine.grid.reach import flood
from engine.rules.model.land import Land

FIELD_SIZES = range(8, 17)
GUARDED = 2
"""The fewest beacons that have a field beside them."""

_FIELD_SHAPES: tuple[Shape, ...] = tuple(
    list(product(range(-1, width - 1), range(-1, height - 1)))
    for width, height in ((3, 3), (3, 4), (4, 3), (2, 4), (4, 2), (2, 2), (2, 3), (3, 2))
)
"""The small ones make a field only together with their images."""
_OPEN = ("grass", "road", "sand")
_MINABLE = (*_OPEN, "ruins", "shallows")
_SHUT = ("water", "wall", "house")
_DETOUR = 4
"""A side disputes a beacon if it is no more than this further from it than the nearest side is."""
_CLUMP = 3


class BeaconSurroundings:
    """Nothing that slows a walker goes on a side's way to a beacon, so fair marches stay fair.

    `land` is the ground as it stands, and `fallen` is the same with every bridge down.
    """

    def __init__(
        self, sketch: Sketch, starts: StartAreas, beacons: Sequence[Pos], land: Land, fallen: Land
    ) -> None:
        self._sketch, self._beacons = sketch, beacons
        self._zones = {pos for zone in starts.zones for pos in zone}
        self._home = starts.homes[0]
        self._footing = walker_footing(land)
        self._fording = walker_footing(fallen)
        self._blocked = 0
        self._mined: set[Pos] = set()
        self._ways = sketch.mirrored(self._marches(starts))
        self._distinct = [pos for pos in beacons if pos == min(sketch.images[pos])]
        sketch.claim(self._ways | sketch.near(beacons))

    def mark_fields(self) -> list[tuple[Pos, ...]]:
        """Across the ways to the beacons, with a way round. Empty if too few can be guarded."""
        sketch, grid = self._sketch, self._sketch.grid
        outlines = [
            sketch.mirrored(grid.around(site, shape)).difference(self._beacons)
            for site in sorted(sketch.near(self._distinct, 3))
            for shape in _FIELD_SHAPES
        ]
        options = [
            tiles
            for tiles in sketch.rng.shuffled(outlines)
            if tiles.isdisjoint(self._zones)
            and all(sketch.terrain[pos] in _MINABLE for pos in tiles)
            and all(self._is_compact(field) for field in patches(grid, tiles))
        ]
        for tiles in sorted(options, key=self._worth, reverse=True):
            if self._guarded(tiles) >= GUARDED and self._has_way_round(tiles):
                self._mined = tiles
                sketch.claim(tiles)
                sketch.paint((pos for pos in tiles if sketch.terrain[pos] == "road"), "grass")
                return patches(grid, tiles)
        return []

    def back_beacons(self) -> None:
        """A ledge, deep water or a wall behind each one that has a tile to spare."""
        sketch = self._sketch
        for beacon in self._distinct:
            spare = [
                pos
                for pos in sketch.rng.shuffled(sketch.grid.neighbours(beacon))
                if sketch.terrain[pos] in _OPEN and pos not in self._ways | self._zones
            ]
            hazards = sketch.rng.shuffled((self._dig_ledge, self._block))
            for make, pos in product(hazards, spare):
                if make(beacon, pos):
                    break

    def plant_woods(self) -> None:
        """A clump within a short move of each beacon, to lie in wait in."""
        sketch = self._sketch
        for beacon in self._distinct:
            free = [
                pos
                for pos in sketch.grid.around(beacon, diamond(2, 4))
                if sketch.terrain[pos] == "grass" and pos not in sketch.claimed
            ]
            wood = max(sketch.rng.shuffled(patches(sketch.grid, free)), key=len, default=())
            if wood:
                heart = min(wood, key=lambda pos: distance(pos, beacon))
                sketch.paint(sorted(wood, key=lambda pos: distance(pos, heart))[:_CLUMP], "forest")

    def _marches(self, starts: StartAreas) -> Iterator[Pos]:
        marches = [flood(self._footing, self._sketch.grid.bits(zone)) for zone in starts.zones]
        for beacon in self._beacons:
            costs = [march.cost(beacon) or 0 for march in marches]
            for march, cost in zip(marches, costs, strict=True):
                if cost <= min(costs) + _DETOUR:
                    yield from march.path(beacon) or ()

    def _is_compact(self, field: Sequence[Pos]) -> bool:
        return len(field) in FIELD_SIZES and max(distance(a, b) for a in field for b in field) <= 6

    def _guarded(self, tiles: set[Pos]) -> int:
        return sum(not tiles.isdisjoint(self._sketch.grid.ring(pos)) for pos in self._beacons)

    def _worth(self, tiles: set[Pos]) -> int:
        faces = sum(len(tiles.intersection(self._sketch.grid.neighbours(b))) for b in self._beacons)
        return 4 * self._guarded(tiles) + 2 * faces + len(tiles & self._ways) - len(tiles) // 2

    def _has_way_round(self, mined: set[Pos]) -> bool:
        grid = self._sketch.grid
        closed = self._blocked | grid.bits(mined)
        reached = flood(self._footing, grid.bit(self._home), blocked=closed).tiles
        return not grid.bits([*self._beacons, *self._zones]) & ~reached

    def _dig_ledge(self, beacon: Pos, foot: Pos) -> bool:
        """The beacon rises one level and the foot sinks one, which closes only the step between."""
        sketch, level = self._sketch, self._sketch.heights[beacon]
        above, below = self._levels_beside(beacon, foot), self._levels_beside(foot, beacon)
        has_steps = above <= {level, level + 1} and below and below <= {level - 1, level}
        if not (0 < level < MAX_HEIGHT and has_steps and self._close(foot)):
            return False
        sketch.level([beacon], level + 1)
        sketch.level([foot], level - 1)
        return True

    def _levels_beside(self, pos: Pos, but: Pos) -> set[int]:
        sketch = self._sketch
        beside = (tile for tile in sketch.grid.neighbours(pos) if tile != but)
        return {sketch.heights[tile] for tile in beside if sketch.terrain[tile] not in _SHUT}

    def _block(self, beacon: Pos, behind: Pos) -> bool:
        sketch = self._sketch
        if behind in self._mined or not self._close(behind):
            return False
        is_low = sketch.heights[beacon] <= 1 and sketch.rng.below(2)
        sketch.paint([behind], "water" if is_low else "wall")
        sketch.level([behind], 0 if is_low else sketch.heights[beacon])
        return True

    def _close(self, pos: Pos) -> bool:
        """Gives up a tile as a way through, unless something could not be reached without it."""
        grid, before = self._sketch.grid, self._blocked
        self._blocked |= grid.bits(self._sketch.images[pos])
        reached = flood(self._fording, grid.bit(self._home), blocked=self._blocked).tiles
        cut_off = self._fording.passable & ~self._blocked & ~reached
        if cut_off or not self._has_way_round(self._mined):
            self._blocked = before
        return self._blocked != before
