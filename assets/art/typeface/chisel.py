"""Turns a glyph's strokes into the convex shapes that a chisel would cut along them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Shape = list[Point]

_ROWS = 14
_DIAMOND = 1.3


class Chisel(NamedTuple):
    """Sizes are in thousandths of an em."""

    height: int
    step: float
    """Across, for one unit of a stroke's x."""
    stem: float
    bar: float
    """Half the thickness of an upright, and of a level stroke."""

    def cut(self, strokes: str) -> list[Shape]:
        return [_hull(shape) for stroke in strokes.split("|") for shape in self._stroke(stroke)]

    def _stroke(self, stroke: str) -> Iterator[Shape]:
        words = stroke.split()
        corners = [self._place(word.rstrip("sb")) for word in words]
        if len(corners) == 1:
            (x, y), reach = corners[0], self.stem * _DIAMOND
            yield [(x - reach, y), (x, y + reach), (x + reach, y), (x, y - reach)]
        for start, end in pairwise(corners):
            yield self._blade(*start) + self._blade(*end)
        for number, (word, corner) in enumerate(zip(words, corners, strict=True)):
            if word.endswith("s"):
                yield self._serif(corner, corners[number - 1 if number else 1])
            elif word.endswith("b"):
                yield self._beak(corner, corners[number - 1 if number else 1])

    def _place(self, word: str) -> Point:
        x, y = map(float, word.split(","))
        return x * self.step, self.bar + y * (self.height - 2 * self.bar) / _ROWS

    def _blade(self, x: float, y: float) -> Shape:
        """Two corners are ground off, so that rising strokes are thin and falling ones thick."""
        w, h = self.stem, self.bar
        edge = [(w, h), (-w * 0.45, h), (-w, -h * 0.1)]
        return [(x + way * dx, y + way * dy) for way in (1, -1) for dx, dy in edge]

    def _serif(self, corner: Point, towards: Point) -> Shape:
        (x, y), inward = corner, self._inward(corner)
        rise = abs(towards[1] - y)
        lean = (towards[0] - x) / rise if rise else 0
        tiers = ((1.75, -self.bar), (1.75, -self.bar * 0.35), (0.8, self.bar * 1.9))
        return [
            (x + way * width * self.stem + lean * max(up, 0), y + inward * up)
            for width, up in tiers
            for way in (1, -1)
        ]

    def _beak(self, corner: Point, towards: Point) -> Shape:
        (x, y), inward, outward = corner, self._inward(corner), 1 if corner[0] > towards[0] else -1
        outline = ((1, -1), (1, 3.9), (0.35, 3.9), (-1, 0.6), (-1, -1))
        return [(x + outward * dx * self.stem, y + inward * dy * self.bar) for dx, dy in outline]

    def _inward(self, corner: Point) -> int:
        return 1 if corner[1] < self.height / 2 else -1


def _hull(points: Shape) -> Shape:
    """Clockwise, so that TrueType fills where shapes overlap."""

    def half(ordered: Shape) -> Shape:
        chain: Shape = []
        for x, y in ordered:
            while len(chain) > 1:
                (ax, ay), (bx, by) = chain[-2:]
                if (bx - ax) * (y - ay) < (by - ay) * (x - ax):
                    break
                chain.pop()
            chain.append((x, y))
        return chain[:-1]

    return half(sorted(points)) + half(sorted(points, reverse=True))
