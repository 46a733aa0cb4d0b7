"""What every map made for the standard rules is held to, whether drawn or generated."""

from msgspec.structs import replace

from engine.content.maps.layers import bare_map, terrain_rows
from engine.content.maps.problems import problems
from engine.content.unit_data import built_in_catalog
from engine.play.lineup import make_setup
from engine.play.record import Seat
from engine.rules.model.catalog import STANDARD
from engine.rules.model.land import land_of
from engine.rules.queries.mine_solver import needs_no_guess
from engine.rules.referee import start

CATALOG = built_in_catalog(STANDARD)


def assert_suits_standard(gamemap, seeds=range(5)):
    assert problems(gamemap, CATALOG) == []
    assert problems(without_bridges(gamemap), CATALOG) == []
    land = land_of(gamemap, CATALOG)
    grid = land.grid
    assert len(gamemap.beacons) >= 4
    assert not land.minefields & grid.bits(gamemap.beacons)
    assert (grid.surround(land.minefields) & grid.bits(gamemap.beacons)).bit_count() >= 2
    assert all(8 <= len(field.tiles) <= 16 for field in gamemap.minefields)
    seats = [Seat("normal")] * len(gamemap.camps)
    setup = make_setup(gamemap, CATALOG, seats)
    for seed in seeds:
        mines = start(setup, seed)[0].mines
        for field in gamemap.minefields:
            layout = [pos for pos in field.tiles if pos in mines]
            assert len(layout) == field.mines > 0
            assert needs_no_guess(land, field, layout)


def without_bridges(gamemap):
    rows = [
        ["water" if name == "bridge" else name for name in row] for row in terrain_rows(gamemap)
    ]
    ground = bare_map("", rows, [])
    return replace(gamemap, legend=ground.legend, terrain=ground.terrain)
