"""Going another way from a point in a recorded match."""

from msgspec.structs import replace

from engine.ai.registry import GARRISON
from engine.play.match import Match
from engine.play.record import HUMAN, Record
from engine.play.review.review import TurningPoint
from engine.rules.model.unit import Side


def with_better_turn(record: Record, point: TurningPoint) -> Record:
    match = Match.retold(record, point.command)
    for command in point.better:
        match.play(command)
    return match.record


def taken_over(record: Record, commands: int, side: Side, bot: str) -> Match:
    """The match after so many commands, with the player as `side` and `bot` in the other seats.

    It is no longer a mission of a campaign, but a garrison keeps its seat.
    """
    seats = [
        seat if seat.control == GARRISON else replace(seat, control=bot, name="")
        for seat in record.seats
    ]
    seats[side] = replace(seats[side], control=HUMAN, name="")
    return Match.retold(replace(record, seats=tuple(seats), story=None), commands)
