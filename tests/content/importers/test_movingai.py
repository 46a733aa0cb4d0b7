from itertools import pairwise

import pytest

from engine.content.importers.auto_place import MARCH_TURNS
from engine.content.importers.import_map import import_map
from engine.content.importers.movingai import read_movingai
from engine.content.maps.layers import terrain_rows
from engine.content.maps.problems import WALKER, marches
from engine.errors import InputError
from engine.grid.astar import find_route
from engine.grid.position import distance, pack
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.rules.model.catalog import ATTACKS
from engine.rules.model.commands import Act
from engine.rules.model.land import land_of
from tests.content.samples import CATALOG, DATA, RETYPINGS, SOAK, needs_data

FOLDER = DATA / "movingai"
EXACT = "maze-128-128-1"
OCTILE = [
    "Berlin_1_256",
    "maze-32-32-2",
    "random-64-64-20",
    "room-64-64-8",
    "warehouse-10-20-10-2-1",
]
SMALL = "type octile\nheight 2\nwidth 3\nmap\n.@T\nGSW\n"


def _routes(name, every=1):
    """Our steps and the published length, for each of a map's routes."""
    land = land_of(read_movingai(FOLDER / f"{name}.map"), CATALOG)
    for line in (FOLDER / f"{name}-random-1.scen").read_text().splitlines()[1::every]:
        *_, x1, y1, x2, y2, length = line.split()
        route = find_route(
            land.footing(land.classes[WALKER]), pack(int(x1), int(y1)), pack(int(x2), int(y2))
        )
        assert all(
            distance(a, b) == 1 and land.can_stand(land.classes[WALKER], b)
            for a, b in pairwise(route.path)
        )
        assert route.cost == len(route.path) - 1
        yield route.cost, float(length)


@needs_data
def test_every_maze_route_has_its_published_length():
    ours, published = zip(*_routes(EXACT), strict=True)
    assert len(ours) == 1000
    assert ours == published


@needs_data
@pytest.mark.parametrize("name", OCTILE)
def test_routes_stay_within_the_bounds_that_diagonals_set(name):
    routes = list(_routes(name, every=1 if SOAK else 5))
    assert routes
    assert all(length - 1e-6 <= steps <= 2**0.5 * length + 1e-6 for steps, length in routes)


@needs_data
@pytest.mark.parametrize("name", [EXACT, *OCTILE])
def test_an_import_is_settled_fairly_and_close(name):
    gamemap, warnings = import_map(FOLDER / f"{name}.map", CATALOG, {})
    land = land_of(gamemap, CATALOG)
    assert warnings == []
    assert all(abs(ours - theirs) <= 1 for ours, theirs in zip(*marches(land), strict=True))
    marks = [pos for _, pos in gamemap.landmarks()]
    longest = max(
        find_route(land.footing(land.classes[WALKER]), a, b).cost for a in marks for b in marks
    )
    assert longest <= MARCH_TURNS * land.classes[WALKER].move


@needs_data
def test_bots_fight_a_match_to_its_end_in_berlin():
    gamemap, _ = import_map(FOLDER / "Berlin_1_256.map", CATALOG, {})
    seats = [Seat("normal"), Seat("normal")]
    match = Match.begin(make_setup(gamemap, CATALOG, seats), 1, seats)
    local_table(match).run()
    commands = [entry.command for entry in match.record.entries]
    assert match.is_over
    assert {act.side for act in commands if isinstance(act, Act) and act.action in ATTACKS} == {
        0,
        1,
    }


@pytest.mark.parametrize("retype", [str.encode, *RETYPINGS.values()])
def test_open_ground_is_grass_and_obstacles_are_wall(write, retype):
    rows = terrain_rows(read_movingai(write(retype(SMALL), "a.map")))
    assert rows == [["grass", "wall", "wall"], ["grass", "grass", "wall"]]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("width 3", "width 257", "line 3: width must be from 1 to 256"),
        ("GSW", "GS", "line 6: this row has 2 tiles"),
        ("GSW", "GS?", "line 6: '.' is not one of"),
        ("GSW\n", "", "has 1 rows, but its height is 2"),
        ("height 2\n", "", "needs 'height' and 'width'"),
    ],
)
def test_a_damaged_file_is_refused(write, old, new, said):
    with pytest.raises(InputError, match=said):
        read_movingai(write(SMALL.replace(old, new), "a.map"))
