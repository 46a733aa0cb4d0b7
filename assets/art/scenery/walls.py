"""Battlemented walls, which become a roofed keep wherever they stand two or more thick."""

import numpy as np

from assets.art.raster.model_camera import ModelCamera
from assets.art.raster.picture import Array, Floats, Pictures
from assets.art.raster.solids import SolidModel, box, group
from assets.art.scenery.blocks import FOOTPRINTS, HEMMED_IN, TURNS, Wing, sliced, tiling, wings
from assets.art.scenery.masonry import courses
from engine.render.colour.palette import index

_CAMERA = ModelCamera(outline=index("stone", 0), crease=5)
_HEIGHT = 15
_INSET = 5
_FACE = 12 - _INSET


def pictures() -> Pictures:
    for mask in FOOTPRINTS:
        yield f"wall/{mask}", sliced(_CAMERA, _wall(mask))


def _wall(mask: int) -> SolidModel:
    parts = [wing.block("stone", _INSET, 0, _HEIGHT).grained(_walked_on) for wing in wings(mask)]
    broad = [wing for wing in wings(mask) if wing.is_broad()]
    for wing in broad:
        roof = wing.hipped("roof", _INSET + 4, _HEIGHT + 1, _HEIGHT + 11, slope=0.72)
        parts.append(roof.grained(tiling(_HEIGHT + 1)))
    merlon = box("stone", (_FACE - 2, _FACE - 2, _HEIGHT + 1.5), (2, 2, 1.5))
    for side, turn in enumerate(TURNS.values()):
        # Each merlon stands on the corner before its side, unless the roof covers that corner.
        if not mask >> 4 + (side - 1) % 4 & 1:
            parts.append(merlon.turned(turn))
        if broad and not mask >> side & 1:
            parts.append(box("fire", (_FACE, 0, 8), (0.2, 1, 2.5)).turned(turn))
            parts.append(box("ink", (_FACE, 0, 8.5), (0.1, 2, 3.5)).turned(turn))
    if mask == HEMMED_IN:
        parts.append(_lantern())
    return group(*parts)


def _walked_on(x: Floats, y: Floats, z: Floats) -> Array:
    """A dark walkway sets off the merlons."""
    return np.where(z > _HEIGHT - 0.01, -2, courses(x, y, z))


def _lantern() -> SolidModel:
    """A low roof of its own, which breaks up the flat top of a large keep."""
    eaves = _HEIGHT + 11.5
    return Wing(0, 0, 0, 0).hipped("roof", 1, eaves, eaves + 6, slope=0.45).grained(tiling(eaves))
