"""A plain attack on one enemy."""

from engine.grid.position import Pos
from engine.rules.abilities.ability import WEAPON, Ability, Target
from engine.rules.abilities.shove import push
from engine.rules.mechanics.combat import draw_reply, hit, swing
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.unit import Unit


def _strike(ledger: Ledger, attacker: Unit, target: Pos) -> None:
    swing(ledger, attacker.id, Action.STRIKE, target)
    hit(ledger, attacker, target, ev.Cause.STRIKE)
    if ledger.state.stats(attacker).knocks_back:
        push(ledger, attacker.pos, target)
    draw_reply(ledger, attacker.id, target)


STRIKE = Ability(WEAPON, Target.ENEMY, _strike, harms=True)
