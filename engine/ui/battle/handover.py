"""The screen between two players at one keyboard. It shows nothing of either side."""

from collections.abc import Callable

from pygame import Rect

from engine.render.sprites.cast import Cast
from engine.rules.model.unit import Side
from engine.ui.battle.hud.names import side_name
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.page import clear
from engine.ui.toolkit.widgets import Ui


class HandoverScreen(Screen):
    is_question = True

    def __init__(self, app: App, cast: Cast, side: Side, arrive: Callable[[], None]) -> None:
        super().__init__(app)
        self._name = side_name(cast, side)
        self._colour = cast.colour(side)
        self._arrive = arrive
        app.toasts.showing.clear()

    def show(self, ui: Ui) -> None:
        clear(ui)
        middle = ui.centred(ui.area.width, 48)
        ui.sprite(middle.move(-4, -140), "beacon/lit/0", 4, self._colour)
        ui.text(
            middle, tr("Over to {side}", side=self._name), theme.TITLE, align="centre", bold=True
        )
        ui.text(middle.move(0, 44), tr("Everyone else, look away."), align="centre", outline=True)
        box = Rect(0, 0, 280, 52).move_to(center=middle.move(0, 120).center)
        if ui.button(box, tr("I am ready"), primary=True):
            self._arrive()
            self.app.dismiss(self)
