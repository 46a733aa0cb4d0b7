"""Typed values to msgpack and back. Decoding builds only the type asked for."""

from typing import Any

import msgpack
import msgspec

from engine.rules.serial.canonical import canonical
from engine.rules.serial.limits import check_size

BITBOARD = 1
"""The msgpack extension type of an int beyond 64 bits: its bytes, least significant first."""
_LARGEST_BITBOARD = 256 * 257 // 8 + 1


class CodecError(ValueError):
    """The bytes are not msgpack, or not the type that was expected."""


def encode(value: object) -> bytes:
    """Equal values give equal bytes."""
    packed: bytes = msgpack.packb(canonical(value), default=_pack_bitboard)
    return packed


def decode(data: bytes, kind: object) -> Any:
    try:
        check_size(data)
        plain = msgpack.unpackb(data, ext_hook=_unpack_bitboard, strict_map_key=False)
        return msgspec.convert(plain, kind, builtin_types=(bytes,))
    except (ValueError, TypeError, RecursionError, msgpack.UnpackException) as error:
        raise CodecError(str(error) or type(error).__name__) from error
    except msgspec.ValidationError as error:
        raise CodecError(str(error)) from error


def bitboard_bytes(bits: int) -> bytes:
    return bits.to_bytes((bits.bit_length() + 7) // 8, "little")


def _pack_bitboard(bits: int) -> object:
    return msgpack.ExtType(BITBOARD, bitboard_bytes(bits))


def _unpack_bitboard(code: int, data: bytes) -> int:
    if code != BITBOARD or len(data) > _LARGEST_BITBOARD:
        raise ValueError(f"unknown msgpack extension {code} of {len(data)} bytes")
    return int.from_bytes(data, "little")
