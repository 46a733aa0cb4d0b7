"""Mouse, keyboard and pad events, turned into one stream of things that the player did."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

import pygame
from pygame import Event, Vector2
from pygame._sdl2 import controller

from engine.render import sdl
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import DIRECTIONS, PAD_BUTTONS, PANS, Bindings, Intent, KeyBindings
from engine.ui.input.layout import Layout
from engine.ui.shell.settings import Settings

Point = tuple[int, int]

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META
_KEYPAD = {"keypad enter": Intent.CONFIRM, "keypad +": Intent.ZOOM_IN, "keypad -": Intent.ZOOM_OUT}
"""What these mean until the player gives them another use."""
_DRAG_STARTS = 8
_REPEAT_DELAY, _REPEAT_GAP = 0.32, 0.09
_AXIS_FULL, _AXIS_PRESSED, _AXIS_DEAD = 32767, 0.55, 0.2
_AXIS_BUTTONS = {
    pygame.CONTROLLER_AXIS_LEFTX: ("d-left", "d-right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("d-up", "d-down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "rt"),
}


class Device(Enum):
    MOUSE = auto()
    KEYS = auto()
    PAD = auto()


@dataclass
class Input:
    """One thing that the player did. Whoever acts on a field clears it."""

    intent: Intent | None = None
    key: Event | None = None
    """The key press itself, for text fields and shortcuts."""
    position: str = ""
    """Where that key is, as bindings name it."""
    letter: str = ""
    """Its Latin letter or digit, which it has in every layout."""
    pad_button: str = ""
    text: str = ""
    moved: bool = False
    press: int = 0
    release: int = 0
    """Mouse buttons, as pygame numbers them."""
    dragged: bool = False
    """The pointer has travelled since the button went down, so this is no click."""
    drag: Point = (0, 0)
    wheel: int = 0

    @property
    def chord(self) -> str:
        """The letter pressed with Ctrl or Command, as a capital if with Shift too."""
        # Windows reports AltGr, which types letters, as Ctrl with Alt.
        if self.key is None or not self.key.mod & _COMMAND or self.key.mod & pygame.KMOD_ALT:
            return ""
        return self.letter.upper() if self.key.mod & pygame.KMOD_SHIFT else self.letter


class Inputs:
    def __init__(self, settings: Settings) -> None:
        self.keys = KeyBindings(settings.keys, Layout(sdl.keymap()))
        self.pad = Bindings(settings.pad)
        self.device = Device.MOUSE
        self.mouse: Point = (-1, -1)
        self.pressed_at: Point = (-1, -1)
        self.buttons: set[int] = set()
        """The mouse buttons that are down."""
        self.has_focus = True
        self.density = 1.0
        """Pixels to each unit of a mouse event."""
        self.composition = ""
        """What an input method has been given so far, and has yet to turn into text."""
        self._dragged = False
        self._held: set[str] = set()
        self._axes: dict[int, float] = {}
        self._repeating: tuple[str, float] | None = None
        self._pads: list[controller.Controller] = []
        with suppress(pygame.error):
            controller.init()

    def caption(self, intent: Intent) -> str:
        return (self.pad if self.device is Device.PAD else self.keys).caption(intent)

    def confirm_caption(self) -> str:
        return tr("Click") if self.device is Device.MOUSE else self.caption(Intent.CONFIRM)

    def panning(self) -> Vector2:
        """Which way the held keys and the right stick push the camera."""
        axes = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
        push = Vector2([self._axes.get(axis, 0) for axis in axes])
        push = push if push.length() > _AXIS_DEAD else Vector2()
        for intent, way in PANS.items():
            buttons = self.keys.button(intent), f"pad {self.pad.button(intent)}"
            push += way if self._held.intersection(buttons) else (0, 0)
        return push

    def read(self, events: Iterable[Event], seconds: float) -> Iterator[Input]:
        for event in _without_stale_motion(list(events)):
            if (
                done := self._focus(event)
                or self._mouse(event)
                or self._typing(event)
                or self._keyboard(event)
                or self._controller(event)
            ):
                yield done
        if self._repeating:
            button, wait = self._repeating
            self._repeating = button, wait - seconds if wait > seconds else _REPEAT_GAP
            if wait <= seconds:
                yield Input(self.pad.intent(button))

    def _focus(self, event: Event) -> Input | None:
        """Whatever is held as the focus goes will be let go where the window cannot hear it."""
        if event.type == pygame.WINDOWFOCUSGAINED:
            self.has_focus = True
        if event.type != pygame.WINDOWFOCUSLOST:
            return None
        self.has_focus = False
        self.buttons.clear()
        self._let_go()
        return Input()

    def _let_go(self) -> None:
        self._axes.clear()
        self._held.clear()
        self._repeating = None

    def _mouse(self, event: Event) -> Input | None:
        if event.type == pygame.MOUSEWHEEL:
            return Input(wheel=event.y)
        if event.type == pygame.WINDOWLEAVE and not self.buttons:
            self.mouse = (-1, -1)
        if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            return None
        pos = int(event.pos[0] * self.density), int(event.pos[1] * self.density)
        before, self.mouse, self.device = self.mouse, pos, Device.MOUSE
        if event.type == pygame.MOUSEMOTION:
            travelled = Vector2(pos).distance_to(self.pressed_at) / self.density
            if self.buttons and travelled > _DRAG_STARTS:
                self._dragged = True
            dragging = bool(self.buttons) and self._dragged
            drag = (pos[0] - before[0], pos[1] - before[1]) if dragging else (0, 0)
            return Input(moved=True, dragged=dragging, drag=drag)
        if event.button > pygame.BUTTON_RIGHT:
            return None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.buttons.add(event.button)
            self.pressed_at, self._dragged = pos, False
            return Input(moved=True, press=event.button)
        if event.button not in self.buttons:
            return None
        self.buttons.remove(event.button)
        return Input(release=event.button, dragged=self._dragged)

    def _typing(self, event: Event) -> Input | None:
        if event.type == pygame.TEXTEDITING:
            self.composition = event.text
        if event.type != pygame.TEXTINPUT:
            return None
        self.composition = ""
        return Input(text=event.text)

    def _keyboard(self, event: Event) -> Input | None:
        if event.type == pygame.KEYMAPCHANGED:
            self.keys.adopt(Layout(sdl.keymap()))
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return None
        name = self.keys.layout.position(event)
        if event.type == pygame.KEYUP:
            self._held.discard(name)
            return None
        if self.composition:
            return None  # Enter, Esc and Backspace are then the input method's.
        done = Input(key=event, position=name, letter=self.keys.layout.latin(name))
        intent = self.keys.intent(name) or _KEYPAD.get(name)
        # A shortcut pressed beside the mouse leaves the mouse in charge of the cursor.
        if intent in (*DIRECTIONS, Intent.CONFIRM, Intent.NEXT_UNIT) or self.device is Device.PAD:
            self.device = Device.KEYS
        if event.mod & _COMMAND:
            return done
        is_repeat = name in self._held
        self._held.add(name)
        done.intent = None if is_repeat and intent not in DIRECTIONS else intent
        return done

    def _controller(self, event: Event) -> Input | None:
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self._find_pads()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return self._pad_button(PAD_BUTTONS.get(event.button, ""), down)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            before, now = self._axes.get(event.axis, 0), event.value / _AXIS_FULL
            self._axes[event.axis] = now
            done = None
            for sign, button in zip((-1, 1), _AXIS_BUTTONS.get(event.axis, ("", "")), strict=True):
                if (down := sign * now > _AXIS_PRESSED) != (sign * before > _AXIS_PRESSED):
                    done = self._pad_button(button, down) or done
            return done
        return None

    def _pad_button(self, button: str, down: bool) -> Input | None:
        if self._repeating and (down or self._repeating[0] == button):
            self._repeating = None
        if not button or not down:
            self._held.discard(f"pad {button}")
            return None
        self.device = Device.PAD
        self._held.add(f"pad {button}")
        if (intent := self.pad.intent(button)) in DIRECTIONS:
            self._repeating = button, _REPEAT_DELAY
        return Input(intent, pad_button=button)

    def _find_pads(self) -> None:
        """A pad sends events only while it is held open."""
        self._let_go()
        with suppress(pygame.error):
            numbers = filter(controller.is_controller, range(controller.get_count()))
            self._pads = [controller.Controller(number) for number in numbers]


def _without_stale_motion(events: list[Event]) -> Iterator[Event]:
    for event, following in zip(events, [*events[1:], None], strict=False):
        if not (event.type == pygame.MOUSEMOTION and following and following.type == event.type):
            yield event
