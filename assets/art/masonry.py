"""Walls, ruins and bridge rails, built 24 units to a tile with +x east and +y north."""

import numpy as np

from assets.art.camera import Camera, on_grid
from assets.art.noise import speckle
from assets.art.picture import Array, Floats, Picture, Pictures, layered
from assets.art.solids import Model, ball, box, group, rod
from engine.render.palette import index
from engine.render.scenery import PROP_VARIANTS, SIDES

_CAMERA = Camera(outline=index("stone", 0), crease=5)
_TURNS = dict(zip(SIDES, (90, 0, -90, 180), strict=True))
_WALL_HEIGHT = 15
_HALF_THICKNESS = 7


def pictures() -> Pictures:
    for mask in range(16):
        yield f"wall/{mask}", _joined_wall(mask)
    for variant in range(PROP_VARIANTS):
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
    """A pier with a merlon on each corner, and an arm towards each wall beside it."""
    half, top = _HALF_THICKNESS, _WALL_HEIGHT
    pier = box("stone", (0, 0, top / 2), (half, half, top / 2))
    arm = box("stone", (reach / 2, 0, top / 2), (reach / 2, half, top / 2))
    arms = (arm.turned(turn) for bit, turn in enumerate(_TURNS.values()) if mask >> bit & 1)
    merlon = box("stone", (half - 2, half - 2, top + 1.5), (2, 2, 1.5))

    def grain(x: Floats, y: Floats, z: Floats) -> Array:
        # A dark walkway sets off the merlons.
        return np.where(z > top - 0.01, -2, courses(x, y, z))

    return on_grid(group(pier, *arms).grained(grain) + group(*map(merlon.turned, _TURNS.values())))


def _joined_wall(mask: int) -> Picture:
    """Drawn with overlong arms and cropped, so that no outline crosses a joint."""
    tile, overlong = _CAMERA.draw(_wall(mask, 12)), _CAMERA.draw(_wall(mask, 15))
    left, top = overlong.anchor[0] - tile.anchor[0], overlong.anchor[1] - tile.anchor[1]
    height, width = tile.pixels.shape
    cropped = overlong.pixels[top : top + height, left : left + width]
    return Picture(layered((tile.pixels > 0, cropped)), tile.anchor)


def _weathered(x: Floats, y: Floats, z: Floats) -> Array:
    """Courses on the faces and none on the ledges, where they would only be noise."""
    return np.where(abs(z - np.round(z / 4) * 4) < 0.01, 0, courses(x, y, z))


def _broken_wall(*heights: int) -> Model:
    """Along the north edge, from the back corner eastwards. Heights are of stones 4 long."""
    rows = []
    for top in range(4, max(heights) + 1, 4):
        standing = [n for n, height in enumerate(heights) if height >= top]
        start, end = 4 * standing[0] - 11, 4 * standing[-1] - 7
        rows.append(box("stone", ((start + end) / 2, 9, top / 2), ((end - start) / 2, 2, top / 2)))
    return group(*rows).grained(_weathered)


def _column(x: float, y: float, height: float) -> Model:
    shaft = rod("stone", (0, 0, 2), (0, 0, height + 3), 2.5).cut((0, 0, height), (0.5, -0.2, 1))
    drums = shaft.grained(lambda x, y, z: 1 * (x + y < 0.8) - (z % 6 < 1))
    return (box("stone", (0, 0, 1), (3.2, 3.2, 1)) + drums).moved(x, y)


def _arch() -> Model:
    """What is left of a doorway in the north wall."""
    jamb = box("stone", (0, 9, 6), (2, 2, 6))
    lintel = box("stone", (-2, 9, 14), (8, 2, 2)).cut((5, 9, 14), (1, 0, 1))
    return group(jamb.moved(x=-7), jamb.moved(x=5), lintel).grained(_weathered)


def _ivy(x: float, y: float, z: float) -> Model:
    clumps = ((0, 0, 0, 1.9), (1.6, -0.6, -1.6, 1.5), (-1.2, -1, -2.4, 1.4))
    return group(*(ball("leaf", (x + a, y + b, z + c), r) for a, b, c, r in clumps))


def _ruin(variant: int) -> Model:
    def westwards(model: Model) -> Model:
        return model.scaled(-1, 1, 1).turned(90)

    return (
        _broken_wall(12, 12, 12, 8, 8) + westwards(_broken_wall(12, 12, 8, 8)) + _ivy(-1, 6.5, 5),
        _column(-7, 7, 17) + _ivy(-6, 4, 4) + _column(7, 8, 8) + _column(-8, -7, 11),
        _arch() + _column(-8, -7, 7),
        westwards(_broken_wall(8, 12, 12, 12, 8)) + _column(7, 8, 14) + _ivy(-6.5, 3, 7),
    )[variant]


def _rubble(variant: int) -> Model:
    block = box("stone", (0, 0, 1.5), (3, 1.8, 1.5))
    drum = rod("stone", (-3.5, 0, 2), (3.5, 0, 2), 2)
    return (
        block.moved(2, -8),
        drum.moved(4, -7),
        block.turned(90).moved(8, -1),
        drum.turned(90).moved(8, -4),
    )[variant]


def _rail() -> Model:
    """Along the east edge."""
    post = box("wood", (10.5, 6, 3.5), (0.9, 0.9, 3.5)).grained(
        lambda _x, _y, z: 2 * (z > 6.99) - 1
    )
    return post.paired() + box("wood", (10.5, 0, 4.5), (0.5, 12, 0.6)).toned(-1)
