"""The tile ids of a layer, however they are encoded."""

import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator, Sequence
from typing import TypeAlias

import zstandard

from engine.content.importers.tiled.schema import ID_MASK, Chunk, Layer

Cell: TypeAlias = tuple[int, int]
"""Not yet a position: an infinite map's cells may be negative."""

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def chunks(layer: Layer) -> list[Chunk]:
    return [chunk for chunk in (layer, *layer.chunks) if chunk.data is not None]


def cells(layer: Layer) -> Iterator[tuple[Cell, int]]:
    """The cells that hold a tile. Raises ValueError for data that does not decode."""
    for chunk in chunks(layer):
        count = chunk.width * chunk.height
        ids = _ids(layer, chunk.data or [], count)
        if len(ids) != count:
            raise ValueError(f"it holds {len(ids)} tiles, not {chunk.width}x{chunk.height}")
        for number, tile in enumerate(ids):
            if tile & ID_MASK:
                y, x = divmod(number, chunk.width)
                yield (chunk.x + x, chunk.y + y), tile & ID_MASK


def _ids(layer: Layer, data: str | list[int], count: int) -> Sequence[int]:
    if isinstance(data, list):
        return data
    if layer.encoding == "csv":
        numbers = data.replace(",", " ").split()
        if strange := [text for text in numbers if not text.isdecimal() or len(text) > 10]:
            raise ValueError(f"{strange[0][:20]!r} is not a tile id")
        return [int(text) for text in numbers]
    if layer.encoding != "base64":
        raise ValueError(f"the encoding {layer.encoding[:20]!r} is not csv or base64")
    raw = _inflate(b64decode("".join(data.split()), validate=True), layer.compression, 4 * count)
    if len(raw) > 4 * count:
        raise ValueError(f"it expands past its stated {count} tiles")
    return struct.unpack_from(f"<{len(raw) // 4}I", raw)


def _inflate(packed: bytes, compression: str, size: int) -> bytes:
    """Stops one byte past `size`, so that a bomb costs nothing."""
    try:
        match compression:
            case "":
                return packed
            case "zlib" | "gzip":
                return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, size + 1)
            case "zstd":
                return zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
    except (zlib.error, zstandard.ZstdError) as error:
        raise ValueError(f"its {compression} data is damaged") from error
    raise ValueError(f"the compression {compression[:20]!r} is not zlib, gzip or zstd")
