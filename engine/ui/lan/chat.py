"""Reading and writing chat, in the lobby and over a battle."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from engine.play.lan.chat_lines import MAX_CHAT, Line, News
from engine.play.lan.interface import Connection, Room
from engine.render.colour.palette import RGB, side_colour
from engine.ui.i18n.translate import tr
from engine.ui.input.devices import Device
from engine.ui.lan.phrases import line_text
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui

_INKS = {News.SAID: theme.TEXT, News.SAID_TO_TEAM: theme.GOOD}
_STRIPE = 10


def wrap_lines(
    ui: Ui, lines: Sequence[Line], width: int, size: int, most: int
) -> list[tuple[str, Line]]:
    """The last `most` rows of text, each with the line that it is part of."""
    wrapped: list[tuple[str, Line]] = []
    for line in reversed(lines):
        if len(wrapped) >= most:
            break
        wrapped[:0] = [(text, line) for text in ui.lines(line_text(line), width - _STRIPE, size)]
    return wrapped[-most:]


def draw_rows(ui: Ui, room: Rect, wrapped: Sequence[tuple[str, Line]], size: int) -> None:
    """Upwards from the bottom. A stripe in the speaker's colour tells speech from news."""
    height = line_height(size)
    for number, (text, line) in enumerate(reversed(wrapped), start=1):
        row = Rect(room.x, room.bottom - number * height, room.width, height)
        if line.news in _INKS:
            ui.fill(row.inflate(0, -2).move_to(width=3), _stripe(ui, line))
        words = row.move_to(width=row.width - _STRIPE, right=row.right)
        ui.text(words, text, size, _INKS.get(line.news, theme.DIM))


def _stripe(ui: Ui, line: Line) -> RGB:
    return theme.FAINT if line.colour is None else side_colour(line.colour, ui.paints.mode)


def start_typing(ui: Ui, field: Field) -> None:
    """A pad has to ask for the on-screen keyboard itself."""
    if ui.inputs.device is not Device.PAD:
        ui.editing = field.key


class ChatBox:
    """The conversation, which the wheel scrolls, over a field to add to it."""

    def __init__(self, app: App, room: Room) -> None:
        self.field = Field(app, "chat", limit=MAX_CHAT)
        self.to_team = False
        self._room = room
        self._scrolled = 0

    def show(self, ui: Ui, box: Rect, hint: str) -> bool:
        """True when the player has finished a line, empty or not."""
        entry = box.move_to(height=40, bottom=box.bottom)
        log = box.move_to(height=box.height - 48)
        lines = list(self._room.state.lines)
        if ui.hovering(log):
            self._scrolled = max(min(self._scrolled + ui.input.wheel, len(lines) - 1), 0)
        if ui.drawing:
            shown, most = lines[: len(lines) - self._scrolled], log.height // line_height(15)
            draw_rows(ui, log, wrap_lines(ui, shown, log.width, 15, most), 15)
        if not self.field.show(ui, entry, placeholder=hint):
            return False
        # Whoever types one line is likely to type another, and a space would otherwise be Ready.
        if self.field.text:
            start_typing(ui, self.field)
        return self.send(ui)

    def send(self, ui: Ui) -> bool:
        if self._room.state.connection is not Connection.CONNECTED:
            ui.refusals.append(tr("There is no connection to the host."))
            return False
        if self.field.text.strip():
            self._room.say(self.field.text, self.to_team)
        self.field.text, self._scrolled = "", 0
        return True


class ChatScreen(Screen):
    opaque = False

    def __init__(self, app: App, box: ChatBox, has_allies: bool) -> None:
        super().__init__(app)
        self._box = box
        self._has_allies = has_allies
        self._is_new = True
        self.focus = box.field.key

    def update(self, seconds: float) -> None:
        # Not on opening: the key that opened it has yet to arrive as text.
        if self._is_new:
            start_typing(self.app.ui, self._box.field)
        self._is_new = False

    def show(self, ui: Ui) -> None:
        box, key = self._box, ui.input.key
        inside = ui.panel(ui.centred(620, 440), tr("Chat"))
        foot = inside.move_to(height=44, bottom=inside.bottom)
        hint = tr("Say something to your team") if box.to_team else tr("Say something")
        is_done = box.show(ui, inside.move_to(height=inside.height - 56), hint)
        if self._has_allies:
            box.to_team = ui.toggle(foot.move_to(width=190), tr("Team only"), box.to_team)
        send = foot.move_to(width=140, right=foot.right)
        is_done |= ui.button(send.move(-150, 0), tr("Close"))
        is_done |= ui.button(send, tr("Send"), primary=True) and box.send(ui)
        # A field keeps Esc for itself, but one press should be enough to get back to the board.
        if is_done or ui.backed_out() or (key and key.key == pygame.K_ESCAPE):
            ui.editing = None
            self.app.dismiss(self)
