"""An attack on a cross of five tiles, seen or not."""

from engine.grid.position import Pos
from engine.rules.abilities.ability import WEAPON, Ability, Target, cross
from engine.rules.mechanics import mines
from engine.rules.mechanics.combat import draw_reply, hit, swing
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.unit import Unit


def _blast(ledger: Ledger, attacker: Unit, target: Pos) -> None:
    """Only the unit at the centre of the cross counts as the defender, and may reply."""
    land = ledger.state.land
    tiles = land.grid.positions(cross(land, attacker.pos, target))
    swing(ledger, attacker.id, Action.BLAST, target)
    for pos in tiles:
        hit(ledger, attacker, pos, ev.Cause.BLAST)
    for pos in tiles:
        if pos in ledger.state.mines and land.tuning.blasts_clear_mines:
            mines.burst(ledger, pos)
    draw_reply(ledger, attacker.id, target)


BLAST = Ability(WEAPON, Target.TILE, _blast, footprint=cross, harms=True, conspicuous=True)
