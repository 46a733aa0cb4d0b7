"""Checking who wants to play what, before a match begins."""

import secrets
from collections.abc import Sequence

from engine.content.maps.problems import squad_problem
from engine.errors import InputError
from engine.play.record import MAX_SEED, Seat
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import land_of
from engine.rules.model.setup import Setup


def make_setup(
    gamemap: GameMap,
    catalog: Catalog,
    seats: Sequence[Seat],
    teams: Sequence[int] | None = None,
    *,
    fog: bool = True,
    undo: bool = True,
) -> Setup:
    """Without teams, it is every side for itself. Raises InputError if they do not fit the map."""
    teams = range(len(seats)) if teams is None else teams
    if len(teams) != len(seats):
        raise InputError(f"there are {len(seats)} seats but {len(teams)} teams; give one a seat")
    try:
        setup = Setup(gamemap, catalog, tuple(teams), fog, undo)
    except ValueError as error:
        raise InputError(str(error)) from error
    land = land_of(gamemap, catalog)
    for seat, camp in zip(seats, gamemap.camps, strict=False):
        if seat.squad and camp.zone and (problem := squad_problem(land, camp, seat.squad.kinds)):
            raise InputError(
                f"the squad {seat.squad.name!r} cannot play {gamemap.title}: {problem}"
            )
    return setup


def fresh_seed() -> int:
    """Too large to search for: the seed places the mines."""
    return secrets.randbelow(MAX_SEED >> 10)
