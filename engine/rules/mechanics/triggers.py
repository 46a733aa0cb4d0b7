"""Firing a mission's triggers, and bringing on their reinforcements."""

from typing import assert_never

from msgspec.structs import replace

from engine.grid.position import Pos
from engine.rules.abilities.powers import lent_traits
from engine.rules.mechanics.decoys import unmask_decoys
from engine.rules.mechanics.deployment import enlist
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import read_around
from engine.rules.mechanics.mines import tread
from engine.rules.mechanics.vision import look, notice
from engine.rules.model import events as ev
from engine.rules.model.catalog import UnitClass
from engine.rules.model.script import Arrival, Cue, Trigger
from engine.rules.model.state import State
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side, side_of


def fire(ledger: Ledger) -> bool:
    """Fires all that are due, and any that those bring on. False if there were none."""
    state = ledger.state
    triggers, before = state.setup.triggers, state.status.fired
    while triggers and state.status.phase is Phase.BATTLE:
        waiting = (n for n in range(len(triggers)) if n not in state.status.fired)
        number = next((n for n in waiting if _is_due(ledger, triggers[n])), None)
        if number is None:
            break
        if state.checkpoints:
            ledger.emit(ev.Committed(state.setup.teams[state.status.side]))
        ledger.emit(ev.Triggered(number))
        for arrival in triggers[number].arrivals:
            _bring_on(ledger, arrival)
        unmask_decoys(ledger)
    return state.status.fired != before


def awaits_a_wave(state: State, side: Side) -> bool:
    """Whether a side has reinforcements that time alone will bring."""
    return any(
        trigger.cue is Cue.ROUND and any(side_of(one.unit) == side for one in trigger.arrivals)
        for number, trigger in enumerate(state.setup.triggers)
        if number not in state.status.fired
    )


def _is_due(ledger: Ledger, trigger: Trigger) -> bool:
    state = ledger.state
    match trigger.cue:
        case Cue.ROUND:
            return state.status.round >= trigger.round
        case Cue.REACHED:
            return any(
                unit.side == trigger.side if trigger.unit is None else unit.id == trigger.unit
                for unit in state.soldiers()
                if unit.pos in trigger.tiles
            )
        case Cue.DOWN:
            return any(isinstance(e, ev.Fell) and e.unit == trigger.unit for e in ledger.events)
        case Cue.SEEN:
            seen = state.sights[state.setup.teams[trigger.side]].seen
            return bool(seen) if trigger.unit is None else trigger.unit in seen
        case _:
            assert_never(trigger.cue)


def _bring_on(ledger: Ledger, arrival: Arrival) -> None:
    state = ledger.state
    pos = _room(state, state.land.classes[arrival.post.kind], arrival.post.pos)
    if pos is None or not state.status.playing[side_of(arrival.unit)]:
        return
    unit = enlist(state, arrival.unit, arrival.post, pos)
    unit = replace(unit, traits=unit.traits + lent_traits(state, unit.side))
    ledger.emit(ev.Arrived(state.team_of(unit), unit))
    notice(ledger, unit.id)
    look(ledger, state.team_of(unit))
    tread(ledger, unit.id)
    if unit.id in state.units:
        read_around(ledger, unit)


def _room(state: State, stats: UnitClass, wanted: Pos) -> Pos | None:
    """The nearest free tile, so that standing on a gate does not keep anyone out."""
    land, grid = state.land, state.land.grid
    searched, ring = 0, grid.bit(wanted)
    while ring:
        for pos in grid.positions(ring):
            if land.can_stand(stats, pos) and not state.unit_at(pos):
                return pos
        searched |= ring
        ring = grid.spread(ring) & land.walkable & ~searched
    return None
