"""Packing polyominoes into the smallest square, by backtracking over bit masks."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from engine.grid.bitboard import Shape

PATIENCE = 5000
"""Placements tried in one square before going on to the next, so that no search can hang."""


class Village(NamedTuple):
    side: int
    footprints: list[Shape]
    """Each shape where it came to lie, in the order given."""


def pack_square(shapes: Sequence[Shape], patience: int = PATIENCE) -> Village:
    """Shapes have their least x and y at 0, and are moved but not turned.

    The square is the smallest there is, unless patience ran out in a smaller one.
    """
    area = sum(map(len, shapes))
    side = next(side for side in count() if side * side >= area)
    # In a large enough square nothing is taken back, and so one placement a shape will do.
    while (masks := _fill(shapes, side, max(patience, len(shapes)))) is None:
        side += 1
    tiles = range(side * side)
    return Village(
        side, [[divmod(bit, side) for bit in tiles if mask >> bit & 1] for mask in masks]
    )


def _fill(shapes: Sequence[Shape], side: int, patience: int) -> list[int] | None:
    places = [_places(shape, side) for shape in shapes]
    placed: list[int] = []
    board = 0

    def place_rest() -> bool:
        nonlocal board, patience
        if len(placed) == len(shapes):
            return True
        for mask in places[len(placed)]:
            if board & mask or not patience:
                continue
            patience -= 1
            board ^= mask
            placed.append(mask)
            if place_rest():
                return True
            board ^= placed.pop()
        return False

    return placed if place_rest() else None


def _places(shape: Shape, side: int) -> list[int]:
    """The shape's mask at every offset that keeps it inside the square."""
    width, height = (max(axis) + 1 for axis in zip(*shape, strict=True))
    mask = sum(1 << x * side + y for x, y in shape)
    return [mask << x * side + y for x in range(side - width + 1) for y in range(side - height + 1)]
