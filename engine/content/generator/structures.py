"""What people left on the land: minefields, villages, roads and bridges."""

from itertools import cycle, product

from engine.content.generator.nature import WET
from engine.content.generator.packing import pack_square
from engine.content.generator.sketch import Sketch
from engine.content.generator.start_areas import StartAreas
from engine.content.maps.regions import patches
from engine.grid.astar import find_route
from engine.grid.bitboard import Grid, Shape, diamond
from engine.grid.footing import Footing
from engine.grid.position import Pos, distance
from engine.rules.rng import Rng

_FIELD_SIZES = range(12, 23)
_FIELD_SHAPES: tuple[Shape, ...] = (
    diamond(0, 2),
    [(x, y) for x in range(-1, 2) for y in range(-2, 3)],
    [(x, y) for x in range(-2, 3) for y in range(-1, 2)],
    [(x, y) for x in range(-2, 2) for y in range(-1, 2)],
    [(x, y) for x in range(-2, 2) for y in range(-2, 2)],
    [(x, y) for x, y in diamond(0, 3) if max(abs(x), abs(y)) < 3],
)
_FOOTPRINTS: tuple[Shape, ...] = (
    ((0, 0), (1, 0), (0, 1)),
    ((0, 0), (1, 0), (2, 0)),
    ((0, 0), (1, 0), (2, 0), (0, 1)),
    ((0, 0), (1, 0), (2, 0), (1, 1)),
    ((0, 0), (1, 0), (1, 1), (2, 1)),
    ((0, 0), (1, 0)),
)
_VILLAGE_TERRAIN = "house", "ruins", "road"
_PAVING_COSTS = {"road": 1, "bridge": 1, "grass": 5, "sand": 6, "ruins": 9, "shallows": 12}
_DEAREST = 16
_SITES_TRIED = 60


def mark_minefields(sketch: Sketch, starts: StartAreas) -> list[tuple[Pos, ...]]:
    """On the ground between the sides. Where a river runs there, it becomes a mined ford."""
    grid, rng = sketch.grid, sketch.rng
    barred = sketch.near(sketch.claimed)
    fields: list[tuple[Pos, ...]] = []
    shyness = rng.below(4)

    def dullness(site: Pos) -> int:
        wet = sum(sketch.terrain[pos] in WET for pos in grid.around(site, diamond(0, 2)))
        return (starts.lead(site) + shyness * wet) // 4

    sites = sorted(rng.shuffled(starts.arena), key=dullness)
    for site, shape in product(sites, rng.shuffled(_FIELD_SHAPES)):
        outline = grid.around(site, shape)
        tiles = sketch.mirrored(outline)
        too_much = len(tiles) + sum(map(len, fields)) > len(starts.arena) // 5
        if too_much or len(outline) < len(shape) or tiles & barred:
            continue
        found = patches(grid, tiles)
        if all(len(field) in _FIELD_SIZES for field in found):
            fields += found
            sketch.paint((pos for pos in tiles if sketch.terrain[pos] in WET), "sand")
            sketch.claim(tiles)
            barred |= sketch.near(tiles, 4)
            if len(fields) > len(starts.arena) // 260:
                break
    return fields


def build_villages(sketch: Sketch, starts: StartAreas) -> list[Pos]:
    """Returns a tile in each village, for a road to lead to."""
    rng = sketch.rng
    free = set(sketch.covered_by("grass", "sand")) - sketch.claimed
    most = 2 if len(starts.arena) < 300 else 5
    gates = []
    for number in range(sketch.quota(420) + 1):
        village = pack_square([_footprint(rng) for _ in range(2 + rng.below(most - 1))])
        houses = [offset for footprint in village.footprints for offset in footprint]
        # The first village is there to be fought over.
        sites = sketch.tiles if number else starts.arena
        for _ in range(_SITES_TRIED):
            site = rng.choice(sites)
            tiles = sketch.grid.around(site, houses)
            whole = len(sketch.mirrored(tiles)) == len(houses) * len(sketch.images[site])
            if whole and free.issuperset(tiles):
                for footprint, terrain in zip(village.footprints, cycle(_VILLAGE_TERRAIN)):
                    sketch.paint(sketch.grid.around(site, footprint), terrain)
                sketch.claim(tiles)
                free -= sketch.mirrored(sketch.near(tiles, 3))
                gates.append(sketch.grid.around(site, village.footprints[1])[0])
                break
    return gates


def lay_roads(sketch: Sketch, starts: StartAreas, villages: list[Pos], mined: set[Pos]) -> None:
    """Between the sides, then out to each village. They go round minefields where they can."""
    grid = sketch.grid
    # With its images, a road to one neighbour joins all four sides in a ring.
    others = starts.homes[2:] if len(starts.homes) == 4 else starts.homes[1:]
    links = [(starts.homes[0], home) for home in others]
    joined = list(starts.homes)
    for village in sorted(villages, key=lambda pos: min(distance(pos, h) for h in starts.homes)):
        links.append((village, min(joined, key=lambda pos: distance(pos, village))))
        joined += sketch.images[village]

    def cost(pos: Pos) -> int:
        terrain = sketch.terrain[pos]
        dear = pos in mined or terrain not in _PAVING_COSTS
        return 0 if terrain == "house" else _DEAREST if dear else _PAVING_COSTS[terrain]

    paving = _Paving(grid, grid.layer(bytes(map(cost, sketch.tiles))))
    for start, end in links:
        route = find_route(paving, start, end)
        road = sketch.mirrored(route.path if route else ()) - mined
        crossing = [pos for pos in road if sketch.terrain[pos] in WET]
        sketch.paint((pos for pos in road if sketch.terrain[pos] in ("grass", "sand")), "road")
        sketch.paint(crossing, "bridge")
        sketch.level(crossing, 1)
        sketch.claim(road)
        paving.reprice({pos: cost(pos) for pos in road})


class _Paving(Footing):
    """Level ground for `find_route` alone. Reusing one saves a third of a large map's time."""

    def __init__(self, grid: Grid, costs: bytes) -> None:
        super().__init__(grid, costs, bytes(len(costs)), climb=0)

    def reprice(self, prices: dict[Pos, int]) -> None:
        layer = bytearray(self.costs)
        for pos, price in prices.items():
            layer[self.grid.index(pos)] = price
        self.costs = costs = bytes(layer)
        self.exits = tuple(costs[step:] + costs[:step] for step, _ in self.grid.steps)


def _footprint(rng: Rng) -> Shape:
    shape = rng.choice(_FOOTPRINTS)
    for _ in range(rng.below(4)):
        bottom = max(y for _, y in shape)
        shape = [(bottom - y, x) for x, y in shape]
    return shape
