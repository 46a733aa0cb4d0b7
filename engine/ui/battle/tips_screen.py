"""Reading the battle's tooltips with keys or a pad, which otherwise steer the board."""

from collections.abc import Callable

from pygame import Rect

from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.focus import Spot
from engine.ui.toolkit.widgets import Ui


class TipsScreen(Screen):
    """`spots` gives what the screen beneath has just laid out."""

    opaque = False
    shade = 40
    is_question = True

    def __init__(self, app: App, spots: Callable[[], list[Spot]]) -> None:
        super().__init__(app)
        self._spots = spots
        self.focus = "class"

    def show(self, ui: Ui) -> None:
        for spot in self._spots():
            if spot.tip and ui.spot(spot.rect, spot.key, tip=spot.tip):
                _frame(ui, spot.rect.inflate(4, 4))
        moves = tr("Point") if ui.inputs.device is Device.MOUSE else tr("Arrows")
        hints = [(moves, tr("Explain another")), (ui.inputs.caption(Intent.CANCEL), tr("Back"))]
        ui.hints((ui.area.centerx, ui.area.bottom - 22), hints)
        if ui.backed_out() or ui.clicked(ui.area) or ui.take(Intent.EXPLAIN):
            self.app.dismiss(self)


def _frame(ui: Ui, box: Rect) -> None:
    for side in (
        box.move_to(height=2),
        box.move_to(width=2),
        box.move_to(height=2, bottom=box.bottom),
        box.move_to(width=2, right=box.right),
    ):
        ui.fill(side, theme.GOLD)
