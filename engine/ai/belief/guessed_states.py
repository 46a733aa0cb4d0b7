"""Whole matches that a view could be part of, for a bot to try things out in."""

from msgspec.structs import replace

from engine.ai.belief.memory import Contact
from engine.ai.belief.mine_odds import CERTAIN
from engine.ai.evaluate.situation import Situation
from engine.grid.bitboard import diamond
from engine.grid.position import Pos
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.state import State
from engine.rules.model.unit import Unit
from engine.rules.model.world import View
from engine.rules.queries.forecast import suppose
from engine.rules.rng import Rng

_STRAY = 2
"""How far from where it is believed to be an enemy may be guessed."""
_MOST_LAG = 5


def guess_state(situation: Situation, rng: Rng) -> State:
    """One way that the fog might be filled, with enemies and mines."""
    view = situation.view
    hidden = [contact for contact in situation.contacts if not contact.seen]
    for suspect in situation.hidden_enemies:
        unit = situation.memory.hidden_enemies[suspect.unit.id].guess(view, rng.below(_MOST_LAG))
        hidden.append(suspect._replace(unit=unit or suspect.unit))
    # The enemy that took a beacon unseen is one of those missing, not one more.
    hidden = hidden[: len(situation.memory.roster.missing(view))]
    placed: dict[Pos, Unit] = {}
    for contact in sorted(hidden, key=lambda contact: -contact.belief):
        if places := [pos for pos in _places(view, contact) if pos not in placed]:
            pos = rng.choice(places)
            placed[pos] = replace(contact.unit, pos=pos)
    state = suppose(view, placed.values())
    state.setup = replace(state.setup, undo=False)
    for pos, odds in situation.odds.items():
        if rng.below(CERTAIN) < odds:
            state.mines.setdefault(pos, NEUTRAL)
    return state


def _places(view: View, contact: Contact) -> list[Pos]:
    unit, stray = contact.unit, 0 if contact.belief == CERTAIN else _STRAY
    return [
        pos
        for pos in view.land.grid.around(unit.pos, diamond(0, stray))
        if not view.sees(pos)
        and view.land.can_stand(view.land.stats(unit), pos)
        and not view.unit_at(pos)
    ]
