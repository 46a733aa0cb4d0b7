"""A small number for every tile, stored at its true width."""

from functools import lru_cache
from hashlib import blake2b
from typing import Self

from msgspec import Struct

from engine.grid.bitboard import Bits
from engine.grid.position import Pos, off_the_map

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
        chunk, bit = self._locate(pos)
        pair = int.from_bytes(self.chunks[chunk][bit >> 3 : (bit >> 3) + 2], "little")
        return pair >> (bit & 7) & (1 << self.depth) - 1

    def put(self, pos: Pos, value: int) -> "Plane":
        if not 0 <= value < 1 << self.depth:
            raise ValueError(f"{value} does not fit in {self.depth} bits")
        return self.flip(pos, self[pos] ^ value)

    def flip(self, pos: Pos, flags: int) -> "Plane":
        """With some bits of one tile's value turned over."""
        chunk, bit = self._locate(pos)
        chunks, data = list(self.chunks), bytearray(self.chunks[chunk])
        flags <<= bit & 7
        data[bit >> 3] ^= flags & 0xFF
        if flags >> 8:
            data[(bit >> 3) + 1] ^= flags >> 8
        chunks[chunk] = bytes(data)
        return Plane(self.width, self.height, self.depth, tuple(chunks))

    def has(self, pos: Pos, flag: int) -> bool:
        """Whether a tile's value has a one-bit flag set."""
        chunk, bit = self._locate(pos)
        bit += flag.bit_length() - 1
        return self.chunks[chunk][bit >> 3] >> (bit & 7) & 1 == 1

    def having(self, flag: int) -> Bits:
        """The tiles whose value has a one-bit flag set."""
        bits = 0
        for number, chunk in enumerate(self.chunks):
            if found := _having(chunk, number * CHUNK_TILES, self.height, self.depth, flag):
                bits |= found
        return bits

    def digest(self) -> bytes:
        """A fingerprint that only reads the chunks that have changed."""
        return b"".join(map(_chunk_digest, self.chunks))

    def _locate(self, pos: Pos) -> tuple[int, int]:
        """A tile's chunk, and its first bit there."""
        x, y = pos >> 8, pos & 0xFF
        if not (0 <= x < self.width and y < self.height):
            raise off_the_map(pos, self.width, self.height)
        tile = x * self.height + y
        return tile // CHUNK_TILES, tile % CHUNK_TILES * self.depth


@lru_cache(maxsize=64)
def _chunk_sizes(tiles: int, depth: int) -> tuple[int, ...]:
    counts = (min(CHUNK_TILES, tiles - start) for start in range(0, tiles, CHUNK_TILES))
    return tuple((count * depth + 7) // 8 for count in counts)


@lru_cache(maxsize=256)
def _having(chunk: bytes, first: int, height: int, depth: int, flag: int) -> Bits:
    """`first` is the number of the chunk's first tile, which may be part way down a column."""
    digits = bin(int.from_bytes(chunk, "little"))[:1:-1][flag.bit_length() - 1 :: depth]
    digits = "0" * (first % height) + digits
    columns = [digits[at : at + height] for at in range(0, len(digits), height)]
    return int("0".join(columns)[::-1] or "0", 2) << first // height * (height + 1)


@lru_cache(maxsize=512)
def _chunk_digest(chunk: bytes) -> bytes:
    return blake2b(chunk, digest_size=8).digest()
