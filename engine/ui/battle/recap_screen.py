"""Watching the other sides' last turns again, on the same board."""

from pygame import Rect

from engine.ui.battle.hud.panels import MARGIN, WIDTH, show_log
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_LINGER = 0.7


class RecapScreen(Screen):
    is_question = True

    def __init__(self, app: App, live: TeamDisplay) -> None:
        super().__init__(app)
        assert live.recap.start is not None
        self.display = TeamDisplay(app, live.recap.start.copy(), live.cast, live.own_sides)
        self.display.board = live.board
        self.display.playback.show(live.recap.events)
        self.hour = live.cast.hour
        self._rested = 0.0

    def update(self, seconds: float) -> None:
        self.display.update(seconds, self.app.top is self, in_full=True)
        self.app.stir()
        self._rested += 0 if self.display.playback.is_moving else seconds
        if self._rested > _LINGER:
            self.app.dismiss(self)

    def show(self, ui: Ui) -> None:
        display, scene = self.display, self.display.scene(None)
        display.draw(ui, scene)
        title = Rect(MARGIN, MARGIN, WIDTH, 44)
        ui.panel(title, edge=theme.GOLD)
        ui.text(title, tr("Watching again"), 17, theme.GOLD, "centre", bold=True)
        show_log(ui, Rect(MARGIN, title.bottom + 6, WIDTH, 330), display)
        display.board.show_minimap(ui, scene)
        ui.hints(
            (ui.area.centerx, ui.area.bottom - 22), [(ui.inputs.confirm_caption(), tr("Back"))]
        )
        is_over = ui.backed_out() or ui.take(Intent.RECAP) or ui.take(Intent.CONFIRM)
        if is_over or ui.clicked(ui.area):
            self.app.dismiss(self)
        display.board.steer(ui, arrows=False)
