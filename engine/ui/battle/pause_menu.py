"""The menu over a battle."""

from pygame import Rect

from engine.rules.model.gamemap import GameMap
from engine.ui.battle.extension import MenuItem
from engine.ui.i18n.translate import tr, tr_message, tr_title
from engine.ui.input.bindings import Intent
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height, rows
from engine.ui.toolkit.widgets import Ui

_WIDTH = 380


class MenuScreen(Screen):
    opaque = False
    is_question = True
    is_still = True

    def __init__(self, app: App, gamemap: GameMap, items: list[MenuItem]) -> None:
        super().__init__(app)
        self._map = gamemap
        self._items = items

    def show(self, ui: Ui) -> None:
        about = tr_message(self._map.about)
        blurb = min(len(ui.lines(about, _WIDTH - 40, theme.SMALL)), 3) * line_height(theme.SMALL)
        count = len(self._items) + 1
        pitch = min((ui.area.height - 110 - blurb) // count, 46)
        box = ui.centred(_WIDTH, 90 + blurb + pitch * count)
        inside = ui.panel(box, tr_title(self._map.title))
        ui.paragraph(inside.move(0, -4).move_to(height=blurb), about, theme.SMALL, theme.DIM)
        first, *others = rows(Rect(inside.x, inside.y + blurb + 8, inside.width, 0), pitch - 6, 6)
        if ui.button(first, tr("Resume"), primary=True) or ui.backed_out() or ui.take(Intent.MENU):
            self.app.dismiss(self)
        for (label, act), line in zip(self._items, others, strict=False):
            if ui.button(line, label):
                self.app.dismiss(self)
                act()
