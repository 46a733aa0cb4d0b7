"""Whether a command is legal. Only a view is consulted, so nothing hidden can cause a refusal."""

from itertools import pairwise

from engine.grid.position import Pos
from engine.rules.abilities.powers import power_refusal
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.blaze import is_decided
from engine.rules.model.catalog import Action
from engine.rules.model.commands import (
    ORDERS,
    Act,
    Claim,
    Command,
    Deploy,
    Flag,
    Move,
    NameBlaze,
    Resign,
    Undo,
    UsePower,
    Wait,
)
from engine.rules.model.refusal import Refusal
from engine.rules.model.status import Phase
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View

_IN_ANY_TURN = (Resign, Flag, Deploy)


def refusal(view: View, command: Command) -> Refusal | None:
    """Why the rules would turn a command down, or None if they would carry it out."""
    status, side = view.status, command.side
    if status.phase is Phase.OVER:
        return Refusal.MATCH_OVER
    if not 0 <= side < len(status.playing) or not status.playing[side]:
        return Refusal.NOT_PLAYING
    if side == status.side and status.phase is Phase.BATTLE and isinstance(command, ORDERS):
        return _check_order(view, command)
    if isinstance(command, _IN_ANY_TURN):
        return _check_aside(view, command)
    if status.phase is Phase.DEPLOY:
        return Refusal.STILL_DEPLOYING
    if side != status.side:
        return Refusal.NOT_YOUR_TURN
    return _check_decision(view, command)


def _check_decision(view: View, command: Command) -> Refusal | None:
    """What a side decides in its turn, besides its units' orders."""
    match command:
        case Undo() if not view.checkpoints:
            return Refusal.NOTHING_TO_UNDO if view.setup.undo else Refusal.UNDO_IS_OFF
        case NameBlaze() if view.status.blaze_namer != command.side:
            return Refusal.NOT_YOURS_TO_NAME
        case NameBlaze(beacon=pos) if pos == view.status.blaze or pos not in view.setup.map.beacons:
            return Refusal.NOT_ANOTHER_BEACON
        case UsePower():
            return power_refusal(view, command)
        case Claim() if not is_decided(view):
            return Refusal.STILL_OPEN
    return None


def _check_aside(view: View, command: Resign | Flag | Deploy) -> Refusal | None:
    if isinstance(command, Flag):
        return _check_flag(view, command)
    return _check_deploy(view, command) if isinstance(command, Deploy) else None


def _check_flag(view: View, flag: Flag) -> Refusal | None:
    if flag.pos not in view.land.grid:
        return Refusal.OFF_MAP
    if flag.planted == (flag.pos in view.chart.flags):
        return Refusal.ALREADY_FLAGGED if flag.planted else Refusal.NOT_FLAGGED
    return None


def _check_deploy(view: View, deploy: Deploy) -> Refusal | None:
    if view.status.fielded[deploy.side]:
        return Refusal.ALREADY_DEPLOYED
    camp, classes = view.setup.map.camps[deploy.side], view.land.classes
    if not camp.posts and not deploy.placements:
        return Refusal.EMPTY_SQUAD
    if len(deploy.placements) > len(view.setup.free_ids(deploy.side)):
        return Refusal.SQUAD_TOO_LARGE
    taken = {post.pos for post in camp.posts}
    for spot in deploy.placements:
        if spot.kind not in classes or not classes[spot.kind].price:
            return Refusal.NOT_FOR_HIRE
        if spot.pos not in camp.zone:
            return Refusal.OUTSIDE_ZONE
        if not view.land.can_stand(classes[spot.kind], spot.pos):
            return Refusal.IMPASSABLE
        if spot.pos in taken:
            return Refusal.OCCUPIED
        taken.add(spot.pos)
    price = sum(classes[spot.kind].price for spot in deploy.placements)
    return Refusal.OVER_BUDGET if price > camp.budget else None


def _check_order(view: View, order: Move | Act | Wait) -> Refusal | None:
    unit = view.units.get(order.unit)
    if unit is None or unit.side != order.side:
        return Refusal.NOT_YOUR_UNIT
    if unit.stage is Stage.DONE:
        return Refusal.ALREADY_DONE
    if isinstance(order, Move):
        moved = unit.stage is Stage.MOVED
        return Refusal.ALREADY_MOVED if moved else check_path(view, unit, order.path)
    return check_action(view, unit, order.action, order.target) if isinstance(order, Act) else None


def check_path(view: View, unit: Unit, path: tuple[Pos, ...]) -> Refusal | None:
    if problem := check_steps(view, unit, path):
        return problem
    if not view.land.can_stand(view.land.stats(unit), path[-1]):
        return Refusal.IMPASSABLE
    return Refusal.OCCUPIED if view.unit_at(path[-1]) else None


def check_steps(view: View, unit: Unit, path: tuple[Pos, ...]) -> Refusal | None:
    """Whether a unit could walk a path, though perhaps not stop at its end."""
    stats = view.land.stats(unit)
    grid, footing = view.land.grid, view.land.footing(stats)
    if len(path) < 2 or path[0] != unit.pos or len(set(path)) < len(path):
        return Refusal.BROKEN_PATH
    enemies = view.enemies_on(path, view.team_of(unit))
    spent = 0
    for here, there in pairwise(path):
        if there not in grid.neighbours(here):
            return Refusal.BROKEN_PATH if there in grid else Refusal.OFF_MAP
        cost = footing.step_cost(here, there)
        if cost is None:
            return Refusal.TOO_STEEP if footing.costs[grid.index(there)] else Refusal.IMPASSABLE
        if there in enemies:
            return Refusal.ENEMY_IN_THE_WAY
        spent += cost
    return Refusal.TOO_FAR if spent > stats.move else None


def check_action(view: View, unit: Unit, action: Action, target: Pos) -> Refusal | None:
    stats = view.land.stats(unit)
    if action not in stats.actions:
        return Refusal.NO_SUCH_ACTION
    if target not in view.land.grid:
        return Refusal.OFF_MAP
    ability = ABILITIES[action]
    if not ability.in_range(view.land, stats, unit.pos, target):
        return Refusal.OUT_OF_RANGE
    return ability.aim_refusal(view, unit, target)
