"""The enemy in a mission. It follows each unit's orders, so that a player can learn its ways.

It remembers nothing and leaves nothing to chance: the same view always gets the same command, also
after a load or a rewind. Stored winning lines, users' too, depend on that, so it borrows no
judgement from the other bots, and what it chooses must not change.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.ai.bot import Bot
from engine.grid.position import Pos, bearing, distance
from engine.grid.reach import Reach, flood
from engine.rules.abilities.heal import healing
from engine.rules.mechanics.combat import blow, reply_damage
from engine.rules.mechanics.movement import straight_run
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action, UnitClass
from engine.rules.model.commands import Act, Command, EndTurn, Move, Wait
from engine.rules.model.gamemap import Orders, Post
from engine.rules.model.land import Land
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.rules.queries.forecast import forecast
from engine.rules.queries.options import Moves, targets

_WOUND, _KILL, _REPLY, _HEALING, _SHELTER = 10, 60, 4, 8, 2
_LOST = 1 << 20
_VALUED = Action.STRIKE, Action.BLAST, Action.SHOVE, Action.HEAL


class _Option(NamedTuple):
    worth: int
    path: tuple[Pos, ...]
    act: Act


class Garrison(Bot):
    def choose(self, view: View) -> Command:
        posts, foes = view.setup.posts(), view.enemies(view.setup.teams[self.side])
        squad = [u for u in view.units.values() if u.side == self.side and u.stage != Stage.DONE]
        for unit in sorted(squad, key=lambda unit: unit.stage is Stage.READY):
            post = posts.get(unit.id) or Post(unit.kind, unit.pos, unit.facing, orders=Orders.HUNT)
            if command := _order(view, unit, post, foes):
                return command
        for unit in squad:
            if foes and unit.stage is Stage.MOVED:
                nearest = min(foes, key=lambda foe: distance(foe.pos, unit.pos))
                if (facing := bearing(unit.pos, nearest.pos)) is not unit.facing:
                    return Wait(self.side, unit.id, facing)
        return EndTurn(self.side)


def _order(view: View, unit: Unit, post: Post, foes: list[Unit]) -> Command | None:
    rooted = unit.stage is not Stage.READY or post.orders is Orders.HOLD
    moves = None if rooted else Moves(view, unit)
    if moves and post.orders is Orders.RUN and (run := _advance(view, unit, post, moves)):
        return run
    plans = _plans(view, unit, foes, None if post.orders is Orders.RUN else moves)
    if best := max(plans, key=lambda plan: plan.worth, default=None):
        return Move(unit.side, unit.id, best.path) if len(best.path) > 1 else best.act
    at_ease = unit.pos == post.pos and unit.hp >= (post.hp or view.stats(unit).hp)
    if not moves or (post.orders is Orders.GUARD and at_ease):
        return None
    return _advance(view, unit, post, moves)


def _plans(view: View, unit: Unit, foes: list[Unit], moves: Moves | None) -> Iterator[_Option]:
    """The best use of each action that does some good, from here and after each move."""
    land, stats = view.land, view.stats(unit)
    marks = [other.pos for other in (view.units.values() if stats.heal else foes)]
    span = stats.reach[1] + stats.height_reach + stats.splash
    # Nothing that is aimed further than this from a mark is worth anything.
    telling = {*marks, *(pos for mark in marks for pos in land.grid.neighbours(mark))}
    paths: list[tuple[Pos, ...]] = [(unit.pos,)]
    for stop in land.grid.positions(moves.stops) if moves else ():
        if moves and any(distance(stop, mark) <= span for mark in marks):
            paths += [moves.path(stop) or (), *(moves.charges(stop) if stats.charge else ())]
    best: dict[tuple[Pos, bool], list[tuple[int, Act]]] = {}
    for path in filter(None, paths):
        there = replace(unit, pos=path[-1], run=straight_run(path) or unit.run)
        if (stance := (there.pos, there.run >= land.tuning.charge_run)) not in best:
            best[stance] = list(_best_acts(view.copy(), there, telling, span))
        ground = _SHELTER * (land.terrain(there.pos).cover + land.height(there.pos)) - len(path)
        yield from (_Option(4 * worth + ground, path, act) for worth, act in best[stance])


def _best_acts(view: View, unit: Unit, telling: set[Pos], span: int) -> Iterator[tuple[int, Act]]:
    """For a unit as it would be after its move, which this puts into the view."""
    view.units[unit.id] = unit
    for action in filter(_VALUED.__contains__, view.stats(unit).actions):
        worth_of: Callable[[Pos], int] = partial(_worth, view, unit, action)
        if action is Action.BLAST:
            worth_of = _blasts(view, unit, span).__getitem__
        aims = filter(telling.__contains__, targets(view, unit, action))
        target = max(aims, key=worth_of, default=None)
        if target is not None and (worth := worth_of(target)) > 0:
            yield worth, Act(unit.side, unit.id, action, target)


def _blasts(view: View, unit: Unit, span: int) -> Counter[Pos]:
    """The worth of a blast on each tile."""
    worths: Counter[Pos] = Counter()
    for one in view.units.values():
        if distance(one.pos, unit.pos) <= span:
            toll = _toll(view, unit, one, blow(view.land, unit, one).damage)
            for pos in (one.pos, *view.land.grid.neighbours(one.pos)):
                worths[pos] += toll
    return worths


def _worth(view: View, unit: Unit, action: Action, target: Pos) -> int:
    land, other = view.land, view.unit_at(target)
    match action:
        case Action.STRIKE if other:
            damage = blow(land, unit, other).damage
            reply = reply_damage(land, other, unit) if damage < other.hp else 0
            return max(_toll(view, unit, other, damage) - _REPLY * reply, 1)
        case Action.SHOVE if other and view.team_of(other) != view.team_of(unit):
            act = Act(unit.side, unit.id, action, target)
            hurts = (e for e in forecast(view, act).events if isinstance(e, ev.Hurt))
            return sum(_toll(view, unit, view.units[e.unit], e.damage) for e in hurts)
        case Action.HEAL if other:
            return _HEALING * healing(view, unit, other)
    return 0


def _toll(view: View, unit: Unit, victim: Unit, damage: int) -> int:
    toll = _WOUND * min(damage, victim.hp) + _KILL * (damage >= victim.hp)
    return -toll if view.team_of(victim) == view.team_of(unit) else toll


def _advance(view: View, unit: Unit, post: Post, moves: Moves) -> Move | None:
    """As far towards its goal as the unit can get, unless that is no nearer."""
    route = post.route
    goals = (route[(view.status.round - 1) % len(route)],) if route else _quarry(view, unit)
    ways = _ways(view.land, view.land.stats(unit), goals)

    def left(pos: Pos) -> int:
        return _LOST if (cost := ways.cost(pos)) is None else cost

    stop = min(view.land.grid.positions(moves.stops), key=left, default=unit.pos)
    path = moves.path(stop) if left(stop) < left(unit.pos) else None
    return Move(unit.side, unit.id, path) if path else None


def _quarry(view: View, unit: Unit) -> tuple[Pos, ...]:
    """The enemies in sight, or where they were last seen, or what they want, or their camp."""
    setup, team = view.setup, view.team_of(unit)
    camps = (camp for side, camp in enumerate(setup.map.camps) if setup.teams[side] != team)
    homes = [pos for camp in camps for pos in (*camp.zone, *(post.pos for post in camp.posts))]
    trails = (marker.unit.pos for marker in view.sight.markers.values())
    leads = (
        [foe.pos for foe in view.enemies(team)]
        or [pos for pos in trails if not view.sees(pos)]
        or [pos for aim in setup.map.objectives for pos in aim.tiles]
        or [pos for pos in homes if not view.sees(pos)]
    )
    return tuple(sorted(leads))


@lru_cache(maxsize=64)
def _ways(land: Land, stats: UnitClass, goals: tuple[Pos, ...]) -> Reach:
    return flood(land.footing(stats), land.grid.bits(goals))
