"""A small map of the tests' own, so that tuning the built-in ones changes nothing here."""

import os
from functools import cache

from msgspec.structs import replace

from engine.content.maps.layers import bare_map
from engine.content.unit_data import built_in_catalog
from engine.grid.position import Facing, pack
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import EndTurn, Move
from engine.rules.model.gamemap import Camp, Minefield, Post
from engine.rules.serial.codec import encode
from net.protocol import limits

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


def line_up(controls="remote,remote", teams=None, rounds=5, rules="classic"):
    seats = [Seat(control) for control in controls.split(",")]
    return make_setup(
        field(rounds=rounds), built_in_catalog(rules), seats, teams, undo=False
    ), seats


@cache
def long_match():
    """Far-sighted units pacing a tall map pass the real limit in a few hundred commands."""
    catalog = built_in_catalog(CLASSIC)
    classes = (replace(kind, sight=20, move=20) for kind in catalog.classes)
    catalog = replace(catalog, classes=tuple(classes))
    posts = (Post("guard", pack(25, y), Facing.EAST) for y in (50, 200))
    gamemap = replace(
        bare_map("Tall", [["grass"] * 64] * 256),
        camps=tuple(Camp((), (), 0, posts=(post,)) for post in posts),
        beacons=(pack(0, 0), pack(0, 9), pack(0, 18)),
        round_limit=150,
    )
    seats = [Seat("remote")] * 2
    match = Match.begin(make_setup(gamemap, catalog, seats, undo=False), 1, seats)
    while match.status.round < 148:
        side = match.status.side
        (unit,) = match.view(side).members(side)
        steps = [pack(x, unit.pos & 255) for x in range(25, 40)]
        match.play(Move(side, unit.id, tuple(steps if unit.pos == steps[0] else steps[::-1])))
        if match.status.side == side:
            match.play(EndTurn(side))
    assert len(encode(match.record)) > limits.HOST_FRAME_BYTES
    return match
