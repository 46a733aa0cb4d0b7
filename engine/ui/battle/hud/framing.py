"""Keeping the player's own units out from under the panels."""

from collections.abc import Iterable

from pygame import Rect

from engine.grid.position import distance
from engine.rules.model.unit import Stage, Unit
from engine.ui.battle.hud.forecast_panel import TOP
from engine.ui.battle.hud.panels import MARGIN, WIDTH
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.board_view import SIDEBAR
from engine.ui.toolkit.widgets import Ui

LESSON = Rect(0, 0, 600, 232)
"""From the foot of the window, room for four lines of a lesson."""


def frame_squad(ui: Ui, display: TeamDisplay, squad: Iterable[Unit]) -> None:
    """As many as fit. A lesson's tile comes first, and then the unit nearest to the cursor."""
    board, area, view = display.board, ui.area, display.view
    tiles, cursor = [unit.pos for unit in squad], board.cursor
    if cursor is not None:
        tiles.sort(key=lambda pos: distance(pos, cursor))
    is_led = any(view.setup.commander(side) for side in display.own_sides)
    left = WIDTH + MARGIN
    panels = [
        Rect(0, 0, area.width, 140 if is_opening(display) else TOP),
        Rect(0, 0, left, 330 if is_led else 140),
        Rect(0, 0, left, 220).move_to(bottom=area.bottom),
        Rect(0, 0, SIDEBAR + MARGIN, 250).move_to(right=area.right),
        Rect(0, 0, left, 110).move_to(bottomright=area.bottomright),
        Rect(0, 0, area.width, 40).move_to(bottom=area.bottom),
    ]
    if display.lesson_tile is not None:
        tiles.insert(0, display.lesson_tile)
        panels.append(LESSON.move_to(midbottom=area.midbottom))
    board.camera.keep_clear(tiles, [ui.pixels(panel) for panel in panels])


def is_opening(display: TeamDisplay) -> bool:
    """Until the player's first order."""
    own = (unit for unit in display.view.soldiers() if unit.side in display.own_sides)
    return display.view.status.round <= 1 and all(unit.stage is Stage.READY for unit in own)
