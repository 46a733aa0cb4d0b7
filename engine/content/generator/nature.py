"""Rivers, hills, ridges and forests."""

from functools import reduce
from operator import or_

from engine.content.generator.noise import smooth_noise
from engine.content.generator.sketch import Sketch
from engine.content.generator.start_areas import StartAreas
from engine.content.maps.tile_lines import wander
from engine.grid.bitboard import Bits, Grid, diamond
from engine.grid.footing import MAX_HEIGHT
from engine.grid.position import FACINGS, distance, pack, unpack

WET = ("water", "shallows")
RIDGE = 2
"""The least rise that blocks sight."""

_BROAD_MAP = 28
"""The width from which there is room for lakes, and for every river to be two tiles wide."""


def run_rivers(sketch: Sketch, starts: StartAreas, *, narrow: bool = False) -> None:
    """From the middle out between the sides, so that crossings are worth fighting for.

    `narrow` keeps the water in the arena one tile wide, which leaves room there for beacons.
    """
    grid, rng = sketch.grid, sketch.rng
    extent = min(grid.width, grid.height)
    middle = pack(grid.width // 2, grid.height // 2)
    rim = grid.positions(_rim(grid))
    shared = sorted(rng.shuffled(rim), key=starts.lead)[: len(rim) // 6]
    first = rng.choice(shared)
    last = max(shared, key=lambda pos: min(distance(pos, other) for other in sketch.images[first]))
    mouths = [first]
    if all(distance(last, mouth) > extent * 2 // 3 for mouth in sketch.images[first]):
        mouths.append(last)

    course = {pos for mouth in mouths for pos in wander(grid, rng, mouth, middle)}
    if len(starts.homes) > 2 or not rng.below(4):
        # Short streams leave a dry heart to the map.
        course -= sketch.near(sketch.images[middle], min(extent // 5, 6))
    stream = set(course)
    if extent >= _BROAD_MAP or (len(starts.homes) == 2 and extent > 12):
        course |= {tile for pos in course for tile in grid.around(pos, ((1, 0), (0, 1)))}
    if extent >= _BROAD_MAP:
        course |= {pos for pos, depth in smooth_noise(sketch, 11).items() if depth < 7}
    if narrow:
        course -= set(starts.arena) - stream
    course -= sketch.near(sketch.claimed)
    sketch.paint(course, "water")

    silt = smooth_noise(sketch, 4)
    shore = sketch.near(sketch.covered_by("grass")) & course
    sketch.paint((pos for pos in shore if silt[pos] < 25), "shallows")
    banks = sketch.near(course) - sketch.mirrored(course)
    sketch.paint((pos for pos in banks if silt[pos] < 35), "sand")


def raise_hills(sketch: Sketch) -> None:
    """Water lies lowest, and no step is more than one level, so all of it can be walked."""
    grid = sketch.grid
    extent = min(grid.width, grid.height)
    levels = (45, 80) if extent < _BROAD_MAP else (30, 55, 75, 88, 96)
    ranks = smooth_noise(sketch, min(extent * 2 // 3, 14), tilt=5)
    layer = grid.layer(bytes(ranks.values()))
    for height, level in enumerate(levels, start=2):
        high = grid.positions(_smoothed(grid, grid.where(layer, range(level, 100))))
        sketch.heights.update(dict.fromkeys(high, height))
    sketch.level(sketch.covered_by(*WET, "sand"), 0)
    for height in range(1, len(levels) + 1):
        layer = grid.layer(bytes(sketch.heights.values()))
        steep = grid.spread(grid.where(layer, {height - 1})) & ~grid.where(layer, range(height + 1))
        sketch.level(grid.positions(steep), height)


def raise_ridges(sketch: Sketch) -> None:
    """Short spines that block sight. Roads and the like cut passes through them."""
    grid, rng = sketch.grid, sketch.rng
    free = set(sketch.covered_by("grass")) - sketch.claimed
    free -= sketch.near(sketch.covered_by(*WET, "bridge"))
    starts = sorted(free)
    for _ in range(sketch.quota(110) + 1 if starts else 0):
        lines = [
            wander(grid, rng, start, rng.choice(grid.around(start, diamond(4, 6))))
            for start in (rng.choice(starts) for _ in range(8))
        ]
        line = max(lines, key=lambda tiles: len(free.intersection(tiles)))
        spine = [pos for pos in line if pos in free]
        if len(spine) < 3:
            continue
        crest = min(max(sketch.heights[pos] for pos in spine) + RIDGE, MAX_HEIGHT)
        # It falls away towards the camera, where the way up can be seen.
        foot = max(spine[0], spine[-1], key=lambda pos: sum(unpack(pos)))
        sketch.level(spine, crest)
        sketch.level([foot], crest - 1)
        free -= sketch.mirrored(sketch.near(spine, 2))


def grow_forests(sketch: Sketch) -> None:
    percent = 25 + sketch.rng.below(16)
    growth = smooth_noise(sketch, 3 if len(sketch.tiles) < _BROAD_MAP**2 else 7)
    meadow = (pos for pos in sketch.covered_by("grass") if pos not in sketch.claimed)
    woods = sorted(meadow, key=growth.__getitem__)
    sketch.paint(woods[: len(woods) * percent // 100], "forest")


def _rim(grid: Grid) -> Bits:
    return reduce(or_, (grid.everywhere & ~grid.shift(grid.everywhere, way) for way in FACINGS))


def _smoothed(grid: Grid, tiles: Bits) -> Bits:
    """Where the set has at least half of a tile's cross, which wears down lone bumps."""
    one, two, three = tiles, 0, 0
    for beside in (grid.shift(tiles, way) for way in FACINGS):
        one, two, three = one | beside, two | one & beside, three | two & beside
    return three | two & _rim(grid)
