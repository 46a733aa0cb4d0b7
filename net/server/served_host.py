"""What a server's host does otherwise than a player's: who is who, the clock, and rematches."""

from collections.abc import Callable, Iterable
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from engine.play.lan.chat_lines import Line, News
from engine.rules.model.commands import Command, Flag, Resign
from engine.rules.model.unit import Side
from net.host.endpoint import Host
from net.host.handshake import Newcomer
from net.host.members import Member
from net.host.sequencer import Sequencer
from net.online.invites import invite_to
from net.protocol import messages as msg
from net.protocol.link import Link
from net.protocol.tokens import claim_of, new_game_id
from net.server import limits
from net.server.callers import Player
from net.server.served_game import ServedGame
from net.server.stored import StoredGame


class PlayerVisit(NamedTuple):
    player: Player
    may_sit: bool
    """It is within its limit of unfinished matches."""


class Sequel(NamedTuple):
    game: bytes
    maker: bytes
    stored: StoredGame


class ServedHost(Host):
    """Its time is the time of day, so that a deadline means the same after a restart."""

    game: ServedGame

    def __init__(
        self, game: ServedGame, now: float, since: float, objection: Callable[[Player], str]
    ) -> None:
        """`since` is when the server started. `objection` says why a player may make no match."""
        super().__init__(game, now)
        self.visits: dict[Link, PlayerVisit] = {}
        self.sequel: Sequel | None = None
        """A rematch, for the owner to store."""
        self._objection = objection
        self._turn = game.sequencer.turn if game.sequencer else None
        if game.deadline and game.seating.terms.is_live:
            # Nobody loses a live turn to the time for which the server was down.
            game.deadline = max(game.deadline, since + game.seating.terms.clock)

    def play_for_bot(self, played: int, commands: Iterable[Command]) -> None:
        """What a bot chose when the match had so many commands, unless it has moved on since."""
        assert self.game.sequencer is not None
        since = self.game.sequencer.match.record.entries[played:]
        if all(isinstance(entry.command, Flag) for entry in since):
            for command in commands:
                self.game.sequencer.attempt(command)

    def leisure(self) -> float:
        """Seconds until the next heartbeat or the deadline, when it must be stepped again."""
        return min(self.game.members.next_beat, self.game.deadline or inf) - self._now

    def _start_if_ready(self) -> None:
        """Sowing the mines can take a while, so the owner does it off the event loop."""

    def _admit(self, arrival: Newcomer) -> None:
        game, link, hello = self.game, arrival.link, arrival.hello
        player, may_sit = self.visits[link]
        # A spectator keeps the random token of its Hello, mixed so that it can be nobody's seat.
        token = claim_of(hello.token + player.token) if hello.control is None else player.token
        claim = claim_of(token)
        if hello.control is not None and not game.seating.sides_of(claim):
            claim = self._other_seat(player) or claim
            if not may_sit and not game.seating.sides_of(claim):
                most = limits.UNFINISHED_MATCHES_A_PLAYER
                link.close(f"you have the limit of {most} unfinished matches on this server")
                return
        super()._admit(arrival._replace(hello=replace(hello, name=player.name), claim=claim))
        if game.seating.sides_of(claim):
            game.holders.setdefault(claim, (player.owner, player.bot))
        game.holders = {c: held for c, held in game.holders.items() if game.seating.sides_of(c)}
        link.send(msg.Welcome(invite_to(player.server, game.id), tuple(game.lines)))

    def _other_seat(self, player: Player) -> bytes | None:
        """With no seat free, one that its owner took under another name, or for another bot."""
        game = self.game
        owned = [m for m in game.members if game.holders.get(m.claim, (None,))[0] == player.owner]
        owned = [member for member in owned if game.seating.sides_of(member.claim)]
        if game.seating.free_sides() or not owned:
            return None
        claim = min(owned, key=lambda member: member.link is not None).claim
        if game.in_play and bool(game.holders[claim][1]) != bool(player.bot):
            game.stored = replace(game.stored, may_be_rated=False)
        return claim

    def _consider(self, member: Member, proposal: msg.Propose) -> bool:
        command, sequencer = proposal.command, self.game.sequencer
        self._require_seat(member, command.side)
        # Flags are the only commands that the rules do not bound.
        if (
            sequencer
            and isinstance(command, Flag)
            and self._has_flagged_out(sequencer, command.side)
        ):
            member.send(msg.Decline(proposal.seen))
            return False
        if is_played := super()._consider(member, proposal):
            self.game.missed[command.side] = 0
        return is_played

    def _has_flagged_out(self, sequencer: Sequencer, side: Side) -> bool:
        commands = (entry.command for entry in sequencer.match.record.entries)
        return sum(type(c) is Flag and c.side == side for c in commands) >= limits.FLAGS_A_SIDE

    def _run_match(self, sequencer: Sequencer, elapsed: float) -> bool:
        """The clock runs whether its player is there or not."""
        game = self.game
        self._wind_clock(sequencer)
        if game.deadline is not None and self._now >= game.deadline:
            for side in game.awaited(people=True):
                self._time_out(sequencer, side)
            self._wind_clock(sequencer)
        left = None if game.deadline is None else max(game.deadline - self._now, 0)
        sequencer.seconds_left = left and min(left, game.seating.terms.clock)
        return False

    def _wind_clock(self, sequencer: Sequencer) -> None:
        game, clock = self.game, self.game.seating.terms.clock
        if not clock or not game.awaited(people=True):
            game.deadline = None
        elif sequencer.turn != self._turn or game.deadline is None:
            game.deadline = self._now + clock
        self._turn = sequencer.turn

    def _time_out(self, sequencer: Sequencer, side: Side) -> None:
        game = self.game
        game.missed[side] += 1
        has_left = game.missed[side] >= limits.MISSED_TURNS
        sequencer.attempt(Resign(side) if has_left else sequencer.default_command(side))
        game.members.announce(News.TIMED_OUT, game.seating.places[side].name)

    def _rematch(self, member: Member) -> None:
        """It is another match, so that this one can still be opened and watched."""
        game = self.game
        if not game.sequencer or game.in_play or not member.link:
            return
        if game.rematch_id is None:
            player = self.visits[member.link].player
            if why := self._objection(player):
                member.send(msg.Tell(Line(News.NOTE, text=f"There can be no rematch: {why}.")))
                return
            game.rematch_id = new_game_id()
            self.sequel = Sequel(game.rematch_id, player.owner, game.sequel())
            game.members.announce(News.NOTE, text=f"{member.name} asks for a rematch.")
        member.send(msg.Moved(game.rematch_id))
