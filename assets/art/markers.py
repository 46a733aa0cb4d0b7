"""Things the rules put on the board: beacons, mines, flags and their traces."""

from math import tau

import numpy as np

from assets.art.effects import flame
from assets.art.raster.hash_noise import clouds, speckle
from assets.art.raster.model_camera import ModelCamera, on_grid
from assets.art.raster.picture import (
    Picture,
    Pictures,
    from_text,
    layered,
    outlined,
    shaded,
    stacked,
)
from assets.art.raster.solids import SolidModel, ball, box, group, rod
from assets.art.scenery.ground import DIAMOND, DX, DY
from assets.art.scenery.masonry import courses
from engine.render.colour.palette import index

FRAMES = 4
_BEACON_FOOT = (-9, -3)
_BEACON_HEIGHT = 29
_RADIUS = np.hypot(DX + 0.5, 2 * DY + 1)
_BRAZIER_FOOT = (-16, 1)
_STAKE = """
    rrrrrrrrr
    rrwwwwwrr
    rrwkwkwrr
    rrwwwwwrr
    rrrwrwrrr
    ooooooooo
    ....b....
    ....b....
    ....b....
    ....b....
"""


def pictures() -> Pictures:
    tower = ModelCamera(outline=index("stone", 0)).draw(on_grid(_tower())).moved(*_BEACON_FOOT)
    yield "beacon/unlit/0", tower
    bowl = ModelCamera(outline=index("stone", 0)).draw(on_grid(_brazier())).moved(*_BRAZIER_FOOT)
    yield "brazier/unlit/0", bowl
    for frame in range(FRAMES):
        embers = flame(frame / FRAMES, size=0.6).moved(*_BRAZIER_FOOT).moved(0, -7)
        yield f"brazier/lit/{frame}", stacked(bowl, embers)
        fire = flame(frame / FRAMES).moved(*_BEACON_FOOT).moved(0, -_BEACON_HEIGHT)
        yield f"beacon/lit/{frame}", stacked(tower, fire)
        roaring = flame(frame / FRAMES, size=1.7).moved(*_BEACON_FOOT).moved(0, -_BEACON_HEIGHT - 4)
        yield f"beacon/blazing/{frame}", stacked(tower, roaring)
        leaping = flame(frame / FRAMES, size=1.3).moved(*_BRAZIER_FOOT).moved(-1, -10)
        yield f"brazier/blazing/{frame}", stacked(bowl, leaping)
        yield f"blaze/rays/{frame}", _rays(frame)
        yield f"flag/{frame}", _flag(frame, pole=17, length=10, depth=8, swallow=False)
        yield f"goal/{frame}", _flag(frame, pole=38, length=17, depth=12, swallow=True).moved(0, -5)
    yield "beacon/pad", _pad()
    yield "mine/0", ModelCamera().draw(_mine())
    yield "crater/0", _crater()
    yield "stake/0", _stake()


def _tower() -> SolidModel:
    top = _BEACON_HEIGHT
    banner = box("side", (0, -3.7, 14), (2.2, 0.3, 7)).cut((0, 0, 7), (1.4, 0, -1))
    hanging = banner.cut((0, 0, 7), (-1.4, 0, -1)) + ball("gold", (0, -4, 16), (0.9, 0.3, 1.6))
    prong = rod("gold", (3.4, 3.4, top - 2), (4, 4, top + 3), 0.9, 0.4).paired()
    return group(
        box("stone", (0, 0, 1.5), (4.8, 4.8, 1.5)),
        box("stone", (0, 0, 12), (3.3, 3.3, 10)).grained(courses),
        box("stone", (0, 0, 22.5), (4.3, 4.3, 1.5)).toned(1),
        hanging,
        hanging.turned(90).toned(1),
        rod("gold", (0, 0, 24), (0, 0, top - 1), 2.6, 5).toned(-1),
        ball("ink", (0, 0, top - 1), (4.1, 4.1, 1.5)),
        prong.turned(45),
        prong.turned(225),
    )


def _brazier() -> SolidModel:
    return group(
        box("stone", (0, 0, 1.5), (2.4, 2.4, 1.5)),
        rod("gold", (0, 0, 3), (0, 0, 7), 1.6, 3.2).toned(-1),
        ball("ink", (0, 0, 7), (2.5, 2.5, 1)),
    )


def _flag(frame: int, pole: int, length: int, depth: int, swallow: bool) -> Picture:
    rows, columns = np.mgrid[-pole - 4 : 2, -3 : length + 3]
    out = columns / length
    wave = tau * (1.1 * out - frame / FRAMES)
    across = abs(rows + pole - depth / 2 - 0.5 - np.round(1.7 * np.sin(wave) * np.sqrt(abs(out))))
    if swallow:
        cut = (across < depth / 2) & (columns < length - 4 + across)
    else:
        cut = across < depth / 2 * (1.1 - out)
    cloth = cut & (columns > 0) & (columns <= length)
    fold = np.digitize(np.cos(wave), (-0.5, 0.6))
    pixels = layered(
        (cloth, shaded("side", 2 + fold)),
        (cloth & swallow & (across + abs(columns - 6.5) < 3.6), shaded("linen", 3 + fold)),
        ((columns == 0) & (rows <= 0) & (rows >= -pole), index("wood", 5)),
        (swallow & (columns == -1) & (rows <= 0) & (rows >= -pole), index("wood", 3)),
        (abs(columns + swallow / 2) + abs(rows + pole + 1) < 1 + swallow, index("gold", 4)),
    )
    return Picture(outlined(pixels), (3, pole + 4)).trimmed()


def _pad() -> Picture:
    """A paved square with a kerb in its holder's colour. Only a unit's base is round."""
    outward = abs(DX + 0.5) / 24 + abs(DY + 0.5) / 12
    studs = (abs(DX + 0.5) < 3) | (abs(DY + 0.5) < 1.5)
    kerb = layered(
        (outward < 0.97, index("stone", 1)),
        (outward < 0.9, np.where(studs, index("gold", 4), shaded("side", 3 + (DY < 0)))),
        (outward < 0.74, index("stone", 1)),
        (outward < 0.66, shaded("stone", 3 + (speckle(DX, DY) > 0.8))),
    )
    return Picture(layered((DIAMOND, kerb)), (24, 12)).trimmed()


def _rays(frame: int) -> Picture:
    """A sunburst that turns on the ground round the blazing beacon."""
    rows, columns = np.mgrid[-20:20, -40:40] + 0.5
    out = np.hypot(columns, 2 * rows)
    spoke = abs((np.arctan2(2 * rows, columns) / tau * 12 + frame / FRAMES) % 1 - 0.5)
    ray = (out > 25) & (out < 37 - 30 * spoke)
    pixels = layered((ray, shaded("fire", 4 - (out > 30))), (abs(out - 25) < 1.2, index("fire", 5)))
    return Picture(outlined(pixels, index("fire", 1)), (40, 20)).trimmed()


def _mine() -> SolidModel:
    horn = rod("steel", (3, 0, 2), (7.6, 0, 5), 1.3, 0.5)
    return group(
        ball("ink", (0, 0, 0), (7, 7, 5)).cut((0, 0, 0), (0, 0, -1)).toned(1),
        *(horn.turned(60 * n + 45) for n in range(6)),
        ball("side", (0, 0, 4.6), (3.4, 3.4, 2.4)),
    )


def _crater() -> Picture:
    reach = _RADIUS + 5 * clouds(DX / 3, DY / 2, 5) - 2.5
    pixels = layered(
        ((reach < 17) & (speckle(DX, DY) > 0.6), index("earth", 1)),
        (reach < 13, shaded("earth", 2 + (DY < -2))),
        (reach < 10, shaded("earth", 1 + (DY > 2))),
        (np.hypot(DX + 0.5, 2 * DY + 3) < 7.5, index("earth", 0)),
    )
    return Picture(layered((DIAMOND, pixels)), (24, 12)).trimmed()


def _stake() -> Picture:
    legend = {
        "r": index("roof", 2),
        "w": index("linen", 5),
        "k": index("ink", 0),
        "o": index("roof", 1),
        "b": index("wood", 4),
    }
    return Picture(outlined(np.pad(from_text(_STAKE, legend), 1)), (5, 10))
