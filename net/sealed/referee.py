"""The referee's side of a sealed match, whether a player hosts it or a server does."""

from dataclasses import dataclass

from engine.play.record import Record
from engine.rules.model.unit import Team
from net.protocol.link import Link
from net.protocol.messages import Propose, Recap
from net.sealed.transcript import Transcript

AHEAD_BYTES = 64 << 10
"""No more is queued for one reader, so a long match never swamps a slow one."""


@dataclass
class Bookmark:
    """How far one connection has been told."""

    link: Link
    transcript: Transcript
    told: int = 0


class Referee:
    """It tells each reader its team's transcript, and nothing else of the match."""

    def __init__(self, record: Record, salt: bytes) -> None:
        self._record = record
        self._salt = salt
        self._transcripts: dict[Team | None, Transcript] = {}

    def tell(self, link: Link, team: Team | None, bookmark: Bookmark | None) -> Bookmark:
        """Sends what is new. A new connection, or a change of team, starts from the beginning."""
        transcript = self.transcript(team)
        if not bookmark or bookmark.link is not link or bookmark.transcript is not transcript:
            bookmark = Bookmark(link, transcript)
            link.send(Recap(len(transcript.messages)))
        while bookmark.told < len(transcript.messages) and len(link.outgoing) < AHEAD_BYTES:
            link.send(transcript.messages[bookmark.told])
            bookmark.told += 1
        return bookmark

    def is_stale(self, proposal: Propose) -> bool:
        """Whether its side has acted since. Only what that side was told comes into it."""
        side = proposal.command.side
        transcript = self.transcript(self._record.setup.teams[side])
        return proposal.seen < transcript.last_order.get(side, 0)

    def transcript(self, team: Team | None) -> Transcript:
        if team not in self._transcripts:
            self._transcripts[team] = Transcript(self._record, team, self._salt)
        self._transcripts[team].update()
        return self._transcripts[team]
