"""The scorer of each ability, and all of one unit's together."""

from functools import lru_cache

from engine.ai.abilities.attacks import BlastScorer, OverrunScorer, ShoveScorer, StrikeScorer
from engine.ai.abilities.fog_tricks import DecoyScorer, FlareScorer
from engine.ai.abilities.ground_tricks import DemolishScorer, FireScorer
from engine.ai.abilities.mining import DetonateScorer, LayScorer, ProbeScorer
from engine.ai.abilities.scorer import AbilityScorer, ScoredAction, Surroundings
from engine.ai.abilities.support import HealScorer, LiftScorer, SmokeScorer
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.grid.bitboard import Grid, diamond
from engine.grid.position import Pos
from engine.rules.abilities.table import ABILITIES
from engine.rules.model.catalog import Action
from engine.rules.model.unit import Unit

SCORERS: dict[Action, type[AbilityScorer]] = {
    Action.STRIKE: StrikeScorer,
    Action.BLAST: BlastScorer,
    Action.SHOVE: ShoveScorer,
    Action.HEAL: HealScorer,
    Action.LAY: LayScorer,
    Action.PROBE: ProbeScorer,
    Action.DETONATE: DetonateScorer,
    Action.OVERRUN: OverrunScorer,
    Action.FLARE: FlareScorer,
    Action.FIRE: FireScorer,
    Action.SMOKE: SmokeScorer,
    Action.DECOY: DecoyScorer,
    Action.DEMOLISH: DemolishScorer,
    Action.LIFT: LiftScorer,
}


class ActionScorer:
    """The uses of a unit's action from each tile that it might stand on."""

    def __init__(self, situation: Situation, unit: Unit, weights: Weights) -> None:
        around, self._stats = Surroundings(situation, unit, weights), situation.view.stats(unit)
        scorers = (SCORERS[action](action, around) for action in self._stats.actions)
        self._scorers = [scorer for scorer in scorers if scorer.wanted]

    def options(self, unit: Unit) -> list[ScoredAction]:
        """What is worth doing, for the unit as it would be after its move."""
        return [act for scorer in self._scorers for act in scorer.options(unit) if act.worth > 0]

    def vantages(self) -> set[Pos]:
        """Every tile from which there may be something to do. Most of a unit's range has none."""
        tiles: set[Pos] = set()
        for scorer in self._scorers:
            span = ABILITIES[scorer.action].widest_span(self._stats)
            for target in scorer.wanted:
                tiles.update(_within(scorer.land.grid, target, span))
        return tiles


@lru_cache(maxsize=4096)
def _within(grid: Grid, pos: Pos, span: tuple[int, int]) -> list[Pos]:
    return grid.around(pos, diamond(*span))
