from hashlib import sha256
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.content.generator import generate
from engine.content.generator.beacons import TOLERANCE
from engine.content.generator.packing import pack_square
from engine.content.maps.layers import height_rows, terrain_rows
from engine.content.maps.map_writer import map_text
from engine.content.maps.problems import WALKER, marches, problems
from engine.content.maps.symmetry import Symmetry
from engine.errors import InputError
from engine.grid.bitboard import Grid
from engine.grid.reach import flood
from engine.rules.model.land import land_of
from engine.rules.rng import Rng
from tests.content import standard_checks
from tests.content.samples import CATALOG, SOAK


def _check(width, height, seed, sides, catalog=CATALOG):
    gamemap, case = generate(width, height, seed, sides, catalog), (width, height, seed, sides)
    land = land_of(gamemap, catalog)
    assert (gamemap.width, gamemap.height, seed, len(gamemap.camps)) == case
    assert problems(gamemap, catalog) == [], case
    home = land.grid.bit(gamemap.camps[0].zone[0])
    assert flood(land.footing(land.classes[WALKER]), home).tiles == land.walkable, case
    # Of three sides, each disputes two beacons; the third is between the other two.
    ranks = list(zip(*marches(land), strict=True))[: 2 if sides == 3 else None]
    assert all(max(rank) - min(rank) <= TOLERANCE for rank in ranks), case
    return gamemap


def test_maps_of_mixed_sizes_are_playable_connected_and_fair():
    rng, seen = Rng(7), set()
    for seed in range(1000 if SOAK else 90):
        spread = 247 if seed % 100 == 99 else 40 if seed % 10 == 9 else 12
        gamemap = _check(10 + rng.below(spread), 10 + rng.below(spread), seed, 2 + seed % 3)
        seen |= {*gamemap.legend, *["mines"] * len(gamemap.minefields)}
    assert seen == {terrain.name for terrain in CATALOG.terrain} - {"wall"} | {"mines"}


@pytest.mark.parametrize("sides", [2, 3, 4])
@pytest.mark.parametrize("size", [(10, 10), (10, 256), (256, 11), *[(256, 256)] * SOAK], ids=str)
def test_extreme_sizes(size, sides):
    _check(*size, 1, sides)


@pytest.mark.parametrize("seed", range(300 if SOAK else 12))
def test_standard_maps_are_fair_and_suit_their_rules(seed):
    rng, spread = Rng(seed), 40 if seed % 10 == 9 else 10
    size = 10 + rng.below(spread), 10 + rng.below(spread)
    gamemap = _check(*size, seed, 2 + seed % 3, standard_checks.CATALOG)
    standard_checks.assert_suits_standard(gamemap, seeds=[seed])


def test_a_square_arena_in_a_map_that_is_not_square():
    for seed in range(8):
        _check(40, 42, seed, 2)
        _check(17, 19, seed, 2, standard_checks.CATALOG)


def test_a_large_classic_map_is_the_one_that_release_1_made():
    text = map_text(generate(39, 42, 13, 3, CATALOG), CATALOG)
    assert sha256(text.encode()).hexdigest()[:16] == "5faecbc489622697"


def test_a_seed_means_the_same_map_everywhere():
    maps = [generate(15, 14, 7, sides, CATALOG) for sides in (2, 3, 4)]
    facts = [(terrain_rows(m), height_rows(m), m.beacons, m.minefields) for m in maps]
    assert sha256(repr(facts).encode()).hexdigest()[:16] == "a17dba6f4d021ad3"
    assert generate(15, 14, 8, 2, CATALOG).terrain != maps[0].terrain


@pytest.mark.parametrize(("width", "sides"), [(9, 2), (257, 2), (14, 1), (14, 5)])
def test_sizes_out_of_range_are_refused(width, sides):
    with pytest.raises(InputError, match=r"10x10 to 256x256|2 to 4 sides"):
        generate(width, 14, 1, sides, CATALOG)


@pytest.mark.parametrize("symmetry", Symmetry)
def test_images_share_their_images(symmetry):
    grid = Grid(6, 6 if not symmetry.suits(Grid(6, 5)) else 5)
    for pos in grid:
        images = set(symmetry.images(grid, pos))
        assert all(tile in grid and set(symmetry.images(grid, tile)) == images for tile in images)


def _at_origin(tiles):
    left, top = map(min, zip(*tiles, strict=True))
    return sorted((x - left, y - top) for x, y in tiles)


@st.composite
def polyominoes(draw):
    tiles = [(0, 0)]
    for dx, dy in draw(st.lists(st.sampled_from([(0, 1), (1, 0), (0, -1), (-1, 0)]), max_size=4)):
        x, y = draw(st.sampled_from(tiles))
        tiles.append((x + dx, y + dy))
    return _at_origin(set(tiles))


def _fits_by_brute_force(shapes, side):
    square = set(product(range(side), repeat=2))
    moved = [[{(x + dx, y + dy) for x, y in shape} for dx, dy in square] for shape in shapes]
    inside = [[tiles for tiles in places if tiles <= square] for places in moved]
    return any(all(not a & b for a, b in combinations(way, 2)) for way in product(*inside))


def _check_plot(shapes, plot):
    tiles = [tile for footprint in plot.footprints for tile in footprint]
    assert [_at_origin(footprint) for footprint in plot.footprints] == shapes
    assert len(set(tiles)) == len(tiles)
    assert max(map(max, tiles)) < plot.side


@given(st.lists(polyominoes(), min_size=1, max_size=4))
def test_packing_finds_the_smallest_square(shapes):
    plot = pack_square(shapes)
    _check_plot(shapes, plot)
    assert not _fits_by_brute_force(shapes, plot.side - 1)


def test_packing_gives_up_on_a_square_rather_than_hang():
    # Their area would fill 10x10, which they cannot tile; a full search takes for ever to see it.
    shapes = [[(0, 0), (1, 0), (1, 1), (2, 1)]] * 25
    _check_plot(shapes, pack_square(shapes, patience=200))
