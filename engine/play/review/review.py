"""The review of a match: the curve of its chances, and the three turns that cost the most."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from engine.play.record import Record
from engine.play.review.chances import chances
from engine.play.review.judge import Judge, Judgement
from engine.play.review.turns import CommandSpan, MatchPosition, command_spans, turn_starts
from engine.rules.model import events as ev
from engine.rules.model.commands import Act, Command
from engine.rules.model.unit import Side, UnitId, side_of

TURNING_POINTS = 3
_SPANS_JUDGED = 2
"""Only the longest spans of a turn are judged, and none that is far shorter than the longest."""
_CLEAR_GAIN = 0.05
"""What a better turn must add to the chance. Anything less is within the noise of the trials."""
_HIDDEN_CAUSES = ev.Cause.MINE, ev.Cause.AMBUSH


class Verdict(StrEnum):
    MISTAKE = auto()
    FOG = auto()
    SOUND = auto()


class Reading(NamedTuple):
    """The chances by side, as a turn begins or the record ends."""

    commands: int
    round: int
    chances: tuple[float, ...]


class TurningPoint(Struct, frozen=True):
    """The field names are JSON keys."""

    command: int
    """How many had been played at the moment that is judged."""
    side: Side
    round: int
    swing: float
    """How far the side's chance fell, from the start of this turn to the start of its next."""
    until: int
    """How many commands had been played by then."""
    better: tuple[Command, ...]
    """The rest of the turn, played in the best other way that was found."""
    as_played: float
    at_best: float
    hidden: tuple[UnitId, ...]
    """The enemies that were out of sight."""
    unseen_harm: int
    """What they, and mines, went on to do before the side's next turn."""

    @property
    def verdict(self) -> Verdict:
        if self.at_best - self.as_played >= _CLEAR_GAIN:
            return Verdict.MISTAKE
        return Verdict.FOG if self.unseen_harm else Verdict.SOUND


class Review(NamedTuple):
    """A review as far as it has got: the curve comes at once, the turning points one by one."""

    curve: tuple[Reading, ...]
    turning_points: tuple[TurningPoint, ...]
    """The largest swing first."""
    progress: float

    def by_round(self) -> list[list[float]]:
        """The chances as the battle began, and then after each round."""
        firsts = {reading.round: reading for reading in reversed(self.curve[:-1])}
        readings = [*reversed(firsts.values()), self.curve[-1]]
        return [[round(chance, 4) for chance in reading.chances] for reading in readings]


class _Swing(NamedTuple):
    fall: float
    turn: int
    next_turn: int


def reviewing(record: Record) -> Iterator[Review]:
    """The review as it grows, in the form that a `Job` runs. The last has a progress of 1."""
    starts = turn_starts(record)
    curve = tuple(Reading(at, state.status.round, chances(state)) for at, state in starts)
    swings = sorted(_swings(starts, curve), reverse=True)[:TURNING_POINTS]
    points: list[TurningPoint] = []
    for swing in swings:
        yield Review(curve, tuple(points), len(points) / len(swings))
        for step in _examine(record, starts, swing):
            if isinstance(step, TurningPoint):
                points.append(step)
            else:
                yield Review(curve, tuple(points), (len(points) + step) / len(swings))
    yield Review(curve, tuple(points), 1)


def review_of(record: Record) -> Review:
    return next(review for review in reviewing(record) if review.progress == 1)


def _swings(starts: list[MatchPosition], curve: tuple[Reading, ...]) -> Iterator[_Swing]:
    """A turn is measured through the replies, since that is where a slip is paid for."""
    last = len(starts) - 1
    for turn, (_, state) in enumerate(starts[:last]):
        side = state.status.side
        later = (n for n in range(turn + 1, last) if _is_due_or_out(starts[n], side))
        next_turn = next(later, last)
        yield _Swing(curve[turn].chances[side] - curve[next_turn].chances[side], turn, next_turn)


def _is_due_or_out(position: MatchPosition, side: Side) -> bool:
    return position.state.status.side == side or not position.state.status.playing[side]


def _examine(
    record: Record, starts: list[MatchPosition], swing: _Swing
) -> Iterator[float | TurningPoint]:
    """Yields the share of it that is done, and at last what was found."""
    turn, until = starts[swing.turn], starts[swing.next_turn].commands
    status = turn.state.status
    team = record.setup.teams[status.side]
    spans = command_spans(record, turn, starts[swing.turn + 1].commands)
    spans = sorted(spans, key=lambda span: -len(span.orders))[:_SPANS_JUDGED]
    spans = [span for span in spans if 3 * len(span.orders) >= len(spans[0].orders)]
    judged: list[tuple[Judgement, Judge, CommandSpan]] = []
    for span in spans:
        judge = Judge(span.start.state.view(team), span.seen, starts[0].state.view(team))
        for step in judge.weigh(span.orders):
            if isinstance(step, Judgement):
                judged.append((step, judge, span))
            else:
                yield (len(judged) + step) / len(spans)
    worst, judge, span = max(judged, key=lambda each: each[0].at_best - each[0].as_played)
    at, state = span.start
    hidden = [u.id for u in state.enemies(team) if u.id not in state.sights[team].seen]
    yield (
        TurningPoint(
            command=at,
            side=status.side,
            round=status.round,
            swing=round(max(swing.fall, 0), 4),
            until=until,
            better=judge.play_out(state.copy(), worst.orders),
            as_played=round(worst.as_played, 4),
            at_best=round(worst.at_best, 4),
            hidden=tuple(key for key in hidden if not state.units[key].decoy),
            unseen_harm=_unseen_harm(record, at, until, status.side, hidden),
        )
    )


def _unseen_harm(record: Record, start: int, end: int, side: Side, hidden: list[UnitId]) -> int:
    teams = record.setup.teams
    return sum(
        event.damage
        for entry in record.entries[start:end]
        for event in entry.events
        if isinstance(event, ev.Hurt) and teams[side_of(event.unit)] == teams[side]
        if event.cause in _HIDDEN_CAUSES
        or (isinstance(entry.command, Act) and entry.command.unit in hidden)
    )
