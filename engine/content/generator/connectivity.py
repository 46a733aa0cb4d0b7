"""Fords, ramps and breaches that join every walkable tile to the rest."""

from itertools import pairwise

from engine.content.generator.sketch import Sketch
from engine.content.maps.problems import walker_footing
from engine.content.maps.regions import regions
from engine.content.maps.tile_lines import straight
from engine.grid.bitboard import Bits, Grid
from engine.grid.position import Pos, distance
from engine.grid.reach import flood
from engine.rules.model.catalog import Catalog
from engine.rules.model.land import Land

_PASSES = 8


def join_up(sketch: Sketch, home: Pos, catalog: Catalog, *, bridges: bool = True) -> Land | None:
    """The finished ground, or None if mending one place keeps cutting off another.

    Without `bridges`, it is joined, and returned, as it would be with all of them down.
    """
    for _ in range(_PASSES):
        land = Land(sketch.ground(), catalog)
        if not bridges:
            land = land.patched((pos, "water") for pos in sketch.covered_by("bridge"))
        grid, footing = land.grid, walker_footing(land)
        mainland = flood(footing, grid.bit(home)).tiles
        stranded = land.walkable & ~mainland
        if not stranded:
            return land
        mended: set[Pos] = set()
        for pocket in regions(footing, stranded):
            if mended.isdisjoint(tiles := grid.positions(pocket)):
                way = straight(*_closest_pair(grid, mainland, pocket))
                for here, there in pairwise(way):
                    if not bridges and sketch.terrain[there] == "bridge":
                        sketch.paint([there], "water")
                        sketch.level([there], 0)
                    _open_step(sketch, here, there)
                _extend_ramp(sketch, way[-1], set(tiles))
                mended |= sketch.mirrored(way)
    return None


def _closest_pair(grid: Grid, mainland: Bits, pocket: Bits) -> tuple[Pos, Pos]:
    """A tile of each, as close together as any."""
    halo = pocket
    while not halo & mainland:
        halo = grid.spread(halo)
    shore = grid.positions(halo & mainland)[-1]
    return shore, min(grid.positions(pocket), key=lambda pos: distance(pos, shore))


def _open_step(sketch: Sketch, here: Pos, there: Pos) -> None:
    """Makes one step possible."""
    if sketch.terrain[there] == "water":
        sketch.paint([there], "shallows")
        return
    if sketch.terrain[there] == "house":
        sketch.paint([there], "ruins")
    level = sketch.heights[here]
    sketch.level([there], min(max(sketch.heights[there], level - 1), level + 1))


def _extend_ramp(sketch: Sketch, gate: Pos, pocket: set[Pos]) -> None:
    """Carries a ramp on from the gate, lest lowering that one tile cut off the rest again."""
    reached = [gate]
    pocket = pocket - {gate}
    for here in reached:
        for there in sketch.grid.neighbours(here):
            if there in pocket:
                pocket.remove(there)
                _open_step(sketch, here, there)
                reached.append(there)
