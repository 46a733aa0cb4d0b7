"""Ruins and bridge rails, built 24 units to a tile with +x east and +y north."""

import numpy as np

from assets.art.raster.hash_noise import speckle
from assets.art.raster.model_camera import ModelCamera, on_grid
from assets.art.raster.picture import Array, Floats, Pictures
from assets.art.raster.solids import SolidModel, ball, box, group, rod
from assets.art.scenery.blocks import TURNS
from engine.render.colour.palette import index
from engine.render.scenery.flora import PROP_VARIANTS

_CAMERA = ModelCamera(outline=index("stone", 1), crease=5)


def pictures() -> Pictures:
    for variant in range(PROP_VARIANTS):
        yield f"ruin/{variant}", _CAMERA.draw(on_grid(_ruin(variant)))
    for side, turn in TURNS.items():
        yield (
            f"rail/{side}",
            ModelCamera(outline=index("wood", 0)).draw(on_grid(_rail().turned(turn))),
        )


def courses(x: Floats, y: Floats, z: Floats) -> Array:
    """The grain of coursed stone. It repeats every tile, so that walls join."""
    run = (x + y + z // 4 * 4 + 0.25) % 24
    joint = (z % 4 < 1) | (run % 8 < 1)
    tone = speckle(run / 8, z / 4, 3)
    return np.where(joint, -1, (tone > 0.6) & (z % 4 > 3))


def _weathered(x: Floats, y: Floats, z: Floats) -> Array:
    """Courses on the faces and none on the ledges, where they would only be noise."""
    return np.where(abs(z - np.round(z / 4) * 4) < 0.01, 0, courses(x, y, z))


def _broken_wall(*heights: int) -> SolidModel:
    """Along the north edge, from the back corner eastwards. Heights are of stones 4 long."""
    rows = []
    for top in range(4, max(heights) + 1, 4):
        standing = [n for n, height in enumerate(heights) if height >= top]
        start, end = 4 * standing[0] - 11, 4 * standing[-1] - 7
        rows.append(box("stone", ((start + end) / 2, 9, top / 2), ((end - start) / 2, 2, top / 2)))
    return group(*rows).grained(_weathered)


def _column(x: float, y: float, height: float) -> SolidModel:
    shaft = rod("stone", (0, 0, 2), (0, 0, height + 3), 2.5).cut((0, 0, height), (0.5, -0.2, 1))
    drums = shaft.grained(lambda x, y, z: 1 * (x + y < 0.8) - (z % 6 < 1))
    return (box("stone", (0, 0, 1), (3.2, 3.2, 1)) + drums).moved(x, y)


def _ivy(x: float, y: float, z: float) -> SolidModel:
    clumps = ((0, 0, 0, 1.9), (1.6, -0.6, -1.6, 1.5), (-1.2, -1, -2.4, 1.4))
    return group(*(ball("leaf", (x + a, y + b, z + c), r) for a, b, c, r in clumps))


def _ruin(variant: int) -> SolidModel:
    """Low, and along the two back edges only, which leaves the floor to units and numbers."""

    def westwards(model: SolidModel) -> SolidModel:
        return model.scaled(-1, 1, 1).turned(90)

    drum = rod("stone", (-3, 0, 2), (3, 0, 2), 2)
    return (
        _broken_wall(8, 8, 8, 4, 4) + westwards(_broken_wall(8, 8, 4)) + _ivy(-1, 7, 5),
        _column(-8, 8, 11) + _ivy(-7, 5, 4) + drum.moved(5, 9),
        _broken_wall(4, 8, 8, 8, 4) + _column(-8, -7, 6),
        westwards(_broken_wall(4, 8, 8, 4, 4)) + _column(7, 8, 8),
    )[variant]


def _rail() -> SolidModel:
    """Along the east edge."""
    post = box("wood", (10.5, 6, 3.5), (0.9, 0.9, 3.5)).grained(
        lambda _x, _y, z: 2 * (z > 6.99) - 1
    )
    return post.paired() + box("wood", (10.5, 0, 4.5), (0.5, 12, 0.6)).toned(-1)
