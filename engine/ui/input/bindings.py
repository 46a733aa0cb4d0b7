"""What the player can mean, and the keys and pad buttons that mean it."""

from enum import StrEnum, auto
from typing import NamedTuple

import pygame

from engine.ui.i18n.translate import mark


class Intent(StrEnum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    CANCEL = auto()
    MENU = auto()
    NEXT_UNIT = auto()
    END_TURN = auto()
    FLAG = auto()
    UNDO = auto()
    DANGER = auto()
    HINT = auto()
    MAP = auto()
    LOG = auto()
    GUIDE = auto()
    SAVE = auto()
    CHAT = auto()
    PING = auto()
    PAN_UP = auto()
    PAN_DOWN = auto()
    PAN_LEFT = auto()
    PAN_RIGHT = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    FULLSCREEN = auto()
    POWER = auto()
    BLAZE = auto()
    RECAP = auto()
    EXPLAIN = auto()


class Binding(NamedTuple):
    label: str
    key: str
    """As `pygame.key.name` gives it."""
    pad: str = ""


DEFAULTS = {
    Intent.UP: Binding(mark("Up"), "up", "d-up"),
    Intent.DOWN: Binding(mark("Down"), "down", "d-down"),
    Intent.LEFT: Binding(mark("Left"), "left", "d-left"),
    Intent.RIGHT: Binding(mark("Right"), "right", "d-right"),
    Intent.CONFIRM: Binding(mark("Confirm"), "return", "a"),
    Intent.CANCEL: Binding(mark("Back"), "escape", "b"),
    Intent.MENU: Binding(mark("Menu"), "p", "start"),
    Intent.NEXT_UNIT: Binding(mark("Next unit"), "tab", "rb"),
    Intent.END_TURN: Binding(mark("End turn"), "space", "y"),
    Intent.FLAG: Binding(mark("Flag"), "f", "x"),
    Intent.UNDO: Binding(mark("Undo"), "z"),
    Intent.DANGER: Binding(mark("Danger"), "r", "lb"),
    Intent.HINT: Binding(mark("Hint"), "h"),
    Intent.MAP: Binding(mark("Large map"), "m", "back"),
    Intent.LOG: Binding(mark("Battle log"), "l"),
    Intent.GUIDE: Binding(mark("Guide"), "f1"),
    Intent.SAVE: Binding(mark("Save"), "f5"),
    Intent.CHAT: Binding(mark("Chat"), "c"),
    Intent.PING: Binding(mark("Ping"), "g"),
    Intent.PAN_UP: Binding(mark("Pan up"), "w"),
    Intent.PAN_DOWN: Binding(mark("Pan down"), "s"),
    Intent.PAN_LEFT: Binding(mark("Pan left"), "a"),
    Intent.PAN_RIGHT: Binding(mark("Pan right"), "d"),
    Intent.ZOOM_IN: Binding(mark("Zoom in"), "=", "rt"),
    Intent.ZOOM_OUT: Binding(mark("Zoom out"), "-", "lt"),
    Intent.TURN_LEFT: Binding(mark("Turn left"), "q"),
    Intent.TURN_RIGHT: Binding(mark("Turn right"), "e", "r3"),
    Intent.FULLSCREEN: Binding(mark("Fullscreen"), "f11"),
    Intent.POWER: Binding(mark("Commander's power"), "v", "l3"),
    Intent.BLAZE: Binding(mark("Name the blaze, or claim"), "b"),
    Intent.RECAP: Binding(mark("Watch again"), "t"),
    Intent.EXPLAIN: Binding(mark("Explain the panels"), "i"),
}

DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}
PANS = {
    Intent.PAN_UP: (0, -1),
    Intent.PAN_DOWN: (0, 1),
    Intent.PAN_LEFT: (-1, 0),
    Intent.PAN_RIGHT: (1, 0),
}

PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "l3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "r3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "d-up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "d-down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "d-left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "d-right",
}

_SHORT_NAMES = {"return": "Enter", "escape": "Esc", "backspace": "Bksp"}


class Bindings:
    """One device's buttons. `changes` holds the player's departures from the defaults."""

    def __init__(self, changes: dict[Intent, str], pad: bool) -> None:
        self._changes = changes
        self._pad = pad

    def button(self, intent: Intent) -> str:
        """A default gives way to the player's own use of its button, which may be the older."""
        default = DEFAULTS[intent].pad if self._pad else DEFAULTS[intent].key
        return self._changes.get(intent, "" if default in self._changes.values() else default)

    def intent(self, button: str) -> Intent | None:
        return next((intent for intent in Intent if button and self.button(intent) == button), None)

    def caption(self, intent: Intent) -> str:
        button = self.button(intent)
        return _SHORT_NAMES.get(button) or (
            button.upper() if self._pad and len(button) < 3 else button.title()
        )

    def bind(self, intent: Intent, button: str) -> bool:
        """Swaps with whatever had the button. False if that would leave the menus unusable."""
        old, other = self.button(intent), self.intent(button)
        if not old and (other in DIRECTIONS or other in (Intent.CONFIRM, Intent.CANCEL)):
            return False
        if other is not None:
            self._changes[other] = old
        self._changes[intent] = button
        return True
