"""What the player can mean, and the keys and pad buttons that mean it."""

from enum import StrEnum, auto
from string import ascii_lowercase
from typing import NamedTuple

import pygame

from engine.ui.i18n.translate import mark, tr
from engine.ui.input.layout import Layout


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
    """As it is on a US keyboard."""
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
    Intent.RECAP: Binding(mark("Watch again"), "o"),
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
_PAD_NAMES = {
    "d-up": mark("D-Up", "pad"),
    "d-down": mark("D-Down", "pad"),
    "d-left": mark("D-Left", "pad"),
    "d-right": mark("D-Right", "pad"),
}
"""The other buttons go by what is printed on them, which is the same in every country."""

_BY_POSITION = (*PANS, Intent.TURN_LEFT, Intent.TURN_RIGHT)
"""These lie under the left hand. The rest are remembered by what is printed on them."""
_ALSO_PRINTED = {Intent.ZOOM_IN: "+"}
_POSITION = "position "


class Bindings:
    """A pad's buttons. `changes` holds the player's departures from the defaults, as saved."""

    def __init__(self, changes: dict[Intent, str]) -> None:
        self._changes = changes
        self._defaults = {intent: binding.pad for intent, binding in DEFAULTS.items()}

    def button(self, intent: Intent) -> str:
        """A default gives way to the player's own use of its button, which may be the older."""
        if intent in self._changes:
            return self._read(self._changes[intent])
        default = self._defaults[intent]
        return "" if default in map(self._read, self._changes.values()) else default

    def intent(self, button: str) -> Intent | None:
        return next((intent for intent in Intent if button and self.button(intent) == button), None)

    def caption(self, intent: Intent) -> str:
        button = self.button(intent)
        if button in _PAD_NAMES:
            return tr(_PAD_NAMES[button])
        return button.upper() if len(button) < 3 else button.title()

    def bind(self, intent: Intent, button: str) -> bool:
        """Swaps with whatever had the button. False if that would leave the menus unusable."""
        old, other = self.button(intent), self.intent(button)
        if not old and (other in DIRECTIONS or other in (Intent.CONFIRM, Intent.CANCEL)):
            return False
        if other is not None:
            self._changes[other] = self._written(old)
        self._changes[intent] = self._written(button)
        return True

    def _read(self, saved: str) -> str:
        return saved

    def _written(self, button: str) -> str:
        return button


class KeyBindings(Bindings):
    """Its buttons are positions, so that they stay put when the player switches alphabet.

    One is saved as `position w`. A bare `w`, as settings of format 1 have, is the key marked W.
    """

    def __init__(self, changes: dict[Intent, str], layout: Layout) -> None:
        super().__init__(changes)
        self.adopt(layout)

    def adopt(self, layout: Layout) -> None:
        self.layout = layout
        wishes = {intent: self._wishes(intent) for intent in Intent}
        self._defaults = {intent: DEFAULTS[intent].key for intent in _BY_POSITION}
        # Each has its first wish before any has its second.
        for round_of_wishes in zip(*wishes.values(), strict=True):
            for intent, position in zip(wishes, round_of_wishes, strict=True):
                if position and position not in self._defaults.values():
                    self._defaults.setdefault(intent, position)

    def caption(self, intent: Intent) -> str:
        return self.layout.caption(self.button(intent))

    def _wishes(self, intent: Intent) -> list[str]:
        """The key with its mark, then where a US keyboard has that, then any that is left."""
        key = DEFAULTS[intent].key
        marked = map(self.layout.find, (key, _ALSO_PRINTED.get(intent, key)))
        return [*marked, key, *ascii_lowercase, *";',./[]"]

    def _read(self, saved: str) -> str:
        if saved.startswith(_POSITION):
            return saved.removeprefix(_POSITION).strip()
        return self.layout.find(saved) or saved

    def _written(self, button: str) -> str:
        return button and _POSITION + button
