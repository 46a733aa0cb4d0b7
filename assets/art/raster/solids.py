"""Models made of a few convex solids. Units are pixels; x is forward, y is left and z is up."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import product
from math import cos, radians, sin, tau

import numpy as np

from assets.art.raster.picture import Array, Floats

Point = tuple[float, float, float]
Grain = Callable[[Floats, Floats, Floats], Array]
"""Shades to add at points (x, y, z), given where the solid was when it was grained."""

_FACETS = 16
_CUBE = np.array([(*corner, 1.0) for corner in product((-1, 1), repeat=3)]).T


@dataclass(frozen=True)
class Solid:
    """The part of a unit cube or ball that lies behind some planes, stretched into place."""

    material: str
    place: Floats
    planes: Floats
    """Rows (a, b, c, d): inside is where ax + by + cz + d <= 0, before placing."""
    is_ball: bool = False
    tone: int = 0
    grain: tuple[Grain, Floats] | None = None

    def corners(self) -> Floats:
        """Eight columns that bound the solid."""
        return np.asarray(self.place @ _CUBE)


@dataclass(frozen=True)
class Feature:
    """A named place: a point where the camera stamps an eye, or the frame of a socket."""

    name: str
    place: Floats


@dataclass(frozen=True)
class SolidModel:
    solids: tuple[Solid, ...] = ()
    features: tuple[Feature, ...] = ()

    def __add__(self, other: "SolidModel") -> "SolidModel":
        return SolidModel(self.solids + other.solids, self.features + other.features)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "SolidModel":
        return self._placed(_placing((x, y, z), (1, 1, 1)))

    def scaled(self, x: float, y: float, z: float) -> "SolidModel":
        return self._placed(_placing((0, 0, 0), (x, y, z)))

    def pitched(self, degrees: float) -> "SolidModel":
        """Tips the top forwards."""
        return self._placed(_turning(2, 0, degrees))

    def rolled(self, degrees: float) -> "SolidModel":
        """Tips the top to the left."""
        return self._placed(_turning(2, 1, degrees))

    def turned(self, degrees: float) -> "SolidModel":
        """Swings the front to the left."""
        return self._placed(_turning(0, 1, degrees))

    def paired(self) -> "SolidModel":
        """This and its mirror image on the other side of the body."""
        return self + self.scaled(1, -1, 1)

    def cut(self, point: Point, away: Point) -> "SolidModel":
        """Removes everything beyond `point` in the direction `away`."""
        plane = np.array([*away, -np.dot(away, point)])
        return self._each(lambda s: replace(s, planes=np.vstack([s.planes, plane @ s.place])))

    def holding(self, name: str, part: "SolidModel") -> "SolidModel":
        """The part alone, moved to where the socket of that name has got to."""
        return part._placed(self.place_of(name))

    def place_of(self, name: str) -> Floats:
        return next(each.place for each in self.features if each.name == name)

    def toned(self, shades: int) -> "SolidModel":
        return self._each(lambda s: replace(s, tone=s.tone + shades))

    def grained(self, grain: Grain) -> "SolidModel":
        return self._each(lambda s: replace(s, grain=(grain, s.place)))

    def _each(self, change: Callable[[Solid], Solid]) -> "SolidModel":
        return SolidModel(tuple(map(change, self.solids)), self.features)

    def _placed(self, matrix: Floats) -> "SolidModel":
        return SolidModel(
            tuple(replace(solid, place=matrix @ solid.place) for solid in self.solids),
            tuple(Feature(each.name, matrix @ each.place) for each in self.features),
        )


NOTHING = SolidModel()


def group(*models: SolidModel) -> SolidModel:
    return sum(models, NOTHING)


def ball(material: str, centre: Point, radii: Point | float) -> SolidModel:
    size = radii if isinstance(radii, tuple) else (radii, radii, radii)
    return SolidModel((Solid(material, _placing(centre, size), np.empty((0, 4)), is_ball=True),))


def box(material: str, centre: Point, half: Point) -> SolidModel:
    planes = np.hstack([np.vstack([np.eye(3), -np.eye(3)]), -np.ones((6, 1))])
    return SolidModel((Solid(material, _placing(centre, half), planes),))


def rod(
    material: str, start: Point, end: Point, radius: float, tip: float | None = None
) -> SolidModel:
    """A cylinder, or a cone if the radius at its `tip` differs."""
    tip = radius if tip is None else tip
    widest = max(radius, tip)
    slope, waist = (radius - tip) / widest / 2, (radius + tip) / widest / 2
    angles = [tau * facet / _FACETS for facet in range(_FACETS)]
    planes = [(cos(a), sin(a), slope, -waist) for a in angles] + [(0, 0, 1, -1), (0, 0, -1, -1)]
    half = (np.array(end) - start) / 2
    along = half / np.linalg.norm(half)
    across = np.cross(along, (0, 1, 0) if abs(along[1]) < 0.9 else (1, 0, 0))
    across = across / np.linalg.norm(across)
    place = np.eye(4)
    place[:3] = np.column_stack(
        [across * widest, np.cross(along, across) * widest, half, half + start]
    )
    return SolidModel((Solid(material, place, np.array(planes)),))


def feature(name: str, at: Point) -> SolidModel:
    return SolidModel(features=(Feature(name, np.array([*at, 1.0])),))


def socket(name: str) -> SolidModel:
    return SolidModel(features=(Feature(name, np.eye(4)),))


def _placing(centre: Point, size: Point) -> Floats:
    matrix = np.diag([*size, 1.0])
    matrix[:3, 3] = centre
    return matrix


def _turning(source: int, target: int, degrees: float) -> Floats:
    """The rotation that carries one axis towards another."""
    matrix = np.eye(4)
    matrix[source, source] = matrix[target, target] = cos(radians(degrees))
    matrix[target, source] = sin(radians(degrees))
    matrix[source, target] = -sin(radians(degrees))
    return matrix
