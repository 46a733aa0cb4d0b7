import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.grid.bitboard import RING, Grid, diamond
from engine.grid.position import Facing, pack
from tests.grid.naive import sizes, tiles_of

sets = (sizes | st.just((256, 256))).flatmap(
    lambda size: st.tuples(st.just(Grid(*size)), st.sets(tiles_of(size), max_size=12))
)


def packed(grid, tiles):
    return sorted(pack(x, y) for x, y in tiles if 0 <= x < grid.width and 0 <= y < grid.height)


@given(sets)
def test_a_set_comes_back_in_order(case):
    grid, tiles = case
    bits = grid.bits(packed(grid, tiles))
    assert grid.positions(bits) == packed(grid, tiles)
    assert [grid.nth(bits, n) for n in range(bits.bit_count())] == packed(grid, tiles)
    assert grid.has(bits, 0) == ((0, 0) in tiles)


@given(sets, st.sampled_from(Facing))
def test_shifts_and_steps_never_wrap(case, facing):
    grid, tiles = case
    dx, dy = facing.offset
    moved = packed(grid, {(x + dx, y + dy) for x, y in tiles})
    assert grid.positions(grid.shift(grid.bits(packed(grid, tiles)), facing)) == moved
    assert sorted({grid.step(pos, facing) for pos in packed(grid, tiles)} - {None}) == moved


@given(sets, st.integers(0, 3))
def test_spreading_makes_diamonds(case, steps):
    grid, tiles = case
    near = {(x + dx, y + dy) for x, y in tiles for dx, dy in diamond(0, steps)}
    assert grid.positions(grid.spread(grid.bits(packed(grid, tiles)), steps)) == packed(grid, near)


@given(sets)
def test_touching_is_each_tiles_ring(case):
    grid, tiles = case
    rings = {(x + dx, y + dy) for x, y in tiles for dx, dy in RING}
    assert grid.positions(grid.touching(grid.bits(packed(grid, tiles)))) == packed(grid, rings)


def test_a_shape_is_cut_at_the_far_corner():
    assert Grid(256, 256).around(0xFFFF, RING) == [0xFEFE, 0xFEFF, 0xFFFE]


def test_a_layer_selects_tiles_by_value():
    grid = Grid(2, 3)
    layer = grid.layer(bytes([0, 5, 0, 7, 0, 5]))
    assert grid.positions(grid.where(layer, {5})) == [pack(0, 1), pack(1, 2)]
    assert grid.positions(grid.where(layer, {0})) == [pack(0, 0), pack(0, 2), pack(1, 1)]


@pytest.mark.parametrize("pos", [-1, -256, pack(4, 0), pack(0, 3), 1 << 16])
def test_membership_stops_at_the_edges(pos):
    assert pos not in Grid(4, 3)
