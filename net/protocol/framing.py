"""Messages to frames and back. A frame is a varint length, then that many bytes of msgpack."""

import re
from functools import cache
from typing import Any

import msgpack
from msgspec import defstruct

from engine.errors import FoglineError
from engine.rules.serial.codec import CodecError, decode, encode
from engine.rules.serial.limits import ARRAY_LEADS, MAP_LEADS, reader_of
from net.protocol import limits
from net.protocol.messages import Message
from net.protocol.text import plain

_LENGTH_BYTES = 4
_ARRAY_OF_ONE = b"\x91"
_STRINGS = frozenset([*range(0xA0, 0xC0), 0xD9, 0xDA, 0xDB])
_CONTROL_CODES = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class ProtocolError(FoglineError):
    """The other peer broke the protocol or one of its limits. The text completes 'it ...'."""


def frame(message: Message) -> bytes:
    body = encode(message)
    length, header = len(body), bytearray()
    while length >= 0x80:
        header.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes([*header, length]) + body


def take_frame(buffer: bytearray, limit: int) -> bytes | None:
    """Removes the first frame and returns its body, if it has all arrived.

    One that is too long is refused from its header, before any of it is kept.
    """
    length = 0
    for index, byte in enumerate(buffer[:_LENGTH_BYTES]):
        length |= (byte & 0x7F) << 7 * index
        is_last = byte < 0x80
        if length > limit or (not is_last and index + 1 == _LENGTH_BYTES):
            raise ProtocolError(f"sent a frame over the limit of {limit} bytes")
        if is_last:
            start, end = index + 1, index + 1 + length
            if len(buffer) < end:
                return None
            body = bytes(buffer[start:end])
            del buffer[:end]
            return body
    return None


def parse(body: bytes, kind: object = Message) -> Any:
    """Raises ProtocolError, and nothing else, whatever the bytes."""
    try:
        _inspect(body)
        return decode(_ARRAY_OF_ONE + body, _holder(kind)).body
    except (CodecError, ValueError, IndexError, msgpack.UnpackException) as error:
        raise ProtocolError(f"sent a malformed message ({plain(str(error), 120)})") from error


@cache
def _holder(kind: Any) -> type:
    """msgspec works out a bare union afresh for each value, which takes thirty times as long."""
    return defstruct("Holder", [("body", kind)], array_like=True)


def _inspect(body: bytes) -> None:
    """Walks the msgpack without building it, so a false length or depth costs no memory."""
    reader = reader_of(body)
    unread = [1]
    while unread:
        if not unread[-1]:
            unread.pop()
            continue
        unread[-1] -= 1
        lead = body[reader.tell()]
        if lead in ARRAY_LEADS:
            unread.append(reader.read_array_header())
        elif lead in MAP_LEADS:
            unread.append(2 * reader.read_map_header())
        elif lead not in _STRINGS:
            reader.skip()
        elif _CONTROL_CODES.search(reader.unpack()):
            raise ProtocolError("sent text with control codes in it")
        if len(unread) - 1 > limits.NESTING:
            raise ProtocolError(f"sent data nested beyond the limit of {limits.NESTING}")
