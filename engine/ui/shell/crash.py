"""Surviving a fault in the game itself."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime

import pygame

from engine import __version__
from engine.disk import write_atomically
from engine.errors import FoglineError
from engine.folders import home
from engine.rules import RULES_VERSION
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App
from engine.ui.toolkit.dialog import Dialog


def recover(app: App, error: Exception) -> None:
    """Writes a report, and goes back to the title. A match in progress is in its autosave."""
    where = write_report(error, [type(screen).__name__ for screen in app.screens])
    app.window.set_clip(None)
    app.abandon()
    kept = tr("Any match in progress is kept: choose Continue to go on with it.")
    app.push(Dialog(app, tr("Fogline ran into a fault"), f"{kept}\n\n{where}"))


def write_report(error: Exception, screens: list[str]) -> str:
    """Returns the words that tell the player where the report is."""
    path = home() / "reports" / f"fault-{datetime.now():%Y-%m-%d-%H%M%S-%f}.txt"
    lines = [
        f"Fogline {__version__}, rules version {RULES_VERSION}",
        f"Python {platform.python_version()}, pygame {pygame.version.ver}, {platform.platform()}",
        f"Screens: {' > '.join(screens)}",
        "".join(traceback.format_exception(error)),
    ]
    with suppress(FoglineError):
        write_atomically(path, "\n".join(lines).encode(errors="replace"))
        return tr("A report is in {path}", path=path)
    return tr("No report could be written. The fault was: {error}", error=repr(error))
