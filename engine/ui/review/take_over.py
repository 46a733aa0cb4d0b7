"""Choosing a side to take over, and the bot to play it against."""

from engine.ai.registry import BOTS
from engine.play.record import STAND_IN, Record
from engine.play.review.branches import taken_over
from engine.render.sprites.cast import Cast
from engine.rules.model.status import Status
from engine.rules.model.unit import Team
from engine.ui.battle.hud.names import side_name, title
from engine.ui.history.noting import note_studied
from engine.ui.i18n.translate import tr
from engine.ui.menus.local_match import local_battle
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.widgets import Ui


class TakeOverScreen(Screen):
    opaque = False

    def __init__(self, app: App, record: Record, commands: int, status: Status, team: Team) -> None:
        super().__init__(app)
        self._record = record
        self._commands = commands
        self._cast = Cast(record.setup, record.seats, record.story)
        self._sides = [side for side, plays in enumerate(status.playing) if plays]
        self._side = min(self._sides, key=lambda side: record.setup.teams[side] != team)
        bots = (seat.control for seat in record.seats if seat.control in BOTS)
        self._bot = next(bots, STAND_IN)

    def show(self, ui: Ui) -> None:
        app, inside = self.app, ui.panel(ui.centred(560, 290), tr("Play from here"))
        side, bot, note = rows(inside, 42, 8, 3)
        self._side = ui.choice(
            side, tr("Your side"), self._side, self._sides, lambda one: side_name(self._cast, one)
        )
        self._bot = ui.choice(bot, tr("Against"), self._bot, list(BOTS), title)
        words = tr("This begins a new match, which is not rated. The replay stays as it is.")
        ui.text(note, words, theme.SMALL, theme.DIM)
        cancel, begin = columns(inside.move_to(height=44, bottom=inside.bottom), 2, 12)
        if ui.button(cancel, tr("Cancel")) or ui.backed_out():
            app.dismiss(self)
        if ui.button(begin, tr("Play"), primary=True):
            note_studied(app, self._record)
            match = taken_over(self._record, self._commands, self._side, self._bot)
            app.replace(self, local_battle(app, match))
