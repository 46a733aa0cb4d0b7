"""A puzzle, and the terms on which each kind is played."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.content.unit_data import built_in_catalog
from engine.rules.model.catalog import STANDARD, Action, Catalog, UnitClass
from engine.rules.model.gamemap import GameMap
from engine.rules.model.setup import Setup

SOLVER, OPPONENT = 0, 1
HARDEST = 4
Grade = Annotated[int, Meta(ge=1, le=HARDEST)]

_IDLE_TRICKS = Action.HEAL, Action.PROBE, Action.FLARE, Action.SMOKE, Action.DECOY
"""They are for fog and for turns to come, and a tactic has neither."""
_LONGEST_WALK = 20
_MOST_ROUNDS = 999


class Kind(StrEnum):
    TACTIC = "tactic"
    MINEFIELD = "minefield"


class Puzzle(Struct, frozen=True):
    """It holds no solution. That is worked out whenever it is wanted."""

    kind: Kind
    setup: Setup
    seed: int = 0
    """Places the mines."""
    grade: Grade = 1


def puzzle_setup(kind: Kind, gamemap: GameMap, catalog: Catalog) -> Setup:
    """With no fog, and with only the abilities that the kind has a use for."""
    rounds = 1 if kind is Kind.TACTIC else _MOST_ROUNDS
    return Setup(
        replace(gamemap, round_limit=rounds),
        replace(
            catalog,
            classes=tuple(_fitted(kind, one) for one in catalog.classes),
            # Laying a fair field asks the mine solver, and a better one would move the mines.
            tuning=replace(catalog.tuning, fair_fields=False),
            traits=(),
            commanders=(),
        ),
        teams=(SOLVER, OPPONENT),
        fog=False,
        undo=False,
    )


def _fitted(kind: Kind, stats: UnitClass) -> UnitClass:
    words = {one.name: one.about for one in built_in_catalog(STANDARD).classes}
    stats = replace(stats, about=stats.about or words.get(stats.name, ""), traits=())
    if kind is Kind.MINEFIELD:
        return replace(stats, actions=(), move=_LONGEST_WALK, uses=0, mines=0)
    actions = tuple(action for action in stats.actions if action not in _IDLE_TRICKS)
    return replace(stats, actions=actions)
