"""Text entry, with an on-screen keyboard for those who have only a mouse or a pad."""

from contextlib import suppress

import pygame
from pygame import Rect

from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device, Input
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.widgets import Ui

_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:'")


class Field:
    """One line of text. Keep it on the screen that shows it, and read `text`."""

    def __init__(
        self, app: App, key: str, text: str = "", limit: int = 24, secret: bool = False
    ) -> None:
        self.text = text
        self.key = key
        self.limit = limit
        self._app = app
        self._secret = secret
        self._entered = False

    @property
    def shown(self) -> str:
        return self._masked(self.text)

    def show(self, ui: Ui, rect: Rect, label: str = "", placeholder: str = "") -> bool:
        """True when the player finishes with Enter, or with the on-screen keyboard."""
        _, box = ui.labelled(rect, label, self.key, "")
        editing = ui.editing == self.key
        keyboard = box.move_to(width=44, right=box.right)
        room = Rect(box.x + 12, box.y, box.width - 56, box.height)
        composed = self._masked(ui.inputs.composition) if editing else ""
        tail = self.shown + composed
        while editing and ui.text_width(tail) > room.width - 4:
            tail = tail[1:]
        ui.text(
            room, tail or placeholder * (not editing), colour=theme.TEXT if tail else theme.FAINT
        )
        ui.text(keyboard, "abc", 11, theme.GOLD if ui.hovering(keyboard) else theme.FAINT, "centre")
        if editing:
            caret = room.x + ui.text_width(tail)
            ui.fill(Rect(caret, box.centery - 10, 2, 20), theme.GOLD)
            if composed:
                width = min(ui.text_width(composed), caret - room.x)
                ui.fill(Rect(caret - width, box.centery + 11, width, 2), theme.GOLD)
            self._edit(ui, rect)
        if ui.clicked(keyboard):
            self._app.push(_Keyboard(self._app, self))
        elif ui.pressed(rect, self.key):
            if ui.inputs.device is Device.PAD:
                self._app.push(_Keyboard(self._app, self))
            else:
                ui.editing = self.key
        entered, self._entered = self._entered and ui.active, self._entered and not ui.active
        return entered

    def type(self, text: str) -> None:
        self.text = (self.text + "".join(filter(str.isprintable, text)))[: self.limit]

    def enter(self) -> None:
        self._entered = True

    def _masked(self, text: str) -> str:
        return "•" * len(text) if self._secret else text

    def _edit(self, ui: Ui, rect: Rect) -> None:
        done = ui.input
        self.type(done.text)
        if done.pad_button or (done.press and not ui.hovering(rect)):
            ui.editing = None
        if done.key is None:
            return
        ui.input = Input()
        if done.key.key == pygame.K_BACKSPACE:
            self.text = "" if done.chord else self.text[:-1]
        elif done.chord.lower() == "v":
            with suppress(pygame.error):
                self.type(pygame.scrap.get_text()[: self.limit])
        elif done.key.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            ui.editing = None
            self.enter()
        elif done.key.key in (pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN):
            ui.editing = None


class _Keyboard(Screen):
    opaque = False

    def __init__(self, app: App, field: Field) -> None:
        super().__init__(app)
        self._field = field
        self._shifted = not field.text
        app.ui.editing = None

    def show(self, ui: Ui) -> None:
        field = self._field
        lines = rows(ui.panel(ui.centred(620, 336)), 44)
        ui.plate(lines[0], theme.WELL, theme.GOLD, bevel=False)
        ui.text(lines[0].inflate(-24, 0), field.shown, theme.HEADING)
        for letters, line in zip(_KEYS, lines[1:], strict=False):
            for letter, box in zip(letters, columns(line, len(letters), 6), strict=True):
                shown = letter.upper() if self._shifted else letter
                if ui.button(box, key=letter):
                    field.type(shown)
                    self._shifted = False
                ui.text(box, shown, theme.LABEL, align="centre")
        shift, space, delete, done = columns(lines[5], 4, 6)
        self._shifted ^= ui.button(shift, tr("Shift", "key"), on=self._shifted)
        if ui.button(space, tr("Space", "key")):
            field.type(" ")
        if ui.button(delete, tr("Delete", "key")):
            field.text = field.text[:-1]
        if ui.button(done, tr("Done"), intent=Intent.MENU):
            field.enter()
            self.app.pop()
        elif ui.backed_out():
            self.app.pop()
