"""A hosted game that can be put away in the database and taken out again. It does no I/O."""

from collections import deque
from functools import lru_cache

from msgspec.structs import asdict, replace

from engine.play.lan.chat_lines import Line, News
from engine.play.lan.lobby import Board, Chair, LanMatch, Presence
from engine.play.lineup import fresh_seed
from engine.play.online import MatchStage, Standing
from engine.play.record import REMOTE, Entry, Record, Seat
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Side
from engine.rules.serial.codec import decode
from net.host.hosted_game import HostedGame, Policy
from net.host.members import Member
from net.host.seating import HostedSeat, Seating
from net.server import limits
from net.server.callers import BOT_MARK
from net.server.store import Kept
from net.server.stored import StoredGame, StoredSeat, StoredStart, Summary

_BEAT_SECONDS = 2.5


class ServedGame(HostedGame):
    """Its bots think elsewhere, and its players may be away for days."""

    def __init__(self, game_id: bytes, kept: Kept, now: float) -> None:
        stored: StoredGame = decode(kept.game, StoredGame)
        setup = _setup(read_board(kept.board), stored)
        seating = Seating(setup, [Seat(seat.chair.control) for seat in stored.seats], stored.terms)
        super().__init__(game_id, seating, Policy(stored.title, dedicated=True), now)
        self.needs_ready, self.runs_bots = True, False
        self.stored = stored
        """As it was last taken out or put away."""
        self.holders = {seat.claim: (seat.owner, seat.bot) for seat in stored.seats if seat.claim}
        """The owner behind each claim, and the bot if it is one."""
        self.missed = [seat.missed for seat in stored.seats]
        self.deadline, self.rematch_id = stored.deadline, stored.rematch
        self.lines = deque(stored.lines, limits.CHAT_LINES_KEPT)
        self.members.beat_seconds = _BEAT_SECONDS
        self.members.listeners.append(self._keep_chat)
        for side, seat in enumerate(stored.seats):
            place = HostedSeat(**asdict(seat.chair), claim=seat.claim, player=seat.control)
            seating.places[side] = place
            if seat.claim:
                place.presence = Presence.AWAY
                self.members.enrol(seat.claim, place.name)
        if stored.start:
            self.open_table(retell(kept), stored.start.salt)

    @property
    def may_start(self) -> bool:
        return not self.sequencer and not self.seating.obstacle(self.needs_ready)

    def awaited(self, people: bool) -> list[Side]:
        sides = self.sequencer.match.status.awaited() if self.sequencer else []
        return [side for side in sides if self.seating.places[side].is_for_people == people]

    def holds_seat(self, member: Member) -> bool:
        """Whoever is ready can go away until it is their turn, unless the clock is a live one."""
        places = (self.seating.places[side] for side in self.seating.sides_of(member.claim))
        return not self.seating.terms.is_live and any(place.ready for place in places)

    def draw_seed(self) -> int:
        return self.stored.seed

    def put_away(self) -> StoredGame:
        start = self.stored.start
        if self.sequencer and not start:
            record = self.sequencer.match.record
            commanders = record.setup.commanders
            start = StoredStart(record.rules, commanders, record.seats, record.opening, self.salt)
        seats = []
        for place, missed in zip(self.seating.places, self.missed, strict=False):
            owner, bot = self.holders[place.claim] if place.claim else (None, "")
            chair = replace(place.chair(), presence=Presence.EMPTY)
            seats.append(StoredSeat(chair, place.claim, owner, place.player, bot, missed))
        return replace(
            self.stored,
            seats=tuple(seats),
            start=start,
            deadline=self.deadline,
            lines=tuple(self.lines),
            rematch=self.rematch_id,
        )

    def summary(self, stored: StoredGame) -> Summary:
        status = self.sequencer.match.status if self.sequencer else None
        summary = summary_of(self.seating.board, stored)
        if not status:
            return summary
        if not status.outcome:
            awaited = status.awaited()
            standings = dict.fromkeys(awaited, Standing.TO_MOVE)
            stage, others = MatchStage.PLAYING, Standing.WAITING
        else:
            standings = dict.fromkeys(status.outcome.winners, Standing.WON)
            stage, others = MatchStage.OVER, Standing.LOST if standings else Standing.DREW
        players = tuple(
            (name, owner, standings.get(side, others))
            for side, (name, owner, _) in enumerate(summary.players)
        )
        return replace(summary, stage=stage, round=status.round, players=players)

    def sequel(self) -> StoredGame:
        """The same people in the same seats, none of them ready yet, with a new seed."""
        stored = self.put_away()
        seats = tuple(
            replace(seat, chair=replace(seat.chair, ready=False), missed=0) for seat in stored.seats
        )
        terms = replace(stored.terms, seeded=False)
        return StoredGame(stored.title, terms, fresh_seed(), seats, stored.may_be_rated)

    def _keep_chat(self, line: Line) -> None:
        if line.news is News.SAID:
            self.lines.append(line)


def summary_of(board: Board, stored: StoredGame) -> Summary:
    """Of a match that has not begun."""
    players = tuple(
        (_name(seat.chair), seat.owner, Standing.WAITING if seat.chair.ready else Standing.TO_MOVE)
        for seat in stored.seats
    )
    # Nobody gains a rating by playing themselves, and no bot of the server's does either.
    entrants = [s.owner or s.chair.control for s in stored.seats if _name(s.chair)]
    is_fair = stored.may_be_rated and not stored.terms.seeded
    is_rated = is_fair and len(set(entrants)) == len(entrants)
    title, rules, clock = board.map.title, board.catalog.rules, stored.terms.clock
    return Summary(title, rules, MatchStage.OPEN, 0, clock, stored.deadline, is_rated, players)


def retell(kept: Kept) -> LanMatch:
    """The match so far, from its events, so that it outlives a change in the rules."""
    stored: StoredGame = decode(kept.game, StoredGame)
    start, setup = stored.start, _setup(read_board(kept.board), stored)
    assert start is not None
    entries = [decode(entry, Entry) for entry in kept.entries]
    record = Record(start.rules, setup, stored.seed, start.seats, start.opening, entries)
    return LanMatch.retold(record, len(entries))


@lru_cache(maxsize=64)
def read_board(data: bytes) -> Board:
    """Matches on one board share it."""
    board: Board = decode(data, Board)
    return board


def _setup(board: Board, stored: StoredGame) -> Setup:
    teams = tuple(seat.chair.team for seat in stored.seats)
    commanders = stored.start.commanders if stored.start else ()
    return Setup(board.map, board.catalog, teams, stored.terms.fog, False, (), commanders)


def _name(chair: Chair) -> str:
    return chair.name if chair.control == REMOTE else chair.control.capitalize() + BOT_MARK
