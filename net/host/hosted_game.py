"""One hosted game, from lobby to match to rematch: who is let in, and what the host may do."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from engine.content.squad import Squad
from engine.play.lan.chat_lines import News
from engine.play.lan.lobby import Board, HostingInfo, LanMatch, Lobby, Presence, Terms
from engine.play.lineup import draw_lots, fresh_seed
from engine.play.match import Match
from engine.play.record import HUMAN, REMOTE
from engine.rules import RULES_VERSION
from engine.rules.model.unit import Side, Team
from net.host.catch_up import send_match
from net.host.members import Member, Members
from net.host.seating import HostedSeat, Seating
from net.host.sequencer import Sequencer
from net.protocol.messages import BoardPreview, Choose, Roster
from net.protocol.tokens import new_secret
from net.sealed.referee import Referee


@dataclass(frozen=True)
class Policy:
    title: str
    password: str = ""
    seed: int | None = None
    """The seed of the first match; None for a random one."""
    pace: float = 0.0
    """Seconds that the host's bots wait before each command."""
    grace: float | None = None
    """Seconds before an abandoned seat goes to a bot; None leaves that to the host."""
    dedicated: bool = False
    """Nobody is at the host: it starts by itself, keeps its teams and plays one match."""
    in_window: bool = False


class HostedGame:
    """Implements `engine.play.lan.interface.Controls`."""

    def __init__(self, game_id: bytes, seating: Seating, policy: Policy, now: float) -> None:
        self.id = game_id
        self.seating = seating
        self.policy = policy
        self.members = Members(seating, now)
        self.sequencer: Sequencer | None = None
        self.referee: Referee | None = None
        """Only for a sealed match."""
        self.salt = b""
        self.after_command: list[Callable[[Match], None]] = []
        self.needs_ready = not policy.dedicated
        self.runs_bots = True
        self._seed = policy.seed

    @property
    def in_play(self) -> bool:
        return self.sequencer is not None and not self.sequencer.match.is_over

    def is_sealed_from(self, member: Member) -> bool:
        return self.seating.terms.sealed and not member.is_owner

    def holds_seat(self, member: Member) -> bool:
        """Whether a seat in the lobby outlasts its player's connection."""
        return False

    def draw_seed(self) -> int:
        seed, self._seed = fresh_seed() if self._seed is None else self._seed, None
        return seed

    def lobby(self) -> Lobby:
        seating, playing = self.seating, self.sequencer is not None
        chairs = tuple(place.chair() for place in seating.places)
        watching = tuple(member.name for member in self.members.spectators() if member.link)
        obstacle = "" if playing else seating.obstacle(self.needs_ready)
        title, terms = self.policy.title, seating.terms
        terms = replace(terms, seeded=terms.sealed and (terms.seeded or self._seed is not None))
        return Lobby(title, chairs, watching, terms, playing, obstacle[:400], RULES_VERSION)

    def publish(self) -> None:
        """Sends the roster to those whose copy is out of date."""
        lobby = self.lobby()
        is_locked = bool(self.policy.password)
        hosting = HostingInfo(self.id, self.seating.claims, lobby.terms, is_locked, self.salt)
        if self.sequencer and isinstance(self.sequencer.match, LanMatch):
            self.sequencer.match.hosting = hosting
        for member in self.members:
            roster = Roster(lobby, hosting, self.seating.sides_of(member.claim))
            if self.is_sealed_from(member):
                roster = _without_secrets(roster)
            if roster != member.roster:
                member.roster = roster
                member.send(roster)

    # The lobby

    def set_board(self, board: Board) -> None:
        if self.sequencer:
            return
        watching = self.members.spectators()
        self.seating.set_board(board)
        for member in self.members.spectators():
            if member not in watching and not member.is_owner:
                self.dismiss(member, "the host chose a map with fewer seats")
        self._dismiss_older(f"the host chose {board.catalog.rules} rules that need a newer Fogline")
        self.members.broadcast(BoardPreview(self.seating.board))
        self.publish()

    def set_terms(self, terms: Terms) -> None:
        if self.sequencer:
            return
        self.seating.terms = replace(terms, seeded=False)
        self.seating.unready()
        self._dismiss_older("the host chose a sealed match, which needs a newer Fogline")
        for member in self.members.spectators():
            if not terms.spectators and not member.is_owner:
                self.dismiss(member, "the host no longer admits spectators")
        self.publish()

    def set_control(self, side: Side, control: str) -> None:
        place = self.seating.places[side]
        if self.sequencer or control == place.control:
            return
        if place.claim and place.control == REMOTE:
            self.dismiss(self.members.by_claim[place.claim], "the host gave your seat away")
        place.vacate()
        place.control = control
        for member in self.members:
            if member.is_owner and control == HUMAN:
                self.seat(member, place, REMOTE)
        self.seating.unready()
        self.publish()

    def arrange(
        self, side: Side, team: Team, colour: int, squad: Squad | None, commander: str
    ) -> None:
        if self.sequencer:
            return
        if team != self.seating.places[side].team:
            self.seating.unready()
        self.seating.arrange(side, team, colour, squad, commander)
        self.publish()

    def choose(self, member: Member, wish: Choose) -> None:
        """A guest arranges its own chair, but cannot take another's colour."""
        if self.sequencer:
            return
        for side in self.seating.sides_of(member.claim)[:1]:
            place = self.seating.places[side]
            team = place.team if self.policy.dedicated else wish.team
            colour = place.colour if self.seating.is_colour_taken(wish.colour) else wish.colour
            if team != place.team:
                self.seating.unready()
            self.seating.arrange(side, team, colour, wish.squad, wish.commander)
            place.ready = wish.ready
        self.publish()

    def share(self, member: Member, is_shared: bool) -> None:
        for side in self.seating.sides_of(member.claim):
            self.seating.places[side].shares = is_shared and self.seating.terms.sealed
        self.publish()

    def kick(self, name: str) -> None:
        """A seat in a match is its player's until the end; a spectator can go at any time."""
        for member in self.members.spectators() if self.in_play else self.members:
            if member.name == name and not member.is_owner:
                self.dismiss(member, "the host removed you from the game")
        self.publish()

    def seat(self, member: Member, place: HostedSeat, player: str) -> None:
        others = len(self.seating.sides_of(member.claim))
        place.name = f"{member.name[:20]} ({others + 1})" if others else member.name
        place.claim, place.player, place.presence = member.claim, player, Presence.HERE

    def dismiss(self, member: Member, reason: str, notice: str = "") -> None:
        """`notice` is the reason as the others hear it, if they should."""
        if member.link:
            member.link.close(reason)
        self.forget(member)
        self.members.announce(News.DROPPED if notice else News.LEFT, member.name, notice)

    def forget(self, member: Member) -> None:
        del self.members.by_claim[member.claim]
        for side in self.seating.sides_of(member.claim):
            self.seating.places[side].vacate()
            self.seating.places[side].squad = None

    def _dismiss_older(self, reason: str) -> None:
        for member in self.members:
            if member.rules < self.seating.rules_version and not member.is_owner:
                self.dismiss(member, reason, "its Fogline is too old for these rules")

    # The match

    def start(self) -> None:
        if self.sequencer or self.lobby().obstacle:
            return
        self.seating.terms = self.lobby().terms
        seed = self.draw_seed()
        setup, seats = draw_lots(*self.seating.line_up(), seed)
        sequencer = self.open_table(LanMatch.begin(setup, seed, seats))
        for member in self.members:
            member.acked, member.mends = -1, 0
            if not self.is_sealed_from(member):
                send_match(member, sequencer)

    def open_table(self, match: LanMatch, salt: bytes = b"") -> Sequencer:
        if self.seating.terms.sealed:
            self.salt = salt or new_secret()
            self.referee = Referee(match.record, self.salt)
        places = self.seating.places[: len(match.setup.teams)]
        bots = [
            side for side, place in enumerate(places) if self.runs_bots and not place.is_for_people
        ]
        self.sequencer = sequencer = Sequencer(
            match, bots, self.seating.terms.clock, self.policy.pace, self.policy.in_window
        )
        sequencer.after_command += [lambda _: self._send_order(sequencer), self._tell_listeners]
        self.publish()
        self._tell_listeners(match)
        return sequencer

    def hand_to_bot(self, side: Side) -> None:
        place = self.seating.places[side]
        if self.sequencer and self.in_play and place.presence is Presence.AWAY:
            self.sequencer.cover(side)
            place.presence = Presence.COVERED
            self.members.announce(News.COVERED, place.name)
            self.publish()

    def rematch(self) -> None:
        if not self.sequencer or self.in_play or self.policy.dedicated:
            return
        self.sequencer.close()
        self.sequencer, self.referee, self.salt = None, None, b""
        self.seating.terms = replace(self.seating.terms, seeded=False)
        for member in self.members:
            if not member.link:
                self.forget(member)
        for side in self.seating.free_sides():
            self.seating.places[side].vacate()
        self.seating.unready()
        self.publish()
        self.members.broadcast(BoardPreview(self.seating.board))

    def _send_order(self, sequencer: Sequencer) -> None:
        order = sequencer.order(sequencer.played)
        for member in self.members:
            if not self.is_sealed_from(member):
                member.send(order)
        if why := sequencer.forfeit(order.command.side):
            self.members.announce(News.NOTE, text=why)

    def _tell_listeners(self, match: Match) -> None:
        for listener in self.after_command:
            listener(match)


def _without_secrets(roster: Roster) -> Roster:
    """Not even an ally's squad is shown, since a guest can change its team to look."""
    chairs = tuple(
        chair if side in roster.sides else replace(chair, squad=None)
        for side, chair in enumerate(roster.lobby.chairs)
    )
    lobby, hosting = replace(roster.lobby, chairs=chairs), replace(roster.hosting, salt=b"")
    return Roster(lobby, hosting, roster.sides)
