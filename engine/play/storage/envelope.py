"""The outer layer of a save or replay: what it is, its version, and a checksum."""

import zlib
from pathlib import Path
from typing import Any, NamedTuple

import msgpack

from engine.disk import read_bytes, write_atomically
from engine.errors import InputError
from engine.rules.serial.codec import CodecError, decode, encode

MAX_FILE_BYTES = 16 << 20
MAX_BODY_BYTES = 64 << 20
_MAGIC = "fogline"


class Envelope(NamedTuple):
    path: Path
    kind: str
    version: int
    label: str
    """A line for lists, which can be read without unpacking the body."""
    body: bytes

    def contents(self, kind: object) -> Any:
        inflater = zlib.decompressobj()
        try:
            data = inflater.decompress(self.body, MAX_BODY_BYTES)
            if inflater.unconsumed_tail:
                limit = MAX_BODY_BYTES >> 20
                raise InputError(f"{self.path}: unpacks to more than the limit of {limit} MiB")
            return decode(data, kind)
        except (zlib.error, CodecError) as error:
            raise damaged(self.path, str(error)) from error


def seal(path: Path, kind: str, version: int, label: str, contents: object) -> None:
    body = zlib.compress(encode(contents), level=3)
    checksum = zlib.crc32(body, zlib.crc32(label.encode()))
    write_atomically(path, encode([_MAGIC, kind, version, label, checksum, body]))


def unseal(path: Path, newest: dict[str, int]) -> Envelope:
    """`newest` holds the kinds that are wanted, and the latest version of each."""
    data = read_bytes(path, MAX_FILE_BYTES)
    wanted = " or ".join(newest)
    if not data:
        raise InputError(f"{path}: is empty")
    if not encode(_MAGIC).startswith(data[1:9]) or data[0] >> 4 != 9:
        raise InputError(f"{path}: is not a Fogline {wanted}")
    reader = msgpack.Unpacker(max_buffer_size=MAX_FILE_BYTES, max_array_len=16, max_map_len=0)
    reader.feed(data)
    try:
        reader.read_array_header()
        _, kind, version = reader.unpack(), reader.unpack(), reader.unpack()
        if kind not in newest:
            raise InputError(f"{path}: holds a Fogline {str(kind)[:20]!r}, not a {wanted}")
        if version > newest[kind]:
            raise InputError(
                f"{path}: is a version {version} {kind} from a newer Fogline; "
                f"this one reads up to version {newest[kind]}"
            )
        label, checksum, body = reader.unpack(), reader.unpack(), reader.unpack()
        if version < 1 or checksum != zlib.crc32(body, zlib.crc32(label.encode())):
            raise damaged(path, "its checksum does not match")
    except msgpack.OutOfData as error:
        raise InputError(f"{path}: is cut short; it was not copied or written whole") from error
    except (ValueError, TypeError, AttributeError, msgpack.UnpackException) as error:
        raise damaged(path, "its header cannot be read") from error
    return Envelope(path, kind, version, label, body)


def damaged(path: Path, detail: str) -> InputError:
    return InputError(f"{path}: is damaged: {detail}")
