"""Putting a player in a seat that the record gives to someone else."""

from msgspec.structs import replace

from engine.play.match import Match
from engine.play.record import Record
from engine.play.sources import Source
from engine.play.table import seat_source
from engine.rules.unit import Side

STAND_IN = "normal"
"""The bot that plays an abandoned seat."""


def recast(record: Record, controls: dict[Side, str]) -> Record:
    seats = (
        replace(seat, control=controls.get(side, seat.control))
        for side, seat in enumerate(record.seats)
    )
    return replace(record, seats=tuple(seats))


def stand_in(match: Match, side: Side) -> Source:
    return seat_source(Match.resume(recast(match.record, {side: STAND_IN}), match.snapshot()), side)
