"""The start of a save or replay: what it is, its version, a label for lists, and a checksum."""

import zlib
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgpack

from engine.disk import read_bytes, read_start
from engine.errors import InputError
from engine.rules.serial.codec import encode

SAVE, REPLAY, EXPEDITION = "save", "replay", "expedition"
VERSIONS = {SAVE: 2, REPLAY: 2, EXPEDITION: 1}
MAX_FILE_BYTES = 64 << 20
_MAGIC = "fogline"
_HEAD_BYTES = 8 << 10
"""Enough for the longest label."""

_T = TypeVar("_T")


class Envelope(NamedTuple):
    version: int
    body: bytes


def sealed(kind: str, version: int, label: str, body: bytes) -> bytes:
    """The bytes of a whole file, for the kinds that are never appended to."""
    return encode([_MAGIC, kind, version, label, _checksum(label, body), body])


def save_head(label: str) -> bytes:
    """The start of a save, which blocks follow. Labels of one length give heads of one length."""
    return encode([_MAGIC, SAVE, VERSIONS[SAVE], label, _checksum(label).to_bytes(4)])


def unseal(path: Path, wanted: str) -> Envelope:
    data = read_bytes(path, MAX_FILE_BYTES)
    version, label, reader = _open(path, data, (wanted,))
    checksum = _field(path, reader, object)
    if wanted == SAVE and version > 1:
        body = data[reader.tell() :]
        is_whole = checksum == _checksum(label).to_bytes(4)
    else:
        body = _field(path, reader, bytes)
        is_whole = checksum == _checksum(label, body)
    if version < 1 or not is_whole:
        raise damaged(path, "its checksum does not match")
    return Envelope(version, body)


def read_label(path: Path) -> str:
    """The label of a save or a replay. It reads only the start of the file."""
    return _open(path, read_start(path, _HEAD_BYTES), (SAVE, REPLAY))[1].rstrip(" ")


def damaged(path: Path, detail: str) -> InputError:
    return InputError(f"{path}: is damaged: {detail}")


def cut_short(path: Path) -> InputError:
    return InputError(f"{path}: is cut short; it was not copied or written whole")


def _open(path: Path, data: bytes, kinds: tuple[str, ...]) -> tuple[int, str, msgpack.Unpacker]:
    """The version, the label, and a reader of what follows them."""
    wanted = " or ".join(kinds)
    if not data:
        raise InputError(f"{path}: is empty")
    # A short msgpack array, and then the magic word, or as much of that as there is.
    if data[0] >> 4 != 9 or not encode(_MAGIC).startswith(data[1:9]):
        raise InputError(f"{path}: is not a Fogline {wanted}")
    reader = msgpack.Unpacker(max_buffer_size=len(data), max_array_len=0, max_map_len=0)
    reader.feed(data)
    reader.read_array_header()
    _, kind = _field(path, reader, str), _field(path, reader, str)
    if kind not in kinds:
        raise InputError(f"{path}: holds a Fogline {kind[:20]!r}, not a {wanted}")
    version = _field(path, reader, int)
    if version > VERSIONS[kind]:
        raise InputError(
            f"{path}: is a version {version} {kind} from a newer Fogline; "
            f"this one reads up to version {VERSIONS[kind]}"
        )
    return version, _field(path, reader, str), reader


def _field(path: Path, reader: msgpack.Unpacker, kind: type[_T]) -> _T:
    try:
        value = reader.unpack()
    except msgpack.OutOfData as error:
        raise cut_short(path) from error
    except (ValueError, msgpack.UnpackException) as error:
        raise damaged(path, "its header cannot be read") from error
    if not isinstance(value, kind):
        raise damaged(path, "its header cannot be read")
    return value


def _checksum(label: str, body: bytes = b"") -> int:
    return zlib.crc32(body, zlib.crc32(label.encode()))
