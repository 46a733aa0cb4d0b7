"""The tops of tiles, and the edges that blend one into the next."""

from collections.abc import Callable
from functools import partial

import numpy as np

from assets.art.raster.hash_noise import clouds, dice, speckle
from assets.art.raster.picture import (
    Array,
    Floats,
    Mask,
    Picture,
    Pictures,
    Pixels,
    layered,
    shaded,
    spread,
)
from engine.render.colour.palette import CYCLES, index
from engine.render.scenery.neighbourhood import AROUND, SIDES, border
from engine.render.scenery.tile_sprites import TOP_VARIANTS, WEAVE

SURFACES = ("grass", "moss", "road", "sand", "paving", "wood", "shallows", "water", "rock")

DY, DX = np.mgrid[-12:12, -24:24]
DIAMOND = abs(2 * DX + 1) + 2 * abs(2 * DY + 1) < 48
# Where each pixel lies on the tile, from 0 to 24: U runs east and V runs south.
U = DY + 0.5 + (DX + 0.5) / 2 + 12
V = DY + 0.5 - (DX + 0.5) / 2 + 12
INSET = {"north": V, "east": 24 - U, "south": 24 - V, "west": U}
SEAM = (U > 23) | (V > 23)
_SURF_PHASE = (clouds(U / 8, V / 8, 6, 3) * 7).astype(int) % CYCLES


def pictures() -> Pictures:
    for variant in range(TOP_VARIANTS):
        yield f"top/grass/{variant}", _top(_turf("grass", variant))
        yield f"top/moss/{variant}", _top(_turf("moss", variant + TOP_VARIANTS))
        yield f"top/road/{variant}", _top(_road(variant))
        yield f"top/sand/{variant}", _top(_sand(variant))
        yield f"top/paving/{variant}", _top(_paving(variant))
        yield f"top/rock/{variant}", _top(_ash(variant))
    for variant in range(WEAVE * WEAVE):
        u, v = U + variant % WEAVE * 24, V + variant // WEAVE * 24
        yield f"top/water/{variant}", _top(_deep(u, v))
        yield f"top/shallows/{variant}", _top(_shallows(u, v))
    for variant in range(2):
        yield f"deck/x/{variant}", _top(_planks(U, V, variant))
        yield f"deck/y/{variant}", _top(_planks(V, U, variant))
    for kind, paint in _EDGES.items():
        for mask in sorted({border(mask) for mask in range(1, 256)}):
            yield f"edge/{kind}/{mask}", _top(paint(partial(_distance, mask)))
    for surface in SURFACES:
        for side in SIDES:
            yield f"rim/{surface}/{side}", _top(_rim(surface, side))
        for side in ("north", "west"):
            yield f"shade/{surface}/{side}", _top(_shade(surface, side))
    yield "piles/north", _top(_piles(U, V))
    yield "piles/west", _top(_piles(V, U))


def _top(pixels: Pixels) -> Picture:
    return Picture(layered((DIAMOND, pixels)), (24, 12)).trimmed()


def _scatter(seed: int, count: int) -> Mask:
    """Single pixels, kept apart and away from the tile's edge."""
    spots: Mask = np.zeros(DIAMOND.shape, bool)
    for u, v in dice(seed, count, 2):
        east, south = u * 17 - 8.5, v * 17 - 8.5
        spots[12 + round((east + south) / 4) * 2, 24 + round((east - south) / 5) * 5] = True
    return spots


def _turf(material: str, seed: int) -> Pixels:
    # Roughening the patches column by column turns their outlines into blades.
    patches = clouds(DX / 11, (DY + 2.4 * speckle(DX, DY / 3, seed)) / 5, seed * 7 + 3)
    shade = 3 + (patches > 0.56)
    shade[spread(_scatter(seed, 4), (0, 0), (-1, -1), (2, 0), (2, -1))] = 2
    shade[spread(_scatter(seed + 40, 2), (1, 1), (1, 0))] = 4
    return shaded(material, np.where(SEAM, 2, shade))


def _road(seed: int) -> Pixels:
    shade = 3 + (clouds(DX / 9, DY / 3.5, seed + 20) > 0.6)
    stones = _scatter(seed + 20, 5)
    shade[spread(stones, (0, 1), (1, 1), (2, 1), (2, 0))] = 2
    shade[spread(stones, (0, 0), (1, 0))] = 5
    shade[spread(_scatter(seed + 60, 4), (2, 1), (3, 1))] = 2
    return shaded("road", np.where(SEAM, 2, shade))


def _sand(seed: int) -> Pixels:
    dunes = (DY + 5 * clouds(DX / 9, DY / 9, seed + 30)) % 5
    present = clouds(DX / 8, DY / 4, seed + 34) > 0.45
    shade = 3 + (present & (dunes < 2)) - (present & (dunes >= 2) & (dunes < 2.7))
    shade[_scatter(seed + 30, 3)] = 5
    return shaded("sand", np.where(SEAM, 2, shade))


def _paving(seed: int) -> Pixels:
    """Big flagstones, some lost to the grass. Plain in the middle, where numbers go."""
    along = U + 6 * (V // 8 % 2)
    wear = speckle(along / 12, V / 8, seed + 50)
    joint = (along % 12 > 11) | (V % 8 > 7) | SEAM
    growth = clouds(U / 7, V / 7, seed + 50) + 0.15 * joint + 0.1 * speckle(DX, DY / 2, seed)
    growth -= 0.5 * (np.hypot(U - 12, V - 12) < 9)
    return layered(
        (DIAMOND, shaded("paving", np.where(joint, 2, 3 + (wear > 0.55)))),
        (growth > 0.74, shaded("grass", 3 - joint)),
    )


def _ash(seed: int) -> Pixels:
    """Grey drifts over char, in which a few embers still glow."""
    drifts = clouds(DX / 7, DY / 3.5, seed + 70) + 0.2 * speckle(DX, DY, seed)
    return layered(
        (DIAMOND, shaded("rock", np.where(SEAM, 1, 2 + (drifts > 0.5) + (drifts > 0.78)))),
        (spread(_scatter(seed + 70, 5), (0, 0), (1, 0), (2, 1), (3, 1)), index("ink", 1)),
        (_scatter(seed + 80, 2), index("fire", 2)),
    )


def _planks(along: Floats, across: Floats, seed: int) -> Pixels:
    shade = 4 - (speckle(along / 4, 0, seed + 5) > 0.7)
    shade -= speckle(along, across / 5 + along // 4, seed) > 0.9
    shade = np.where(along % 4 > 3, 2, shade)
    return shaded("wood", np.where(along > 23, 1, shade))


def _wavelets(u: Floats, v: Floats, seed: int) -> tuple[Mask, Array]:
    """Short level dashes over the whole weave, and the step of the cycle that each one is at."""
    size = 24 * WEAVE
    where, phase = np.zeros_like(DIAMOND), np.zeros_like(DX)
    for x, y, length, start in dice(seed, 46, 4):
        east = (u - int(x * size) + size / 2) % size - size / 2
        south = (v - int(y * size) + size / 2) % size - size / 2
        dash = (east + south == 1) & (abs(east - south) < 1.5 + 2.5 * length)
        where |= dash
        phase = np.where(dash, int(start * CYCLES) + (abs(east - south) > 1.5), phase)
    return where, phase % CYCLES


def _deep(u: Floats, v: Floats) -> Pixels:
    swell = clouds(u / 12, v / 12, 7, 2 * WEAVE) + 0.16 * (DY % 2)
    dashes, phase = _wavelets(u, v, 1)
    return layered((DIAMOND, shaded("water", 3 - (swell < 0.46))), (dashes, shaded("glint", phase)))


def _shallows(u: Floats, v: Floats) -> Pixels:
    caustics = abs(clouds(u / 8, v / 8, 9, 3 * WEAVE) - 0.5) < 0.035
    dashes, phase = _wavelets(u, v, 2)
    return layered((DIAMOND, shaded("shallows", 3 + caustics)), (dashes, shaded("ripple", phase)))


def _distance(mask: int, lift: int = 0) -> Floats:
    """How far each pixel, or the one `lift` above it, is from the neighbours in a border mask."""
    u, v = U - lift, V - lift
    nearness = np.zeros_like(U)
    for bit, (dx, dy) in enumerate(AROUND):
        if mask >> bit & 1:
            gap = np.hypot(abs(dx) * (12 - dx * (u - 12)), abs(dy) * (12 - dy * (v - 12)))
            beyond = (dy == 0) & (dx * (u - 12) > 12) | (dx == 0) & (dy * (v - 12) > 12)
            # Summing exponentials rounds the corner where two sides meet.
            nearness += np.exp(np.where(beyond, gap, -gap) / 2.6)
    return np.asarray(-2.6 * np.log(nearness) + 2.2 * (clouds(u / 6, v / 6, 4, 4) - 0.6))


Distance = Callable[[int], Floats]


def _verge(distance: Distance) -> Pixels:
    def turf(lift: int) -> Mask:
        return distance(lift) < 1.4 + 1.5 * speckle(DX % 24, 0, 2)

    return layered((turf(1), index("grass", 1)), (turf(0), shaded("grass", 3 - SEAM)))


def _bank(distance: Distance) -> Pixels:
    return layered(
        (distance(4) < 2, shaded("surf", _SURF_PHASE)),
        (distance(3) < 1.6, index("shallows", 1)),
        (distance(2) < 1.6, index("earth", 2)),
        (distance(1) < 1.6, index("grass", 1)),
        (distance(0) < 1.6, index("grass", 3)),
    )


def _foam(distance: Distance) -> Pixels:
    reach = distance(0)
    return layered((reach < 4.3, shaded("surf", _SURF_PHASE)), (reach < 3.1, index("shallows", 4)))


def _shoal(distance: Distance) -> Pixels:
    reach = distance(0) + 1.2 * (DY % 2)
    return layered(
        (reach < 7.5, index("water", 4)),
        (reach < 5, index("shallows", 2)),
        (reach < 2.4, index("shallows", 3)),
    )


def _beach(distance: Distance) -> Pixels:
    reach = distance(0)
    return layered(
        (reach < 3.4, index("shallows", 5)),
        (reach < 2.4, index("sand", 1)),
        (reach < 1.4, index("sand", 2)),
    )


def _spill(material: str, distance: Distance) -> Pixels:
    return layered(
        (distance(0) < 1.5 + 2 * speckle(DX / 2, DY, 3), shaded(material, 3 - SEAM)),
    )


_EDGES: dict[str, Callable[[Distance], Pixels]] = {
    "verge": _verge,
    "glade": partial(_spill, "grass"),
    "drift": partial(_spill, "sand"),
    "shoal": _shoal,
    "foam": _foam,
    "beach": _beach,
    "bank": _bank,
}


def _rim(surface: str, side: str) -> Pixels:
    inset = INSET[side]
    if side in ("south", "east"):
        return layered((inset < 2, index(surface, 4)), (inset < 1, index(surface, 5)))
    # No cliff shows on the far sides, so a dark line has to say that the ground drops there.
    return layered((inset < 2, index(surface, 5)), (inset < 1, index(surface, 0)))


def _shade(surface: str, side: str) -> Pixels:
    """The sun is in the west, so a rise on that side throws the longer shadow."""
    inset, length = INSET[side], 5 if side == "west" else 2
    return layered((inset < length + 1, index(surface, 2)), (inset < length, index(surface, 1)))


def _piles(along: Floats, below: Floats) -> Pixels:
    """The side of a bridge that is level with the water, painted on the water in front of it."""
    post = abs((along - below) % 12 - 6) < 1.5
    return layered(
        (below < 6, index("water", 1)),
        (post & (below < 6), index("shallows", 4)),
        (post & (below < 5), index("wood", 1)),
        (below < 2, index("wood", 2)),
    )
