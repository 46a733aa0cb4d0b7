"""The frame of a result: a fanfare, a heading, and the ways on."""

from pygame import Rect

from engine.ui.battle.extension import MenuItem
from engine.ui.input.bindings import Intent
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui

_SETTLING = 0.7


class ResultFrame:
    """The last choice is the likeliest, and has the focus."""

    def __init__(self, app: App, choices: list[MenuItem], is_defeat: bool) -> None:
        self._choices = choices
        self._ink = theme.BAD if is_defeat else theme.GOLD
        self._age = 0.0
        app.ui.sounds.append("defeat" if is_defeat else "victory")

    def run(self, seconds: float) -> None:
        self._age += seconds

    def show(self, ui: Ui, size: tuple[int, int], heading: str, note: str) -> Rect:
        """Returns the room between the heading and the buttons."""
        if self._age < _SETTLING:
            ui.take(Intent.CONFIRM)  # It was meant to skip the last blow, not this screen.
        inside = ui.panel(ui.centred(*size), edge=theme.GOLD_DEEP)
        ui.text(inside.move_to(height=60), heading, 46, self._ink, "centre", bold=True)
        gap = ui.text_width(heading, 46, bold=True) // 2 + 16
        for way in (-1, 1):
            ui.rule(inside.centerx + way * gap, inside.centerx + way * (gap + 80), inside.y + 33)
        ui.text(Rect(inside.x, inside.y + 60, inside.width, 26), note, 16, theme.DIM, "centre")
        foot, choices = inside.move_to(height=48, bottom=inside.bottom), self._choices
        for (label, act), spot in zip(choices, columns(foot, len(choices), 10), strict=True):
            if ui.button(spot, label, primary=label == choices[-1][0]):
                act()
        return Rect(inside.x, inside.y + 100, inside.width, foot.top - inside.y - 100)
