"""The panel that says what is wrong with the draft or, once nothing is, how even it is."""

from pygame import Rect

from engine.render.colour.palette import RGB
from engine.ui.editor.drawing import Drawing
from engine.ui.i18n.translate import sentence, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height, rows
from engine.ui.toolkit.widgets import Ui

WIDTH = 320

_INSIDE = WIDTH - 28
_PROBLEMS_SHOWN = 4
_ROW = 22


def show(ui: Ui, corner: tuple[int, int], drawing: Drawing) -> None:
    """It grows upwards from its bottom right corner."""
    if drawing.problems:
        _show_problems(ui, corner, drawing)
        return
    marches = [costs for costs in drawing.marches if costs]
    head = _panel(ui, corner, _ROW * len(marches), tr("Ready to play"), theme.GOOD)
    ui.text(head, tr("March to each beacon") if marches else "", 11, theme.DIM, "right")
    for side, (costs, line) in enumerate(
        zip(marches, rows(head.move(0, 24), _ROW, 0), strict=False)
    ):
        ui.sprite(line.move_to(width=16), f"emblem/{side}", 2, side)
        ui.text(line.move(24, 0), tr("Side {side}", side=side), theme.SMALL)
        figures = line.move_to(width=line.width - 90, right=line.right)
        ui.text(figures, "  ·  ".join(map(str, costs)), theme.SMALL, align="right")


def _show_problems(ui: Ui, corner: tuple[int, int], drawing: Drawing) -> None:
    """A click on one leads to its tile."""
    shown = drawing.problems[:_PROBLEMS_SHOWN]
    lengths = (len(ui.lines(sentence(problem.text), _INSIDE, theme.SMALL)) for problem in shown)
    heights = [line_height(theme.SMALL) * length + 6 for length in lengths]
    heading = tr("Problems: {count}", count=len(drawing.problems))
    line = _panel(ui, corner, sum(heights), heading, theme.BAD)
    for problem, height in zip(shown, heights, strict=True):
        line = line.move_to(y=line.bottom, height=height)
        lit = problem.pos is not None and ui.spot(line, problem.text, focusable=False)
        ui.paragraph(
            line, sentence(problem.text), theme.SMALL, theme.GOLD_LIT if lit else theme.TEXT
        )
        if problem.pos is not None and ui.clicked(line):
            drawing.board.camera.centre_on(problem.pos)


def _panel(ui: Ui, corner: tuple[int, int], body: int, heading: str, colour: RGB) -> Rect:
    """Returns the heading's line."""
    frame = Rect(0, 0, WIDTH, body + 38).move_to(bottomright=corner)
    ui.panel(frame)
    line = Rect(frame.x + 14, frame.y + 7, _INSIDE, 24)
    ui.text(line, heading, theme.SMALL + 1, colour, bold=True)
    return line
