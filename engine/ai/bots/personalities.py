"""The built-in bots that look one move ahead."""

from engine.ai.bots.tactician import Tactician
from engine.ai.evaluate.assignment import Assignment, Assignments
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.strategy.marching import hunt, way
from engine.ai.strategy.race import pressure
from engine.grid.position import distance
from engine.rules.mechanics.blaze import has_blaze
from engine.rules.model.setup import Setup

# With one enemy, a squad that is caught apart loses the fight and then every beacon. With more, the
# race for beacons matters more than any one fight.
_DUEL = Weights(
    caution=64,
    wariness=115,
    focus=70,
    care=120,
    greed=45,
    shelter=130,
    breadth=5,
    runners=25,
    ease=78,
    urgency=105,
    morale=25,
    standoff=1,
    hunger=80,
    desperation=150,
)
# An enemy that never comes is dug in somewhere. The other beacons are then there for the taking,
# and if those are not enough, it has to be dug out.
_SPREAD = _DUEL._replace(suspicion=0, runners=70, greed=90)
_STORM = _DUEL._replace(suspicion=0, runners=15, greed=70, storms=True)
_LULL = 4
"""Turns without a wound, after which the enemy is taken to be dug in."""
_HARD_PRESSED = 50
_RACE = Weights(breadth=5, drive=48, runners=40, hunger=150, desperation=250, morale=20, ease=100)
_SHORT_RACE = 5
"""A match is a race if a side that held every beacon would win it in fewer rounds than this."""


class NormalBot(Tactician):
    """Scouts, focuses its fire, respects threats, reads mine numbers and plays to win."""

    weights = Weights(breadth=5)

    def begin_turn(self, situation: Situation) -> None:
        self.memory.note_health(sum(unit.hp for unit in situation.allies))
        if is_duel(situation.view.setup):
            self.weights = _duel_weights(situation)
        super().begin_turn(situation)


def is_duel(setup: Setup) -> bool:
    return len(setup.teams) == 2 and not setup.map.objectives


def _duel_weights(situation: Situation) -> Weights:
    setup = situation.view.setup
    if not has_blaze(setup):
        is_short = setup.map.target_score < _SHORT_RACE * len(setup.map.beacons)
        return _RACE if is_short else _DUEL
    if situation.memory.calm < _LULL:
        return _DUEL
    return _STORM if pressure(situation) >= _HARD_PRESSED else _SPREAD


class RushBot(Tactician):
    """Goes straight for the enemy and hits as hard as it can, taking any beacon on the way."""

    weights = Weights(caution=0, wariness=0, greed=50, shelter=0, drive=60)

    def plan(self, situation: Situation) -> Assignments:
        assignments = hunt(situation, situation.squad)
        return {key: assignment._replace(slack=0) for key, assignment in assignments.items()}


class CampBot(Tactician):
    """Takes the nearest beacon, digs in round it, and hits whatever comes within reach."""

    weights = Weights(wariness=50, shelter=300, drive=220)

    def plan(self, situation: Situation) -> Assignments:
        squad, land = situation.squad, situation.view.land
        if self.memory.front is None:
            self.memory.front = min(
                land.map.beacons,
                key=lambda beacon: sum(way(situation, unit, (beacon,)) for unit in squad),
                default=squad[0].pos,
            )
        camp = self.memory.front
        assignments = {unit.id: Assignment((camp,), 2) for unit in squad}
        walkers = [unit for unit in squad if not situation.view.stats(unit).flies]
        if walkers and camp in land.map.beacons and not situation.holds(camp):
            assignments[min(walkers, key=lambda unit: distance(unit.pos, camp)).id] = Assignment(
                (camp,)
            )
        return assignments


class EasyBot(Tactician):
    """A beginner: it spreads its blows, overlooks threats and moves its units in any order."""

    weights = Weights(
        caution=0, wariness=0, focus=0, care=40, shelter=0, drive=35, disorder=100, whim=360
    )
