"""Walking a path: sight opens step by step, and an ambush or a mine cuts the walk short."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from engine.grid.position import Pos, bearing
from engine.rules.mechanics.ambush import spring, unseen_watchers
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import read_around
from engine.rules.mechanics.mines import tread
from engine.rules.mechanics.vision import in_sight, relocate
from engine.rules.model import events as ev
from engine.rules.model.commands import Move
from engine.rules.model.unit import Stage, Unit, UnitId


def walk(ledger: Ledger, move: Move) -> None:
    state, key = ledger.state, move.unit
    team = state.setup.teams[move.side]
    enemies = state.enemies_on(move.path, team)
    watchers = unseen_watchers(state, team) if state.land.tuning.lie_in_wait else []
    trail, stopped, lit = [move.path[0]], False, in_sight(state, team, without=key)
    for here, there in pairwise(move.path):
        if there in enemies:
            ledger.emit(ev.Turned(key, bearing(here, there)))
            ledger.emit(ev.Ambushed(team, key))
            stopped = True
            break
        relocate(ledger, ev.Stepped(key, there, bearing(here, there)), lit)
        trail.append(there)
        if stopped := tread(ledger, key) or (bool(watchers) and spring(ledger, watchers, key)):
            break
    if key not in state.units:
        return
    if stopped:
        _fall_back(ledger, key, trail)
        ledger.spend(key, Stage.DONE)
    else:
        origin = trail[0] if state.land.tuning.earned_back else None
        ledger.spend(key, Stage.MOVED, straight_run(trail), origin=origin)
    read_around(ledger, state.units[key])


def straight_run(path: Sequence[Pos]) -> int:
    """How many steps in one direction a path ends with."""
    run = 0
    while run < len(path) - 1 and path[-1 - run] - path[-2 - run] == path[-1] - path[-2]:
        run += 1
    return run


def _fall_back(ledger: Ledger, key: UnitId, trail: list[Pos]) -> None:
    """Backs up to the last tile on which the move could have ended."""
    state = ledger.state
    unit = state.units[key]
    taken = {other.pos for other in state.units.values() if other.id != key}
    while trail[-1] in taken or not state.land.can_stand(state.land.stats(unit), trail[-1]):
        trail.pop()
        relocate(ledger, ev.Stepped(key, trail[-1], unit.facing))


def after_walking(unit: Unit, path: Sequence[Pos]) -> Unit:
    """The unit at the end of a path, as far as a blow of its own depends on it."""
    if len(path) < 2:
        return unit
    return replace(unit, pos=path[-1], run=straight_run(path), origin=path[0])
