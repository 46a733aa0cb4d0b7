"""A decoy is gone once it is hit, which `hurt` sees to, or stood beside."""

from engine.grid.position import distance
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev


def unmask_decoys(ledger: Ledger) -> None:
    state = ledger.state
    for decoy in [unit for unit in state.units.values() if unit.decoy]:
        if any(
            distance(unit.pos, decoy.pos) == 1 and state.team_of(unit) != state.team_of(decoy)
            for unit in state.soldiers()
        ):
            ledger.emit(ev.Unmasked(decoy.id))
