import pytest
from hypothesis import given

from engine.grid.position import Facing, bearing, distance, is_behind, pack, unpack
from tests.grid.naive import tiles_of

tiles = tiles_of((256, 256))


def test_three_four_is_772():
    assert pack(3, 4) == 772


def test_every_16_bit_number_is_exactly_one_tile():
    assert [pack(*unpack(pos)) for pos in range(1 << 16)] == list(range(1 << 16))


@pytest.mark.parametrize("tile", [(256, 0), (0, 256), (-1, 0), (0, -1)])
def test_a_tile_beyond_a_byte_is_refused(tile):
    with pytest.raises(ValueError, match="outside"):
        pack(*tile)


@given(tiles, tiles)
def test_distance_counts_four_way_steps(a, b):
    assert distance(pack(*a), pack(*b)) == abs(a[0] - b[0]) + abs(a[1] - b[1])


@pytest.mark.parametrize("facing", Facing)
def test_a_bearing_points_at_its_neighbour(facing):
    dx, dy = facing.offset
    assert bearing(pack(9, 9), pack(9 + dx, 9 + dy)) is facing
    assert bearing(pack(9 + dx, 9 + dy), pack(9, 9)) is facing.opposite


def test_behind_is_the_back_quarter_without_its_diagonals():
    picture = [
        "".join("b" if is_behind(pack(2, 2), Facing.NORTH, pack(x, y)) else "." for x in range(5))
        for y in range(5)
    ]
    assert picture == [".....", ".....", ".....", "..b..", ".bbb."]
