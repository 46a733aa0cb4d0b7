"""A recorded match cut into turns, and a turn cut where its player learned something."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from engine.play.record import Record
from engine.rules.fog import witness
from engine.rules.model import events as ev
from engine.rules.model.commands import ORDERS, Command, Undo
from engine.rules.model.state import State
from engine.rules.model.status import Phase
from engine.rules.model.world import View
from engine.rules.reducer import advance


class MatchPosition(NamedTuple):
    commands: int
    """How many had been played."""
    state: State


class CommandSpan(NamedTuple):
    """Commands that one side gave with nothing new coming to light until the last of them."""

    start: MatchPosition
    orders: tuple[Command, ...]
    seen: tuple[ev.Event, ...]
    """All that its team had seen when it began."""


def turn_starts(record: Record) -> list[MatchPosition]:
    """From the events alone. The end of the record comes last, whether or not a turn began."""
    state, found = State.blank(record.setup), []
    for number, events in enumerate(_event_batches(record)):
        for event in events:
            advance(state, event)
        begins = state.status.phase is Phase.BATTLE and ev.TurnBegan in map(type, events)
        if begins or number == len(record.entries):
            found.append(MatchPosition(number, state.copy()))
    return found


def command_spans(record: Record, turn: MatchPosition, end: int) -> list[CommandSpan]:
    """Cuts up the turn that lasts until `end` commands. An order that was undone is left out."""
    side, state = turn.state.status.side, turn.state.copy()
    view = State.blank(record.setup).view(record.setup.teams[side])
    seen = [e for events in _event_batches(record, turn.commands) for e in witness(view, events)]
    found = [CommandSpan(turn, (), tuple(seen))]
    for number, entry in enumerate(record.entries[turn.commands : end], turn.commands + 1):
        before, orders = view.copy(), list(found[-1].orders)
        seen += (news := witness(view, entry.events))
        for event in entry.events:
            advance(state, event)
        undoable = [n for n, order in enumerate(orders) if isinstance(order, ORDERS)]
        if isinstance(entry.command, Undo) and undoable:
            del orders[undoable[-1]]
        elif entry.command.side == side:
            orders.append(entry.command)
        found[-1] = found[-1]._replace(orders=tuple(orders))
        if number < end and is_surprise(before, view, news):
            found.append(CommandSpan(MatchPosition(number, state.copy()), (), tuple(seen)))
    return found


def is_surprise(before: View, after: View, events: Iterable[ev.Event]) -> bool:
    """Whether a team met an enemy, a mine or a number that it did not know of."""
    return (
        not after.sight.seen <= before.sight.seen
        or after.chart.numbers != before.chart.numbers
        or any(isinstance(event, ev.Ambushed | ev.Unmasked) for event in events)
        or after.chart.craters != before.chart.craters
    )


def _event_batches(record: Record, commands: int | None = None) -> Iterator[Sequence[ev.Event]]:
    """The events of the opening, and then those of each command."""
    yield record.opening
    yield from (entry.events for entry in record.entries[:commands])
