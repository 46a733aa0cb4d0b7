"""The chart of each team's chances, which is also the review's timeline."""

from bisect import bisect_right
from itertools import accumulate

import pygame
from pygame import Color, Rect

from engine.play.review.review import Review
from engine.render.colour.palette import side_colour
from engine.render.sprites.cast import Cast
from engine.ui.input.bindings import Intent
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_KEY = "curve"


def show_curve(ui: Ui, box: Rect, review: Review, cast: Cast, commands: int) -> int | None:
    """With a mark after so many commands. Returns how many to go to, if the player moved it."""
    curve, now = review.curve, turn_at(review, commands)
    current = ui.spot(box, _KEY)
    ui.plate(box, theme.WELL, theme.TEXT if current else theme.EDGE, bevel=False)
    plot = Rect(box.x + 12, box.y + 8, box.width - 24, box.height - 28)
    last = max(len(curve) - 1, 1)

    def across(turn: float) -> int:
        return plot.x + round(plot.width * turn / last)

    _draw_bands(ui, plot, review, cast)
    ui.fill(Rect(plot.x, plot.centery, plot.width, 1), theme.TEXT, 110)
    firsts = {reading.round: turn for turn, reading in reversed([*enumerate(curve[:-1])])}
    for number, turn in firsts.items():
        if (number - 1) % (len(firsts) // 25 + 1) == 0:
            ui.fill(Rect(across(turn), plot.y, 1, plot.height + 6), theme.INK, 110)
            ui.text(Rect(across(turn) + 4, plot.bottom, 30, 18), str(number), 11, theme.DIM)
    for number, point in enumerate(review.turning_points, start=1):
        start, end = across(turn_at(review, point.command)), across(turn_at(review, point.until))
        ui.fill(Rect(start, plot.y, end - start, plot.height), theme.TEXT, 36)
        draw_number(ui, Rect(start + 2, plot.y + 2, 22, 22), number)
    ui.fill(Rect(across(now) - 1, plot.y - 3, 3, plot.height + 6), theme.GOLD_LIT)
    grabbed = ui.active and box.collidepoint(ui.points(ui.inputs.pressed_at))
    if ui.clicked(box) or (grabbed and ui.input.moved and pygame.BUTTON_LEFT in ui.inputs.buttons):
        wanted = round((ui.pointer[0] - plot.x) * last / plot.width)
    elif ui.focus == _KEY and (way := ui.take(Intent.RIGHT) - ui.take(Intent.LEFT)):
        wanted = now + way
    else:
        return None
    return curve[min(max(wanted, 0), len(curve) - 1)].commands


def turn_at(review: Review, commands: int) -> int:
    """The place in the curve of the turn that is under way after so many commands."""
    return max(bisect_right(review.curve, commands, key=lambda reading: reading.commands) - 1, 0)


def draw_number(ui: Ui, box: Rect, number: int) -> None:
    ui.plate(box, theme.GOLD, theme.GOLD_DEEP, bevel=False)
    ui.text(box, str(number), 14, theme.INK, "centre", bold=True)


def _draw_bands(ui: Ui, plot: Rect, review: Review, cast: Cast) -> None:
    """One on another, the first team's lowest."""
    if not ui.drawing:
        return
    teams, box = sorted(set(cast.setup.teams)), ui.pixels(plot)
    readings = review.curve if len(review.curve) > 1 else review.curve * 2
    tops = [[*accumulate(r.chances[cast.setup.teams.index(t)] for t in teams)] for r in readings]
    for rank, team in reversed([*enumerate(teams)]):
        edge = [
            (box.x + (box.width - 1) * n / (len(tops) - 1), box.bottom - box.height * top[rank])
            for n, top in enumerate(tops)
        ]
        ink = Color(side_colour(cast.team_colour(team), ui.paints.mode)).lerp(theme.WELL, 0.3)
        pygame.draw.polygon(ui.surface, ink, [*edge, (box.right - 1, box.bottom), box.bottomleft])
        if team != teams[-1]:
            pygame.draw.lines(ui.surface, theme.TEXT, False, edge, max(round(2 * ui.scale), 1))
