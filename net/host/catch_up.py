"""Bringing a guest up to the present, however long the match."""

from collections.abc import Iterable
from itertools import accumulate

from msgspec.structs import replace

from engine.play.lan.chat_lines import Line, News
from engine.rules.serial.codec import encode
from net.host.members import Member
from net.host.sequencer import Sequencer
from net.protocol import limits
from net.protocol.framing import frame
from net.protocol.messages import History, MatchProgress, Opening, Tell

_HISTORY_ENTRIES = 256
"""The guest plays these between two of its frames."""
# Nothing in the handshake tells the releases apart, so this goes to every guest.
_IN_PARTS = "This match is long, so it is sent in parts. Release 1 of Fogline cannot join it."


def catch_up(member: Member, sequencer: Sequencer, progress: MatchProgress | None) -> None:
    """With the orders that it missed if that will do, and otherwise with the whole match."""
    if progress and sequencer.has_passed_through(progress):
        missed = range(progress.played + 1, sequencer.played + 1)
        room = limits.BACKLOG_BYTES - limits.GUEST_FRAME_BYTES
        if _fit((frame(sequencer.order(number)) for number in missed), room):
            member.acked, member.fetched = progress.played, None
            for number in missed:
                member.send(sequencer.order(number))
            return
    member.acked = -1
    send_match(member, sequencer)


def send_match(member: Member, sequencer: Sequencer) -> None:
    record, position = sequencer.match.record, sequencer.position()
    # The first test gives up early, where the second would encode all of a very long history.
    limit = limits.HOST_FRAME_BYTES
    if _fit(map(encode, record.entries), limit) and len(encode(position)) <= limit:
        member.fetched = None
        member.send(position)
    else:
        member.fetched = 0
        member.send(Tell(Line(News.NOTE, text=_IN_PARTS)))
        member.send(Opening(replace(record, entries=[])))


def send_history(member: Member, sequencer: Sequencer) -> bool:
    """Answers a Fetch. False if none was due."""
    if member.fetched is None:
        return False
    entries = sequencer.match.record.entries[member.fetched : member.fetched + _HISTORY_ENTRIES]
    while len(entries) > 1 and len(encode(History(entries, False))) > limits.HOST_FRAME_BYTES:
        del entries[len(entries) // 2 :]
    member.fetched += len(entries)
    if member.fetched == sequencer.played:
        member.fetched = None
    member.send(History(entries, is_last=member.fetched is None))
    return True


def _fit(parts: Iterable[bytes], limit: int) -> bool:
    return all(total <= limit for total in accumulate(map(len, parts)))
