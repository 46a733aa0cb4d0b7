"""The input machine: idle, then a path, then a target. Nothing is sent until the last click."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from engine.grid.position import Facing, Pos, bearing, distance
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Command, Move, Wait
from engine.rules.model.refusal import Refusal, RefusedError
from engine.rules.model.unit import Side, Stage, Unit, UnitId
from engine.rules.model.world import View
from engine.rules.queries.checks import check_path, check_steps, refusal
from engine.rules.queries.deduction import known_hostile
from engine.rules.queries.options import Moves
from engine.ui.battle.orders import plans
from engine.ui.battle.orders.plans import Plan, Preview
from engine.ui.shell.settings import Settings


class Step(Enum):
    IDLE = auto()
    PATH = auto()
    """A unit is chosen, and hovering draws its path."""
    CHOICE = auto()
    """Its ghost stands at the path's end, to move, act or wait."""
    TARGET = auto()
    FACING = auto()


class OrderInput:
    """One side's turn. Methods raise RefusedError when the player asks for what cannot be."""

    def __init__(
        self, view: View, side: Side, send: Callable[[Command], None], settings: Settings
    ) -> None:
        self.view = view
        self.side = side
        self.step = Step.IDLE
        self.plan: Plan | None = None
        self.preview: Preview | None = None
        """Of the plan, or of what a click under the cursor would make it."""
        self.moves: Moves | None = None
        self.aims: dict[Action, list[Pos]] = {}
        self.facing = Facing.NORTH
        self.is_offered = False
        """The unit was chosen for the player, who has not yet taken it up."""
        self._send = send
        self._settings = settings
        self._hovered: Pos | None = None
        self._has_backed_out = False
        """After a step back, a click on a unit only proposes, as the player may be comparing."""
        self._walker: UnitId | None = None
        self._follow_up: Command | None = None
        self._known: frozenset[UnitId] = frozenset()

    @property
    def is_quick(self) -> bool:
        return self._settings.quick_orders

    @property
    def has_choice(self) -> bool:
        """There is more to choose from than waiting."""
        return bool(self.plan and self.plan.moves) or any(self.aims.values())

    def parting_facing(self, unit: Unit, pos: Pos, facing: Facing) -> Facing:
        """How the turn's end would leave a unit that has moved and not acted."""
        return plans.wary_facing(self.view, unit, pos, facing) if self.is_quick else facing

    def final_facing(self, plan: Plan) -> Facing:
        if self.step is Step.FACING:
            return self.facing
        if plan.moves and plan.action is None:
            return self.parting_facing(plan.unit, plan.path[-1], plan.facing)
        return plan.facing

    def foes(self) -> set[Pos]:
        """Where the enemies in sight stand."""
        return {foe.pos for foe in self.view.enemies(self.view.setup.teams[self.side])}

    def idle_units(self) -> list[Unit]:
        own = (unit for unit in self.view.units.values() if unit.side == self.side)
        return [unit for unit in own if plans.has_chance(self.view, unit)]

    def select(self, unit: Unit) -> None:
        if unit.stage is Stage.DONE:
            raise RefusedError(Refusal.ALREADY_DONE)
        self.moves = Moves(self.view, unit) if unit.stage is Stage.READY else None
        self._enter(Step.PATH if self.moves else Step.CHOICE, Plan(unit, (unit.pos,)))
        self._skip_empty_choice()

    def offer(self, unit: Unit) -> None:
        self.select(unit)
        self.is_offered = True

    def adopt(self, plan: Plan) -> None:
        """Lays out a whole plan, one click short of being committed."""
        self.select(plan.unit)
        self._enter(Step.CHOICE if plan.action is None else Step.TARGET, plan)
        self._skip_empty_choice()

    def hover(self, pos: Pos | None) -> None:
        if self.plan is None or pos == self._hovered:
            return
        self._hovered = pos
        other = None if pos is None else self.view.unit_at(pos)
        if self.step is Step.PATH and pos is not None:
            self.plan = self.plan._replace(path=self._drawn(self.plan, pos))
        if self.step is Step.FACING and pos is not None:
            end = self.plan.path[-1]
            self.facing = self._default_facing(self.plan) if pos == end else bearing(end, pos)
        if self.step is Step.TARGET and self.plan.action is not None:
            # Passing over other tiles on the way to confirm a target does not lose it.
            aimed = pos in self.aims[self.plan.action]
            self.plan = self.plan._replace(target=pos) if aimed else self.plan
        self.preview = None
        with suppress(RefusedError):
            self.preview = plans.preview(self.view, (other and self._against(other)) or self.plan)

    def click(self, pos: Pos) -> None:
        self.hover(pos)
        plan, other = self.plan, self.view.unit_at(pos)
        if plan and self.step is Step.TARGET:
            self._commit(plans.preview(self.view, plan._replace(target=pos)).plan.commands())
        elif plan and self.step is Step.FACING:
            self._face(plan, pos)
        elif other and self._takes_up(other):
            self.select(other)
        elif plan and other and (proposal := self._against(other)):
            is_laid_out = self.step is Step.CHOICE and proposal.path == plan.path
            if (is_laid_out or self._needs_no_confirming(proposal)) and not self._has_backed_out:
                self._commit(proposal.commands())
            else:
                self._enter(Step.TARGET, proposal)
        elif other and other.side == self.side and not (plan and other.id == plan.unit.id):
            self.select(other)
        elif plan:
            self._place(plan, pos, other)

    def choose(self, action: Action) -> None:
        if self.plan and self.aims.get(action):
            self._enter(Step.TARGET, Plan(self.plan.unit, self.plan.path, action))

    def choose_facing(self) -> None:
        if plan := self.plan:
            self.facing = self._default_facing(plan)
            self._enter(Step.FACING, Plan(plan.unit, plan.path))

    def move(self) -> None:
        """Commits the path alone. The unit keeps its action."""
        if self.plan and self.plan.moves:
            self._commit(Plan(self.plan.unit, self.plan.path).commands())

    def wait(self) -> None:
        if plan := self.plan:
            self._commit([*plan.commands(), Wait(self.side, plan.unit.id, self.facing)])

    def back(self) -> bool:
        """Steps back one stage. False if there was none."""
        plan = self.plan
        if plan is None:
            return False
        if self.step in (Step.TARGET, Step.FACING) and self.has_choice:
            self._enter(Step.CHOICE, Plan(plan.unit, plan.path))
        elif self.step is not Step.PATH and self.moves:
            self._enter(Step.PATH, Plan(plan.unit, plan.path))
        else:
            self.reset()
        self._has_backed_out = True
        return True

    def reset(self) -> None:
        self.step, self.plan, self.preview, self.moves, self.aims = Step.IDLE, None, None, None, {}
        self.is_offered = False

    def resume(self) -> bool:
        """Carries on once a move has been shown. True if a new enemy cancelled its action."""
        unit = None if self._walker is None else self.view.units.get(self._walker)
        follow_up, self._walker, self._follow_up = self._follow_up, None, None
        if unit is None or unit.stage is not Stage.MOVED:
            return False
        surprised = bool(self.view.sight.seen - self._known)
        if follow_up and not surprised and refusal(self.view, follow_up) is None:
            self._send(follow_up)
        elif follow_up or plans.has_chance(self.view, unit):
            self.select(unit)
        return surprised and follow_up is not None

    def _enter(self, step: Step, plan: Plan) -> None:
        self.preview = plans.preview(self.view, plan)
        self.step, self.plan, self._hovered = step, plan, None
        self._has_backed_out = self.is_offered = False
        self.aims = {} if step is Step.PATH else plans.aims(self.view, plan)

    def _skip_empty_choice(self) -> None:
        if self.step is Step.CHOICE and not self.has_choice:
            self.choose_facing()

    def _default_facing(self, plan: Plan) -> Facing:
        return plans.wary_facing(self.view, plan.unit, plan.path[-1], plan.facing)

    def _face(self, plan: Plan, pos: Pos) -> None:
        """A player who never asked to wait means something else by a tile further off."""
        if self.has_choice or distance(pos, plan.path[-1]) <= 1:
            self.wait()
        else:
            self.back()
            self.click(pos)

    def _takes_up(self, unit: Unit) -> bool:
        """While one is only offered, a click on any unit that is ready chooses it."""
        return self.is_offered and unit.side == self.side and unit.stage is Stage.READY

    def _needs_no_confirming(self, plan: Plan) -> bool:
        return self.is_quick and plans.is_safe(self.view, plans.preview(self.view, plan))

    def _against(self, other: Unit) -> Plan | None:
        """The plan that a click on a unit stands for, if it stands for one."""
        plan = self.plan
        if plan is None or self.step not in (Step.PATH, Step.CHOICE) or self._takes_up(other):
            return None
        action = plans.natural_action(self.view, plan.unit, other)
        if action is not None and other.pos in self.aims.get(action, ()):
            return Plan(plan.unit, plan.path, action, other.pos)
        return plans.best_approach(self.view, plan.unit, other)

    def _drawn(self, plan: Plan, pos: Pos) -> tuple[Pos, ...]:
        """Retracing shortens the path, a step extends it, and anything else asks the router."""
        view, path = self.view, plan.path
        if pos in path:
            return path[: path.index(pos) + 1]
        shunned = {*view.chart.flags, *known_hostile(view)}
        extends = distance(path[-1], pos) == 1 and shunned.isdisjoint(path[1:])
        if extends and check_steps(view, plan.unit, (*path, pos)) is None:
            return (*path, pos)
        return (self.moves and self.moves.path(pos)) or path[:1]

    def _place(self, plan: Plan, pos: Pos, other: Unit | None) -> None:
        if self.step is Step.CHOICE and pos == plan.path[-1]:
            return self.move() if plan.moves else self.choose_facing()
        if other and other.id != plan.unit.id:
            is_ally = self.view.team_of(other) == self.view.team
            raise RefusedError(Refusal.OCCUPIED if is_ally else Refusal.OUT_OF_RANGE)
        if self.moves is None:
            return self.reset()
        path = plan.path if plan.path[-1] == pos else self.moves.path(pos)
        if path is None:
            can_stand = self.view.land.can_stand(self.view.land.stats(plan.unit), pos)
            raise RefusedError(Refusal.TOO_FAR if can_stand else Refusal.IMPASSABLE)
        if len(path) > 1 and (reason := check_path(self.view, plan.unit, path)):
            raise RefusedError(reason)
        is_first_choice = self.step is Step.PATH and not self._has_backed_out
        self._enter(Step.CHOICE, walk := Plan(plan.unit, path))
        if walk.moves and is_first_choice and self._needs_no_confirming(walk):
            after = plans.arrival(self.view, walk)
            if after and not plans.has_target(after, after.units[plan.unit.id]):
                return self.move()
        return self._skip_empty_choice()

    def _commit(self, commands: list[Command]) -> None:
        self._walker = commands[0].unit if isinstance(commands[0], Move) else None
        self._follow_up = commands[1] if len(commands) > 1 else None
        self._known = self.view.sight.seen
        self.reset()
        self._send(commands[0])
