"""A unit's turn before it is committed, and what the rules say it would do."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import NamedTuple

from engine.grid.bitboard import Bits
from engine.grid.position import Facing, Pos, bearing, distance, is_behind
from engine.rules.abilities.ability import Target
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.combat import Blow, blow, is_from_behind
from engine.rules.mechanics.tile_effects import about_to_burn
from engine.rules.model import events as ev
from engine.rules.model.catalog import ATTACKS, Action
from engine.rules.model.commands import Act, Command, Move, Wait
from engine.rules.model.refusal import RefusedError
from engine.rules.model.status import Phase
from engine.rules.model.unit import Stage, Unit, UnitId
from engine.rules.model.world import View
from engine.rules.queries.deduction import suspects
from engine.rules.queries.forecast import Forecast, forecast
from engine.rules.queries.options import Moves, targets

_BLOWS = (*ATTACKS, Action.OVERRUN)


class Plan(NamedTuple):
    unit: Unit
    path: tuple[Pos, ...]
    """Just the unit's own tile, if it stays."""
    action: Action | None = None
    target: Pos | None = None

    @property
    def moves(self) -> bool:
        return len(self.path) > 1

    @property
    def facing(self) -> Facing:
        """As its last step or its action would leave it."""
        if self.target is not None and self.target != self.path[-1]:
            return bearing(self.path[-1], self.target)
        return bearing(*self.path[-2:]) if self.moves else self.unit.facing

    def commands(self) -> list[Command]:
        side, key = self.unit.side, self.unit.id
        commands: list[Command] = [Move(side, key, self.path)] if self.moves else []
        if self.action is not None and self.target is not None:
            commands.append(Act(side, key, self.action, self.target))
        return commands


@dataclass(frozen=True)
class Toll:
    """What any order would cost, and whom."""

    changes: dict[UnitId, int]
    """In hit points."""
    causes: dict[UnitId, list[ev.Cause]]
    kills: list[UnitId]
    unmasked: list[UnitId]
    bursts: Bits
    """The crosses of the mines that burst wide."""
    unseen: Bits


@dataclass(frozen=True)
class Preview(Toll):
    plan: Plan
    landing: tuple[UnitId, Pos] | None
    """Whom a shove, an overrun or a lift would move, and where to."""
    blow: Blow | None
    is_unearned: bool
    """The blow is at the defender's back, but does not count as from behind."""
    burns_next: Bits
    risky: list[Pos]
    """The steps on tiles that may be mined."""


def plan_from(view: View, commands: Sequence[Command]) -> Plan | None:
    """The plan that one unit's commands amount to; None if they order no unit."""
    plan = None
    for command in commands:
        if isinstance(command, Move | Act | Wait):
            unit = view.units[command.unit]
            plan = plan or Plan(unit, command.path if isinstance(command, Move) else (unit.pos,))
            if isinstance(command, Act):
                plan = plan._replace(action=command.action, target=command.target)
    return plan


def toll_of(ahead: Forecast) -> Toll:
    changes: Counter[UnitId] = Counter()
    causes: dict[UnitId, list[ev.Cause]] = {}
    grid, bursts = ahead.view.land.grid, 0
    for event in ahead.events:
        match event:
            case ev.Hurt():
                changes[event.unit] -= event.damage
                causes.setdefault(event.unit, []).append(event.cause)
            case ev.Healed():
                changes[event.unit] += event.amount
            case ev.MineBurst(wide=True):
                bursts |= grid.spread(grid.bit(event.pos))
    kills = [event.unit for event in ahead.events if isinstance(event, ev.Fell)]
    unmasked = [event.unit for event in ahead.events if isinstance(event, ev.Unmasked)]
    return Toll(dict(changes), causes, kills, unmasked, bursts, ahead.unseen)


def preview(view: View, plan: Plan) -> Preview:
    """Raises RefusedError for a plan that the rules would not allow."""
    ahead, terms, is_unearned = forecast(view, *plan.commands()), None, False
    if plan.action in _BLOWS and plan.target is not None:
        after = arrival(view, plan)
        if after and (defender := after.unit_at(plan.target)):
            attacker = after.units[plan.unit.id]
            terms = blow(view.land, attacker, defender)
            at_back = is_behind(defender.pos, defender.facing, attacker.pos)
            is_unearned = at_back and not is_from_behind(view.land, attacker, defender)
    action = dropwhile(lambda event: not isinstance(event, ev.Acted), ahead.events)
    moved = ((e.unit, e.pos) for e in action if isinstance(e, ev.Pushed | ev.Stepped))
    doubtful = 0 if view.stats(plan.unit).flies else suspects(view)
    return Preview(
        **vars(toll_of(ahead)),
        plan=plan,
        landing=next(moved, None),
        blow=terms,
        is_unearned=is_unearned,
        burns_next=about_to_burn(ahead.view) if plan.action is Action.FIRE else 0,
        risky=[pos for pos in plan.path[1:] if view.land.grid.has(doubtful, pos)],
    )


def would_lie_in_wait(view: View, unit: Unit) -> bool:
    return view.land.tuning.lie_in_wait and view.stats(unit).is_armed


def arrival(view: View, plan: Plan) -> View | None:
    """The view once the unit has walked its path; None if it could then do nothing."""
    after = forecast(view, *Plan(plan.unit, plan.path).commands()).view if plan.moves else view
    unit = after.units.get(plan.unit.id)
    goes_on = after.status.phase is Phase.BATTLE and after.status.side == plan.unit.side
    return after if goes_on and unit and unit.stage is not Stage.DONE else None


def aims(view: View, plan: Plan) -> dict[Action, list[Pos]]:
    """What the unit could aim each of its actions at, from the end of its path."""
    after, actions = arrival(view, plan), view.stats(plan.unit).actions
    if after is None:
        return {action: [] for action in actions}
    return {action: targets(after, after.units[plan.unit.id], action) for action in actions}


def natural_action(view: View, unit: Unit, other: Unit) -> Action | None:
    """What clicking on another unit means: an attack on an enemy, or healing for a hurt ally."""
    is_enemy = view.team_of(other) != view.team_of(unit)
    for action in view.stats(unit).actions if other.id != unit.id else ():
        ability = ABILITIES[action]
        is_attack = action in ATTACKS or ability.target is Target.ENEMY
        is_meant = is_attack if is_enemy else ability.target is Target.ALLY
        # A click on a friend chooses it, and never spends a limited trick.
        if is_meant and not ability.uses and ability.check(view, unit, other.pos) is None:
            return action
    return None


def has_chance(view: View, unit: Unit) -> bool:
    """Whether a unit can still move, or could attack or heal from where it is."""
    if unit.stage is not Stage.MOVED:
        return unit.stage is Stage.READY
    return has_target(view, unit)


def has_target(view: View, unit: Unit) -> bool:
    return any(
        (action := natural_action(view, unit, other)) is not None
        and other.pos in targets(view, unit, action)
        for other in view.units.values()
    )


def wary_facing(view: View, unit: Unit, pos: Pos, otherwise: Facing) -> Facing:
    """Towards the nearest enemy in sight, or else the nearest that was seen in the last round."""
    markers, now = view.sight.markers.values(), view.status.round
    foes = view.enemies(view.team_of(unit)) or [m.unit for m in markers if now - m.round <= 1]
    places = sorted((distance(pos, foe.pos), foe.pos) for foe in foes if foe.pos != pos)
    return bearing(pos, places[0][1]) if places else otherwise


def is_safe(view: View, outcome: Preview) -> bool:
    """It risks no mine or fire, hurts no friend, and does not cost the unit its life."""
    unit, team = outcome.plan.unit, view.team_of(outcome.plan.unit)
    hurt = [view.units[key] for key, change in outcome.changes.items() if change < 0]
    return not (
        outcome.risky
        or unit.id in outcome.kills
        or any(other.id != unit.id and view.team_of(other) == team for other in hurt)
        or not {ev.Cause.REPLY}.issuperset(outcome.causes.get(unit.id, ()))
        or not view.chart.flags.keys().isdisjoint(outcome.plan.path[1:])
        or view.land.grid.has(about_to_burn(view), outcome.plan.path[-1])
    )


def best_approach(view: View, unit: Unit, other: Unit) -> Plan | None:
    """The best tile from which to attack or heal a unit, if there is any."""
    action, land = natural_action(view, unit, other), view.land
    paths: list[tuple[Pos, ...]] = [(unit.pos,)]
    if action is not None and unit.stage is Stage.READY:
        moves = Moves(view, unit)
        for pos in land.grid.positions(moves.stops):
            if ABILITIES[action].in_range(land, view.stats(unit), pos, other.pos):
                paths += filter(None, [moves.path(pos)])
                paths += moves.charges(pos) if view.stats(unit).charge else ()
    previews = []
    for path in paths if action is not None else ():
        try:
            previews.append(preview(view, Plan(unit, path, action, other.pos)))
        except RefusedError:
            continue
    return max(previews, key=lambda each: _merit(view, each)).plan if previews else None


def _merit(view: View, outcome: Preview) -> tuple[int, ...]:
    """Safe ground first, then harm done, harm taken, staying put, cover and the shorter walk."""
    path, ours, theirs = outcome.plan.path, 0, 0
    for key, change in outcome.changes.items():
        unit = view.units[key]
        if view.team_of(unit) == view.team:
            ours += change
        else:
            theirs += min(-change, unit.hp)
    hazards = len(outcome.risky) + sum(pos in view.chart.flags for pos in path[1:])
    cover = view.land.terrain(path[-1]).cover
    return -hazards, theirs, ours, len(path) == 1, cover, -len(path)
