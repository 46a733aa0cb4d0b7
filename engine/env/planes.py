"""A view as an array: a row for each y, a column for each x, and a plane for each fact."""

from collections.abc import Iterable
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.grid.bitboard import Bits, Grid
from engine.grid.position import Pos
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.knowledge import SWEPT
from engine.rules.model.land import Land
from engine.rules.model.status import EffectKind, Status
from engine.rules.model.unit import Side
from engine.rules.model.world import View

LARGEST = np.iinfo(np.int16).max

_Array: TypeAlias = NDArray[np.int16]
_Owners: TypeAlias = dict[Side | None, int]
"""What each side is to the one that looks."""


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


class StandardChannel(IntEnum):
    """The planes that follow those, under the standard rules."""

    USES = len(Channel)
    WAITING = auto()
    DECOY = auto()
    EXPOSED = auto()
    TRAITS = auto()
    ORIGIN = auto()
    BLAZE = auto()
    NEXT_BLAZE = auto()
    FIRE = auto()
    SMOKE = auto()
    FLARE = auto()
    NAMER = auto()
    CHARGE = auto()
    COMMANDER = auto()
    POWER = auto()
    RIVAL_COMMANDER = auto()
    RIVAL_POWER = auto()


class Owner(IntEnum):
    OWN = 1
    ALLY = 2
    ENEMY = 3
    NOBODY = 4


# A unit's planes are written together, as each call on numpy costs more than its work.
_OF_A_UNIT = slice(Channel.UNIT, Channel.REPLIED + 1)
_MORE_OF_A_UNIT = slice(StandardChannel.USES, StandardChannel.TRAITS + 1)


class _Backdrop(NamedTuple):
    """The planes that follow from the status, which stays the same through most turns."""

    status: Status
    side: Side
    planes: _Array
    owners: _Owners


class Planes:
    """It is given only views, so nothing hidden can reach an observation."""

    def __init__(self, land: Land) -> None:
        catalog, grid = land.catalog, land.grid
        self._is_classic = catalog.rules == CLASSIC
        depth = len(Channel) + (0 if self._is_classic else len(StandardChannel))
        self.shape = grid.height, grid.width, depth
        self._terrain = _numbered(terrain.name for terrain in catalog.terrain)
        self._classes = _numbered(land.classes)
        self._commanders = _numbered(commander.name for commander in catalog.commanders)
        self._trait_bits = {name: 1 << place for place, name in enumerate(land.traits)}
        self._ground = ground = np.zeros(self.shape, np.int16)
        for pos in grid:
            ground[_at(pos, Channel.TERRAIN)] = self._terrain[land.terrain(pos).name]
            ground[_at(pos, Channel.HEIGHT)] = land.height(pos)
        ground[..., Channel.MINEFIELD] = _as_array(grid, land.minefields)
        goals = grid.bits(pos for aim in land.map.objectives for pos in aim.tiles)
        ground[..., Channel.OBJECTIVE] = _as_array(grid, goals)
        self._kept: _Backdrop | None = None

    def of(self, view: View, side: Side) -> _Array:
        kept = self._kept
        if not kept or kept.status is not view.status or kept.side != side:
            kept = self._kept = self._backdrop(view, side)
        planes, owners = kept.planes.copy(), kept.owners
        planes[..., Channel.VISIBLE] = _as_array(view.land.grid, view.visible)
        self._draw_units(planes, view, owners)
        _draw_chart(planes, view)
        if not self._is_classic:
            self._draw_more_of_units(planes, view)
            planes[..., StandardChannel.CHARGE] = view.charges.get(side, 0)
        return planes

    def _backdrop(self, view: View, side: Side) -> _Backdrop:
        owners = _owners(view, side)
        planes, status, team = self._ground.copy(), view.status, view.setup.teams[side]
        for pos, name in status.patches:
            planes[_at(pos, Channel.TERRAIN)] = self._terrain[name]
        for pos, holder in zip(view.setup.map.beacons, status.holders, strict=True):
            planes[_at(pos, Channel.BEACON)] = owners[holder]
        rival = max(view.score(other) for other in view.setup.teams if other != team)
        planes[..., Channel.ROUND] = status.round
        planes[..., Channel.SCORE] = min(view.score(team), LARGEST)
        planes[..., Channel.RIVAL_SCORE] = min(rival, LARGEST)
        if not self._is_classic:
            _draw_blazes_and_effects(planes, view, owners)
            leaders = *self._command(view, side), *self._command(view, _next_enemy(view, side))
            planes[..., StandardChannel.COMMANDER : StandardChannel.RIVAL_POWER + 1] = leaders
        return _Backdrop(status, side, planes, owners)

    def _draw_units(self, planes: _Array, view: View, owners: _Owners) -> None:
        for unit in view.units.values():
            planes[_at(unit.pos, _OF_A_UNIT)] = (
                owners[unit.side],
                unit.number + 1,
                self._classes[unit.kind],
                unit.hp,
                unit.facing + 1,
                unit.stage + 1,
                unit.run,
                unit.stock,
                unit.replied,
            )
        for marker in view.sight.markers.values():
            planes[_at(marker.unit.pos, Channel.MARKER)] = view.status.round - marker.round + 1

    def _draw_more_of_units(self, planes: _Array, view: View) -> None:
        for unit in view.units.values():
            traits = sum(map(self._trait_bits.__getitem__, set(unit.traits)))
            facts = unit.uses, unit.waiting, unit.decoy, unit.exposed, traits
            planes[_at(unit.pos, _MORE_OF_A_UNIT)] = facts
            if unit.origin is not None:
                planes[_at(unit.origin, StandardChannel.ORIGIN)] = unit.number + 1

    def _command(self, view: View, side: Side) -> tuple[int, bool]:
        """A side's commander, and whether the power is in use."""
        name = view.setup.commanders[side] if view.setup.commanders else None
        return self._commanders[name] if name else 0, side in view.status.powers


def _draw_chart(planes: _Array, view: View) -> None:
    chart = view.chart
    for pos, team in chart.mines.items():
        planes[_at(pos, Channel.MINE)] = Owner.OWN if team == view.team else Owner.ENEMY
    planes[..., Channel.NUMBER] = _as_array(view.land.grid, chart.marks.having(SWEPT))
    for pos, number in chart.numbers.items():
        planes[_at(pos, Channel.NUMBER)] = number + 1


def _draw_blazes_and_effects(planes: _Array, view: View, owners: _Owners) -> None:
    status = view.status
    if status.blaze is not None:
        planes[_at(status.blaze, StandardChannel.BLAZE)] = 1
    if status.next_blaze is not None:
        planes[_at(status.next_blaze, StandardChannel.NEXT_BLAZE)] = 1
    if status.blaze_namer is not None:
        planes[..., StandardChannel.NAMER] = owners[status.blaze_namer]
    for effect in status.effects:
        if effect.kind is EffectKind.FIRE:
            channel, value = StandardChannel.FIRE, effect.turns + 1
        elif effect.kind is EffectKind.SMOKE:
            channel, value = StandardChannel.SMOKE, effect.round + effect.turns - status.round + 1
        else:
            channel, value = StandardChannel.FLARE, owners[effect.side]
        for pos in effect.tiles:
            planes[_at(pos, channel)] = value


def _numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names, start=1)}


def _at(pos: Pos, channels: int | slice) -> tuple[int, int, int | slice]:
    return pos & 0xFF, pos >> 8, channels


@lru_cache(maxsize=16)
def _as_array(grid: Grid, tiles: Bits) -> NDArray[np.uint8]:
    size = grid.width * grid.stride
    packed = np.frombuffer(tiles.to_bytes(size // 8 + 1, "little"), np.uint8)
    columns = np.unpackbits(packed, count=size, bitorder="little").reshape(grid.width, grid.stride)
    return columns.T[: grid.height]


def _owners(view: View, side: Side) -> _Owners:
    teams = enumerate(view.setup.teams)
    owners: _Owners = {one: Owner.ALLY if team == view.team else Owner.ENEMY for one, team in teams}
    return owners | {side: Owner.OWN, None: Owner.NOBODY}


def _next_enemy(view: View, side: Side) -> Side:
    """The first to play after a side, unless all are out."""
    teams, playing = view.setup.teams, view.status.playing
    enemies = [other for other, team in enumerate(teams) if team != teams[side]]
    return min(enemies, key=lambda other: (not playing[other], (other - side) % len(teams)))
