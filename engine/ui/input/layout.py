"""The player's keyboard layout: which key is where, and what is printed on it.

A position is named by what a US keyboard has there. So on a French one, Z is at position `w`.
"""

from collections.abc import Mapping

import pygame
from pygame import Event

from engine.render import sdl
from engine.ui.i18n.translate import mark, tr

_NO_CHARACTER = 1 << 30
"""SDL sets this bit in the code of a key that types nothing, such as an arrow or an accent."""
_NAMES = {
    "return": mark("Enter", "key"),
    "escape": mark("Esc", "key"),
    "backspace": mark("Bksp", "key"),
    "space": mark("Space", "key"),
    "tab": mark("Tab", "key"),
    "up": mark("Up", "key"),
    "down": mark("Down", "key"),
    "left": mark("Left", "key"),
    "right": mark("Right", "key"),
    "insert": mark("Insert", "key"),
    "delete": mark("Del", "key"),
    "home": mark("Home", "key"),
    "end": mark("End", "key"),
    "pageup": mark("PgUp", "key"),
    "pagedown": mark("PgDn", "key"),
}


class Layout:
    def __init__(self, keymap: Mapping[int, int]) -> None:
        """From each scancode to its key code."""
        first_last = sorted(keymap.items(), reverse=True)
        self._codes = {_position(scancode): code for scancode, code in first_last}
        self._positions = {code: _position(scancode) for scancode, code in first_last if code}

    def position(self, press: Event) -> str:
        """A key that a program presses may come with no scancode."""
        scancode = getattr(press, "scancode", 0)
        return _position(scancode) if scancode else self._positions.get(press.key, "")

    def find(self, name: str) -> str:
        """The position of the key that pygame calls this, if the layout has one."""
        try:
            return self._positions.get(pygame.key.key_code(name), "")
        except ValueError:
            return ""

    def latin(self, position: str) -> str:
        """What a shortcut knows a key by: its letter, or in another alphabet its position's."""
        printed = self._character(position)
        return printed if printed and printed.isascii() and not position.isdigit() else position

    def caption(self, position: str) -> str:
        if printed := self._character(position):
            # The capital of ß is two letters, and is not on the key.
            return printed.upper() if len(printed.upper()) == 1 else printed
        return tr(_NAMES[position]) if position in _NAMES else position.title()

    def _character(self, position: str) -> str:
        code = self._codes.get(position, 0)
        return chr(code).strip() if code < _NO_CHARACTER and chr(code).isprintable() else ""


def _position(scancode: int) -> str:
    return sdl.scancode_name(scancode).lower() or f"key {scancode}"
