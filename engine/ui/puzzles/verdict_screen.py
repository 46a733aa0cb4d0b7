"""How a try at a puzzle ended, in a strip that leaves the board in view."""

from pygame import Rect

from engine.render.colour.palette import RGB
from engine.ui.battle.extension import MenuItem
from engine.ui.input.bindings import Intent
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui


class VerdictScreen(Screen):
    """The first choice is the way out. The last is the likeliest, and has the focus."""

    opaque = False
    shade = 0

    def __init__(
        self, app: App, heading: str, ink: RGB, note: str, choices: list[MenuItem]
    ) -> None:
        super().__init__(app)
        self.heading = heading
        self.note = note
        self._ink = ink
        self._choices = choices

    def show(self, ui: Ui) -> None:
        box = Rect(0, 0, 720, 138).move_to(midbottom=(ui.area.centerx, ui.area.bottom - 12))
        inside = ui.panel(box, edge=theme.GOLD_DEEP)
        line = inside.move_to(height=48)
        ui.text(line, self.heading, theme.TITLE, self._ink, bold=True)
        taken = ui.text_width(self.heading, theme.TITLE, bold=True) + 16
        ui.text(line.move_to(width=line.width - taken, right=line.right), self.note, align="right")
        foot, choices = inside.move_to(height=46, bottom=inside.bottom), self._choices
        for number, spot in enumerate(columns(foot, len(choices))):
            label, act = choices[number]
            if ui.button(spot, label, primary=number == len(choices) - 1) or (
                number == 0 and ui.take(Intent.CANCEL)
            ):
                act()
