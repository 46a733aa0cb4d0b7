"""Fogline's command line: the one place where the engine and the network meet."""

import sys

from typer import Typer

from engine.cli import maps
from engine.cli.replay import replay
from engine.errors import FoglineError

app = Typer(
    help="An isometric squad tactics game. With no command, it opens the title screen.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(replay)
app.add_typer(maps.app, name="map")


def main() -> None:
    try:
        app(prog_name="fogline")
    except FoglineError as error:
        print(f"fogline: {error}", file=sys.stderr)
        sys.exit(error.exit_status)


if __name__ == "__main__":
    main()
