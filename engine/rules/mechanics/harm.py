"""Taking damage, and falling."""

from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.vision import look
from engine.rules.model import events as ev
from engine.rules.model.unit import UnitId


def hurt(ledger: Ledger, key: UnitId, damage: int, cause: ev.Cause) -> None:
    """Does nothing to a unit that has already fallen."""
    unit = ledger.state.units.get(key)
    if unit is None or damage <= 0:
        return
    ledger.emit(ev.Hurt(key, damage, cause))
    if damage >= unit.hp:
        ledger.emit(ev.Fell(key, cause))
        look(ledger, ledger.state.team_of(unit))
