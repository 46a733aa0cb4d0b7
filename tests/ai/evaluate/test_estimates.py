"""The bots' own sums, against the rules' or the truth."""

import pytest
from msgspec.structs import replace

from engine.ai.belief.mine_odds import CERTAIN, mine_odds
from engine.ai.evaluate.walks import Walks
from engine.ai.strategy.distances import NO_WAY, distances_to
from engine.content.generator import generate
from engine.content.unit_data import built_in_catalog
from engine.grid.astar import find_route
from engine.grid.position import pack
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import EndTurn, Move
from engine.rules.model.gamemap import Minefield
from engine.rules.model.land import Land
from engine.rules.queries.checks import check_path
from engine.rules.queries.options import Moves
from tests.ai.boards import board


@pytest.mark.parametrize("kind", ["guard", "rider", "scout", "kite"])
def test_routes_cost_what_a_star_says(kind):
    catalog = built_in_catalog(CLASSIC)
    land = Land(replace(generate(14, 14, 9, 2, catalog), minefields=()), catalog)
    goal = land.map.beacons[0]
    routes = distances_to(land, land.classes[kind], (goal,))
    for pos in land.grid.positions(land.walkable):
        route = find_route(land.footing(land.classes[kind]), pos, goal)
        assert routes.cost(pos) == (route.cost if route else NO_WAY)


def test_walks_end_where_the_rules_allow_and_nowhere_else():
    view = board("R.%.#... .KG~~.g. %%..#... ..S.....").view(0)
    for unit in view.members(0):
        walks = Walks(view, unit, {pack(1, 0): 50, pack(3, 2): 20})
        assert set(walks.stops) == {unit.pos, *view.land.grid.positions(Moves(view, unit).stops)}
        for pos in set(walks.stops) - {unit.pos}:
            for walk in filter(None, (walks.stops[pos], walks.charge(pos))):
                assert check_path(view, unit, walk.path) is None


@pytest.mark.parametrize("seed", range(12))
def test_numbers_along_a_field_give_its_mines_away(seed):
    field = Minefield(tuple(pack(x, 1) for x in range(1, 7)), 2)
    match = board("R.......#g .........# ", seed=seed, minefields=(field,))
    assert 0 < min(mine_odds(match.view(0)).values()) < CERTAIN
    for xs in (range(5), range(4, 8)):
        match.play(Move(0, 0, tuple(pack(x, 0) for x in xs)))
        match.play(EndTurn(0))
        match.play(EndTurn(1))
    assert mine_odds(match.view(0)) == dict.fromkeys(match.view(None).mines, CERTAIN)
