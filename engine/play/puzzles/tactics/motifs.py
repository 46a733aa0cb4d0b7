"""The ideas in a line, which grade a tactic and make its first hint."""

from collections.abc import Iterator
from enum import StrEnum, auto

from engine.content.puzzles.puzzle import HARDEST, SOLVER
from engine.play.puzzles.tactics.blows import Line
from engine.rules.mechanics.combat import blow
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act
from engine.rules.model.state import State
from engine.rules.model.unit import side_of
from engine.rules.referee import apply


class Motif(StrEnum):
    """From the hardest to see to the easiest."""

    NUDGE = auto()
    """A friend is shoved."""
    LIFT = auto()
    MINE = auto()
    DEMOLISH = auto()
    FIRE = auto()
    OVERRUN = auto()
    HERD = auto()
    """An enemy is shoved to where it can be hit."""
    FALL = auto()
    DROWN = auto()
    COLLISION = auto()
    SPLASH = auto()
    BEHIND = auto()
    CHARGE = auto()
    HEIGHT = auto()


_PLAIN = {Motif.SPLASH, Motif.BEHIND, Motif.CHARGE, Motif.HEIGHT}
"""They come with an ordinary attack."""
_QUIET = {Motif.NUDGE, Motif.LIFT, Motif.MINE}
"""They begin with an action that does no harm."""
_BY_ACTION = {
    Action.LIFT: Motif.LIFT,
    Action.LAY: Motif.MINE,
    Action.DEMOLISH: Motif.DEMOLISH,
    Action.FIRE: Motif.FIRE,
    Action.OVERRUN: Motif.OVERRUN,
}
_BY_CAUSE = {
    ev.Cause.FALL: Motif.FALL,
    ev.Cause.DROWNING: Motif.DROWN,
    ev.Cause.COLLISION: Motif.COLLISION,
}


def motifs(state: State, line: Line) -> list[Motif]:
    """The ideas in a line, the hardest to see first."""
    state, found, pushed = state.copy(), set[Motif](), set[int]()
    for command in line:
        if isinstance(command, Act):
            found.update(_of_act(state, command))
        events = apply(state, command)
        wounds = [e for e in events if isinstance(e, ev.Hurt) and side_of(e.unit) != SOLVER]
        found.update(_BY_CAUSE[wound.cause] for wound in wounds if wound.cause in _BY_CAUSE)
        if sum(wound.cause is ev.Cause.BLAST for wound in wounds) > 1:
            found.add(Motif.SPLASH)
        if any(wound.unit in pushed for wound in wounds):
            found.add(Motif.HERD)
        pushed.update(event.unit for event in events if isinstance(event, ev.Pushed))
    return [motif for motif in Motif if motif in found]


def grade_of(state: State, line: Line) -> int:
    """One less than the line's actions, plus one if it is quiet, and one if long and tangled."""
    actions, ideas = sum(isinstance(command, Act) for command in line), set(motifs(state, line))
    is_tangled = len(ideas - _PLAIN) > 1 or len(state.enemies(SOLVER)) > 2
    grade = actions - 1 + bool(ideas & _QUIET) + (actions > 2 and is_tangled)
    return min(max(grade, 1), HARDEST)


def _of_act(state: State, act: Act) -> Iterator[Motif]:
    target = state.unit_at(act.target)
    if act.action in _BY_ACTION:
        yield _BY_ACTION[act.action]
    elif target and act.action is Action.SHOVE:
        if target.side == SOLVER:
            yield Motif.NUDGE
    elif target and target.side != SOLVER:
        terms = blow(state.land, state.units[act.unit], target)
        bonuses = {
            Motif.BEHIND: terms.behind,
            Motif.CHARGE: terms.charge,
            Motif.HEIGHT: terms.height,
        }
        yield from (motif for motif, bonus in bonuses.items() if bonus)
