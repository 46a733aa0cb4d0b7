"""The two visible faces of a tile: bands one height step tall, and the lip that hangs over them."""

from collections.abc import Callable
from functools import partial

import numpy as np

from assets.art.raster.hash_noise import clouds, speckle
from assets.art.raster.picture import Array, Picture, Pictures, Pixels, layered, shaded
from assets.art.scenery.ground import DIAMOND, SURFACES
from engine.render.colour.palette import CYCLES
from engine.render.scenery.tile_sprites import STEP, WEAVE

Face = Callable[[Array, Array, int], Pixels]
"""Paints a band from each pixel's place along it, its row, and the shade of the face."""

_LENGTH = 24 * WEAVE
# The row below the tile's centre at which the cliff starts, for each of the 48 columns.
_BROW = DIAMOND[12:].sum(axis=0)


def pictures() -> Pictures:
    for face in ("south", "east"):
        for variant in range(WEAVE):
            for stratum, paint in _STRATA.items():
                yield f"cliff/{stratum}/{face}/{variant}", _band(paint, face, variant)
            for surface in SURFACES:
                yield (
                    f"lip/{surface}/{face}/{variant}",
                    _band(partial(_lip, surface), face, variant),
                )


def _band(paint: Face, face: str, variant: int) -> Picture:
    """Paints a flat strip, then shears it to hang from the tile's edge."""
    rows, columns = np.mgrid[:STEP, :24]
    if face == "south":
        strip, first = paint(columns + 24 * variant, rows, 3), 0
    else:
        strip, first = paint(23 - columns + 24 * variant, rows, 2), 24
    pixels = np.zeros((12 + STEP, 48), np.uint8)
    pixels[rows + _BROW[columns + first], columns + first] = strip
    return Picture(pixels, (24, 0)).trimmed()


def _wave(along: Array, width: int, seed: int) -> Array:
    return clouds(along / width, along * 0, seed, _LENGTH // width)


def _soil(along: Array, row: Array, light: int) -> Pixels:
    seam = np.floor(4 + 3.5 * _wave(along, 8, 1))
    shade = light - (row == seam) + ((row == seam + 1) & (_wave(along, 4, 2) > 0.4))
    clod = speckle(along / 2, row, 4)
    stone = speckle(along / 3, row / 2, 8) > 0.95
    return layered(
        (row >= 0, shaded("earth", shade - (clod > 0.93))),
        (stone, shaded("rock", light + 2 - row % 2)),
    )


def _blocks(along: Array, row: Array, width: int, seed: int) -> Array:
    """Shades for two rough courses of stone, each block lit above and dark below."""
    split = np.floor(2.6 + 2.4 * _wave(along, 6, seed))
    lower = row > split
    run = (along + lower * width // 2 + row // 3) % _LENGTH
    tone = speckle(run / width, lower * 1, seed)
    crack = (run % width == 0) & (tone > 0.25) | (row == split) | (row == STEP - 1) & (tone > 0.4)
    return np.where(crack, -1, ((row == 0) | (row == split + 1)) & (tone > 0.3))


def _clay(along: Array, row: Array, light: int) -> Pixels:
    return shaded("earth", light + _blocks(along, row, 12, 5))


def _bedrock(along: Array, row: Array, light: int) -> Pixels:
    return layered(
        (row >= 0, shaded("rock", light + _blocks(along, row, 9, 7) - (row > 5))),
        (row < 3 * _wave(along, 6, 9) - 0.5, shaded("earth", light - 1)),
    )


def _masonry(along: Array, row: Array, light: int) -> Pixels:
    run = along + row // 4 * 4
    joint = (run % 8 == 0) | (row % 4 == 3)
    return shaded("stone", light - (joint | (speckle(run / 8, row / 4, 2) > 0.85)))


def _depths(material: str, along: Array, row: Array, light: int) -> Pixels:
    bed = row > (6 if material == "water" else 3) + 2 * _wave(along, 6, 3) - 1
    murk = row + along % 2 > 3
    return layered(
        (row >= 0, shaded(material, light - murk - (material == "water") * (light > 2))),
        (bed, shaded("sand", light - 2)),
    )


def _fall(along: Array, row: Array, light: int) -> Pixels:
    phase = (speckle(along / 2, 0, 1) * CYCLES).astype(int) - row * CYCLES // STEP
    streak = speckle(along / 2, 0, 2) > 0.35
    return layered(
        (row >= 0, shaded("shallows", light - 1)), (streak, shaded("surf", phase % CYCLES))
    )


def _trestle(along: Array, row: Array, light: int) -> Pixels:
    bay = along % 12
    return layered(
        (row >= 0, shaded("water", row // 5)),
        (abs(abs(bay - 5.5) - (7 - row)) < 1, shaded("wood", light - 2)),
        ((bay < 2) | (bay > 10), shaded("wood", light - (bay == 1))),
    )


def _lip(surface: str, along: Array, row: Array, light: int) -> Pixels:
    if surface in ("grass", "moss"):
        hang = np.floor(0.7 + 2.2 * _wave(along, 3, 6) + 0.9 * speckle(along, 0, 6))
        return layered(
            (row <= hang + 1, shaded("earth", light - 2)),
            (row <= hang, shaded(surface, light - 1 - (row == hang) * (light > 2))),
        )
    if surface in ("road", "sand"):
        hang = np.floor(0.6 + 2 * _wave(along, 6, 8))
        return layered(
            (row <= hang + 1, shaded("earth", light - 1)), (row <= hang, shaded(surface, light - 1))
        )
    return layered((row < (2 if surface == "wood" else 1), shaded(surface, light)))


_STRATA: dict[str, Face] = {
    "soil": _soil,
    "clay": _clay,
    "bedrock": _bedrock,
    "masonry": _masonry,
    "water": partial(_depths, "water"),
    "shallows": partial(_depths, "shallows"),
    "fall": _fall,
    "trestle": _trestle,
}
