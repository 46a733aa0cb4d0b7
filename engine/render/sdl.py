"""The few calls of SDL that pygame does not offer, made on the copy of SDL that pygame loaded."""

import sys
from ctypes import CDLL, byref, c_char_p, c_int, c_void_p
from functools import cache
from pathlib import Path

import pygame

_SCANCODES = 512
_INIT_AUDIO = 0x10
_SIGNED_16_BITS = 0x8010


def keymap() -> dict[int, int]:
    """The key code that the player's layout gives each scancode. The display must be open."""
    return {scancode: _sdl().SDL_GetKeyFromScancode(scancode) for scancode in range(1, _SCANCODES)}


@cache
def scancode_name(scancode: int) -> str:
    """What a US keyboard has there, if anything."""
    name = _sdl().SDL_GetScancodeName
    name.restype = c_char_p
    return str(name(scancode), "utf-8")


def room_for(window: pygame.Window) -> pygame.Rect:
    """Where the inside of a window may lie: its monitor, less the taskbar and its own frame."""
    sdl = _sdl()
    sdl.SDL_GetWindowFromID.restype = c_void_p
    handle = c_void_p(sdl.SDL_GetWindowFromID(window.id))
    usable, frame = (c_int * 4)(), [c_int() for _ in range(4)]
    sdl.SDL_GetDisplayUsableBounds(sdl.SDL_GetWindowDisplayIndex(handle), usable)
    sdl.SDL_GetWindowBordersSize(handle, *map(byref, frame))
    (x, y, width, height), (top, left, bottom, right) = usable, (side.value for side in frame)
    return pygame.Rect(x + left, y + top, width - left - right, height - top - bottom)


def open_audio(rate: int) -> bool:
    """Opens the mixer's device as `pygame.mixer.init` would, but lets other threads run."""
    if _sdl().SDL_InitSubSystem(_INIT_AUDIO):
        return False
    if _library("SDL2_mixer").Mix_OpenAudio(rate, _SIGNED_16_BITS, 2, 512):
        _sdl().SDL_QuitSubSystem(_INIT_AUDIO)
        return False
    return True


def _sdl() -> CDLL:
    return _library("SDL2")


@cache
def _library(name: str) -> CDLL:
    if sys.platform == "win32":
        # By its whole path, since a packaged build has a second copy, which pygame does not use.
        return CDLL(str(Path(pygame.__file__).with_name(f"{name}.dll")))
    return CDLL(pygame.mixer.__file__)  # A search of a module covers all that it links to.
