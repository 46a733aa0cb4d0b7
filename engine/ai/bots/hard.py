"""The bot that looks ahead: it tries whole turns, and the replies, on guesses at the fog."""

from functools import partial
from typing import NamedTuple

from engine.ai.belief.guessed_states import Guesser
from engine.ai.bots.personalities import NormalBot, is_duel
from engine.ai.bots.tactician import Tactician
from engine.ai.evaluate.assignment import Assignments
from engine.ai.evaluate.choices import Choice
from engine.ai.evaluate.effort import effort
from engine.ai.evaluate.position_score import stakes_in
from engine.ai.evaluate.situation import Situation
from engine.ai.evaluate.weights import Weights
from engine.ai.search.plan_follower import PlanFollower
from engine.ai.search.planner import Planner, Priorities, TurnPlan
from engine.ai.search.rollout import roll_out
from engine.ai.strategy.marching import hunt, way
from engine.grid.position import Pos, distance
from engine.rules.mechanics.blaze import has_blaze
from engine.rules.model.commands import Command
from engine.rules.model.unit import Side, Unit
from engine.rules.model.world import View
from engine.rules.rng import Rng

NODES = 720
"""A turn's budget. A rollout costs a node for each unit, more if they are far apart or outsized."""
_BLAZE_NODES = 1200
"""Only here is the budget raised, so that `classic` takes about as long as in release 1."""
MOST_WORK = 110_000
"""A turn's limit, in `Memory.work`. Only a unit file makes a node so dear as to reach it."""
_TILES_PER_NODE = 4096
_REPLIERS = (Tactician, NormalBot)
"""A bold enemy and a careful one each get a guess, lest a style win by the quirks of either."""
_ROLLOUTS_PER_STYLE = 2 * len(_REPLIERS)
"""What a knockout comes to, as the field halves with each round."""
_FEWEST_STYLES = 2
_STYLES_PER_UNIT = 4
_MOST_PLANNED = 8
"""A larger squad is planned for so many units at a time, those nearest the enemy first."""
_MOST_EFFORT = 4
"""With a class in play that is more work than this, it does not look ahead at all."""
_SEED_LIMIT = 1 << 32
_WEIGHTS = NormalBot.weights._replace(greed=120, shelter=120, drive=36)


class Style(NamedTuple):
    """One way to play the rest of a turn. The same style on the same view gives the same turn."""

    weights: Weights
    assignments: Assignments
    seed: int
    orders: TurnPlan = ()


class HardBot(PlanFollower):
    """Holds a knockout among ways to play the turn, and follows the winner until surprised."""

    def __init__(self, side: Side, seed: int) -> None:
        super().__init__(side, seed)
        self._dice = Rng(self.rng.below(_SEED_LIMIT))
        self._nodes = 0
        self._usual = _WEIGHTS
        self._planned: Assignments = {}
        self._weighed: list[Unit] = []

    def choose(self, view: View) -> Command:
        self.memory.trails.look(view)
        return super().choose(view)

    def begin_turn(self, situation: Situation) -> None:
        super().begin_turn(situation)
        setup = situation.view.setup
        # In a duel for the blaze it starts from `normal`'s weights, which keep a squad together.
        if is_duel(setup) and has_blaze(setup):
            self._usual = self.weights
        self.weights, self.orders, self._planned = self._usual, (), self.assignments
        self._nodes = _BLAZE_NODES if has_blaze(setup) else NODES
        self._weighed, self.memory.work = [], 0

    def next_order(self, situation: Situation, waiting: list[Unit]) -> tuple[Unit, Choice]:
        due = {unit.id for unit in waiting}
        if self.is_surprised(situation) or due.isdisjoint(unit.id for unit in self._weighed):
            self.allowed_for, self.orders = {foe.id for foe in situation.foes}, ()
            self._weighed = _foremost(situation, waiting)
            if self._nodes > 0 and _is_engaged(situation) and _effort(situation) <= _MOST_EFFORT:
                _adopt(self, self._search(situation))
        return super().next_order(situation, waiting)

    def _search(self, situation: Situation) -> Style:
        units = max(len(situation.view.units) + len(self.memory.hidden_enemies), 8)
        price = units * (1 + _sprawl(situation, self._weighed[0].pos) // _TILES_PER_NODE)
        price *= _effort(situation)
        # While enemies are unseen, some of the budget is kept for when they turn up.
        allowance = self._nodes * (2 if self.memory.hidden_enemies else 3) // 3
        styles = min(
            allowance // (price * _ROLLOUTS_PER_STYLE), _STYLES_PER_UNIT * len(self._weighed)
        )
        planner = Planner(situation, self._weighed, self._planned, self._usual)
        plans = planner.drafts(Priorities())
        if styles < _FEWEST_STYLES:
            self._nodes -= units
            return self._follow(plans[0])
        self._nodes -= styles * price * _ROLLOUTS_PER_STYLE
        # A third are played a unit at a time, which finds moves that are on no short list.
        planned = styles - max(styles // 3, 1)
        field = dict.fromkeys(plans[: (planned + 2) // 3])
        for _ in range(2 * planned):
            if len(field) < planned:
                field[planner.variation(self._priorities(), self._dice)] = None
        field[()] = None  # With no orders it plays as `normal` would.
        whims = [self._improvise(situation) for _ in range(styles - len(field))]
        return self._knockout(situation, [*map(self._follow, field), *whims])

    def _knockout(self, situation: Situation, field: list[Style]) -> Style:
        """Each round is played on fresh guesses, and the better half by total goes through.

        If the turn's work runs out, the best of the last whole round wins.
        """
        totals, stakes = dict.fromkeys(range(len(field)), 0), stakes_in(situation)
        guesser = Guesser(situation)
        while len(totals) > 1:
            for kind in _REPLIERS:
                guess = guesser.guess(self._dice)
                replier = partial(kind, seed=self._dice.below(_SEED_LIMIT), wary=False)
                for number in totals:
                    double = _adopt(self.understudy(), field[number])
                    worth, work = roll_out(guess, double, self._planned, stakes, replier)
                    totals[number] += worth
                    self.memory.work += work
                    if self.memory.work > MOST_WORK:
                        self._nodes = 0
                        return field[next(iter(totals))]
            best = sorted(totals, key=lambda number: -totals[number])[: (len(totals) + 1) // 2]
            totals = {number: totals[number] for number in best}
        return field[next(iter(totals))]

    def _follow(self, plan: TurnPlan) -> Style:
        return Style(self._usual, self._planned, self._dice.below(_SEED_LIMIT), plan)

    def _priorities(self) -> Priorities:
        dice = self._dice
        return Priorities(
            caution=dice.choice((20, 45, 70, 110, 180)),
            suspicion=dice.choice((60, 130, 200, 250)),
            purpose=dice.choice((30, 100, 100, 200)),
            softening=dice.choice((0, 30, 70)),
        )

    def _improvise(self, situation: Situation) -> Style:
        dice, usual = self._dice, self._usual
        weights = usual._replace(
            caution=usual.caution * dice.choice((0, 40, 70, 100, 150, 250)) // 100,
            wariness=usual.wariness * dice.choice((30, 60, 100, 100, 200)) // 100,
            focus=usual.focus * dice.choice((100, 200)) // 100,
            greed=dice.choice((30, 100, 150)),
            drive=usual.drive * dice.choice((30, 100, 100)) // 100,
            whim=dice.choice((10, 80, 160)),
            disorder=dice.choice((0, 50, 100)),
        )
        attacks = situation.foes and not situation.view.setup.map.objectives and not dice.below(3)
        assignments = hunt(situation, situation.squad) if attacks else self._planned
        return Style(weights, assignments, dice.below(_SEED_LIMIT))


def _adopt(bot: PlanFollower, style: Style) -> PlanFollower:
    bot.weights, bot.assignments, bot.orders = style.weights, style.assignments, style.orders
    bot.rng = Rng(style.seed)
    return bot


def _foremost(situation: Situation, units: list[Unit]) -> list[Unit]:
    def gap(unit: Unit) -> int:
        return distance(unit.pos, situation.nearest_trouble(unit.pos))

    return sorted(units, key=gap)[:_MOST_PLANNED]


def _effort(situation: Situation) -> int:
    enemies = (enemy.unit for enemy in (*situation.contacts, *situation.hidden_enemies))
    return max(effort(situation.view.stats(unit)) for unit in (*situation.allies, *enemies))


def _sprawl(situation: Situation, centre: Pos) -> int:
    """Roughly the tiles searched to give every unit its route to a fight, as each rollout must."""
    grid, enemies = situation.view.land.grid, (*situation.contacts, *situation.hidden_enemies)
    units = (*situation.allies, *(enemy.unit for enemy in enemies))
    furthest = max(way(situation, unit, (centre,)) for unit in units)
    return min(2 * furthest**2, grid.width * grid.height)


def _is_engaged(situation: Situation) -> bool:
    """Whether blows could be struck before the next turn. Until then there is little to weigh."""
    return any(
        distance(unit.pos, foe.pos) <= situation.view.stats(unit).move + situation.span(foe)
        for foe, _, _ in (*situation.contacts, *situation.hidden_enemies)
        for unit in situation.squad
    )
