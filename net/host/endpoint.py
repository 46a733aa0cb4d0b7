"""The host's side of the protocol. It has no sockets and no clock: `step` is told the time."""

from engine.play.lan.chat_lines import News
from engine.play.lan.lobby import Presence
from engine.rules.model.commands import Flag
from engine.rules.model.unit import Side
from net.host.arrivals import admit, part
from net.host.catch_up import send_history, send_match
from net.host.handshake import Handshake, Newcomer
from net.host.hosted_game import HostedGame
from net.host.members import Member
from net.host.sequencer import Sequencer
from net.protocol import limits
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError
from net.protocol.link import Link
from net.sealed.referee import Referee

_UNKNOWN_MESSAGE = "sent a malformed message"
"""What release 1 says, as it leaves, of an Opening."""


class Host:
    def __init__(self, game: HostedGame, now: float) -> None:
        self.game = game
        self.handshake = Handshake(game.id, game.policy.password, self._note)
        self._began = self._now = now

    def connect(self, now: float, is_owner: bool = False) -> Link:
        """The host's end of a new connection."""
        return self.handshake.knock(now, is_owner, self.game.seating.rules_version)

    def step(self, now: float) -> bool:
        """Deals with what the links were fed, and with the time. True if a bot played."""
        game, elapsed, self._now = self.game, now - self._now, now
        for member in game.members:
            if member.link:
                self._attend(member, member.link)
        for arrival in self.handshake.arrivals(now, game.members.by_claim):
            self._admit(arrival)
        self._start_if_ready()
        sequencer = game.sequencer
        played = sequencer is not None and self._run_match(sequencer, elapsed)
        if game.referee:
            self._tell_sealed(game.referee)
        game.members.beat(now, sequencer.seconds_left if sequencer else None)
        return played

    def is_settled(self) -> bool:
        """Whether the match is over, and everyone who may yet come back has confirmed its end."""
        game = self.game
        if not game.sequencer or game.in_play:
            return False
        covered = {p.claim for p in game.seating.places if p.presence is Presence.COVERED}
        expected = (m for m in game.members if not m.has_left and m.claim not in covered)
        return all(member.acked == game.sequencer.played for member in expected)

    def close(self) -> None:
        reason = "the host closed the game"
        self.handshake.close(reason)
        for member in self.game.members:
            if member.link:
                member.link.close(reason, msg.Parting.LEAVING)
        if self.game.sequencer:
            self.game.sequencer.close()

    # The next three are here for a server's host to override.

    def _admit(self, arrival: Newcomer) -> None:
        admit(self.game, arrival)

    def _start_if_ready(self) -> None:
        if self.game.policy.dedicated:
            self.game.start()

    def _rematch(self, member: Member) -> None:
        self.game.rematch()

    def _note(self, text: str) -> None:
        self.game.members.announce(News.NOTE, text=text)

    def _tell_sealed(self, referee: Referee) -> None:
        """A spectator with no team's consent waits for the end, and is then told everything."""
        game, seating = self.game, self.game.seating
        for member in game.members:
            if member.link and game.is_sealed_from(member):
                sides = seating.sides_of(member.claim)
                team = seating.places[sides[0]].team if sides else seating.shared_team
                if team is not None or not game.in_play:
                    member.bookmark = referee.tell(member.link, team, member.bookmark)

    def _run_match(self, sequencer: Sequencer, elapsed: float) -> bool:
        game, present = self.game, []
        for side, place in enumerate(game.seating.places):
            holder = game.members.by_claim.get(place.claim or b"")
            # The clock waits for a player who is still fetching the match.
            if place.presence is Presence.HERE and not (holder and holder.is_fetching(self._now)):
                present.append(side)
            elif place.presence is Presence.AWAY and game.policy.grace is not None:
                away_since = holder.away_since if holder else self._began
                if self._now - away_since >= game.policy.grace:
                    game.hand_to_bot(side)
        late = sequencer.run_clock(elapsed, present)
        if late is not None:
            game.members.announce(News.TIMED_OUT, game.seating.places[late].name)
        return sequencer.play_bots(elapsed)

    def _attend(self, member: Member, link: Link) -> None:
        try:
            while message := link.receive():
                if isinstance(message, msg.Bye):
                    link.sever()
                    self._see_off(member, message)
                    return
                if not self._handle(member, message):
                    self._charge(member, link.last_size)
            if link.is_swamped:
                raise ProtocolError(f"left over {limits.BACKLOG_BYTES >> 20} MiB unread")
        except ProtocolError as error:
            link.close(f"the host dropped this connection: it {error}")
            part(self.game, member, self._now, News.DROPPED, f"it {error}")
            return
        # The owner's window can stall, as when it is dragged, but its link cannot be lost.
        if link.is_dead(self._now) and not member.is_owner:
            link.sever()
            part(self.game, member, self._now, News.LOST)

    def _see_off(self, member: Member, bye: msg.Bye) -> None:
        """A guest gives a reason only if it leaves because of something that the host sent."""
        if not bye.reason:
            part(self.game, member, self._now, News.LEFT)
        elif member.fetched == 0 and _UNKNOWN_MESSAGE in bye.reason:
            why = "it runs release 1 of Fogline, which cannot be sent a match this long"
            part(self.game, member, self._now, News.DROPPED, why)
        else:
            part(self.game, member, self._now, News.DROPPED, f"it reports that {bye.reason}")

    def _charge(self, member: Member, size: int) -> None:
        if member.allowance.is_spent(self._now) and not member.is_owner:
            raise ProtocolError(f"sent more than {limits.MESSAGES_A_SECOND} messages a second")
        member.allowance.spend(self._now, 1 + size // limits.BYTES_A_MESSAGE)

    def _handle(self, member: Member, message: msg.Message) -> bool:
        """True if the match itself bounds such messages, so that it is free of the rate limit."""
        game = self.game
        match message:
            case msg.Propose():
                return self._consider(member, message)
            case msg.Ack():
                return self._check_ack(member, message)
            case msg.Fetch() if game.sequencer:
                member.fetched_at = self._now
                return send_history(member, game.sequencer)
            case msg.Echo():
                game.members.time_echo(member, message, self._now)
            case msg.Version():
                member.rules = max(member.rules, message.rules)
            case msg.Choose():
                game.choose(member, message)
            case msg.Share():
                game.share(member, message.is_shared)
            case msg.Say():
                game.members.relay_chat(member, message, game.in_play)
            case msg.Ping():
                self._require_seat(member, message.side)
                game.members.relay_ping(message)
            case msg.Rematch() if member.is_owner or game.seating.sides_of(member.claim):
                self._rematch(member)
        return False

    def _require_seat(self, member: Member, side: Side) -> None:
        if side not in self.game.seating.sides_of(member.claim):
            raise ProtocolError("tried to act for a seat that is not its own")

    def _consider(self, member: Member, proposal: msg.Propose) -> bool:
        """Plays or declines a proposal. Returns what `_handle` does."""
        self._require_seat(member, proposal.command.side)
        sequencer, referee = self.game.sequencer, self.game.referee
        if sequencer and referee and self.game.is_sealed_from(member):
            is_played = not referee.is_stale(proposal) and sequencer.attempt(proposal.command)
        else:
            is_played = sequencer is not None and sequencer.consider(proposal)
        if is_played:
            return not isinstance(proposal.command, Flag)
        member.send(msg.Decline(proposal.seen))
        return False

    def _check_ack(self, member: Member, ack: msg.Ack) -> bool:
        """Mends a guest whose hash is wrong. Returns what `_handle` does."""
        sequencer = self.game.sequencer
        # A mend would give the match away, and even its cost would tell how long the match is.
        if self.game.in_play and self.game.is_sealed_from(member):
            return False
        # One may still be on its way from the match before a rematch.
        if not sequencer or not member.acked < ack.number <= sequencer.played:
            return False
        if ack.hash == sequencer.hash_after(ack.number):
            member.acked = ack.number
            return True
        member.mends += 1
        if member.mends > limits.MENDS:
            raise ProtocolError(f"fell out of step more than {limits.MENDS} times")
        if not self.game.is_sealed_from(member):
            send_match(member, sequencer)
        self.game.members.announce(News.MENDED, member.name, str(ack.number))
        return False
