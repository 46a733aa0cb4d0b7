"""A decoy is gone once it is hit, which `hurt` sees to, or stood beside."""

from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev


def unmask_decoys(ledger: Ledger) -> None:
    """An enemy's decoy will do, or else one that stayed would show its neighbour to be false."""
    state = ledger.state
    decoys = [unit for unit in state.units.values() if unit.decoy]
    beside = state.land.grid.neighbours
    for decoy in [one for one in decoys if state.enemies_on(beside(one.pos), state.team_of(one))]:
        ledger.emit(ev.Unmasked(decoy.id))
