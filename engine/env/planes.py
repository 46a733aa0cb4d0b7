"""A view as an array: a row for each y, a column for each x, and a plane for each fact."""

from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from engine.grid.position import Pos
from engine.rules.model.land import Land
from engine.rules.model.unit import MAX_SQUAD, Side, Unit
from engine.rules.model.world import View

LARGEST = np.iinfo(np.int16).max


class Channel(IntEnum):
    """Zero means nothing there, so whatever counts from zero is stored plus one."""

    TERRAIN = 0
    HEIGHT = auto()
    MINEFIELD = auto()
    OBJECTIVE = auto()
    VISIBLE = auto()
    BEACON = auto()
    UNIT = auto()
    SLOT = auto()
    CLASS = auto()
    HP = auto()
    FACING = auto()
    STAGE = auto()
    RUN = auto()
    STOCK = auto()
    REPLIED = auto()
    MARKER = auto()
    MINE = auto()
    NUMBER = auto()
    ROUND = auto()
    SCORE = auto()
    RIVAL_SCORE = auto()


class Owner(IntEnum):
    OWN = 1
    ALLY = 2
    ENEMY = 3
    NOBODY = 4


class Planes:
    def __init__(self, land: Land) -> None:
        self.shape = land.grid.height, land.grid.width, len(Channel)
        self._classes = list(land.classes)
        self._ground = np.zeros(self.shape, np.int16)
        for pos in land.grid:
            tile = _tile(self._ground, pos)
            tile[Channel.TERRAIN] = land.catalog.terrain.index(land.terrain(pos)) + 1
            tile[Channel.HEIGHT] = land.height(pos)
        for pos in land.grid.positions(land.minefields):
            _tile(self._ground, pos)[Channel.MINEFIELD] = 1
        for aim in land.map.objectives:
            for pos in aim.tiles:
                _tile(self._ground, pos)[Channel.OBJECTIVE] = 1

    def of(self, view: View, side: Side) -> NDArray[np.int16]:
        planes, grid, chart = self._ground.copy(), view.land.grid, view.chart
        for pos in grid.positions(view.visible):
            _tile(planes, pos)[Channel.VISIBLE] = 1
        for pos, holder in zip(view.setup.map.beacons, view.status.holders, strict=True):
            _tile(planes, pos)[Channel.BEACON] = _owner(view, side, holder)
        for unit in view.units.values():
            self._draw(_tile(planes, unit.pos), unit, _owner(view, side, unit.side))
        for marker in view.sight.markers.values():
            _tile(planes, marker.unit.pos)[Channel.MARKER] = view.status.round - marker.round + 1
        for pos, team in chart.mines.items():
            _tile(planes, pos)[Channel.MINE] = Owner.OWN if team == view.team else Owner.ENEMY
        for pos in grid:
            if (number := chart.number(pos)) is not None:
                _tile(planes, pos)[Channel.NUMBER] = number + 1
        team = view.setup.teams[side]
        rival = max(view.score(other) for other in view.setup.teams if other != team)
        planes[..., Channel.ROUND] = view.status.round
        planes[..., Channel.SCORE] = min(view.score(team), LARGEST)
        planes[..., Channel.RIVAL_SCORE] = min(rival, LARGEST)
        return planes

    def _draw(self, tile: NDArray[np.int16], unit: Unit, owner: Owner) -> None:
        tile[Channel.UNIT] = owner
        tile[Channel.SLOT] = unit.id % MAX_SQUAD + 1
        tile[Channel.CLASS] = self._classes.index(unit.kind) + 1
        tile[Channel.HP] = unit.hp
        tile[Channel.FACING] = unit.facing + 1
        tile[Channel.STAGE] = unit.stage + 1
        tile[Channel.RUN] = unit.run
        tile[Channel.STOCK] = unit.stock
        tile[Channel.REPLIED] = unit.replied


def _tile(planes: NDArray[np.int16], pos: Pos) -> NDArray[np.int16]:
    return planes[pos & 0xFF, pos >> 8, :]


def _owner(view: View, side: Side, other: Side | None) -> Owner:
    if other is None:
        return Owner.NOBODY
    if other == side:
        return Owner.OWN
    return Owner.ALLY if view.setup.teams[other] == view.team else Owner.ENEMY
