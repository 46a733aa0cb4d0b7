"""Sets of tiles as ints.

Tile (x, y) is bit `x * stride + y`. The stride is one more than the height, and the spare bit
of each column is never set, so a shift cannot carry a tile round an edge.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

from engine.grid.position import MAX_SIZE, Facing, Pos, off_the_map

Bits: TypeAlias = int
Shape: TypeAlias = Sequence[tuple[int, int]]
"""Offsets from a centre tile."""

CROSS: Shape = ((0, 0), (0, -1), (1, 0), (0, 1), (-1, 0))
RING: Shape = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


@cache
def diamond(near: int, far: int) -> Shape:
    """The offsets from `near` to `far` steps away."""
    span = range(-far, far + 1)
    return tuple((dx, dy) for dx in span for dy in span if near <= abs(dx) + abs(dy) <= far)


def lowest(bits: Bits) -> int:
    """The index of a set's first tile."""
    return (bits ^ bits - 1).bit_length() - 1


class Grid:
    """The size of a map, which gives its bitboards their meaning."""

    __slots__ = (
        "everywhere",
        "height",
        "neighbours",
        "ring",
        "ring_bits",
        "span",
        "span_bits",
        "steps",
        "stride",
        "width",
    )

    def __init__(self, width: int, height: int) -> None:
        if not (1 <= width <= MAX_SIZE and 1 <= height <= MAX_SIZE):
            raise ValueError(f"a map is 1x1 to {MAX_SIZE}x{MAX_SIZE}, not {width}x{height}")
        self.width = width
        self.height = height
        self.stride = height + 1
        self.everywhere: Bits = int(("0" + "1" * height) * width, 2)
        self.steps = ((-1, -1), (self.stride, 1 << 8), (1, 1), (-self.stride, -1 << 8))
        """By facing, what a step adds to an index and to a position."""
        self.neighbours = lru_cache(maxsize=2048)(self._neighbours)
        self.ring = lru_cache(maxsize=2048)(self._ring)
        self.ring_bits = lru_cache(maxsize=256)(self._ring_bits)
        self.span = lru_cache(maxsize=1024)(self._span)
        self.span_bits = lru_cache(maxsize=512)(self._span_bits)

    def __contains__(self, pos: Pos) -> bool:
        return 0 <= pos >> 8 < self.width and pos & 0xFF < self.height

    def __iter__(self) -> Iterator[Pos]:
        return (x << 8 | y for x in range(self.width) for y in range(self.height))

    def checked_index(self, pos: Pos) -> int:
        """For a position from a user's bot: off the map, `index` may give that of another tile."""
        x, y = pos >> 8, pos & 0xFF
        if 0 <= x < self.width and y < self.height:
            return x * self.stride + y
        raise off_the_map(pos, self.width, self.height)

    def index(self, pos: Pos) -> int:
        return (pos >> 8) * self.stride + (pos & 0xFF)

    def position(self, index: int) -> Pos:
        x, y = divmod(index, self.stride)
        return x << 8 | y

    def step(self, pos: Pos, facing: Facing) -> Pos | None:
        """The next tile that way, or None at the edge."""
        dx, dy = facing.offset
        x, y = (pos >> 8) + dx, (pos & 0xFF) + dy
        return x << 8 | y if 0 <= x < self.width and 0 <= y < self.height else None

    def around(self, pos: Pos, shape: Shape) -> list[Pos]:
        """The tiles of a shape centred on `pos`, less those off the map."""
        x, y = pos >> 8, pos & 0xFF
        width, height = self.width, self.height
        return [
            (x + dx) << 8 | (y + dy)
            for dx, dy in shape
            if 0 <= x + dx < width and 0 <= y + dy < height
        ]

    def _neighbours(self, pos: Pos) -> tuple[Pos, ...]:
        return tuple(self.around(pos, CROSS[1:]))

    def _ring(self, pos: Pos) -> tuple[Pos, ...]:
        """The tiles that touch one at a side or a corner."""
        return tuple(self.around(pos, RING))

    def _ring_bits(self, pos: Pos) -> Bits:
        return self.bits(self.ring(pos))

    def _span(self, pos: Pos, near: int, far: int) -> tuple[Pos, ...]:
        """The tiles from `near` to `far` steps away, in ascending order."""
        return tuple(self.around(pos, diamond(near, far)))

    def _span_bits(self, pos: Pos, near: int, far: int) -> Bits:
        return self.bits(self.span(pos, near, far))

    def bit(self, pos: Pos) -> Bits:
        return 1 << (pos >> 8) * self.stride + (pos & 0xFF)

    def has(self, bits: Bits, pos: Pos) -> bool:
        return bits >> (pos >> 8) * self.stride + (pos & 0xFF) & 1 == 1

    def bits(self, positions: Iterable[Pos]) -> Bits:
        bits, stride = 0, self.stride
        for pos in positions:
            bits |= 1 << (pos >> 8) * stride + (pos & 0xFF)
        return bits

    def positions(self, bits: Bits) -> list[Pos]:
        """The tiles of a set, in ascending order."""
        if not bits:
            return []
        # Measuring the runs of zeros is linear, where clearing bit after bit is quadratic.
        first, stride, spare = lowest(bits), self.stride, MAX_SIZE - self.stride
        gaps, index = bin(bits >> first).split("1")[:0:-1], first - 1
        return [(index := index + len(gap) + 1) + index // stride * spare for gap in gaps]

    def nth(self, bits: Bits, number: int) -> Pos:
        """`positions(bits)[number]`, without listing the rest."""
        first = lowest(bits)
        digits = bin(bits >> first)
        higher = digits.rsplit("1", number + 1)[0]
        return self.position(first + len(digits) - len(higher) - 1)

    def shift(self, bits: Bits, facing: Facing) -> Bits:
        """Every tile moved one step; those that leave the map are dropped."""
        dx, dy = facing.offset
        by = dx * self.stride + dy
        return (bits << by if by > 0 else bits >> -by) & self.everywhere

    def spread(self, bits: Bits, steps: int = 1) -> Bits:
        """The tiles within so many steps of the set. One step from one tile is a cross."""
        for _ in range(steps):
            near = bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride
            bits |= near & self.everywhere
        return bits

    def surround(self, bits: Bits) -> Bits:
        """The set, and every tile that touches it at a side or a corner."""
        bits |= (bits << 1 | bits >> 1) & self.everywhere
        return bits | (bits << self.stride | bits >> self.stride) & self.everywhere

    def touching(self, bits: Bits) -> Bits:
        """The tiles that touch one of the set at a side or a corner, and so not a lone one."""
        beside = (bits << 1 | bits >> 1) & self.everywhere
        columns = bits | beside
        return beside | (columns << self.stride | columns >> self.stride) & self.everywhere

    def layer(self, tiles: bytes) -> bytes:
        """A byte per tile, given column by column, laid out by `index` with a margin of zeros.

        The index of a tile's neighbour beyond any edge reads zero.
        """
        columns = (tiles[x * self.height : (x + 1) * self.height] for x in range(self.width))
        return b"\0".join(columns) + bytes(self.stride + 1)

    def where(self, layer: bytes, values: Collection[int]) -> Bits:
        """The tiles whose byte in a layer is one of the values."""
        digits = bytearray(b"0" * 256)
        for value in values:
            if 0 <= value < 256:
                digits[value] = ord("1")
        return int(layer.translate(digits)[::-1], 2) & self.everywhere
