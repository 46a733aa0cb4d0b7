"""Walls, ruins and bridge rails, built 24 units to a tile with +x east and +y north."""

import numpy as np

from assets.art.camera import Camera, on_grid
from assets.art.noise import dice, speckle
from assets.art.picture import Array, Floats, Picture, Pictures, layered
from assets.art.solids import Model, ball, box, group, rod
from engine.render.palette import index
from engine.render.scenery import SIDES, VARIANTS

_CAMERA = Camera(outline=index("stone", 0), crease=3)
_TURNS = dict(zip(SIDES, (90, 0, -90, 180), strict=True))
_WALL_HEIGHT = 15
_HALF_THICKNESS = 7


def pictures() -> Pictures:
    for mask in range(16):
        yield f"wall/{mask}", _joined_wall(mask)
    for variant in range(VARIANTS):
        yield f"ruin/{variant}", _CAMERA.draw(on_grid(_ruin(variant)))
        yield f"rubble/{variant}", _CAMERA.draw(on_grid(_rubble(variant)))
    for side, turn in _TURNS.items():
        yield f"rail/{side}", Camera(outline=index("wood", 0)).draw(on_grid(_rail().turned(turn)))


def courses(x: Floats, y: Floats, z: Floats) -> Array:
    """The grain of coursed stone. It repeats every tile, so that walls join."""
    run = (x + y + z // 4 * 4 + 0.25) % 24
    joint = (z % 4 < 1) | (run % 8 < 1)
    tone = speckle(run / 8, z / 4, 3)
    return np.where(joint, -1, (tone > 0.6) & (z % 4 > 3))


def _wall(mask: int, reach: float) -> Model:
    """A pier with an arm towards each wall beside it, and merlons along every open edge."""
    half, top = _HALF_THICKNESS, _WALL_HEIGHT
    body = [box("stone", (0, 0, top / 2), (half, half, top / 2))]
    merlon = box("stone", (0, half - 1.5, top + 1.5), (2, 1.5, 1.5)).paired()
    merlons = [merlon.moved(x=half - 2), merlon.moved(x=2 - half)]
    for bit, turn in enumerate(_TURNS.values()):
        if mask >> bit & 1:
            body.append(
                box("stone", (reach / 2, 0, top / 2), (reach / 2, half, top / 2)).turned(turn)
            )
            merlons.append(merlon.moved(x=12).cut((reach, 0, 0), (1, 0, 0)).turned(turn))

    def grain(x: Floats, y: Floats, z: Floats) -> Array:
        walkway = -1 - ((x % 6 < 1) | (y % 6 < 1)) * (speckle(x % 24 / 6, y % 24 / 6) > 0.5)
        return np.where(z > top - 0.01, walkway, courses(x, y, z))

    coping = group(*merlons).grained(lambda _x, _y, z: z > top + 2.99)
    return on_grid(group(*body).grained(grain) + coping)


def _joined_wall(mask: int) -> Picture:
    """Drawn with overlong arms and cropped, so that no outline crosses a joint."""
    tile, overlong = _CAMERA.draw(_wall(mask, 12)), _CAMERA.draw(_wall(mask, 15))
    left, top = overlong.anchor[0] - tile.anchor[0], overlong.anchor[1] - tile.anchor[1]
    height, width = tile.pixels.shape
    cropped = overlong.pixels[top : top + height, left : left + width]
    return Picture(layered((tile.pixels > 0, cropped)), tile.anchor)


def _broken_wall(*heights: int) -> Model:
    """Along the north edge, from the back corner eastwards."""
    stacks = (
        box("stone", (-9 + 4 * n, 9, height / 2), (2, 2, height / 2))
        for n, height in enumerate(heights)
    )
    return group(*stacks).grained(lambda x, y, z: np.where(z % 4 > 3.99, 1, courses(x, y, z)))


def _column(x: float, y: float, height: float) -> Model:
    shaft = rod("stone", (0, 0, 2), (0, 0, height + 3), 2.5).cut((0, 0, height), (0.6, -0.2, 1))
    fluted = shaft.grained(lambda x, y, _z: 1 - (np.floor((x + y) * 0.9) % 2).astype(int))
    return (box("stone", (0, 0, 1), (3.2, 3.2, 1)) + fluted).moved(x, y)


def _ivy(x: float, y: float, z: float) -> Model:
    clumps = ((0, 0, 0, 1.9), (1.6, -0.6, -1.6, 1.5), (-1.2, -1, -2.4, 1.4))
    return group(*(ball("leaf", (x + a, y + b, z + c), r) for a, b, c, r in clumps))


def _ruin(variant: int) -> Model:
    def westwards(model: Model) -> Model:
        return model.scaled(-1, 1, 1).turned(90)

    return (
        _broken_wall(12, 12, 8, 4) + westwards(_broken_wall(12, 8, 4, 4)) + _ivy(-4, 7, 11),
        _column(-7, 7, 16) + _column(7, 8, 7) + _column(-8, -7, 10) + _ivy(-6, 4, 3),
        _broken_wall(8, 12, 12, 8, 4) + _column(-8, -6, 12) + _ivy(3, 7, 7),
        westwards(_broken_wall(12, 12, 8, 8, 4)) + _column(6, 8, 13) + _ivy(-7, 0, 8),
    )[variant]


def _rubble(variant: int) -> Model:
    spots = ((8, -2), (1, -8), (8, -8))
    return group(
        *(
            box("stone", (0, 0, 1 + size / 2), (1.3 + size, 1.4, 1 + size / 2))
            .turned(50 * turn - 25)
            .moved(x, y)
            for (x, y), (size, turn) in zip(spots[variant % 2 :], dice(variant, 3, 2), strict=False)
        )
    )


def _rail() -> Model:
    """Along the east edge."""
    post = box("wood", (10.5, 6, 3.5), (0.9, 0.9, 3.5))
    return post.paired() + box("wood", (10.5, 0, 4.5), (0.5, 12, 0.6)).toned(1)
