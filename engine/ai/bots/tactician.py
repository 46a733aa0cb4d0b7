"""How the built-in bots play: an assignment for each unit, then its best choice."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.ai.abilities.scorer import ScoredAction
from engine.ai.abilities.scorers import ActionScorer
from engine.ai.belief.hidden_enemies import hidden_enemies
from engine.ai.belief.memory import Memory
from engine.ai.bot import Bot
from engine.ai.evaluate.assignment import Assignment, Assignments
from engine.ai.evaluate.choices import Choice, choices
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.strategy.beacon_plan import skirmish_assignments
from engine.ai.strategy.decisions import name_blaze, use_power
from engine.ai.strategy.marching import way
from engine.ai.strategy.mission_plan import mission_assignments
from engine.grid.position import Pos, bearing, distance
from engine.rules.mechanics.blaze import has_blaze
from engine.rules.model.catalog import STANDARD
from engine.rules.model.commands import Act, Command, Deploy, EndTurn, Flag, Move, Placement, Wait
from engine.rules.model.events import Event
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Side, Stage, Unit, UnitId
from engine.rules.model.world import View
from engine.rules.queries.checks import refusal

_IMPATIENCE = 25
"""The nerve that a unit gains for each turn in which it gets nowhere, so that it never stalls."""


class Tactician(Bot):
    """One that is not `wary` gives no thought to enemies of which it has no fresh sign."""

    rules = STANDARD
    weights = Weights()

    def __init__(self, side: Side, seed: int, wary: bool = True) -> None:
        super().__init__(side, seed)
        self._wary = wary
        self.memory = Memory()
        self.assignments: Assignments = {}
        self._round = 0
        self._settled: set[UnitId] = set()
        self._moving: UnitId | None = None
        self._flagged_shot: Act | None = None
        self._turning = False
        self._stalled: dict[UnitId, tuple[Pos, int]] = {}

    def plan(self, situation: Situation) -> Assignments:
        """An assignment for every unit of the squad. It is asked once a turn."""
        if situation.view.setup.map.objectives:
            return mission_assignments(situation)
        return skirmish_assignments(situation, self.weights)

    def deploy(self, view: View, squad: Sequence[str]) -> Deploy:
        """The sturdy go on the side of the zone that faces the middle, and the frail behind."""
        land, gamemap = view.land, view.setup.map
        camp, middle = gamemap.camps[self.side], gamemap.width // 2 << 8 | gamemap.height // 2
        taken = {post.pos for post in camp.posts}
        free = [
            pos
            for pos in camp.zone
            if pos not in taken and all(land.can_stand(land.classes[kind], pos) for kind in squad)
        ]
        # Ties would send every bot to one corner. The classic maps' head starts allow for that.
        if has_blaze(view.setup):
            free, self.memory.beacons = self.rng.shuffled(free), self.rng.shuffled(gamemap.beacons)
        free.sort(key=lambda pos: distance(pos, middle) + self.rng.below(3))
        ranks = sorted(
            range(len(squad)), key=lambda n: self.rng.below(5) - land.classes[squad[n]].hp
        )
        spots = sorted(zip(ranks, free, strict=False))
        placements = tuple(Placement(squad[number], pos) for number, pos in spots)
        return Deploy(self.side, placements, self.shuffle(view))

    def observe(self, events: Sequence[Event]) -> None:
        self.memory.observe(events)

    def choose(self, view: View) -> Command:
        self.memory.searched |= view.visible
        shot, self._flagged_shot = self._flagged_shot, None
        if shot and not refusal(view, shot):
            return shot
        situation = Situation(view, self.side, self.memory, self._settled, self.assignments)
        if self._round != view.status.round:
            self.begin_turn(situation)
        active = [unit for unit in situation.squad if unit.stage is not Stage.DONE]
        # A move may have uncovered something, so the action is chosen only after it.
        mover, self._moving = next((u for u in active if u.id == self._moving), None), None
        if mover and (act := self._follow_up(situation, mover)):
            return act
        if decision := self._decide(situation):
            return decision
        while waiting := [
            u for u in active if u.stage is Stage.READY and u.id not in self._settled
        ]:
            unit, choice = self.next_order(situation, waiting)
            self._settled.add(unit.id)
            if len(choice.walk.path) > 1:
                self._moving = unit.id
                return Move(self.side, unit.id, choice.walk.path)
            if choice.act:
                return self._act(view, unit, choice.act)
        return self._finish(situation, active)

    def next_order(self, situation: Situation, waiting: list[Unit]) -> tuple[Unit, Choice]:
        """Which of the units yet to move goes next, and what it does."""
        if self.rng.below(100) < self.weights.disorder:
            queue = [self.rng.choice(waiting)]
        else:
            queue = sorted(waiting, key=lambda unit: _precedence(situation, unit))
        rivals = [unit for unit in queue if situation.prey.get(unit.id)][: self.weights.breadth]
        whim = self.weights.whim
        options = [
            (unit, choices(situation, unit, self.assignments[unit.id], self.weights, whim))
            for unit in rivals or queue[:1]
        ]
        unit, found = max(options, key=lambda option: _gain(option[1]))
        best = max(choice.worth for choice in found)
        close = [choice for choice in found if choice.worth >= best - whim]
        return unit, max(close, key=lambda choice: choice.worth + self.rng.below(whim + 1))

    def pick(
        self, situation: Situation, unit: Unit, acts: list[ScoredAction]
    ) -> ScoredAction | None:
        """Which of the actions open to a unit it takes, once it has moved."""
        return max(acts, key=lambda act: act.worth, default=None)

    def _follow_up(self, situation: Situation, unit: Unit) -> Command | None:
        """The best action from where a unit stands, if any is worth taking."""
        best = self.pick(situation, unit, ActionScorer(situation, unit, self.weights).options(unit))
        return self._act(situation.view, unit, best) if best else None

    def _act(self, view: View, unit: Unit, scored: ScoredAction) -> Command:
        act = Act(self.side, unit.id, scored.action, scored.target)
        if refusal(view, act) is Refusal.NO_MINE_MARKED:
            self._flagged_shot = act
            return Flag(self.side, act.target, True)
        return act

    def _decide(self, situation: Situation) -> Command | None:
        power = use_power(situation, self.weights)
        if power and power.target is not None and (unit := situation.view.unit_at(power.target)):
            self._settled.discard(unit.id)  # It may be about to get a second turn.
        return power or name_blaze(situation)

    def begin_turn(self, situation: Situation) -> None:
        self._round = situation.view.status.round
        self._settled.clear()
        self._turning = False
        missing = self.memory.roster.missing(situation.view) if self._wary else []
        self.memory.hidden_enemies = hidden_enemies(situation.view, missing, situation.allies)
        self.memory.suspicion = self.weights.suspicion
        self.assignments = situation.assignments = self.plan(situation)
        for unit in situation.squad:
            self.assignments[unit.id] = self._spur(situation, unit, self.assignments[unit.id])

    def _spur(self, situation: Situation, unit: Unit, assignment: Assignment) -> Assignment:
        was, turns = self._stalled.get(unit.id, (unit.pos, -1))
        left = way(situation, unit, assignment.goals)
        before = way(situation, replace(unit, pos=was), assignment.goals)
        stalled = assignment.slack < left >= before and not (
            assignment.patient or situation.prey.get(unit.id)
        )
        self._stalled[unit.id] = (was, turns + 1) if stalled else (unit.pos, 0)
        return assignment._replace(
            nerve=assignment.nerve + _IMPATIENCE * self._stalled[unit.id][1] ** 2
        )

    def _finish(self, situation: Situation, idle: list[Unit]) -> Command:
        """Those who have not acted get a last look for a target, then turn to face the enemy."""
        # Turning opens no new target, and to look again after each would be slow in a crowd.
        if not self._turning:
            for unit in idle:
                if act := self._follow_up(situation, unit):
                    return act
            self._turning = True
        for unit in idle:
            trouble = situation.nearest_trouble(unit.pos)
            if trouble != unit.pos and bearing(unit.pos, trouble) is not unit.facing:
                return Wait(self.side, unit.id, bearing(unit.pos, trouble))
        return EndTurn(self.side)


def _gain(found: list[Choice]) -> int:
    """How much better a unit does by acting than by only moving."""
    return max(c.worth for c in found) - max(c.worth for c in found if c.act is None)


def _precedence(situation: Situation, unit: Unit) -> tuple[int, int]:
    """Lowest goes first.

    Blasts come before friends close in, shots before blows, and the sturdiest draws the one
    strike back. With nobody to hit, those who see furthest lead. Healers wait to see who is hurt.
    """
    stats = situation.view.stats(unit)
    if stats.heal:
        return 4, 0
    if not situation.prey.get(unit.id):
        return 3, -stats.sight
    if stats.splash:
        return 0, 0
    return 1 if stats.reach[1] > 1 else 2, -unit.hp
