"""Every ability, by the action that names it."""

from engine.rules.abilities.ability import Ability
from engine.rules.abilities.blast import BLAST
from engine.rules.abilities.heal import HEAL
from engine.rules.abilities.lay import LAY
from engine.rules.abilities.probe import PROBE
from engine.rules.abilities.shove import SHOVE
from engine.rules.abilities.strike import STRIKE
from engine.rules.model.catalog import Action

ABILITIES: dict[Action, Ability] = {
    Action.STRIKE: STRIKE,
    Action.BLAST: BLAST,
    Action.SHOVE: SHOVE,
    Action.HEAL: HEAL,
    Action.LAY: LAY,
    Action.PROBE: PROBE,
}
