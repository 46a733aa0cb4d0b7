"""`fogline play`"""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

from engine.cli import options as flag
from engine.content.maps.library import DEFAULT_MAP
from engine.play.lineup import fresh_seed
from engine.play.match import Match
from engine.play.record import HUMAN


def play(
    ctx: Context,
    map_name: flag.MapName = DEFAULT_MAP,
    seats: flag.Seats = "human,normal",
    teams: flag.Teams = None,
    squads: flag.Squads = None,
    units: flag.Units = None,
    seed: flag.Seed = None,
    no_fog: flag.NoFog = False,
    load: Annotated[Path | None, Option(metavar="SAVE", help="Go on with a saved match.")] = None,
) -> None:
    """Play a match in a window. Two or more human seats take turns at it."""
    from engine.ui.menus.load_screen import reopen
    from engine.ui.menus.local_match import read_local_save
    from engine.ui.shell.launch import run

    if load:
        match = read_local_save(load)
    else:
        setup, players = flag.line_up(
            map_name, seats, teams, squads, people=(HUMAN,), fog=not no_fog, units=units
        )
        match = Match.begin(setup, fresh_seed() if seed is None else seed, players)
    run(ctx.obj, lambda app: reopen(app, match, load.resolve() if load else None))
