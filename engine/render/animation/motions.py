"""The things that move on the board for a moment, each as a function of how far along it is."""

import math
from dataclasses import dataclass, field
from typing import Protocol

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.render.board.projection import Place, place_of
from engine.render.colour.palette import Light
from engine.render.scene import Figure, Scene, Spark

CHEST = 2.0
"""How far above the feet missiles fly, in height steps."""

_POSE_FRAMES = 4
_EFFECT_FRAMES = {"slash": 5, "blast": 6, "heal": 6, "splash": 6, "dust": 5}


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
class Swing:
    """The blow lands halfway through."""

    lunge_at: Place | None

    def pose(self, figure: Figure, share: float) -> Figure:
        place = figure.place
        if self.lunge_at:
            level = self.lunge_at._replace(z=place.z)
            place = place.towards(level, max(0.25 - abs(share - 0.55), 0))
        frame = int(share * _POSE_FRAMES)
        return figure._replace(place=place, pose="attack", frame=frame, light=Light.DAY)


@dataclass(frozen=True)
class Flinch:
    flash: bool

    def pose(self, figure: Figure, share: float) -> Figure:
        light = Light.FLASH if self.flash and share < 0.3 else figure.light
        return figure._replace(pose="hit", frame=int(share * 2), light=light)


class Emerge:
    def pose(self, figure: Figure, share: float) -> Figure:
        return figure._replace(opacity=int(255 * share))


@dataclass(frozen=True)
class Departure:
    """A unit that the view no longer holds: fallen, or gone into the fog."""

    figure: Figure
    dies: bool

    def draw(self, scene: Scene, share: float) -> None:
        figure = self.figure._replace(opacity=int(255 * min(2 - 2 * share, 1)))
        if self.dies:
            figure = figure._replace(pose="death", frame=min(int(share * 7), _POSE_FRAMES - 1))
        scene.figures.append(figure)


@dataclass(frozen=True)
class Effect:
    name: str
    tiles: tuple[Pos, ...]

    def draw(self, scene: Scene, share: float) -> None:
        sprite = f"effect/{self.name}/{int(share * _EFFECT_FRAMES[self.name])}"
        scene.sparks += [Spark(sprite, place_of(scene.land, pos)) for pos in self.tiles]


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
class Rollback:
    """Tiles pass through haze on their way into or out of the fog."""

    tiles: Bits = field(repr=False)

    def draw(self, scene: Scene, share: float) -> None:
        scene.haze |= self.tiles
