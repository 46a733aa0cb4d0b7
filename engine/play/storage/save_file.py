"""A save as a series of blocks, so that one more command is one more block."""

import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.disk import unwritable, write_atomically
from engine.errors import FoglineError
from engine.play.lan.lobby import HostingInfo
from engine.play.record import Entry, Record
from engine.play.storage.envelope import MAX_FILE_BYTES, cut_short, damaged, save_head
from engine.play.storage.unpacking import MAX_BODY_BYTES, Unpacking
from engine.rules.serial.codec import decode, encode

_BLOCK_HEAD = struct.Struct(">III")
"""The body's length, the CRC-32 of that length, and the CRC-32 of the body."""
_BLOCK_ENTRIES = 256
"""Encoding a block holds up every other thread, so a long history takes many."""
_LABEL_ROOM = 8
"""Spare bytes after the label, for the round to grow into."""


class _Start(Struct, frozen=True):
    record: Record
    """With no entries."""
    commands: int
    """How many were written with it. A file with fewer is cut short, and not merely torn."""
    hosting: HostingInfo | None


class _Sequel(Struct, frozen=True, array_like=True):
    entries: Sequence[Entry]
    hosting: HostingInfo | None
    """None if it has not changed."""


class SavePoint(NamedTuple):
    """A match at one moment. It stays true while the match goes on, as records only grow."""

    record: Record
    commands: int
    hosting: HostingInfo | None
    label: str


class SaveFile:
    """Keeps one file up with a match, by appending wherever that will do."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written: SavePoint | None = None
        self._identity = 0, 0
        """The inode and size that the file had after the last write."""
        self._label_bytes = self._body_bytes = 0

    def write(self, point: SavePoint) -> None:
        """Raises FoglineError, and leaves the file able to open."""
        try:
            is_appended = self._written is not None and self._append(self._written, point)
        except OSError as error:
            self._written = None
            raise unwritable(self.path, error) from error
        if not is_appended:
            self._replace(point)
        self._written = point

    def sync(self) -> None:
        """Makes what was appended outlast a power cut. A disk that fails shows in `write`."""
        with suppress(OSError), self.path.open("r+b") as file:
            os.fsync(file.fileno())

    def _replace(self, point: SavePoint) -> None:
        self._written = None
        self._label_bytes = len(point.label.encode()) + _LABEL_ROOM
        start = _Start(replace(point.record, entries=[]), point.commands, point.hosting)
        bodies = [encode(start), *_sequels(point, 0, None)]
        data = self._head(point) + b"".join(map(_block, bodies))
        self._body_bytes = self._within_limits(sum(map(len, bodies)), len(data))
        write_atomically(self.path, data)
        with suppress(OSError):
            self._identity = self.path.stat().st_ino, len(data)

    def _append(self, written: SavePoint, point: SavePoint) -> bool:
        """False if the file does not hold the start of this match's history."""
        # Rewinding and mending both make a new record.
        if point.record is not written.record or len(point.label.encode()) > self._label_bytes:
            return False
        hosting = point.hosting if point.hosting != written.hosting else None
        bodies = list(_sequels(point, written.commands, hosting))
        data = b"".join(map(_block, bodies))
        try:
            file = self.path.open("r+b")
        except FileNotFoundError:
            return False
        with file:
            status = os.fstat(file.fileno())
            # Another window may have resumed the same save.
            if (status.st_ino, status.st_size) != self._identity:
                return False
            size = status.st_size + len(data)
            self._body_bytes = self._within_limits(self._body_bytes + sum(map(len, bodies)), size)
            file.seek(status.st_size)
            file.write(data)
            if point.label != written.label:
                file.seek(0)
                file.write(self._head(point))
        self._identity = status.st_ino, size
        return True

    def _head(self, point: SavePoint) -> bytes:
        return save_head(point.label.encode().ljust(self._label_bytes).decode())

    def _within_limits(self, body_bytes: int, file_bytes: int) -> int:
        """A save that opens is worth more than a later one that would be refused."""
        if body_bytes > MAX_BODY_BYTES or file_bytes > MAX_FILE_BYTES:
            limit = MAX_BODY_BYTES >> 20
            raise FoglineError(f"{self.path}: the match has outgrown the limit of {limit} MiB")
        return body_bytes


def read_blocks(reading: Unpacking, data: bytes) -> tuple[Record, HostingInfo | None]:
    """The record, with no entries, and the latest hosting. The entries are left in `reading`."""
    bodies = map(reading.inflate, _bodies(reading.path, data))
    if (first := next(bodies, None)) is None:
        raise cut_short(reading.path)
    start: _Start = decode(first, _Start)
    hosting = start.hosting
    for body in bodies:
        sequel: _Sequel = decode(body, _Sequel)
        reading.add(sequel.entries)
        hosting = sequel.hosting or hosting
    if len(reading.entries) < start.commands:
        raise cut_short(reading.path)
    return start.record, hosting


def _sequels(point: SavePoint, since: int, hosting: HostingInfo | None) -> Iterator[bytes]:
    if hosting:
        yield encode(_Sequel((), hosting))
    for first in range(since, point.commands, _BLOCK_ENTRIES):
        last = min(first + _BLOCK_ENTRIES, point.commands)
        yield encode(_Sequel(point.record.entries[first:last], None))


def _block(contents: bytes) -> bytes:
    body = zlib.compress(contents, level=3)
    return _BLOCK_HEAD.pack(len(body), _length_checksum(len(body)), zlib.crc32(body)) + body


def _bodies(path: Path, data: bytes) -> Iterator[bytes]:
    """Stops at a torn last block. A power cut can leave zeros after it."""
    end = 0
    while (start := end + _BLOCK_HEAD.size) <= len(data):
        length, length_checksum, checksum = _BLOCK_HEAD.unpack_from(data, end)
        end = start + length if length_checksum == _length_checksum(length) else start
        body = data[start:end]
        if not body or zlib.crc32(body) != checksum:
            if data[end:].strip(b"\0"):
                raise damaged(path, "its checksum does not match")
            return
        yield body


def _length_checksum(length: int) -> int:
    return zlib.crc32(length.to_bytes(4))
