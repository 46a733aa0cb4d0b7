"""Strikes, blasts and the reply."""

from msgspec.structs import replace

from engine.grid.position import Pos, bearing, is_behind
from engine.rules.mechanics.damage import blow
from engine.rules.mechanics.harm import hurt
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mines import burst
from engine.rules.mechanics.vision import expose
from engine.rules.model import events as ev
from engine.rules.model.catalog import ATTACKS, Action
from engine.rules.model.land import Land
from engine.rules.model.unit import Unit, UnitId


def swing(ledger: Ledger, key: UnitId, action: Action, target: Pos, reply: bool = False) -> None:
    """The opening of any attack: the unit turns to its target and gives itself away."""
    ledger.emit(ev.Turned(key, bearing(ledger.state.units[key].pos, target)))
    expose(ledger, key)
    ledger.emit(ev.Acted(key, action, target, reply))


def strike(ledger: Ledger, attacker: Unit, target: Pos) -> None:
    swing(ledger, attacker.id, Action.STRIKE, target)
    _hit(ledger, attacker, target, ev.Cause.STRIKE)
    _reply(ledger, attacker.id, target)


def blast(ledger: Ledger, attacker: Unit, target: Pos) -> None:
    """Only the unit at the centre of the cross counts as the defender, and may reply."""
    grid = ledger.state.land.grid
    cross = grid.positions(grid.spread(grid.bit(target)))
    swing(ledger, attacker.id, Action.BLAST, target)
    for pos in cross:
        _hit(ledger, attacker, pos, ev.Cause.BLAST)
    for pos in cross:
        if pos in ledger.state.mines:
            burst(ledger, pos)
    _reply(ledger, attacker.id, target)


def reply_damage(land: Land, defender: Unit, attacker: Unit) -> int:
    """What a defender that has survived strikes back for; zero if it cannot.

    It must see its attacker with its own eyes. Were its team's sight enough, the forecast
    would depend on hidden units.
    """
    if (
        defender.replied
        or not any(action in ATTACKS for action in land.classes[defender.kind].actions)
        or is_behind(defender.pos, defender.facing, attacker.pos)
        or not land.in_range(defender.kind, defender.pos, attacker.pos)
        or not land.grid.has(land.sight(defender.kind, defender.pos), attacker.pos)
    ):
        return 0
    return blow(land, replace(defender, run=0), attacker).damage // 2


def _hit(ledger: Ledger, attacker: Unit, pos: Pos, cause: ev.Cause) -> None:
    if victim := ledger.state.unit_at(pos):
        hurt(ledger, victim.id, blow(ledger.state.land, attacker, victim).damage, cause)


def _reply(ledger: Ledger, key: UnitId, target: Pos) -> None:
    state = ledger.state
    attacker, defender = state.units.get(key), state.unit_at(target)
    if not attacker or not defender or state.team_of(attacker) == state.team_of(defender):
        return
    if damage := reply_damage(state.land, defender, attacker):
        swing(ledger, defender.id, Action.STRIKE, attacker.pos, reply=True)
        hurt(ledger, key, damage, ev.Cause.REPLY)
