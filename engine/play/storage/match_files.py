"""Saves and replays. Both carry their own map and unit data, so they outlive changes to either."""

from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from engine.ai.registry import BOTS, GARRISON
from engine.play.lan.lobby import HostingInfo, LanMatch
from engine.play.match import Match
from engine.play.record import HUMAN, REMOTE, STAND_IN, Record, Seat
from engine.play.storage.envelope import Envelope, damaged, seal, unseal
from engine.rules.serial.snapshot import Snapshot

SAVE, REPLAY = "save", "replay"
VERSIONS = {SAVE: 1, REPLAY: 1}
SUFFIXES = {SAVE: ".fogsave", REPLAY: ".fogreplay"}
LAN_MARK = "LAN: "
"""Begins the label of a LAN match, so that a list can tell one without reading it."""


class _Save(Struct, frozen=True):
    snapshot: Snapshot
    record: Record
    """The history, for the replay and for rewinding."""
    hosting: HostingInfo | None = field(name="pact", default=None)
    """Only for a LAN match."""


def write_save(path: Path, match: Match) -> None:
    hosting = match.hosting if isinstance(match, LanMatch) else None
    seal(path, SAVE, VERSIONS[SAVE], _label(match), _Save(match.snapshot(), match.record, hosting))


def write_replay(path: Path, match: Match) -> None:
    seal(path, REPLAY, VERSIONS[REPLAY], _label(match), match.record)


def read_save(path: Path) -> Match:
    envelope = unseal(path, {SAVE: VERSIONS[SAVE]})
    save: _Save = envelope.contents(_Save)
    if _retell(envelope, save.record).snapshot() != save.snapshot:
        raise damaged(path, "its position does not follow from its history")
    record = replace(save.record, seats=tuple(map(_safe_seat, save.record.seats)))
    if save.hosting is None:
        return Match.resume(record, save.snapshot)
    if len(save.hosting.claims) != len(save.record.seats):
        raise damaged(path, "its seat tokens do not fit its seats")
    match = LanMatch.resume(record, save.snapshot)
    match.hosting = save.hosting
    return match


def read_replay(path: Path) -> Match:
    """The match at the end of a replay."""
    envelope = unseal(path, {REPLAY: VERSIONS[REPLAY]})
    return _retell(envelope, envelope.contents(Record))


def _safe_seat(seat: Seat) -> Seat:
    """A file never gets to name code to run, so a built-in bot stands in for a user's own."""
    known = seat.control in (HUMAN, REMOTE, GARRISON, *BOTS)
    return seat if known else replace(seat, control=STAND_IN)


def _retell(envelope: Envelope, record: Record) -> Match:
    try:
        return Match.retold(record, len(record.entries))
    except (LookupError, ValueError) as error:
        raise damaged(envelope.path, "its events do not fit together") from error


def _label(match: Match) -> str:
    players = " v ".join(seat.name or seat.control for seat in match.record.seats)
    players = str(match.record.story.level) if match.record.story else players
    mark = LAN_MARK if isinstance(match, LanMatch) else ""
    return f"{mark}{match.setup.map.title}, round {max(match.status.round, 1)}: {players}"
