"""Opening the window."""

import os
import warnings
from contextlib import suppress

import pygame
from pygame import Surface

from engine.errors import FoglineError
from engine.render.sprites.recolour import Paints
from engine.ui.shell.settings import Settings

_NO_SCREEN = ("offscreen", "dummy", "evdev")


def open_window(settings: Settings) -> Surface:
    """Raises FoglineError on a machine with no display."""
    try:
        pygame.display.init()
        # With no display, SDL falls back to a driver that shows nothing, and would seem to hang.
        if pygame.display.get_driver() in _NO_SCREEN and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("no display was found")
        paints = Paints()
        pygame.display.set_icon(paints.enlarged("icon/beacon", paints.tint(), 4).image)
        pygame.display.set_caption("Fogline")
        pygame.key.set_repeat(320, 70)
        if settings.fullscreen:
            return pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        return pygame.display.set_mode((settings.width, settings.height), pygame.RESIZABLE)
    except pygame.error as error:
        raise FoglineError(
            f"cannot open a window: {error}\n"
            "'fogline sim', 'host --headless' and 'join --headless' run without one."
        ) from error


def flash_window() -> None:
    """In the taskbar, until the player comes back. Not every system has a way to."""
    # pygame deprecates this, but has no other way to the window that `set_mode` opened.
    with (
        warnings.catch_warnings(action="ignore", category=DeprecationWarning),
        suppress(pygame.error),
    ):
        pygame.Window.from_display_module().flash(pygame.FLASH_UNTIL_FOCUSED)
