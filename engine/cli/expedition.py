"""`fogline expedition ...`"""

import sys
from typing import Annotated

from typer import Context, Option, Typer

from engine.ai.registry import find_bot
from engine.cli.options import Json, print_json
from engine.content.expedition.rulebook import built_in_rulebook
from engine.errors import InputError
from engine.play.expedition.trial import play_run
from engine.rules.rng import MAX_SEED

app = Typer(help="Play or measure an expedition.", no_args_is_help=True, rich_markup_mode=None)


def _level(level: int | None) -> int | None:
    levels = len(built_in_rulebook().tables.levels)
    if level is not None and not 1 <= level <= levels:
        raise InputError(f"an expedition's level is 1 to {levels}, not {level}")
    return level


@app.command()
def play(
    ctx: Context,
    seed: Annotated[
        int | None, Option(min=0, max=MAX_SEED, metavar="N", help="Decides the road.")
    ] = None,
    level: Annotated[
        int | None,
        Option(metavar="N", callback=_level, help="How hard it is. It need not be unlocked."),
    ] = None,
) -> None:
    """Open the expedition under way in a window. --seed or --level starts a new one."""
    from engine.ui.expedition.opening import expedition_screen
    from engine.ui.shell.launch import run

    run(ctx.obj, lambda app: expedition_screen(app, seed, level))


@app.command()
def trial(
    bot: Annotated[str, Option(metavar="NAME", help="Fights the battles.")] = "normal",
    games: Annotated[int, Option(min=1, metavar="N", help="How many runs.")] = 20,
    seed: Annotated[int, Option(min=0, max=MAX_SEED, metavar="N", help="The first run's.")] = 0,
    level: Annotated[int, Option(metavar="N", callback=_level)] = 1,
    as_json: Json = False,
) -> None:
    """Play whole expeditions with a bot, and count its wins."""
    book, player, runs = built_in_rulebook(), find_bot(bot), []
    out = sys.stderr if as_json else sys.stdout
    for number in range(games):
        run = play_run(book, (seed + number) & MAX_SEED, level, player)
        runs.append({"seed": run.seed, "won": run.won, "battles": run.battles})
        fate = "won" if run.won else f"lost in {run.stretch.region.name}"
        print(f"seed {run.seed}: {fate} after {run.battles} battles", file=out, flush=True)
    print(f"{bot} won {sum(bool(r['won']) for r in runs)} of {games} at level {level}", file=out)
    if as_json:
        print_json({"runs": runs})
