"""Every ability, by the action that names it."""

from engine.rules.abilities.ability import Ability
from engine.rules.abilities.blast import BLAST
from engine.rules.abilities.decoy import DECOY
from engine.rules.abilities.demolish import DEMOLISH
from engine.rules.abilities.detonate import DETONATE
from engine.rules.abilities.fire import FIRE
from engine.rules.abilities.flare import FLARE
from engine.rules.abilities.heal import HEAL
from engine.rules.abilities.lay import LAY
from engine.rules.abilities.lift import LIFT
from engine.rules.abilities.overrun import OVERRUN
from engine.rules.abilities.probe import PROBE
from engine.rules.abilities.shove import SHOVE
from engine.rules.abilities.smoke import SMOKE
from engine.rules.abilities.strike import STRIKE
from engine.rules.model.catalog import Action

ABILITIES: dict[Action, Ability] = {
    Action.STRIKE: STRIKE,
    Action.BLAST: BLAST,
    Action.SHOVE: SHOVE,
    Action.HEAL: HEAL,
    Action.LAY: LAY,
    Action.PROBE: PROBE,
    Action.DETONATE: DETONATE,
    Action.OVERRUN: OVERRUN,
    Action.FLARE: FLARE,
    Action.FIRE: FIRE,
    Action.SMOKE: SMOKE,
    Action.DECOY: DECOY,
    Action.DEMOLISH: DEMOLISH,
    Action.LIFT: LIFT,
}


def actions_by_name() -> dict[str, Action]:
    """As they are written in files."""
    return {action.name.lower(): action for action in ABILITIES}
