"""The trees and bushes of every biome."""

from itertools import pairwise
from math import cos, sin, sqrt

import numpy as np

from assets.art.raster.hash_noise import dice
from assets.art.raster.model_camera import ModelCamera
from assets.art.raster.picture import Array, Floats, Picture, Pictures, layered
from assets.art.raster.solids import SolidModel, ball, group, rod
from engine.render.colour.palette import index
from engine.render.scenery.flora import PROP_VARIANTS

_GOLDEN_ANGLE = 2.39996


def pictures() -> Pictures:
    leafy = ModelCamera(yaw=0, pitch=22, outline=index("leaf", 0), crease=2.4)
    needled = ModelCamera(yaw=0, pitch=20, outline=index("pine", 0), crease=2.2)
    woody = ModelCamera(yaw=0, pitch=22, outline=index("wood", 0), crease=2.4)
    for variant in range(PROP_VARIANTS):
        yield f"tree/oak/{variant}", leafy.draw(_oak(variant))
        yield f"tree/pine/{variant}", needled.draw(_pine(variant))
        yield f"tree/bush/{variant}", leafy.draw(_crown(variant, 3.6, 2.6, 12).moved(z=3))
        yield f"tree/fir/{variant}", needled.draw(_pine(variant, snowy=True))
        yield f"tree/birch/{variant}", woody.draw(_birch(variant))
        yield f"tree/bare/{variant}", woody.draw(_bare(variant))
        yield f"tree/palm/{variant}", leafy.draw(_palm(variant))
        yield f"tree/cactus/{variant}", needled.draw(_cactus(variant))
        yield f"tree/agave/{variant}", needled.draw(_agave(variant))
    rows, columns = np.mgrid[-3:3, -6:6] + 0.5
    shadow = np.hypot(columns / 6, rows / 3) < 1
    yield "tree/shadow", Picture(layered((shadow, index("moss", 1))), (6, 3))


def _crown(
    seed: int, width: float, height: float, clumps: int, foliage: str = "leaf"
) -> SolidModel:
    """Clumps of leaves over an egg, shaded both one by one and as a whole."""

    def sunward(x: Floats, y: Floats, z: Floats) -> Array:
        sunniness = 0.8 * z / height - 0.55 * x / width - 0.1 * y / width
        return np.asarray(np.digitize(sunniness, (-0.3, 1.3)) - 1)

    leaves = [ball(foliage, (0, 0, 0), (width, width, height)).toned(-1)]
    for n, (size, reach) in enumerate(dice(seed, clumps, 2)):
        rise = 1 - 1.65 * (n + 0.5) / clumps
        out, angle = sqrt(1 - rise**2) * width * (0.85 + 0.25 * reach), n * _GOLDEN_ANGLE + seed
        radius = 2.2 + 1.1 * size
        centre = (out * cos(angle), out * sin(angle), rise * height)
        leaves.append(ball(foliage, centre, (radius, radius, radius * 0.8)))
    return group(*leaves).grained(sunward)


def _oak(seed: int) -> SolidModel:
    """A tall crown with a smaller one on each shoulder, which keeps it from being a lollipop."""
    top, left, right = ((14, 8, 10), (15, 10, 8), (13, 9, 8), (13, 8, 10))[seed]
    return group(
        rod("wood", (0, 0, 0), (0, 0, 2.5), 2.8, 1.6).toned(-1),
        rod("wood", (0, 0, 0), (0.6, 0, top), 1.7, 1.2).toned(-1),
        _crown(seed, 4.4, 3.8, 14).moved(0, 1.5, top),
        _crown(seed + 4, 2.8, 2.2, 8).moved(-4.6, -2, left),
        _crown(seed + 8, 2.8, 2.2, 8).moved(4.6, -1, right),
    )


def _pine(seed: int, snowy: bool = False) -> SolidModel:
    height, width, tiers = ((28, 8.4, 4), (25, 8, 3), (21, 7.4, 3), (26, 7.4, 3))[seed]
    rise = (height - 9) / tiers

    def skirt(tier: int) -> SolidModel:
        hem, radius = 4.5 + rise * tier, width * (1 - 0.85 * tier / tiers)
        cone = rod("pine", (0, 0, hem), (0, 0, hem + rise + 5.5), radius, 0.3)
        turns = [360 * (n + 0.5 * tier + 0.3 * seed) / 7 for n in range(7)]
        bough = rod(
            "pine", (radius * 0.5, 0, hem + 2.4), (radius * 1.12, 0, hem - 1.6), radius / 3.3, 0.3
        )

        def lit_at_the_hem(x: Floats, _y: Floats, z: Floats) -> Array:
            sheltered = (z - hem > rise - 3.4) & (tier < tiers - 1)
            return np.asarray((x < radius * 0.15) * ~sheltered * (z - hem < 3) - 1 * sheltered)

        needles = group(cone, *map(bough.turned, turns)).grained(lit_at_the_hem)
        if not snowy:
            return needles
        # In the snow biome, grass is white.
        cap = rod("grass", (0, 0, hem + 2.8), (0, 0, hem + rise + 5.8), radius * 0.84, 0.3)
        clump = ball("grass", (radius * 0.64, 0, hem + 2.4), (radius / 5, radius / 5, 1.1))
        return needles + group(cap, *map(clump.turned, turns)).toned(1)

    return group(rod("wood", (0, 0, 0), (0, 0, 8), 1.6, 1.2).toned(-1), *map(skirt, range(tiers)))


def _birch(seed: int) -> SolidModel:
    top = (18, 16, 14, 17)[seed]
    trunk = rod("linen", (0, 0, 0), (0.5, 0, top), 1.4, 1)
    return group(
        trunk.grained(lambda x, _y, z: -3 * ((z + 2 * (x > 0)) % 4 < 1)),
        _crown(seed + 12, 2.4, 4.6, 10, "straw").moved(0, 1, top + 1),
        _crown(seed + 16, 2.6, 2.8, 8, "straw").moved(-3.2, -1, top - 5 - seed % 2 * 2),
        _crown(seed + 20, 2.4, 2.6, 8, "straw").moved(3.4, 0, top - 7 + seed % 2 * 2),
    )


def _bare(seed: int) -> SolidModel:
    def bough(height: float, reach: float) -> SolidModel:
        elbow = (reach * 0.7, 0, height + 3)
        return group(
            rod("wood", (0, 0, height), elbow, 1, 0.7),
            rod("wood", elbow, (reach, 0, height + 8), 0.7, 0.5),
        )

    top = (19, 16, 18, 15)[seed]
    tree = rod("wood", (0, 0, 0), (0.8, 0, top), 1.8, 0.5) + bough(4, -7) + bough(top / 2.4, 7)
    return (tree + bough(top - 8, -3.6)).turned(180 * seed)


def _palm(seed: int) -> SolidModel:
    height, lean = ((22, 3), (19, -3), (16, 2), (21, -2))[seed]
    spine = [(lean * (n / 4) ** 2, 0, height * n / 4) for n in range(5)]
    trunk = group(*(rod("wood", start, end, 1.3, 1.6) for start, end in pairwise(spine)))
    frond = group(
        rod("leaf", (0, 0, 0), (4.6, 0, 2.4), 0.6, 1.6),
        rod("leaf", (4.2, 0, 2.5), (7.6, 0, 1), 1.6, 1.3),
        rod("leaf", (7.2, 0, 1.4), (9.8, 0, -3), 1.3, 0.3),
    ).toned(1)
    fronds = (frond.pitched(-28 * (n % 2) + 8).turned(n * 360 / 7 + 20 * seed) for n in range(7))
    nuts = ball("leather", (-1, -1.6, -1.4), 1.4) + ball("leather", (1.4, -1.4, -1.2), 1.3)
    return trunk.grained(lambda _x, _y, z: -1 * (z % 3 < 1)) + group(nuts, *fronds).moved(
        *spine[-1]
    )


def _cactus(seed: int) -> SolidModel:
    def stem(x: float, bottom: float, top: float, radius: float) -> SolidModel:
        ends = (ball("pine", (x, 0, z), radius) for z in (bottom, top))
        return group(rod("pine", (x, 0, bottom), (x, 0, top), radius), *ends)

    def arm(x: float, z: float) -> SolidModel:
        return rod("pine", (0, 0, z), (x, 0, z), 1.4) + stem(x, z, z + 5, 1.5)

    top, left, right = ((17, 6, 9), (14, 7, 5), (12, 4, 6), (16, 9, 6))[seed]
    cactus = (stem(0, 1, top, 2.3) + arm(-5.4, left) + arm(5.4, right)).toned(1)
    return cactus + ball("bloom", (0, 0, top + 2.4), 1.3).toned(-1) if seed % 2 else cactus


def _agave(seed: int) -> SolidModel:
    blade = rod("pine", (0, 0, 0), (0, 0, 8), 1.7, 0.2).toned(1)
    return group(*(blade.pitched(10 + 6 * n).turned(137.5 * n + 40 * seed) for n in range(10)))
