"""The lists and charts of the Record page."""

from collections import Counter
from collections.abc import Sequence

import pygame
from pygame import Rect

from engine.play.history.figures import BOT_RATINGS
from engine.play.history.matches import Fate
from engine.render.colour.palette import RGB
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

FATES = {
    Fate.WON: (mark("Won"), theme.GOOD),
    Fate.DRAWN: (mark("Drawn"), theme.DIM),
    Fate.LOST: (mark("Lost"), theme.BAD),
}
WINS_ROWS = 10
_YARDSTICKS = "easy", "normal", "hard"
_CHARTED = 60


def draw_cells(ui: Ui, line: Rect, cells: Sequence[tuple[int, str, RGB]]) -> None:
    """Each has its width. The first is in bold."""
    x = line.x + 14
    for number, (width, text, ink) in enumerate(cells):
        ui.text(Rect(x, line.y, width - 10, line.height), text, 15, ink, bold=not number)
        x += width


def draw_wins(ui: Ui, box: Rect, heading: str, table: Sequence[tuple[str, Counter[Fate]]]) -> None:
    inside = ui.panel(box, heading)
    if not table:
        ui.text(inside, tr("Nothing yet."), colour=theme.DIM, align="centre")
    for (name, fates), line in zip(table, rows(inside, 30, 1, WINS_ROWS), strict=False):
        ui.text(line.move_to(width=140), name, 15)
        bar, done = Rect(line.x + 146, line.centery - 5, line.width - 222, 10), 0
        ui.fill(bar.inflate(2, 2), theme.INK)
        for fate, (_, ink) in FATES.items():
            left, done = bar.width * done // fates.total(), done + fates[fate]
            ui.fill(Rect(bar.x + left, bar.y, bar.width * done // fates.total() - left, 10), ink)
        tally = tr("{part} of {all}", part=fates[Fate.WON], all=fates.total())
        ui.text(line, tally, 14, theme.DIM, "right")


def draw_rating(ui: Ui, box: Rect, ratings: Sequence[int]) -> None:
    """The latest, beside the bots that it is measured against."""
    inside, shown = ui.panel(box, tr("Against the bots")), ratings[-_CHARTED:]
    plot = Rect(inside.x, inside.y + 8, inside.width, inside.height - 64)
    marks = {name: BOT_RATINGS[name] for name in _YARDSTICKS}
    low, high = min(*shown, *marks.values()) - 40, max(*shown, *marks.values()) + 40

    def level(rating: int) -> int:
        return plot.bottom - plot.height * (rating - low) // (high - low)

    for name, rating in marks.items():
        ui.fill(Rect(plot.x, level(rating), plot.width, 1), theme.FAINT)
        label = f"{tr(name.capitalize())} {rating}"
        ui.text(Rect(plot.x, level(rating) - 20, plot.width, 20), label, 12, theme.DIM, "right")
    pitch = (plot.width - 90) / max(len(shown) - 1, 1)
    dots = [
        Rect(0, 0, 8, 8).move_to(center=(plot.x + 4 + round(pitch * number), level(rating)))
        for number, rating in enumerate(shown)
    ]
    if ui.drawing and len(dots) > 1:
        line = [ui.pixels(dot).center for dot in dots]
        pygame.draw.lines(ui.surface, theme.GOLD, False, line, max(round(3 * ui.scale), 1))
    ui.fill(dots[-1], theme.GOLD_LIT)
    words = tr("A duel with a bot is rated, if it is in the fog and rewinding is off.")
    ui.paragraph(inside.move_to(height=40, bottom=inside.bottom), words, theme.SMALL, theme.DIM)
