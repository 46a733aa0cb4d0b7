"""Choosing from pictures: in a row where there is room, and otherwise on cards over the screen."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import Rect

from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, pager
from engine.ui.toolkit.widgets import Ui

_T = TypeVar("_T")
_ACROSS, _DOWN = 4, 2
_CARD = 250, 190


class Card(NamedTuple, Generic[_T]):
    value: _T
    name: str
    draw: Callable[[Ui, Rect], None]
    about: str = ""


def swatches(ui: Ui, strip: Rect, key: str, chosen: _T, cards: Sequence[Card[_T]]) -> _T:
    """A small picture of each, which gives its name to whoever points at it."""
    for number, (card, box) in enumerate(zip(cards, columns(strip, len(cards), 4), strict=True)):
        if ui.button(box, key=f"{key} {number}", on=card.value == chosen, tip=card.name):
            chosen = card.value
        card.draw(ui, box.inflate(-6, -6))
    return chosen


def picker_button(ui: Ui, box: Rect, key: str, name: str) -> bool:
    """Shows what is chosen. True if the player asks for the cards."""
    is_pressed = ui.button(box, key=key)
    ui.text(Rect(box.x + 12, box.y, box.width - 38, box.height), name, 15, bold=True)
    ui.arrow(box.move_to(width=30, right=box.right), 1, theme.DIM)
    return is_pressed


class Picker(Screen, Generic[_T]):
    opaque = False
    is_question = True

    def __init__(
        self,
        app: App,
        title: str,
        cards: Sequence[Card[_T]],
        chosen: _T,
        take: Callable[[_T], None],
    ) -> None:
        super().__init__(app)
        self._title = title
        self._cards = list(enumerate(cards))
        self._take = take
        self._chosen = next((n for n, card in self._cards if card.value == chosen), 0)
        self._page = self._chosen // (_ACROSS * _DOWN)
        self.focus = f"card {self._chosen}"

    def show(self, ui: Ui) -> None:
        (width, height), count = _CARD, len(self._cards)
        across, down = min(max(count, 2), _ACROSS), min(-(-count // _ACROSS), _DOWN)
        frame = ui.centred(across * (width + 8) + 32, down * (height + 8) + 132)
        room = ui.panel(frame, self._title)
        boxes = (box for row in rows(room, height, 8, down) for box in columns(row, across))
        shown = self._cards[self._page * across * down :]
        for (number, card), box in zip(shown, boxes, strict=False):
            if ui.button(box, key=f"card {number}", on=number == self._chosen):
                self.app.dismiss(self)
                self._take(card.value)
            picture = box.inflate(-12, -12).move_to(height=102)
            ui.fill(picture, theme.WELL)
            card.draw(ui, picture)
            words = Rect(box.x + 12, picture.bottom + 4, box.width - 24, 28)
            ui.text(words, card.name, 20, align="centre", bold=True)
            about = words.move(0, 28).move_to(height=40)
            ui.paragraph(about, card.about, theme.SMALL, theme.DIM, "centre")
        foot = room.move_to(height=44, bottom=room.bottom)
        turner = foot.move_to(width=240, right=foot.right)
        self._page = pager(ui, turner, self._page, count, across * down)
        if back_button(ui, foot):
            self.app.dismiss(self)
