"""The window as the desktop knows it: its size, its monitor and its density of pixels."""

import os
from contextlib import suppress

import pygame
from pygame import Event, Rect, Surface

from engine.errors import FoglineError
from engine.render import sdl
from engine.render.sprites.recolour import Paints
from engine.ui.shell.settings import Settings

_NO_SCREEN = ("offscreen", "dummy", "evdev")
_LEAST_SIZE = 640, 360
_HINTS = {
    # Windows then measures in scaled units as macOS does, and neither stretches the picture.
    "SDL_WINDOWS_DPI_SCALING": "1",
    # The game draws what an input method is composing, but not its list of candidates.
    "SDL_IME_SHOW_UI": "1",
}


class GameWindow:
    """Its size is kept in the desktop's units, which at 150% are a pixel and a half each."""

    def __init__(self, settings: Settings) -> None:
        """Raises FoglineError on a machine with no display."""
        self.is_shown = True
        self._settings = settings
        self._is_fullscreen = False
        self._typing_at: Rect | None = None
        try:
            self._window = _open((settings.width, settings.height))
        except pygame.error as error:
            raise FoglineError(
                f"cannot open a window: {error}\n"
                "'fogline sim', 'host --headless' and 'join --headless' run without one."
            ) from error
        self.apply_settings()

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    @property
    def density(self) -> float:
        """Pixels to each of the desktop's units."""
        return self.surface.width / self._window.size[0]

    def apply_settings(self) -> None:
        if self._settings.fullscreen and not self._is_fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._is_fullscreen and not self._settings.fullscreen:
            self._window.set_windowed()
        self._is_fullscreen = self._settings.fullscreen

    def notice(self, event: Event) -> None:
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN):
            self.is_shown = False
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN):
            self.is_shown = True
        elif event.type == pygame.WINDOWSIZECHANGED and not self._is_fullscreen:
            size = map(max, self._window.size, _LEAST_SIZE)
            self._settings.width, self._settings.height = size

    def take_text(self, pixels: Rect | None) -> None:
        """Turns text input on for a field, or off, so that no input method swallows a shortcut."""
        if pixels == self._typing_at:
            return
        if pixels is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.set_text_input_rect([side / self.density for side in pixels])
            if self._typing_at is None:
                pygame.key.start_text_input()
        self._typing_at = pixels

    def flash(self) -> None:
        """In the taskbar, until the player comes back. Not every system has a way to."""
        with suppress(pygame.error):
            self._window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def icon(size: int) -> Surface:
    paints = Paints()
    beacon = paints.enlarged("icon/beacon", paints.tint(), size // 16).image
    square = Surface((size, size), pygame.SRCALPHA)
    square.blit(beacon, beacon.get_rect(center=square.get_rect().center))
    return square


def _open(size: tuple[int, int]) -> pygame.Window:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    pygame.display.init()
    has_screen = pygame.display.get_driver() not in _NO_SCREEN
    # With no display, SDL falls back to a driver that shows nothing, and would seem to hang.
    if not has_screen and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("no display was found")
    window = pygame.Window(
        "Fogline", size, pygame.WINDOWPOS_CENTERED, resizable=True, allow_high_dpi=True
    )
    window.set_icon(icon(64))
    pygame.key.set_repeat(320, 70)
    pygame.key.stop_text_input()
    if has_screen and (room := sdl.room_for(window)):
        opened = Rect(window.position, size)
        if (place := fitted(opened, room)) != opened:
            window.size = place.size
            # An X11 window manager has placed it already, and would add the frame a second time.
            if pygame.display.get_driver() != "x11" or min(opened.topleft) < 0:
                window.position = place.topleft
    return window


def fitted(window: Rect, room: Rect) -> Rect:
    """Moved into the room, and made smaller in the same shape if it must be."""
    is_too_large = window.width > room.width or window.height > room.height
    return window.fit(room) if is_too_large else window.clamp(room)
