from hypothesis import given
from hypothesis import strategies as st

from engine.grid.position import pack, unpack
from engine.grid.sight import Sightlines
from tests.grid.naive import land, lands, tiles_of


def check_sight(ground, origin, radius):
    walls = ground.layer({tile: not cost for tile, cost in ground.costs.items()})
    lines = Sightlines(ground.grid, ground.layer(ground.heights), walls)
    near = [t for t in ground.costs if abs(t[0] - origin[0]) + abs(t[1] - origin[1]) <= radius]
    seen = [unpack(pos) for pos in ground.grid.positions(lines.within(pack(*origin), radius))]
    assert seen == [tile for tile in near if ground.sees(origin, tile)]
    assert seen == [
        tile for tile in near if ground.grid.has(lines.within(pack(*tile), radius), pack(*origin))
    ]


@given(lands, st.integers(0, 7), st.data())
def test_sight_agrees_with_a_sampled_line_and_is_mutual(ground, radius, data):
    check_sight(ground, data.draw(tiles_of((ground.width, ground.height))), radius)


@given(lands, st.integers(0, 7), st.data())
def test_sight_mended_after_a_change_of_walls_is_sight_worked_out_afresh(ground, radius, data):
    tiles, heights = tiles_of((ground.width, ground.height)), ground.layer(ground.heights)
    changed = data.draw(st.sets(tiles, max_size=8))
    old = ground.layer({tile: not cost for tile, cost in ground.costs.items()})
    new = ground.layer(
        {tile: (not cost) ^ (tile in changed) for tile, cost in ground.costs.items()}
    )
    mended = Sightlines(ground.grid, heights, new, Sightlines(ground.grid, heights, old))
    fresh = Sightlines(ground.grid, heights, new)
    for origin in [*changed, data.draw(tiles)]:
        assert mended.within(pack(*origin), radius) == fresh.within(pack(*origin), radius)


def test_sight_at_the_corners_of_the_largest_map():
    ground = land(256, 256, seed=3)
    for origin in ((0, 0), (255, 0), (0, 255), (255, 255)):
        check_sight(ground, origin, 7)
