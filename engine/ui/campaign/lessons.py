"""Which lesson to show. It follows from the match as it stands, so the player may do anything."""

from collections.abc import Sequence

from engine.content.campaign.mission_file import PLAYER
from engine.content.campaign.story import LEAD_INS, Exercise, Lesson
from engine.grid.bitboard import RING
from engine.play.record import Record
from engine.rules.abilities.ability import Target
from engine.rules.abilities.powers import is_power_ready
from engine.rules.abilities.table import ABILITIES, actions_by_name
from engine.rules.model import commands as cmd
from engine.rules.model import events as ev
from engine.rules.model.status import Phase
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.rules.queries.deduction import suspects
from engine.rules.queries.options import Moves, targets
from engine.ui.battle.orders import plans
from engine.ui.battle.orders.order_input import OrderInput, Step

_Given = list[tuple[int, cmd.Command]]
"""The player's commands, each with its round."""


def due(
    record: Record, view: View, orders: OrderInput | None, heeded: set[Lesson]
) -> Lesson | None:
    """`heeded` holds the lessons that were done without a command."""
    given = _given(record)
    lead_in: list[Lesson] = []
    for lesson in record.story.lessons if record.story else ():
        if lesson.deed in LEAD_INS:
            lead_in.append(lesson)
            continue
        if lesson not in heeded and not _is_done(lesson, given) and _is_possible(lesson, view):
            return next((step for step in lead_in if not _is_held(step, orders)), lesson)
        lead_in = []
    return None


def _given(record: Record) -> _Given:
    given, now = [], 1
    for entry in record.entries:
        if entry.command.side == PLAYER:
            given.append((now, entry.command))
        now = max([now, *(e.round for e in entry.events if isinstance(e, ev.TurnBegan))])
    return given


def _is_done(lesson: Lesson, given: _Given) -> bool:
    return any(_does(lesson, command) for when, command in given if lesson.round in (0, when))


def _does(lesson: Lesson, command: cmd.Command) -> bool:
    match command:
        case cmd.Move() | cmd.Act() | cmd.Wait() if lesson.unit not in (None, command.unit):
            return False
        case cmd.Move():
            return lesson.deed == Exercise.MOVE and lesson.tile in (None, command.path[-1])
        case cmd.Act():
            return lesson.deed == command.action.name.lower()
        case cmd.Flag():
            return lesson.deed == Exercise.FLAG and lesson.tile in (None, command.pos)
        case cmd.Wait():
            return lesson.deed == Exercise.WAIT
        case cmd.NameBlaze():
            return lesson.deed == Exercise.BLAZE
        case cmd.UsePower():
            return lesson.deed == Exercise.POWER
        case cmd.Deploy():
            return lesson.deed == Exercise.DEPLOY
    return lesson.deed == Exercise.END and isinstance(command, cmd.EndTurn)


def _is_held(step: Lesson, orders: OrderInput | None) -> bool:
    plan = orders.plan if orders and not orders.is_offered else None
    if orders is None or plan is None or step.unit not in (None, plan.unit.id):
        return False
    if step.deed == Exercise.SELECT:
        return True
    if step.target is not None:
        aimed = None if plan.target is None else orders.view.unit_at(plan.target)
        return aimed is not None and aimed.id == step.target
    return orders.step is not Step.PATH and step.tile in (None, plan.path[-1])


def _is_possible(lesson: Lesson, view: View) -> bool:
    if view.status.phase is Phase.DEPLOY or lesson.deed == Exercise.DEPLOY:
        return view.status.phase is Phase.DEPLOY and lesson.deed == Exercise.DEPLOY
    target = None if lesson.target is None else view.units.get(lesson.target)
    if lesson.round not in (0, view.status.round) or (lesson.target is not None and not target):
        return False
    if lesson.deed == Exercise.FLAG:
        return _can_flag(lesson, view)
    if lesson.deed == Exercise.BLAZE:
        return view.status.blaze_namer == PLAYER
    if lesson.deed == Exercise.POWER:
        return is_power_ready(view, PLAYER)
    if lesson.deed in (Exercise.END, Exercise.DANGER):
        return True
    return any(
        _is_able(lesson, view, unit, target)
        for unit in view.units.values()
        if unit.side == PLAYER and lesson.unit in (None, unit.id)
    )


def _can_flag(lesson: Lesson, view: View) -> bool:
    """Only while the tile is in doubt, and a number has something to say about it."""
    grid, doubtful = view.land.grid, suspects(view)
    tiles: Sequence[int] = [*grid.positions(doubtful)] if lesson.tile is None else [lesson.tile]
    return any(
        grid.has(doubtful, pos) and any(map(view.chart.number, grid.around(pos, RING)))
        for pos in tiles
    )


def _is_able(lesson: Lesson, view: View, unit: Unit, target: Unit | None) -> bool:
    if lesson.deed == Exercise.MOVE:
        if unit.stage is not Stage.READY or lesson.tile is None:
            return unit.stage is Stage.READY
        path = Moves(view, unit).path(lesson.tile)
        return path is not None and not suspects(view) & view.land.grid.bits(path[1:])
    if unit.stage is Stage.DONE or lesson.deed == Exercise.WAIT:
        return unit.stage is not Stage.DONE
    action = actions_by_name().get(lesson.deed)
    if action is None or action not in view.stats(unit).actions:
        return False
    if target is None and ABILITIES[action].target is Target.TILE:
        return True
    if target and target.pos in targets(view, unit, action):
        return True
    others = [target] if target else view.units.values()
    return any(plans.best_approach(view, unit, other) for other in others)
