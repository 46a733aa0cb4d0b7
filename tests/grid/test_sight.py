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


def test_sight_at_the_corners_of_the_largest_map():
    ground = land(256, 256, seed=3)
    for origin in ((0, 0), (255, 0), (0, 255), (255, 255)):
        check_sight(ground, origin, 7)
