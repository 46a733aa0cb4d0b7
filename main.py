"""Fogline's command line: the one place where the engine and the network meet.

pygame is imported only when a window opens, so that headless commands never load it.
"""

import os
import sys

from typer import Context, Typer

from engine.cli import arena, campaign, maps
from engine.cli.edit import edit
from engine.cli.play import play
from engine.cli.replay import replay
from engine.errors import FoglineError
from engine.play.lan import Lan, Room
from net.cli import Commands, open_network

_INTERRUPTED = 130

app = Typer(
    help="An isometric squad tactics game. With no command, it opens the title screen.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback(invoke_without_command=True)
def title(ctx: Context) -> None:
    ctx.obj = open_network
    if ctx.invoked_subcommand is None:
        from engine.ui.launch import open_title

        open_title(open_network())


def open_lan_window(lan: Lan, room: Room | None) -> None:
    from engine.ui.lan.launch import open_lan

    open_lan(lan, room)


app.command()(play)
app.command()(play)
app.add_typer(Commands(open_lan_window).app)
app.add_typer(arena.app)
app.command()(replay)
app.command()(edit)
app.add_typer(maps.app, name="map")
app.add_typer(campaign.app, name="campaign")


def main() -> None:
    try:
        try:
            app(prog_name="fogline")
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except FoglineError as error:
        print(f"fogline: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


if __name__ == "__main__":
    main()
