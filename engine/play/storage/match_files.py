"""Saves and replays. Both carry their own map and unit data, so they outlive changes to either."""

import zlib
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from engine.ai.registry import BOTS, GARRISON
from engine.disk import write_atomically
from engine.play.lan.lobby import HostingInfo, LanMatch
from engine.play.match import Match
from engine.play.record import HUMAN, REMOTE, STAND_IN, Record, Seat
from engine.play.storage.envelope import REPLAY as REPLAY
from engine.play.storage.envelope import SAVE as SAVE
from engine.play.storage.envelope import damaged, sealed, unseal
from engine.play.storage.save_file import SaveFile, SavePoint, read_blocks
from engine.play.storage.unpacking import Unpacking, unpacking
from engine.play.storage.writer import WRITER
from engine.rules.serial.codec import decode, encode
from engine.rules.serial.snapshot import Snapshot

SUFFIXES = {SAVE: ".fogsave", REPLAY: ".fogreplay"}
LAN_MARK = "LAN: "
"""Begins the label of a LAN match, so that a list can tell one without reading it."""


class _SaveVersion1(Struct, frozen=True):
    snapshot: Snapshot
    record: Record
    hosting: HostingInfo | None = field(name="pact", default=None)


def save_point(match: Match) -> SavePoint:
    hosting = match.hosting if isinstance(match, LanMatch) else None
    return SavePoint(match.record, len(match.record.entries), hosting, _label(match))


def write_save(path: Path, match: Match) -> None:
    SaveFile(path).write(save_point(match))


def write_replay(path: Path, match: Match) -> None:
    # The layouts are the same. The version stops release 1 from misreading later rules.
    version = 1 if match.record.rules == 1 else 2
    body = zlib.compress(encode(match.record), level=3)
    write_atomically(path, sealed(REPLAY, version, _label(match), body))


def read_save(path: Path) -> Match:
    WRITER.finish()
    version, body = unseal(path, SAVE)
    with unpacking(path) as reading:
        if version == 1:
            rest = reading.take_history(reading.inflate(body), ("record", "entries"))
            save: _SaveVersion1 = decode(rest, _SaveVersion1)
            told, hosting = _retell(reading, save.record), save.hosting
            follows = told.snapshot() == save.snapshot
        else:
            record, hosting = read_blocks(reading, body)
            told = _retell(reading, record)
            follows = not reading.entries or told.hash() == reading.entries[-1].hash
    if not follows:
        raise damaged(path, "its position does not follow from its history")
    record = replace(told.record, seats=tuple(map(_safe_seat, told.record.seats)))
    if hosting is None:
        return Match.resume(record, told.snapshot())
    if len(hosting.claims) != len(record.seats):
        raise damaged(path, "its seat tokens do not fit its seats")
    match = LanMatch.resume(record, told.snapshot())
    match.hosting = hosting
    return match


def read_replay(path: Path) -> Match:
    """The match at the end of a replay."""
    WRITER.finish()
    body = unseal(path, REPLAY).body
    with unpacking(path) as reading:
        rest = reading.take_history(reading.inflate(body), ("entries",))
        return _retell(reading, decode(rest, Record))


def _safe_seat(seat: Seat) -> Seat:
    """A file never gets to name code to run, so a built-in bot stands in for a user's own."""
    known = seat.control in (HUMAN, REMOTE, GARRISON, *BOTS)
    return seat if known else replace(seat, control=STAND_IN)


def _retell(reading: Unpacking, record: Record) -> Match:
    reading.count(record.opening)
    try:
        return Match.retold(replace(record, entries=reading.entries), len(reading.entries))
    except (LookupError, ValueError, ArithmeticError) as error:
        raise damaged(reading.path, "its events do not fit together") from error


def _label(match: Match) -> str:
    players = " v ".join(seat.name or seat.control for seat in match.record.seats)
    players = str(match.record.story.level) if match.record.story else players
    mark = LAN_MARK if isinstance(match, LanMatch) else ""
    return f"{mark}{match.setup.map.title}, round {max(match.status.round, 1)}: {players}"
