"""The things that move on the board for a moment, each as a function of how far along it is."""

import math
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Protocol

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.render.board.projection import Place, place_of
from engine.render.colour.palette import Light
from engine.render.scene import Figure, Scene, Spark

CHEST = 1.6
"""How far above the feet missiles fly, in height steps."""

_POSE_FRAMES = 4
_EFFECT_FRAMES = 6
_SHORT_EFFECTS = {"slash": 5, "dust": 5}

_Keys = tuple[tuple[float, float], ...]
# A value at each of some shares of the time. These three are in tiles towards the other party.
_LUNGE = ((0, 0), (0.3, -0.16), (0.42, -0.18), (0.5, 0.42), (0.72, 0.42), (1, 0))
_THROW = ((0, 0), (0.4, -0.12), (0.5, 0.1), (1, 0))
_RECOIL = ((0, -0.08), (0.3, -0.1), (0.5, -0.24), (1, 0))
_SWING_FRAMES = ((0, 0), (0.15, 1), (0.46, 2), (0.76, 3), (1, 3.9))


class Gesture(Protocol):
    """Changes how one unit is drawn."""

    def pose(self, figure: Figure, share: float) -> Figure: ...


class Flourish(Protocol):
    """Adds something to the scene."""

    def draw(self, scene: Scene, share: float) -> None: ...


@dataclass(frozen=True)
class Stride:
    origin: Pos
    start: Place
    pose_name: str = "walk"

    def pose(self, figure: Figure, share: float) -> Figure:
        rise = figure.place.z - self.start.z
        hop = math.sin(share * math.pi) * (0.6 + abs(rise) * 0.3) if rise else 0
        return figure._replace(
            place=self.start.towards(figure.place, share).raised(hop),
            tiles=(self.origin, *figure.tiles),
            pose=self.pose_name,
            frame=int(share * _POSE_FRAMES) if self.pose_name == "walk" else 0,
        )


@dataclass(frozen=True)
class Flight:
    """Carried high over whatever lies between."""

    origin: Pos
    start: Place

    def pose(self, figure: Figure, share: float) -> Figure:
        place = self.start.towards(figure.place, share).raised(5 * math.sin(share * math.pi))
        return figure._replace(place=place, tiles=(self.origin, *figure.tiles))


@dataclass(frozen=True)
class Swing:
    """It draws back, lands halfway through, and holds there a moment before it recovers."""

    aim: Place | None
    is_close: bool = False

    def pose(self, figure: Figure, share: float) -> Figure:
        place = figure.place
        if self.aim:
            reach = _interpolated(share, _LUNGE if self.is_close else _THROW)
            place = _shifted(place, self.aim, reach)
        frame = int(_interpolated(share, _SWING_FRAMES))
        return figure._replace(place=place, pose="attack", frame=frame, light=Light.DAY)


@dataclass(frozen=True)
class Flinch:
    flash: bool
    source: Place | None = None
    """What it is knocked away from."""

    def pose(self, figure: Figure, share: float) -> Figure:
        light = Light.FLASH if self.flash and share < 0.3 else figure.light
        place = figure.place
        if self.source:
            place = _shifted(place, self.source, _interpolated(share, _RECOIL))
        return figure._replace(place=place, pose="hit", frame=int(share * 2), light=light)


@dataclass(frozen=True)
class Jolt:
    """Shakes the whole picture."""

    pixels: int

    def draw(self, scene: Scene, share: float) -> None:
        swing = self.pixels * (1 - share) * math.cos(share * 5 * math.pi)
        scene.shake = round(swing), round(swing / 2)


class Emerge:
    """A unit fades in, as it is spotted."""

    def pose(self, figure: Figure, share: float) -> Figure:
        return figure._replace(opacity=int(255 * share))


@dataclass(frozen=True)
class Departure:
    """A unit that the view no longer holds: fallen, or gone into the fog."""

    figure: Figure
    dies: bool
    flash: bool = False

    def draw(self, scene: Scene, share: float) -> None:
        figure = self.figure._replace(
            opacity=int(255 * min((4 if self.dies else 2) * (1 - share), 1))
        )
        if self.flash and share < 0.2:
            figure = figure._replace(pose="hit", light=Light.FLASH)
        elif self.dies:
            frame = min(int((share - 0.2 * self.flash) * 9), _POSE_FRAMES - 1)
            figure = figure._replace(pose="death", frame=frame)
        scene.figures.append(figure)


@dataclass(frozen=True)
class Effect:
    name: str
    tiles: tuple[Pos, ...]
    colour: int | None = None

    def draw(self, scene: Scene, share: float) -> None:
        sprite = f"effect/{self.name}/{int(share * _SHORT_EFFECTS.get(self.name, _EFFECT_FRAMES))}"
        scene.sparks += [
            Spark(sprite, place_of(scene.land, pos), self.colour) for pos in self.tiles
        ]


@dataclass(frozen=True)
class Missile:
    start: Place
    end: Place
    magic: bool

    def draw(self, scene: Scene, share: float) -> None:
        if self.magic:
            scene.sparks.append(Spark(f"effect/bolt/{int(share * 12) % 4}", self._at(share)))
        else:
            scene.arrows.append((self._at(max(share - 0.16, 0)), self._at(share)))

    def _at(self, share: float) -> Place:
        return self.start.towards(self.end, share).raised(CHEST + 9 * share * (1 - share))


@dataclass(frozen=True)
class FogShift:
    """Tiles pass through haze on their way into or out of the fog, and the mist rolls off them."""

    tiles: Bits = field(repr=False)

    def draw(self, scene: Scene, share: float) -> None:
        reached = scene.land.grid.spread(scene.lit & ~self.tiles, int(share * 3))
        scene.haze |= self.tiles & ~reached
        scene.mist |= self.tiles & ~reached


def _interpolated(share: float, keys: _Keys) -> float:
    for (start, low), (end, high) in pairwise(keys):
        if share < end:
            return low + (high - low) * (share - start) / (end - start)
    return keys[-1][1]


def _shifted(place: Place, other: Place, tiles: float) -> Place:
    """So many tiles towards another place, on the level."""
    apart = math.hypot(other.x - place.x, other.y - place.y)
    return place.towards(other._replace(z=place.z), tiles / apart) if apart else place
