"""`fogline play`"""

from pathlib import Path
from typing import Annotated

from typer import Context, Option

from engine.cli import options as flag
from engine.cli.match_flags import MatchFlags
from engine.content.maps.library import DEFAULT_MAP
from engine.play.lineup import Length, draw_lots, fresh_seed
from engine.play.match import Match
from engine.play.record import HUMAN


def play(
    ctx: Context,
    map_name: flag.MapName = DEFAULT_MAP,
    seats: flag.Seats = "human,normal",
    teams: flag.Teams = None,
    squads: flag.Squads = None,
    rules: flag.Rules = None,
    commanders: flag.Commanders = None,
    length: flag.MatchLength = Length.USUAL,
    budget: flag.Budget = None,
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
        flags = MatchFlags(
            map_name, seats, teams, squads, commanders, (HUMAN,), not no_fog, units, length, budget
        )
        seed = fresh_seed() if seed is None else seed
        setup, players = draw_lots(*flags.line_up(rules or flags.window_rules()), seed)
        match = Match.begin(setup, seed, players)
    run(ctx.obj, lambda app: reopen(app, match, load.resolve() if load else None))
