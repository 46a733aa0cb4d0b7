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
    """A new match, which is no mission of a campaign. A garrison keeps its orders."""
    seats = tuple(
        replace(seat, control=HUMAN, name="")
        if number == side
        else seat
        if seat.control == GARRISON
        else replace(seat, control=bot, name="")
        for number, seat in enumerate(record.seats)
    )
    return Match.retold(replace(record, seats=seats, story=None), commands)
