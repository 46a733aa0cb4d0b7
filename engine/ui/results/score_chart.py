"""A line for each team, round by round."""

from collections.abc import Mapping, Sequence

import pygame
from pygame import Rect

from engine.render.colour.palette import side_colour
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import Canvas


def show_chart(ui: Canvas, box: Rect, label: str, curves: Mapping[int, Sequence[int]]) -> None:
    """The curves are by colour, and all of one length."""
    ui.plate(box, theme.WELL, theme.RAISED, bevel=False)
    plot = Rect(box.x + 46, box.y + 34, box.width - 76, box.height - 62)
    ui.text(Rect(box.x + 14, box.y + 6, 300, 20), label, theme.SMALL, theme.DIM)
    top = -(-max(1, *map(max, curves.values())) // 4) * 4
    last = max(2, *map(len, curves.values())) - 1

    def spot(number: int, value: int) -> Rect:
        centre = plot.x + plot.width * number // last, plot.bottom - plot.height * value // top
        return Rect(0, 0, 30, 16).move_to(center=centre)

    for value in range(0, top + 1, top // 4):
        ui.fill(Rect(plot.x, spot(0, value).centery, plot.width, 1), theme.RAISED)
        ui.text(spot(0, value).move(-26, 0), str(value), 11, theme.FAINT, "right")
    for number in range(1, last + 1, last // 20 + 1):
        ui.text(spot(number, 0).move(0, 14), str(number), 11, theme.FAINT, "centre")
    for colour, curve in curves.items():
        points = [ui.pixels(spot(*step)).center for step in enumerate(curve)]
        if ui.drawing and len(points) > 1:
            ink = side_colour(colour, ui.paints.mode)
            pygame.draw.lines(ui.surface, ink, False, points, max(round(3 * ui.scale), 1))
        ui.sprite(spot(len(curve) - 1, curve[-1]), f"emblem/{colour}", 2, colour)
