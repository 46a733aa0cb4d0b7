"""Fogline's command line: the one place where the engine and the network meet.

Imports wait until they are needed. Headless commands never load pygame, and neither the title
screen nor a bot's process, which imports this file again, loads the commands.
"""

import errno
import os
import sys
from collections.abc import Callable
from io import TextIOWrapper
from typing import TYPE_CHECKING, Annotated

from engine import __version__
from engine.errors import FoglineError
from engine.ui.shell import file_warnings

if TYPE_CHECKING:
    from typer import Typer

    from engine.play.lan.interface import Lan, Room

_INTERRUPTED = 130
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_OUTPUT_ERRORS = *_CLOSED_PIPE, errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF


def print_error(error: FoglineError) -> None:
    print(f"fogline: {error}", file=sys.stderr)


def show_error(error: FoglineError) -> None:
    """For a program that has no console."""
    import pygame

    pygame.display.message_box("Fogline", str(error), "error")


@file_warnings.kept()
def main(report: Callable[[FoglineError], None] = print_error) -> None:
    # On Windows, output sent to a file or a pipe is in a code page that lacks most characters.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            if sys.argv[1:]:
                commands()(prog_name="fogline")
            else:
                _open_title()
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except FoglineError as error:
        report(error)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except OSError as error:
        # Every file that the game opens reports its own failures, so this is standard output.
        if error.errno is None or error.errno not in _OUTPUT_ERRORS or error.filename:
            raise
        if error.errno not in _CLOSED_PIPE:
            cause = os.strerror(error.errno).lower()
            print(f"fogline: the output cannot be written: {cause}", file=sys.stderr)
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def commands() -> "Typer":
    from typer import Exit, Option, Typer

    from engine.cli import arena, campaign, expedition, maps, puzzle
    from engine.cli.commanders import commanders
    from engine.cli.edit import edit
    from engine.cli.play import play
    from engine.cli.replay import replay
    from net.cli import Commands
    from net.online import cli as online
    from net.server.cli import admin, serve

    app = Typer(
        help="An isometric squad tactics game. With no command, it opens the title screen.",
        context_settings={"obj": _connect},
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )

    def tell_version(is_asked: bool) -> None:
        if is_asked:
            print(f"fogline {__version__}")
            raise Exit

    @app.callback()
    def options(
        version: Annotated[
            bool, Option("--version", help="Show the version and exit.", callback=tell_version)
        ] = False,
    ) -> None:
        pass

    for command in play, replay, edit, commanders:
        app.command()(command)
    app.add_typer(Commands(_open_lan).app)
    app.command()(serve)
    app.add_typer(online.app, name="online")
    app.add_typer(admin, name="admin")
    app.add_typer(arena.app)
    app.add_typer(maps.app, name="map")
    app.add_typer(campaign.app, name="campaign")
    app.add_typer(expedition.app, name="expedition")
    app.add_typer(puzzle.app, name="puzzle")
    return app


def _connect() -> "Lan":
    from net.cli import open_network

    return open_network()


def _open_title() -> None:
    from engine.ui.shell.launch import run

    run(_connect)


def _open_lan(lan: "Lan", room: "Room | None") -> None:
    from engine.ui.lan.opening import open_lan

    open_lan(lan, room)


if __name__ == "__main__":
    main()
