"""A small number for every tile, stored at its true width."""

from functools import lru_cache
from hashlib import blake2b
from typing import Self

from msgspec import Struct

from engine.grid.position import Pos

CHUNK_TILES = 2048
"""A multiple of eight, so that no field straddles two chunks."""


class Plane(Struct, frozen=True, array_like=True):
    """Tiles run column by column, least significant bit first.

    A plane never changes: `put` makes a new one that shares all the other chunks.
    """

    width: int
    height: int
    depth: int
    """Bits a tile, 1 to 8."""
    chunks: tuple[bytes, ...]

    def __post_init__(self) -> None:
        if not (1 <= self.depth <= 8 and 1 <= self.width <= 256 and 1 <= self.height <= 256):
            raise ValueError("a plane is at most 256x256, with 1 to 8 bits a tile")
        if tuple(map(len, self.chunks)) != _chunk_sizes(self.width * self.height, self.depth):
            raise ValueError("a plane's data does not fit its size")

    @classmethod
    def blank(cls, width: int, height: int, depth: int) -> Self:
        return cls(width, height, depth, tuple(map(bytes, _chunk_sizes(width * height, depth))))

    @classmethod
    def packed(cls, width: int, height: int, depth: int, tiles: bytes) -> Self:
        """From a byte per tile, column by column."""
        if max(tiles) >> depth:
            raise ValueError(f"{max(tiles)} does not fit in {depth} bits")
        chunks = []
        for start in range(0, len(tiles), CHUNK_TILES):
            values = tiles[start : start + CHUNK_TILES]
            number = 0
            for value in reversed(values):
                number = number << depth | value
            chunks.append(number.to_bytes((len(values) * depth + 7) // 8, "little"))
        return cls(width, height, depth, tuple(chunks))

    def unpacked(self) -> bytes:
        """A byte per tile, column by column."""
        data, mask = b"".join(self.chunks), (1 << self.depth) - 1
        shifts = range(0, 8 * self.depth, self.depth)
        # Eight tiles fill a whole number of bytes.
        eights = (
            int.from_bytes(data[at : at + self.depth], "little")
            for at in range(0, len(data), self.depth)
        )
        tiles = bytes(eight >> shift & mask for eight in eights for shift in shifts)
        return tiles[: self.width * self.height]

    def __getitem__(self, pos: Pos) -> int:
        chunk, byte, shift = self._locate(pos)
        pair = int.from_bytes(self.chunks[chunk][byte : byte + 2], "little")
        return pair >> shift & (1 << self.depth) - 1

    def put(self, pos: Pos, value: int) -> "Plane":
        mask = (1 << self.depth) - 1
        if not 0 <= value <= mask:
            raise ValueError(f"{value} does not fit in {self.depth} bits")
        chunk, byte, shift = self._locate(pos)
        data = self.chunks[chunk]
        old = data[byte : byte + 2]
        pair = int.from_bytes(old, "little") & ~(mask << shift) | value << shift
        data = data[:byte] + pair.to_bytes(len(old), "little") + data[byte + 2 :]
        chunks = (*self.chunks[:chunk], data, *self.chunks[chunk + 1 :])
        return Plane(self.width, self.height, self.depth, chunks)

    def digest(self) -> bytes:
        """A fingerprint that only reads the chunks that have changed."""
        return b"".join(map(_chunk_digest, self.chunks))

    def _locate(self, pos: Pos) -> tuple[int, int, int]:
        x, y = pos >> 8, pos & 0xFF
        if not (0 <= x < self.width and y < self.height):
            raise IndexError(f"{x},{y} is outside a {self.width}x{self.height} plane")
        chunk, tile = divmod(x * self.height + y, CHUNK_TILES)
        bit = tile * self.depth
        return chunk, bit >> 3, bit & 7


@lru_cache(maxsize=64)
def _chunk_sizes(tiles: int, depth: int) -> tuple[int, ...]:
    counts = (min(CHUNK_TILES, tiles - start) for start in range(0, tiles, CHUNK_TILES))
    return tuple((count * depth + 7) // 8 for count in counts)


@lru_cache(maxsize=512)
def _chunk_digest(chunk: bytes) -> bytes:
    return blake2b(chunk, digest_size=8).digest()
