"""Casts one ray through each pixel, and keeps what it hits first.

Film space has x to the right, y into the screen and z up, one unit to a pixel.
"""

from copy import copy

import numpy as np

from assets.art.raster.picture import Array, Floats, Pixels, shifted
from assets.art.raster.solids import Solid, SolidModel
from engine.render.colour.palette import SHADES, index

_SUN = np.array([-0.5, -0.5, 0.707])
# How squarely a surface must face the sun to reach each shade above 1. Metal gleams, skin is kept
# flat so that the eyes are the only marks on a face, and each slope of a roof has its own shade.
_MATT = (-0.35, 0.33, 0.8)
_SHADE_STEPS = {
    **dict.fromkeys(("steel", "gold"), (*_MATT, 0.955)),
    **dict.fromkeys(("roof", "rock"), (0, 0.7, 0.92)),
    "skin": (-1, -0.45, 0.15),
}
_GLOWING = frozenset({"fire", "magic", "life"})
_FAR = 1e6
# Rays miss pixel centres by a hair, so that rounding never decides which side of an edge they hit.
_NUDGE = (0.5013, 0.5029)


class RayCaster:
    """What the nearest solid at each pixel is, and how it is lit."""

    def __init__(self, model: SolidModel) -> None:
        """Blank, and large enough for the model."""
        corners = np.hstack([solid.corners() for solid in model.solids])
        self.left, self.top, right, bottom = _bounds(corners, margin=2)
        shape = (bottom - self.top, right - self.left)
        self.depth = np.full(shape, _FAR)
        self.owner, self.ramp, self.shade = np.zeros((3, *shape), int)
        self.anchor = (-self.left, -self.top)

    def exposed(self, model: SolidModel) -> "RayCaster":
        """A copy with the model added, so that one body can be tried in many hats."""
        film = copy(self)
        film.depth, film.owner = self.depth.copy(), self.owner.copy()
        film.ramp, film.shade = self.ramp.copy(), self.shade.copy()
        for number, solid in enumerate(model.solids, start=self.owner.max() + 1):
            film._expose(solid, number)
        return film

    def develop(self, crease: float) -> Pixels:
        """Darkens what lies just behind an edge, which stands in for shadows and inner lines."""
        gap = np.zeros_like(self.depth)
        for dx, dy in ((0, 1), (1, 0), (-1, 0)):
            owner = shifted(self.owner, dx, dy)
            other = (owner > 0) & (owner != self.owner)
            gap = np.maximum(gap, other * (self.depth - shifted(self.depth, dx, dy)))
        shade = self.shade - (gap > crease) - (gap > 2.2 * crease)
        return np.where(self.owner, self.ramp + np.clip(shade, 0, SHADES - 1), 0).astype(np.uint8)

    def stamp(self, pixels: Pixels, place: Floats, stamp: Pixels, reach: float) -> None:
        """Prints on skin near the place only, so that hats, hair and turning away hide it."""
        x, depth, z, _ = place
        height, width = stamp.shape
        top, left = round(-z - height / 2) - self.top, round(x - width / 2) - self.left
        area = np.s_[top : top + height, left : left + width]
        bare = (self.ramp[area] == index("skin", 0)) & (self.depth[area] > depth - reach)
        pixels[area] = np.where(bare & (stamp > 0), stamp, pixels[area])

    def _expose(self, solid: Solid, number: int) -> None:
        left, top, right, bottom = _bounds(solid.corners(), margin=0)
        rows, columns = np.mgrid[top:bottom, left:right].reshape(2, -1)
        starts = np.stack([columns + _NUDGE[0], 0 * rows, -rows - _NUDGE[1], 0 * rows + 1])
        inverse = np.linalg.inv(solid.place)
        starts, heading = inverse @ starts, inverse[:, 1:2]
        depth, normals = _cast(solid, starts, heading)
        rows, columns = rows - self.top, columns - self.left
        hit = depth < self.depth[rows, columns]
        normals = inverse[:3, :3].T @ normals[:, hit]
        shade = _shade(solid.material, normals / np.linalg.norm(normals, axis=0)) + solid.tone
        if solid.grain:
            grain, place = solid.grain
            shade += grain(*(place @ (starts[:, hit] + heading * depth[hit]))[:3])
        at = rows[hit], columns[hit]
        self.depth[at], self.owner[at] = depth[hit], number
        self.ramp[at], self.shade[at] = index(solid.material, 0), shade


def _bounds(corners: Floats, margin: int) -> tuple[int, int, int, int]:
    low, high = np.floor(corners.min(axis=1)) - margin, np.ceil(corners.max(axis=1)) + margin
    return int(low[0]), int(-high[2]), int(high[0]), int(-low[2])


def _cast(solid: Solid, starts: Floats, heading: Floats) -> tuple[Floats, Floats]:
    """The depth at which each ray enters the solid (far if it misses), and the normal there."""
    count = starts.shape[1]
    enter, leave = np.full(count, -_FAR), np.full(count, _FAR)
    normals = np.zeros((3, count))
    if solid.is_ball:
        speed = float((heading**2).sum())
        middle = -(starts * heading).sum(axis=0) / speed
        inside = 1 - ((starts + heading * middle)[:3] ** 2).sum(axis=0)
        half = np.sign(inside) * np.sqrt(np.abs(inside) / speed)
        enter, leave = middle - half, middle + half
        normals = (starts + heading * enter)[:3]
    if len(solid.planes):
        closing = solid.planes @ heading
        closing = np.where(np.abs(closing) < 1e-9, 1e-9, closing)
        crossings = -(solid.planes @ starts) / closing
        entries = np.where(closing < 0, crossings, -_FAR)
        last = entries.max(axis=0)
        normals = np.where(last > enter, solid.planes[entries.argmax(axis=0), :3].T, normals)
        enter = np.maximum(enter, last)
        leave = np.minimum(leave, np.where(closing > 0, crossings, _FAR).min(axis=0))
    return np.where(enter < leave, enter, _FAR), normals


def _shade(material: str, normals: Floats) -> Array:
    if material in _GLOWING:
        return np.asarray(2 + np.digitize(-normals[1], (0.35, 0.65, 0.88)))
    return np.asarray(1 + np.digitize(_SUN @ normals, _SHADE_STEPS.get(material, _MATT)))
