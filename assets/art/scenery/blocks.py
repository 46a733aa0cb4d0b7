"""What houses and walls share: one tile's slice of a building that may run on into the next.

Buildings are modelled 24 units to a tile, with +x east and +y north.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np

from assets.art.raster.hash_noise import speckle
from assets.art.raster.model_camera import ModelCamera, on_grid
from assets.art.raster.picture import Array, Floats, Picture, layered
from assets.art.raster.solids import SolidModel, box
from engine.render.scenery.neighbourhood import AROUND, SIDES, footprint

FOOTPRINTS = sorted({footprint(mask) for mask in range(256)})
HEMMED_IN = 0xFF
TURNS = dict(zip(SIDES, (90, 0, -90, 180), strict=True))
"""The turn that carries something on the east side to each side."""


class Wing(NamedTuple):
    """A rectangle of building: how many tiles, 0 or 1, it runs on to each side of this one."""

    north: int
    east: int
    south: int
    west: int

    def is_broad(self) -> bool:
        return bool((self.north or self.south) and (self.east or self.west))

    def block(self, material: str, inset: float, bottom: float, top: float) -> SolidModel:
        """Stands `inset` from the edge of the tile on each side where the wing ends."""
        north, east, south, west = (36 if runs_on else 12 - inset for runs_on in self)
        centre = ((east - west) / 2, (north - south) / 2, (top + bottom) / 2)
        return box(material, centre, ((east + west) / 2, (north + south) / 2, (top - bottom) / 2))

    def hipped(
        self, material: str, inset: float, eaves: float, top: float, slope: float
    ) -> SolidModel:
        roof = self.block(material, inset, eaves - 1, top)
        for (dx, dy), runs_on in zip(SIDES.values(), self, strict=True):
            edge = 12 - inset + 24 * runs_on
            roof = roof.cut((dx * edge, -dy * edge, eaves), (dx * slope, -dy * slope, 1))
        return roof


def wings(mask: int) -> list[Wing]:
    """The largest rectangles that fit a footprint. Their roofs together make its roof."""
    built = {(0, 0)} | {offset for bit, offset in enumerate(AROUND) if mask >> bit & 1}
    fitting = [
        Wing(north, east, south, west)
        for north, east, south, west in product((0, 1), repeat=4)
        if built.issuperset(product(range(-west, east + 1), range(-north, south + 1)))
    ]
    return [
        wing
        for wing in fitting
        if not any(other != wing and all(np.greater_equal(other, wing)) for other in fitting)
    ]


def sliced(camera: ModelCamera, building: SolidModel) -> Picture:
    """Drawn overlong and cropped to the tile, so that no outline crosses a joint."""

    def within(reach: float) -> Picture:
        model = building
        for dx, dy in SIDES.values():
            model = model.cut((dx * reach, dy * reach, 0), (dx, dy, 0))
        return camera.draw(on_grid(model))

    tile, overlong = within(12), within(15)
    left, top = overlong.anchor[0] - tile.anchor[0], overlong.anchor[1] - tile.anchor[1]
    height, width = tile.pixels.shape
    cropped = overlong.pixels[top : top + height, left : left + width]
    return Picture(layered((tile.pixels > 0, cropped)), tile.anchor)


def tiling(eaves: float) -> Callable[[Floats, Floats, Floats], Array]:
    """The grain of a tiled roof. It repeats every tile, so that roofs join."""

    def grain(x: Floats, y: Floats, z: Floats) -> Array:
        course, lap = np.divmod(z - eaves + 0.01, 2.4)
        run = (x + y + 2 * course + 0.25) % 24
        joint = (run % 4 < 1) & (speckle(run / 4, course, 8) > 0.45)
        return np.where((lap < 0.55) | joint, -1, 0)

    return grain
