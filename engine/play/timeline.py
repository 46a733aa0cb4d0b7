"""A recorded match as one team saw it, to be stepped through in either direction."""

from typing import NamedTuple

from engine.ai.bot import Note
from engine.play.record import Record
from engine.rules.fog import witness
from engine.rules.model.events import Event
from engine.rules.model.state import State
from engine.rules.model.unit import Team
from engine.rules.model.world import View


class Moment(NamedTuple):
    commands: int
    """How many commands had been played."""
    events: list[Event]
    """What was seen since the moment before."""
    view: View
    notes: tuple[Note, ...] = ()
    """What a bot of the team said of the last command."""


def timeline(record: Record, team: Team | None) -> list[Moment]:
    """Needs only the events. A command that the team saw nothing of leaves no moment."""
    view = State.blank(record.setup).view(team)
    moments = [Moment(0, witness(view, record.opening), view.copy())]
    for number, entry in enumerate(record.entries, start=1):
        if seen := witness(view, entry.events):
            is_ours = team in (None, record.setup.teams[entry.command.side])
            notes = record.notes.get(number - 1, ()) if is_ours else ()
            moments.append(Moment(number, seen, view.copy(), notes))
    return moments
