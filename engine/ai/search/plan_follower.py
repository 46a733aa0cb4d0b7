"""Carrying out a plan for as long as it still fits the board."""

from copy import copy

from engine.ai.abilities.scorer import ScoredAction
from engine.ai.bots.personalities import NormalBot
from engine.ai.evaluate.choices import Choice
from engine.ai.evaluate.situation import Situation
from engine.ai.search.planner import TurnPlan
from engine.rules.model.commands import Act, Move
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Side, Unit, UnitId
from engine.rules.queries.checks import refusal


class PlanFollower(NormalBot):
    """With no plan, or once a new enemy has turned up, it plays as `normal` does."""

    def __init__(self, side: Side, seed: int) -> None:
        super().__init__(side, seed)
        self.orders: TurnPlan = ()
        self.allowed_for: set[UnitId] = set()
        """The enemies that were in sight when the plan was made."""

    def next_order(self, situation: Situation, waiting: list[Unit]) -> tuple[Unit, Choice]:
        if self.is_surprised(situation):
            self.orders = ()
        due = {unit.id: unit for unit in waiting}
        for order in self.orders:
            if unit := due.get(order.unit.id):
                if self._still_fits(situation, unit, order.choice):
                    return unit, order.choice
                return super().next_order(situation, [unit])
        return super().next_order(situation, waiting)

    def understudy(self) -> "PlanFollower":
        """A bot that can play on from the middle of this turn without disturbing this one."""
        double = PlanFollower(self.side, 0)
        double.memory, double.allowed_for = copy(self.memory), self.allowed_for
        double._round, double._settled = self._round, set(self._settled)
        return double

    def is_surprised(self, situation: Situation) -> bool:
        return any(foe.id not in self.allowed_for for foe in situation.foes)

    def _still_fits(self, situation: Situation, unit: Unit, choice: Choice) -> bool:
        path, act, view = choice.walk.path, choice.act, situation.view
        if len(path) == 1:
            why_not = act and refusal(view, Act(self.side, unit.id, act.action, act.target))
            return why_not in (None, Refusal.NO_MINE_MARKED)
        return not refusal(view, Move(self.side, unit.id, path))

    def pick(
        self, situation: Situation, unit: Unit, acts: list[ScoredAction]
    ) -> ScoredAction | None:
        if not self.is_surprised(situation):
            for order in self.orders:
                if order.unit.id == unit.id and (meant := order.choice.act):
                    for act in acts:
                        if (act.action, act.target) == (meant.action, meant.target):
                            return act
        return super().pick(situation, unit, acts)
