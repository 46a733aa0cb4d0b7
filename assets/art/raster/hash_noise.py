"""Repeatable noise, from a hash of our own so that no library upgrade changes the art."""

import numpy as np

from assets.art.raster.picture import Array, Floats


def speckle(x: Array | float, y: Array | float, seed: int = 0) -> Floats:
    """An unrelated value from 0 to 1 for each whole (x, y) cell."""
    column, row = np.floor(x).astype(np.int64), np.floor(y).astype(np.int64)
    mixed = (column * 374761393 + row * 668265263 + seed * 144269504 + 97) & 0xFFFFFFFF
    mixed = ((mixed ^ mixed >> 13) * 1274126177) & 0xFFFFFFFF
    return np.asarray(((mixed ^ mixed >> 16) & 0xFFFF) / 0x10000)


def dice(seed: int, throws: int, faces: int) -> list[list[float]]:
    """`throws` rows of `faces` values from 0 to 1, for scattering things."""
    rows: list[list[float]] = speckle(np.arange(faces), np.arange(throws)[:, None], seed).tolist()
    return rows


def clouds(x: Array, y: Array, seed: int = 0, period: int = 1024) -> Floats:
    """Smooth hills from 0 to 1, about one unit across, which repeat after `period` units."""
    left, top = np.floor(x), np.floor(y)
    across, down = (t * t * (3 - 2 * t) for t in (x - left, y - top))
    upper, lower = (
        speckle(left % period, row % period, seed) * (1 - across)
        + speckle((left + 1) % period, row % period, seed) * across
        for row in (top, top + 1)
    )
    return np.asarray(upper * (1 - down) + lower * down)
