from hypothesis import given
from hypothesis import strategies as st

from engine.grid.astar import find_route
from engine.grid.position import pack, unpack
from engine.grid.reach import flood, reach
from tests.grid.naive import land, lands, tiles_of


@st.composite
def trips(draw):
    ground = draw(lands)
    tiles = tiles_of((ground.width, ground.height))
    start = draw(tiles)
    return ground, start, draw(tiles), draw(st.sets(tiles, max_size=4)) - {start}


def check_range(ground, start, budget, blocked=()):
    grid = ground.grid
    found = reach(ground.footing(), pack(*start), budget, grid.bits(pack(*t) for t in blocked))
    best = ground.dijkstra(start, blocked, budget)
    assert {unpack(pos): found.cost(pos) for pos in grid.positions(found.tiles)} == best
    for tile, cost in best.items():
        path = [unpack(pos) for pos in found.path(pack(*tile))]
        assert (path[0], path[-1], ground.path_cost(path)) == (start, tile, cost)
        assert not set(path) & set(blocked)


@given(trips(), st.integers(0, 9))
def test_range_agrees_with_dijkstra(trip, budget):
    ground, start, _, blocked = trip
    check_range(ground, start, budget, blocked)


def test_range_at_the_corners_of_the_largest_map():
    ground = land(256, 256, seed=1)
    ground.climb = 7
    for start in ((0, 0), (255, 0), (0, 255), (255, 255)):
        check_range(ground, start, 9)


def test_range_near_and_far_from_the_only_hill():
    ground = land(20, 5, seed=2)
    ground.heights = {(x, y): 2 * (x == 10) for x, y in ground.heights}
    for ground.climb, ground.uphill in (1, 0), (2, 1):
        for x in range(20):
            check_range(ground, (x, 2), 4)


@given(trips())
def test_a_star_and_flood_agree_with_dijkstra(trip):
    ground, start, goal, blocked = trip
    footing, closed = ground.footing(), [pack(*tile) for tile in blocked]
    best = ground.dijkstra(start, blocked).get(goal)
    flooded = flood(footing, ground.grid.bit(pack(*start)), blocked=ground.grid.bits(closed))
    route = find_route(footing, pack(*start), pack(*goal), closed)
    assert flooded.cost(pack(*goal)) == best
    assert (route and route.cost) == best
    if route:
        path = [unpack(pos) for pos in route.path]
        assert (path[0], path[-1], ground.path_cost(path)) == (start, goal, best)
        assert not set(path) & blocked


def test_no_route_wraps_round_the_largest_map():
    ground = land(256, 256, seed=0)
    ground.climb = 7
    ground.costs = {(x, y): int(y in (0, 255)) for x, y in ground.costs}
    footing = ground.footing()
    assert find_route(footing, pack(0, 255), pack(1, 0)) is None
    assert find_route(footing, pack(0, 0), pack(255, 0)).path == tuple(range(0, 1 << 16, 256))
