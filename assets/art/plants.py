"""Trees, bushes and the small things that litter the ground."""

from math import cos, sin, sqrt

import numpy as np

from assets.art.camera import Camera
from assets.art.noise import dice
from assets.art.picture import Array, Floats, Picture, Pictures, from_text, layered
from assets.art.solids import Model, ball, group, rod
from engine.render.palette import index
from engine.render.scenery import PROP_VARIANTS

_GOLDEN_ANGLE = 2.39996
_LEGEND = {
    "d": index("grass", 1),
    "g": index("grass", 2),
    "l": index("grass", 5),
    "r": index("bloom", 1),
    "p": index("bloom", 2),
    "y": index("bloom", 3),
    "v": index("bloom", 4),
    "w": index("bloom", 5),
    "1": index("stone", 1),
    "2": index("stone", 2),
    "3": index("stone", 3),
    "4": index("stone", 5),
    "b": index("wood", 2),
    "e": index("leaf", 2),
    "f": index("leaf", 4),
    "o": index("shallows", 5),
}
_LITTER = {
    "tuft": (
        "..l... l.l..l g.gl.g .dgdd.",
        "...l... .l.l... .g.g.l. ldgdgg. .dddd..",
        "l..l .lg. .dd.",
        ".l..... .g.l..l lg.g.lg .dgd.d.",
    ),
    "flowers": (
        ".w..... wyw..w. .w..wyw .d...w. .....d.",
        ".p.... pyp... .r..p. .d.prp ....d.",
        "y...... d..y... ...d..y .y....d .d.....",
        "...v.. v.vwv. d..v.v ...d.d",
    ),
    "pebbles": (
        ".443... 43332.. 33221.4 .111..2",
        "43.... 21.43. ...221",
        "..44.. .4332. 433221 .2211.",
        "4...43 2...21 ..3...",
    ),
    "reeds": (
        "..b... ..b.b. f.e.b. e.e.e. .ee.e. .efe.. oeeeo.",
        ".b... .b..f .e.f. .e.e. .eee. o.o.o",
        "..443.. .43332. o32221o .oo.oo.",
        ".fff.... fffee... .eee..ff .....fee",
    ),
}


def pictures() -> Pictures:
    leafy = Camera(yaw=0, pitch=22, outline=index("leaf", 0), crease=2.4)
    needled = Camera(yaw=0, pitch=20, outline=index("pine", 0), crease=2.2)
    for variant in range(PROP_VARIANTS):
        yield f"tree/oak/{variant}", leafy.draw(_oak(variant))
        yield f"tree/pine/{variant}", needled.draw(_pine(variant))
        yield f"tree/bush/{variant}", leafy.draw(_crown(variant, 3.6, 2.6, 12).moved(z=3))
        for kind, drawings in _LITTER.items():
            pixels = from_text(drawings[variant], _LEGEND)
            height, width = pixels.shape
            yield f"litter/{kind}/{variant}", Picture(pixels, (width // 2, height - 1))
    rows, columns = np.mgrid[-3:3, -6:6] + 0.5
    shadow = np.hypot(columns / 6, rows / 3) < 1
    yield "tree/shadow", Picture(layered((shadow, index("moss", 1))), (6, 3))


def _crown(seed: int, width: float, height: float, clumps: int) -> Model:
    """Clumps of leaves over an egg, shaded both one by one and as a whole."""

    def sunward(x: Floats, y: Floats, z: Floats) -> Array:
        sunniness = 0.8 * z / height - 0.55 * x / width - 0.1 * y / width
        return np.asarray(np.digitize(sunniness, (-0.3, 1.3)) - 1)

    leaves = [ball("leaf", (0, 0, 0), (width, width, height)).toned(-1)]
    for n, (size, reach) in enumerate(dice(seed, clumps, 2)):
        rise = 1 - 1.65 * (n + 0.5) / clumps
        out, angle = sqrt(1 - rise**2) * width * (0.85 + 0.25 * reach), n * _GOLDEN_ANGLE + seed
        radius = 2.2 + 1.1 * size
        centre = (out * cos(angle), out * sin(angle), rise * height)
        leaves.append(ball("leaf", centre, (radius, radius, radius * 0.8)))
    return group(*leaves).grained(sunward)


def _oak(seed: int) -> Model:
    """A tall crown with a smaller one on each shoulder, which keeps it from being a lollipop."""
    top, left, right = ((14, 8, 10), (15, 10, 8), (13, 9, 8), (13, 8, 10))[seed]
    return group(
        rod("wood", (0, 0, 0), (0, 0, 2.5), 2.8, 1.6).toned(-1),
        rod("wood", (0, 0, 0), (0.6, 0, top), 1.7, 1.2).toned(-1),
        _crown(seed, 4.4, 3.8, 14).moved(0, 1.5, top),
        _crown(seed + 4, 2.8, 2.2, 8).moved(-4.6, -2, left),
        _crown(seed + 8, 2.8, 2.2, 8).moved(4.6, -1, right),
    )


def _pine(seed: int) -> Model:
    height, width, tiers = ((28, 8.4, 4), (25, 8, 3), (21, 7.4, 3), (26, 7.4, 3))[seed]
    rise = (height - 9) / tiers

    def skirt(tier: int) -> Model:
        hem, radius = 4.5 + rise * tier, width * (1 - 0.85 * tier / tiers)
        cone = rod("pine", (0, 0, hem), (0, 0, hem + rise + 5.5), radius, 0.3)
        turns = [360 * (n + 0.5 * tier + 0.3 * seed) / 7 for n in range(7)]
        bough = rod(
            "pine", (radius * 0.5, 0, hem + 2.4), (radius * 1.12, 0, hem - 1.6), radius / 3.3, 0.3
        )

        def lit_at_the_hem(x: Floats, _y: Floats, z: Floats) -> Array:
            sheltered = (z - hem > rise - 3.4) & (tier < tiers - 1)
            return np.asarray((x < radius * 0.15) * ~sheltered * (z - hem < 3) - 1 * sheltered)

        return group(cone, *map(bough.turned, turns)).grained(lit_at_the_hem)

    return group(rod("wood", (0, 0, 0), (0, 0, 8), 1.6, 1.2).toned(-1), *map(skirt, range(tiers)))
