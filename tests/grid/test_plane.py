import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.grid.bitboard import Grid
from engine.grid.plane import Plane
from engine.grid.position import pack
from tests.grid.naive import sizes, tiles_of


def test_eight_tiles_fill_three_bytes_and_two_of_them_straddle():
    blank = Plane.blank(1, 8, 3)
    assert blank.put(2, 7).chunks == (bytes([0b11000000, 0b00000001, 0]),)
    assert blank.put(5, 7).chunks == (bytes([0, 0b10000000, 0b00000011]),)


@given(sizes | st.sampled_from([(256, 256), (70, 61)]), st.integers(1, 8), st.data())
def test_a_plane_behaves_like_a_dict(size, depth, data):
    writes = data.draw(st.lists(st.tuples(tiles_of(size), st.integers(0, 2**depth - 1))))
    plane = Plane.blank(*size, depth)
    for tile, value in writes:
        plane = plane.put(pack(*tile), value)
    values = dict(writes)
    expected = bytes(values.get((x, y), 0) for x in range(size[0]) for y in range(size[1]))
    assert {tile: plane[pack(*tile)] for tile in values} == values
    assert plane.unpacked() == expected
    assert Plane.packed(*size, depth, expected) == plane
    flag, grid = 1 << depth // 2, Grid(*size)
    assert all(plane.has(pack(*tile), flag) == bool(values[tile] & flag) for tile in values)
    assert plane.having(flag) == grid.bits(pack(*tile) for tile in values if values[tile] & flag)


def test_a_write_shares_every_other_chunk_and_changes_the_digest():
    old = Plane.blank(256, 256, 3)
    new = old.put(0xFFFF, 5)
    assert sum(map(len, new.chunks)) == 256 * 256 * 3 // 8
    assert [a is b for a, b in zip(old.chunks, new.chunks, strict=True)] == [True] * 31 + [False]
    assert old[0xFFFF] == 0
    assert old.digest() != new.digest()


def test_what_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="8 does not fit in 3 bits"):
        Plane.blank(2, 2, 3).put(0, 8)
    with pytest.raises(IndexError):
        Plane.blank(2, 2, 3)[pack(0, 2)]
    with pytest.raises(ValueError, match="does not fit its size"):
        Plane(4, 4, 3, (b"short",))
