"""A picture is an array of palette indices with an anchor. These are the tools for drawing one."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.render.colour.palette import SHADES, index

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.floating[Any]]
Array = NDArray[Any]

OUTLINE = index("ink", 0)


class Picture(NamedTuple):
    pixels: Pixels
    anchor: tuple[int, int]

    def moved(self, dx: int, dy: int) -> "Picture":
        return Picture(self.pixels, (self.anchor[0] - dx, self.anchor[1] - dy))

    def trimmed(self) -> "Picture":
        rows, columns = np.nonzero(self.pixels)
        top, left = int(rows.min()), int(columns.min())
        pixels = self.pixels[top : rows.max() + 1, left : columns.max() + 1]
        return Picture(pixels, (self.anchor[0] - left, self.anchor[1] - top))


Pictures = Iterator[tuple[str, Picture]]


def stacked(*pictures: Picture) -> Picture:
    """Lays pictures over one another with their anchors together."""
    reach = max(max(each.pixels.shape) + max(map(abs, each.anchor)) for each in pictures)
    canvas = np.zeros((2 * reach, 2 * reach), np.uint8)
    for pixels, (x, y) in pictures:
        area = canvas[reach - y :, reach - x :][: pixels.shape[0], : pixels.shape[1]]
        np.copyto(area, pixels, where=pixels > 0)
    return Picture(canvas, (reach, reach)).trimmed()


def shaded(material: str, shades: Array | int) -> Pixels:
    """The pixels for shades of one material, held within its ramp."""
    return np.asarray(index(material, 0) + np.clip(shades, 0, SHADES - 1), np.uint8)


def layered(*layers: tuple[Mask, Array | int]) -> Pixels:
    """Paints each (where, pixels) over the ones before it."""
    pixels = np.zeros(layers[0][0].shape, np.uint8)
    for where, paint in layers:
        pixels = np.where(where, paint, pixels).astype(np.uint8)
    return pixels


def shifted(array: Array, dx: int, dy: int) -> Array:
    """Moves an array right and down, filling with zero."""
    margin = max(abs(dx), abs(dy))
    height, width = array.shape
    return np.pad(array, margin)[margin - dy :, margin - dx :][:height, :width]


def spread(mask: Mask, *offsets: tuple[int, int]) -> Mask:
    """A copy of the mask at each of the offsets."""
    return np.asarray(np.any([shifted(mask, *by) for by in offsets], axis=0))


def grown(mask: Mask) -> Mask:
    return spread(mask, (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))


def outlined(pixels: Pixels, colour: int = OUTLINE) -> Pixels:
    return layered((grown(pixels > 0), colour), (pixels > 0, pixels))


def from_text(text: str, legend: Mapping[str, int]) -> Pixels:
    """Reads rows of characters, split by white space. A dot is transparent."""
    rows = text.split()
    width = max(map(len, rows))
    return np.array(
        [[0 if mark == "." else legend[mark] for mark in row.ljust(width, ".")] for row in rows],
        np.uint8,
    )
