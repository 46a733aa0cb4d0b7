"""A small map of the tests' own, so that tuning the built-in ones changes nothing here."""

import os

from msgspec.structs import replace

from engine.content.maps.layers import bare_map
from engine.content.unit_data import standard_catalog
from engine.grid.position import pack
from engine.play.lineup import make_setup
from engine.play.record import Seat
from engine.rules.model.gamemap import Camp, Minefield

SOAK = os.environ.get("FOGLINE_SOAK") == "1"
SQUAD = ("guard", "archer", "sapper")


def field(sides=4, rounds=5, title="Test field"):
    corners = [(0, 0), (7, 7), (0, 7), (7, 0)][:sides]
    zones = [tuple(pack(x + i, y + j) for i in (0, 1) for j in (0, 1)) for x, y in corners]
    return replace(
        bare_map(title, [["grass"] * 9] * 9),
        camps=tuple(Camp(zone, SQUAD, 300) for zone in zones),
        beacons=(pack(4, 1), pack(4, 4), pack(4, 7)),
        minefields=(Minefield(tuple(pack(x, 3) for x in range(2, 7)), 2),),
        target_score=9999,
        round_limit=rounds,
    )


def line_up(controls="remote,remote", teams=None, rounds=5):
    seats = [Seat(control) for control in controls.split(",")]
    return make_setup(field(rounds=rounds), standard_catalog(), seats, teams, undo=False), seats
