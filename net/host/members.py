"""The people in a game, and who gets to hear what."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count

from engine.content.squad import MAX_NAME
from engine.play.lan.chat_lines import Line, News
from engine.rules.model.unit import Team
from net.host.seating import Seating
from net.protocol import limits
from net.protocol.link import Link
from net.protocol.messages import Beat, Echo, Message, Ping, Roster, Say, Tell
from net.protocol.text import plain
from net.sealed.referee import Bookmark


def _message_allowance() -> limits.Allowance:
    return limits.Allowance(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND)


@dataclass(eq=False)
class Member:
    """A player or spectator. It outlives its connections."""

    claim: bytes
    name: str
    link: Link | None = None
    away_since: float = 0.0
    is_owner: bool = False
    """At the host's own window."""
    rules: int = 1
    """The newest rules version that it is known to play."""
    has_left: bool = False
    acked: int = -1
    """The last command whose hash it has confirmed: 0 for the opening, -1 for not even that."""
    fetched: int | None = None
    """How many commands it has been sent, while it fetches a long match."""
    fetched_at: float = 0.0
    mends: int = 0
    """How often it has fallen out of step, and been sent the match again."""
    latency: int | None = None
    roster: Roster | None = None
    """The last one sent on this link."""
    bookmark: Bookmark | None = None
    """How much of a sealed match it has been told."""
    allowance: limits.Allowance = field(default_factory=_message_allowance)

    def is_fetching(self, now: float) -> bool:
        return bool(self.fetched) and now - self.fetched_at < limits.SILENCE_SECONDS

    def send(self, message: Message) -> None:
        if self.link:
            self.link.send(message)


class Members:
    def __init__(self, seating: Seating, now: float) -> None:
        self.by_claim: dict[bytes, Member] = {}
        self.listeners: list[Callable[[Line], None]] = []
        """Hear whatever is told to everyone."""
        self.beat_seconds = 1.0
        self._seating = seating
        self._began = now
        self.next_beat = now + self.beat_seconds
        self._last_clock: float | None = None

    def __iter__(self) -> Iterator[Member]:
        return iter(list(self.by_claim.values()))

    def enrol(self, claim: bytes, wanted: str) -> Member:
        """Names are made unique, so that nobody can speak as another."""
        name, taken = plain(wanted) or "Player", {member.name for member in self}
        numbered = (f"{name[: MAX_NAME - 3]} {number}" for number in count(2))
        if name in taken:
            name = next(other for other in numbered if other not in taken)
        self.by_claim[claim] = Member(claim, name)
        return self.by_claim[claim]

    def spectators(self) -> list[Member]:
        return [member for member in self if not self._seating.sides_of(member.claim)]

    def broadcast(self, message: Message) -> None:
        for member in self:
            member.send(message)

    def announce(self, news: News, name: str = "", text: str = "") -> None:
        self._tell_all(Line(news, name, plain(text, 400)))

    def relay_chat(self, speaker: Member, say: Say, in_play: bool) -> None:
        text, teams = plain(say.text), self._teams(speaker)
        if not text:
            return
        sides = self._seating.sides_of(speaker.claim)
        colour = self._seating.places[sides[0]].colour if sides else None
        # Spectators may see through the fog, so while it matters they talk among themselves.
        if not say.to_team and (teams or not in_play):
            self._tell_all(Line(News.SAID, speaker.name, text, colour))
            return
        for member in self:
            theirs = self._teams(member)
            if theirs & teams or theirs == teams:
                member.send(Tell(Line(News.SAID_TO_TEAM, speaker.name, text, colour)))

    def relay_ping(self, ping: Ping) -> None:
        team, terms = self._seating.places[ping.side].team, self._seating.terms
        is_watched = terms.watched in (None, team)
        if terms.sealed:
            is_watched = self._seating.shared_team == team
        for member in self:
            teams = self._teams(member)
            if team in teams or (not teams and is_watched):
                member.send(ping)

    def beat(self, now: float, clock: float | None) -> None:
        """Regularly, and at once when the turn clock stops or is wound."""
        before, self._last_clock = self._last_clock, clock
        jumped = clock != before and (clock is None or before is None or clock > before)
        if now < self.next_beat and not jumped:
            return
        self.next_beat = now + self.beat_seconds
        holders = (self.by_claim.get(place.claim or b"") for place in self._seating.places)
        latencies = tuple(member.latency if member else None for member in holders)
        milliseconds = None if clock is None else round(clock * 1000)
        self.broadcast(Beat(self._stamp(now), latencies, milliseconds))

    def time_echo(self, member: Member, echo: Echo, now: float) -> None:
        member.latency = None if member.is_owner else max(self._stamp(now) - echo.stamp, 0)

    def _stamp(self, now: float) -> int:
        return round((now - self._began) * 1000)

    def _teams(self, member: Member) -> set[Team]:
        return {place.team for place in self._seating.places if place.claim == member.claim}

    def _tell_all(self, line: Line) -> None:
        self.broadcast(Tell(line))
        for listener in self.listeners:
            listener(line)
