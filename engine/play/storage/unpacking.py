"""Unpacking a file's contents, within limits that hold for the file as a whole."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import msgpack

from engine.errors import InputError
from engine.play.record import Entry
from engine.play.storage.envelope import damaged
from engine.rules.model import events as ev
from engine.rules.serial.codec import decode, encode
from engine.rules.serial.limits import MAP_LEADS, reader_of

MAX_BODY_BYTES = 64 << 20
MAX_COMMANDS = 1 << 21
MAX_EVENTS = 1 << 23
MAX_UNDOS = 1024
"""Commands that could be undone at one moment. Each keeps a copy of every unit."""
_BATCH_BYTES = 256 << 10
_MOST_FIELDS = 64
_NO_ENTRIES = b"\x90"
"""An empty array in msgpack."""


class Unpacking:
    """The reading of one file. It gathers the history in `entries`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: list[Entry] = []
        self._bytes = self._events = self._undos = 0

    def inflate(self, body: bytes) -> bytes:
        data = zlib.decompressobj().decompress(body, MAX_BODY_BYTES - self._bytes + 1)
        self._bytes += len(data)
        if self._bytes > MAX_BODY_BYTES:
            raise self._over(f"{MAX_BODY_BYTES >> 20} MiB")
        return data

    def take_history(self, data: bytes, keys: Sequence[str]) -> bytes:
        """Moves the entries under these nested keys to `entries`, and returns the rest.

        Decoded in one piece, a long history would take several times the memory that it keeps.
        """
        reader = reader_of(data)
        for key in keys:
            _seek(reader, data, key)
        start, count = reader.tell(), reader.read_array_header()
        if count > MAX_COMMANDS:
            raise self._over(f"{MAX_COMMANDS:,} commands")
        begun, batch = reader.tell(), 0
        for number in range(1, count + 1):
            reader.skip()
            batch += 1
            if reader.tell() - begun > _BATCH_BYTES or number == count:
                header = msgpack.Packer().pack_array_header(batch)
                self.add(decode(header + data[begun : reader.tell()], list[Entry]))
                begun, batch = reader.tell(), 0
        return data[:start] + _NO_ENTRIES + data[reader.tell() :]

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self.count(entry.events)
            self.entries.append(entry)
        if len(self.entries) > MAX_COMMANDS:
            raise self._over(f"{MAX_COMMANDS:,} commands")

    def count(self, events: Sequence[ev.Event]) -> None:
        self._events += len(events)
        if self._events > MAX_EVENTS:
            raise self._over(f"{MAX_EVENTS:,} events")
        for kind in map(type, events):
            if kind is ev.Checkpointed:
                self._undos += 1
                if self._undos > MAX_UNDOS:
                    raise self._over(f"{MAX_UNDOS:,} steps of undo")
            elif kind is ev.Undone:
                self._undos -= 1
            elif kind is ev.Committed or kind is ev.TurnBegan:
                self._undos = 0

    def _over(self, limit: str) -> InputError:
        return InputError(f"{self.path}: unpacks to more than the limit of {limit}")


@contextmanager
def unpacking(path: Path) -> Iterator[Unpacking]:
    """Whatever is wrong with the contents comes out as an InputError."""
    try:
        yield Unpacking(path)
    except (zlib.error, ValueError, msgpack.UnpackException) as error:
        raise damaged(path, str(error)[:200] or "its contents cannot be read") from error
    except MemoryError as error:
        raise InputError(f"{path}: unpacks to more than there is memory for") from error


def _seek(reader: msgpack.Unpacker, data: bytes, key: str) -> None:
    """From the start of a map to the value of one of its keys, building nothing."""
    is_map = MAP_LEADS.intersection(data[reader.tell() : reader.tell() + 1])
    for _ in range(min(reader.read_map_header(), _MOST_FIELDS) if is_map else 0):
        start = reader.tell()
        reader.skip()
        if data[start : reader.tell()] == encode(key):
            return
        reader.skip()
    raise ValueError("it does not hold a match")
