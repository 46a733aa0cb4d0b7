"""Waiting for a puzzle to be made."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from engine.content.puzzles.puzzle import Kind, Puzzle
from engine.play.puzzles.proof import making
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App, Screen
from engine.ui.shell.background import Background
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_USUAL_SECONDS = 3


class MakingScreen(Screen):
    opaque = False

    def __init__(self, app: App, kind: Kind, seed: int, take: Callable[[Puzzle], None]) -> None:
        super().__init__(app)
        self._job = Background(app, partial(making, kind, seed))
        self._take = take
        self._waited = 0.0

    def update(self, seconds: float) -> None:
        self._waited += seconds
        self._job.update()
        if self._job.latest:
            self.app.dismiss(self)
            self._take(self._job.latest)

    def show(self, ui: Ui) -> None:
        inside = ui.panel(ui.centred(520, 212), tr("Making a puzzle"))
        words = self._job.failure or tr("It is proved before you see it, which takes a moment.")
        ui.text(inside.move_to(height=26), words, colour=theme.DIM)
        # Nobody can say how long a search will take, so the bar slows as it fills.
        share = self._waited / (self._waited + _USUAL_SECONDS)
        ui.bar(Rect(inside.x, inside.y + 40, inside.width, 10), share, theme.GOLD)
        cancel = Rect(0, 0, 180, 44).move_to(bottomright=inside.bottomright)
        if ui.button(cancel, tr("Cancel")) or ui.backed_out():
            self.app.dismiss(self)

    def close(self) -> None:
        self._job.close()
