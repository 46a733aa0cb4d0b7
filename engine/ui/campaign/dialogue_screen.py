"""A conversation, typed out a line at a time over whatever is on screen."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from engine.content.campaign.story import Person, Speech
from engine.render.board.projection import place_of
from engine.render.colour.palette import side_colour
from engine.rules.model.catalog import Catalog
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.campaign.dialogue_log import DialogueLog
from engine.ui.i18n.translate import tr, tr_name
from engine.ui.input.bindings import Intent
from engine.ui.shell.app import App, Screen
from engine.ui.shell.settings import Speed
from engine.ui.squads.recruiting import show_face
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height, rows
from engine.ui.toolkit.widgets import Ui

_LETTERS_A_SECOND = {Speed.NORMAL: 55, Speed.FAST: 130}
_SIZE = 19
_COVERED = 260
"""How much of the foot of the window the box and the portrait take."""
_SETTLING = 0.3
"""A click that was meant for the board does not cost the first line."""


class DialogueScreen(Screen):
    """`earlier` is what has been said before, for the history."""

    opaque = False
    shade = 50

    def __init__(
        self,
        app: App,
        speeches: Sequence[Speech],
        people: Sequence[Person],
        catalog: Catalog,
        earlier: Sequence[Speech] = (),
        then: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._speeches = speeches
        self._people = {person.recruit.name: person for person in people}
        self._catalog = catalog
        self._earlier = earlier
        self._then = then
        self._at = 0
        self._age = self._letters = 0.0

    @property
    def speech(self) -> Speech:
        return self._speeches[self._at]

    @property
    def typed(self) -> str:
        text, settings = tr(self.speech.text), self.app.settings
        at_once = settings.reduced_motion or settings.animations is Speed.OFF
        return text if at_once else text[: int(self._letters)]

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._show_the_speaker(seconds)
        if self.typed != tr(self.speech.text):
            self._letters += seconds * _LETTERS_A_SECOND[self.app.settings.animations]
            self.app.stir()

    def show(self, ui: Ui) -> None:
        box = Rect(0, 0, 980, 164).move_to(midbottom=(ui.area.centerx, ui.area.bottom - 24))
        self._draw_speech(ui, box)
        # Not at the foot, where the pointer rests after Begin.
        skip = Rect(0, 0, 140, 32).move_to(bottomright=(box.right - 26, box.top + 12))
        history = skip.move(-146, 0)
        if ui.button(
            history, tr("History", "of a dialogue"), intent=self._history_key(ui), focusable=False
        ):
            said = [*self._earlier, *self._speeches[: self._at + 1]]
            self.app.push(DialogueLog(self.app, said))
        elif ui.button(skip, tr("Skip"), intent=Intent.CANCEL, focusable=False):
            self._finish()
        elif self._is_prompted(ui) and self._age > _SETTLING:
            self._go_on(ui)

    def _show_the_speaker(self, seconds: float) -> None:
        """Brings whoever speaks clear of the box, if they stand in sight on a board under it."""
        battle = next((each for each in self.app.screens if isinstance(each, BattleScreen)), None)
        if battle is None or not self.speech.speaker:
            return
        display, ui = battle.display, self.app.ui
        camera, clear = display.board.camera, ui.area.inflate(-200, 0)
        clear.update(clear.x, 120, clear.width, clear.height - 120 - _COVERED)
        for unit in display.view.units.values():
            if display.cast.recruit(unit).name == self.speech.speaker:
                feet = camera.window_point(place_of(display.view.land, unit.pos))
                if not clear.collidepoint(ui.points(feet)):
                    camera.centre_on(unit.pos)
        # The battle itself stands still under a conversation.
        display.board.update(seconds, has_input=False)

    def _history_key(self, ui: Ui) -> Intent:
        """A pad has no button for the log."""
        return Intent.LOG if ui.inputs.caption(Intent.LOG) else Intent.FLAG

    def _is_prompted(self, ui: Ui) -> bool:
        clicked = ui.input.release == pygame.BUTTON_LEFT
        return clicked or ui.take(Intent.CONFIRM) or ui.take(Intent.END_TURN)

    def _go_on(self, ui: Ui) -> None:
        if self.typed != (text := tr(self.speech.text)):
            self._letters = len(text)
        elif self._at + 1 < len(self._speeches):
            self._at, self._letters = self._at + 1, 0
            ui.sounds.append("click")
        else:
            self._finish()

    def _finish(self) -> None:
        self.app.dismiss(self)
        if self._then:
            self._then()

    def _draw_speech(self, ui: Ui, box: Rect) -> None:
        ui.frame(box)
        words, ink = Rect(box.x + 40, box.y + 22, box.width - 80, 96), theme.GOLD_LIT
        if person := self._people.get(self.speech.speaker):
            frame = Rect(0, 0, 200, 200).move_to(bottomleft=(box.x + 22, box.bottom - 16))
            edge = side_colour(int(person.foe), ui.paints.mode)
            ui.plate(frame, theme.WELL, edge, bevel=False)
            show_face(ui, frame.inflate(-8, -8), self._catalog, person.recruit, int(person.foe))
            words = Rect(frame.right + 24, words.y + 4, box.right - frame.right - 52, words.height)
            name, ink = tr_name(person.recruit.name), theme.TEXT
            tag = Rect(words.x - 10, box.y - 22, ui.text_width(name, 20, bold=True) + 40, 38)
            ui.plate(tag, theme.INK, edge, bevel=False)
            ui.text(tag, name, 20, theme.GOLD, "centre", bold=True)
        self._draw_typing(ui, words, ink)
        cap = ui.keycap((words.x, box.bottom - 26), ui.inputs.confirm_caption())
        place = tr("Next  ·  {line} of {lines}", line=self._at + 1, lines=len(self._speeches))
        ui.text(Rect(cap.right + 8, cap.y, 300, 20), place, theme.SMALL, theme.DIM)

    def _draw_typing(self, ui: Ui, room: Rect, ink: tuple[int, int, int]) -> None:
        """The whole speech is wrapped first, so that no word jumps as it grows."""
        text, left = tr(self.speech.text), len(self.typed)
        for size in (_SIZE, theme.BODY, theme.SMALL):
            lines = ui.lines(text, room.width, size)
            if len(lines) * line_height(size) <= room.height:
                break
        for line, row in zip(lines, rows(room, line_height(size), 0), strict=False):
            ui.text(row, line[: max(left, 0)], size, ink)
            left -= len(line) + text.startswith(" ", len(self.typed) - left + len(line))
