"""Playing one game with nobody watching, and what is kept of it."""

from collections import Counter
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from engine.ai.bot import Bot
from engine.ai.registry import find_bot, is_users_bot
from engine.arena.schedule import Fixture
from engine.errors import FoglineError
from engine.grid.position import Pos
from engine.play.bots.process_source import Fault, RemoteBotSource
from engine.play.bots.requests import SeatRequest
from engine.play.lineup import draw_lots
from engine.play.match import Match
from engine.play.record import Record
from engine.play.result import Forfeit, Result, result_of
from engine.play.sources import BotSource, Source
from engine.play.table import Table
from engine.rules.model import events as ev
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side, UnitId
from engine.rules.rng import derive_seed

_PATIENCE = 0.02
_RECOUNTED = frozenset({ev.Arrived, ev.Fell, ev.TurnBegan, ev.Scored})


class GameOptions(NamedTuple):
    timeout: float
    """Seconds for one command of a user's bot."""
    folder: Path
    """Where the names of users' bots are looked up from."""
    keep_records: bool


class GameSummary(Struct, frozen=True):
    map: str
    entrants: tuple[int, ...]
    teams: tuple[int, ...]
    result: Result
    scores: tuple[tuple[int, ...], ...]
    """By round, then by side."""
    steps: dict[Pos, int]
    falls: dict[Pos, int]

    def points(self, side: int) -> float:
        """One for a win, and a half for a draw."""
        return float(side in self.result.winners) if self.result.winners else 0.5


def play(fixture: Fixture, terms: GameOptions) -> tuple[GameSummary, Record | None]:
    """The record comes back if it was asked for, or if a bot forfeited."""
    setup, seats = draw_lots(fixture.setup, fixture.seats, fixture.seed, fixture.entrants)
    # Only a replay needs a hash for each command, which is a fifth of a quick bot's game.
    may_be_kept = terms.keep_records or any(is_users_bot(seat.control) for seat in seats)
    match = Match.begin(setup, fixture.seed, seats, hashed=may_be_kept)
    with ExitStack() as processes:
        sources = [
            _source(match, side, fixture, terms, processes) for side in range(len(fixture.seats))
        ]
        _play_out(match, sources)
    forfeits = []
    for side, source in enumerate(sources):
        if isinstance(source, RemoteBotSource) and source.forfeit:
            if not source.loaded and source.fault is Fault.ERROR:
                raise FoglineError(f"a worker cannot start a bot: {source.forfeit}")
            forfeits.append(Forfeit(side, str(source.fault), source.forfeit))
    game = _recount(fixture, match.record, result_of(match, forfeits))
    return game, match.record if terms.keep_records or forfeits else None


def _play_out(match: Match, sources: list[Source]) -> None:
    table, teams = Table(match, dict(enumerate(sources))), match.setup.teams
    # Keeping a feed is an eighth of a game of `random`, which takes no notice of events.
    heedless = {
        side: source.bot
        for side, source in enumerate(sources)
        if isinstance(source, BotSource) and type(source.bot).observe is Bot.observe
    }
    while match.status.phase is Phase.DEPLOY:
        # Only the first side awaited is asked, so the order never depends on who is quicker.
        table.ask(match.status.awaited()[0])
    while not (status := match.status).outcome:
        if bot := heedless.get(status.side):
            view = match.view(teams[status.side])
            match.play(bot.choose(view), view)
        else:
            table.ask(status.side)


def _source(
    match: Match, side: Side, fixture: Fixture, terms: GameOptions, stack: ExitStack
) -> Source:
    # The seed follows the player round the seats, so a bot against itself repeats no game.
    name, seed = fixture.seats[side].control, derive_seed(fixture.seed, fixture.entrants[side])
    if not is_users_bot(name):
        return BotSource(find_bot(name)(side, seed), match.squad(side))
    seating = SeatRequest(name, side, seed, match.setup, match.squad(side))
    source = RemoteBotSource(
        seating, terms.timeout, _PATIENCE, terms.folder, notebook=match.annotate
    )
    return stack.enter_context(closing(source))


def _recount(fixture: Fixture, record: Record, result: Result) -> GameSummary:
    running = [camp.head_start for camp in record.setup.map.camps[: len(record.seats)]]
    scores = {0: tuple(running)}
    places: dict[UnitId, Pos] = {}
    steps: list[Pos] = []
    falls: list[Pos] = []
    for event in chain(record.opening, *(entry.events for entry in record.entries)):
        if type(event) is ev.Stepped or type(event) is ev.Pushed:
            places[event.unit] = event.pos
            steps.append(event.pos)
        elif type(event) not in _RECOUNTED:
            continue
        elif isinstance(event, ev.Arrived):
            places[event.unit.id] = event.unit.pos
        elif isinstance(event, ev.Fell):
            falls.append(places[event.unit])
        elif isinstance(event, ev.TurnBegan):
            scores[event.round] = tuple(running)
        elif isinstance(event, ev.Scored):
            running[event.side] += event.points
            scores[max(scores)] = tuple(running)
    teams, by_round = record.setup.teams, tuple(scores.values())
    return GameSummary(
        fixture.map,
        fixture.entrants,
        teams,
        result,
        by_round,
        dict(Counter(steps)),
        dict(Counter(falls)),
    )
