"""The title: chiselled capitals rising out of fog, with a beacon for the letter I."""

import numpy as np

from assets.art.effects import flame
from assets.art.raster.hash_noise import clouds
from assets.art.raster.picture import (
    OUTLINE,
    Mask,
    Picture,
    Pictures,
    grown,
    layered,
    shaded,
    shifted,
    spread,
    stacked,
)
from engine.render.colour.palette import index

_WIDTH, _HEIGHT, _TOP = 228, 60, 16
_GAP = 3
Y, X = np.mgrid[:_HEIGHT, :_WIDTH]

# Each letter is one or more outlines of "x,y" corners, 34 high. An inner outline makes a hole.
_LETTERS = {
    "F": "0,0 26,0 26,10 24,10 21,5 11,5 11,15 18,15 20,12 21,12 21,23 20,23 18,20 11,20 11,30 "
    "15,32 15,34 0,34 0,32 3,30 3,4 0,2",
    "O": "9,0 21,0 27,4 30,11 30,23 27,30 21,34 9,34 3,30 0,23 0,11 3,4"
    "|12,5 18,5 21,8 22,12 22,22 21,26 18,29 12,29 9,26 8,22 8,12 9,8",
    "G": "9,0 21,0 25,2 27,0 29,0 29,12 26,12 23,7 19,5 13,5 9,8 8,12 8,22 9,26 13,29 19,29 "
    "21,27 21,22 16,21 16,18 31,18 31,20 29,22 29,30 21,34 9,34 3,30 0,23 0,11 3,4",
    "L": "0,0 14,0 14,2 11,4 11,29 20,29 24,23 26,23 26,34 0,34 0,32 3,30 3,4 0,2",
    "I": "0,4 16,4 16,7 12,11 12,28 16,32 16,34 0,34 0,32 4,28 4,11 0,7",
    "N": "0,0 11,0 24,19 24,4 21,2 21,0 32,0 32,2 29,4 29,34 23,34 8,12 8,30 11,32 11,34 0,34 "
    "0,32 3,30 3,4 0,2",
    "E": "0,0 26,0 26,10 24,10 21,5 11,5 11,14 17,14 19,11 20,11 20,22 19,22 17,19 11,19 11,29 "
    "21,29 25,23 27,23 27,34 0,34 0,32 3,30 3,4 0,2",
}


def pictures() -> Pictures:
    face = np.zeros(X.shape, bool)
    left, centres = 10, {}
    for letter, drawing in _LETTERS.items():
        outlines = [
            [(int(x), int(y)) for x, y in (corner.split(",") for corner in outline.split())]
            for outline in drawing.split("|")
        ]
        for outline in outlines:
            face ^= _inside([(x + left, y + _TOP) for x, y in outline])
        width = max(x for x, _ in outlines[0])
        centres[letter] = left + width // 2
        left += width + _GAP
    fire = flame(0.25).moved(centres["I"], _TOP + 2)
    title = stacked(_carved(face), fire, _fog())
    height, width = title.pixels.shape
    yield "logo", Picture(title.pixels, (width // 2, height // 2))


def _inside(corners: list[tuple[int, int]]) -> Mask:
    """The pixels from which a line to the left crosses the outline an odd number of times."""
    inside = np.zeros(X.shape, bool)
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
        if y0 != y1:
            crossing = x0 + (Y + 0.5 - y0) * (x1 - x0) / (y1 - y0)
            inside ^= ((y0 <= Y) != (y1 <= Y)) & (crossing < X + 0.49)
    return inside


def _carved(face: Mask) -> Picture:
    """Gold above the fog line and cold steel below it."""
    depth = spread(face, (0, 0), (0, 1), (1, 2), (1, 3))
    lit = ~shifted(face, 0, 1) | ~shifted(face, 1, 0)
    dark = ~shifted(face, 0, -1) | ~shifted(face, -1, 0)
    below = Y - _TOP - 20 - np.round(1.6 * np.sin(X / 9))
    dither = (X + Y) % 2
    gold = np.where(lit, 5, 4 - (below + dither > -9) - dark)
    steel = np.where(lit, 4, 3 - (below + dither > 7) - dark)
    pixels = layered(
        (grown(grown(depth)), OUTLINE),
        (depth, np.where(below < 1, index("gold", 0), index("steel", 0))),
        (face, np.where(below < 0, shaded("gold", gold), shaded("steel", steel))),
        (face & (below == 0), index("steel", 5)),
    )
    return Picture(pixels, (0, 0))


def _fog() -> Picture:
    ends = np.minimum(1, np.minimum(X, _WIDTH - X) / 30)
    density = clouds(X / 17, Y / 2.2, 11) * ends - abs(Y - _TOP - 37) / 13
    wisps = shaded("steel", 2 + np.digitize(density, (0.4, 0.6)))
    return Picture(layered((density > 0.3, wisps)), (0, 0))
