"""Tiles that players have pointed out to their team."""

from collections import deque
from typing import NamedTuple

import pygame
from pygame import Rect

from engine.grid.position import Pos
from engine.render.board.projection import place_of
from engine.render.colour.palette import side_colour
from engine.render.scene import Scene, Wash
from engine.rules.model.unit import Side
from engine.ui.battle.hud.names import side_name
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_SECONDS = 5.0
_TILE = Wash(theme.TEXT, fill=170)
_RING_WIDTH = 110


class _Ping(NamedTuple):
    side: Side
    pos: Pos
    since: float


class Pings:
    def __init__(self) -> None:
        self._pings: deque[_Ping] = deque(maxlen=8)

    def add(self, side: Side, pos: Pos, now: float) -> None:
        self._pings.append(_Ping(side, pos, now))

    def any_showing(self, now: float) -> bool:
        return any(now - ping.since < _SECONDS for ping in self._pings)

    def decorate(self, scene: Scene, display: TeamDisplay, now: float) -> None:
        """The wash shows on the minimap too."""
        for ping in self._showing(display, now):
            scene.washes.append((scene.land.grid.bit(ping.pos), _TILE))

    def draw(self, ui: Ui, display: TeamDisplay, now: float, still: bool) -> None:
        """Rings on the tile, and a name tag that stays in the window if the tile is outside it."""
        for side, pos, since in self._showing(display, now) if ui.drawing else ():
            ink = side_colour(display.cast.colour(side), ui.paints.mode)
            spot = ui.points(display.board.camera.window_point(place_of(display.view.land, pos)))
            for lead in 0.0, 0.5:
                growth = 0.5 + lead if still else 0.2 + (now - since + lead) % 1
                width = round(_RING_WIDTH * growth)
                ring = ui.pixels(Rect(0, 0, width, width // 2).move_to(center=spot))
                line = max(round(2 * ui.scale), 1)
                pygame.draw.ellipse(ui.surface, theme.INK, ring.inflate(line, line), 3 * line)
                pygame.draw.ellipse(ui.surface, ink, ring, 2 * line)
            name = side_name(display.cast, side)
            tag = Rect(0, 0, ui.text_width(name, 14, bold=True) + 24, 28)
            tag = tag.move_to(midbottom=(spot[0], spot[1] - 34)).clamp(ui.area.inflate(-8, -8))
            ui.fill(Rect(spot[0] - 1, spot[1] - 34, 3, 34), theme.TEXT)
            ui.plate(tag, theme.INK, ink, bevel=False)
            ui.text(tag, name, 14, align="centre", bold=True)

    def _showing(self, display: TeamDisplay, now: float) -> list[_Ping]:
        """Where two teams share a window, each sees only its own."""
        view = display.view
        return [
            ping
            for ping in self._pings
            if now - ping.since < _SECONDS and view.team in (None, view.setup.teams[ping.side])
        ]
