"""Every way to take the next action of a turn, with only the moves that must come before it.

With no fog and no hostile mine, a move that has no bearing on an action can as well be made after
it. Putting such moves off spares a search the product of every unit's range.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeAlias

from engine.content.puzzles.puzzle import SOLVER
from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.rules.abilities.ability import Target
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.movement import straight_run
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act, Move
from engine.rules.model.state import State
from engine.rules.model.unit import Stage, Unit, UnitId
from engine.rules.queries.options import Moves

Line: TypeAlias = tuple[Move | Act, ...]
_Walks: TypeAlias = dict[UnitId, list[Move]]


class _KeyTiles(NamedTuple):
    """The tiles by which another unit's move can matter to an action."""

    to_leave: Bits
    """A friend who stands on one might have to get out of the way."""
    to_enter: Bits
    """A friend might have to come to one, to be shoved or lifted."""
    to_cross: Bits
    """The action may close them, so a move across one has to come first."""


class Blows:
    """Lists the candidates for the next action. Some are illegal: the rules have the last word.

    Unless `thorough`, only the unit that acts moves, no friend is shoved, and nothing is aimed at
    ground that is not beside an enemy.
    """

    def __init__(self, thorough: bool) -> None:
        self._thorough = thorough
        self._walks: dict[object, list[Move]] = {}

    def at(self, state: State, to_win: bool = True) -> Iterator[Line]:
        """With `to_win`, the last unit to act has to reach every enemy that is left."""
        grid, actors = state.land.grid, state.unspent(SOLVER)
        foes = grid.bits(foe.pos for foe in state.enemies(SOLVER))
        walks = {u.id: self._walks_of(state, u, foes) for u in actors if u.stage is Stage.READY}
        for actor in actors:
            others = walks.copy() if self._thorough else {}
            others.pop(actor.id, None)
            friends = grid.bits(u.pos for u in state.members(SOLVER) if u.id != actor.id)
            barred = friends & ~grid.bits(state.units[key].pos for key in others)
            friends |= grid.bits(walk.path[-1] for each in others.values() for walk in each)
            for walk in (None, *walks.get(actor.id, ())):
                pos, own = (walk.path[-1], [walk]) if walk else (actor.pos, [])
                if grid.has(barred, pos):
                    continue
                for act, reached in self._acts(state, actor, pos, foes, friends):
                    harm = reached & foes if ABILITIES[act.action].harms else 0
                    if len(actors) == 1 and (harm != foes if to_win else not harm):
                        continue
                    tiles = _key_tiles(state, pos, act, reached, foes)
                    for moves in _preludes(state, own, others, tiles):
                        yield *moves, act

    def _walks_of(self, state: State, unit: Unit, foes: Bits) -> list[Move]:
        """By the shortest path, and by a charge. Friends bar no way, and may yet leave a tile."""
        if (key := (unit.id, unit.pos, foes, state.land)) not in self._walks:
            view = state.view(SOLVER)
            view.units = {u.id: u for u in (unit, *state.enemies(SOLVER))}
            moves, stats, paths = Moves(view, unit), view.stats(unit), []
            for pos in view.land.grid.positions(moves.stops):
                paths.append(path := moves.path(pos) or ())
                can_charge = stats.charge or Action.OVERRUN in stats.actions
                if can_charge and straight_run(path) < view.land.tuning.charge_run:
                    paths += sorted(moves.charges(pos), key=len)[:1]
            self._walks[key] = [Move(SOLVER, unit.id, path) for path in paths]
        return self._walks[key]

    def _acts(
        self, state: State, actor: Unit, pos: Pos, foes: Bits, friends: Bits
    ) -> Iterator[tuple[Act, Bits]]:
        """Those that could change anything for the better, each with its footprint."""
        land, stats = state.land, state.stats(actor)
        for action in stats.actions:
            ability = ABILITIES[action]
            if ability.uses > actor.uses or ability.mines > actor.stock:
                continue
            aims = {
                Target.ENEMY: foes,
                Target.ALLY: friends,
                Target.ANY_UNIT: foes | friends if self._thorough else foes,
            }.get(ability.target)
            if aims is None:
                near = land.grid.everywhere if self._thorough else land.grid.spread(foes)
                aims = _ground_aims(state, action, foes) & near
            for target in ability.tiles_in_range(land, stats, pos) if aims else ():
                if land.grid.has(aims, target):
                    yield (
                        Act(SOLVER, actor.id, action, target),
                        ability.footprint(land, pos, target),
                    )


def _ground_aims(state: State, action: Action, foes: Bits) -> Bits:
    land, mines = state.land, state.land.grid.bits(state.mines)
    match action:
        case Action.BLAST:
            return land.grid.spread(foes | mines if land.tuning.blasts_clear_mines else foes)
        case Action.DETONATE:
            return mines
        case Action.FIRE:
            return land.flammable
        case Action.DEMOLISH:
            return land.breakable
    return land.walkable & ~foes


def _key_tiles(state: State, pos: Pos, act: Act, footprint: Bits, foes: Bits) -> _KeyTiles:
    land, grid = state.land, state.land.grid
    match act.action:
        case Action.SHOVE:
            return _KeyTiles(footprint, footprint, footprint if grid.has(foes, act.target) else 0)
        case Action.LIFT:
            tiles = footprint | grid.bits(grid.neighbours(pos))
            return _KeyTiles(tiles, tiles, 0)
        case Action.DEMOLISH:
            return _KeyTiles(footprint, 0, grid.bit(act.target) & land.walkable)
    return _KeyTiles(footprint, 0, 0)


def _preludes(
    state: State, own: list[Move], others: _Walks, tiles: _KeyTiles
) -> Iterator[list[Move]]:
    """The actor's move with each set of others' that matter, in an order that can be played."""
    grid = state.land.grid

    def matters(walk: Move) -> bool:
        return grid.has(tiles.to_enter, walk.path[-1]) or any(
            grid.has(tiles.to_cross, pos) for pos in walk.path
        )

    choices: list[list[Move | None]] = []
    for key, walks in others.items():
        if grid.has(tiles.to_leave, state.units[key].pos):
            choices.append([None, *walks])
        elif tiles.to_enter or tiles.to_cross:
            choices.append([None, *filter(matters, walks)])
    for chosen in product(*choices):
        yield from _with_room_made(state, [*filter(None, chosen), *own], others)


def _with_room_made(state: State, moves: list[Move], others: _Walks) -> Iterator[list[Move]]:
    """The moves in a playable order, with each way for a friend to leave a tile they need."""
    ends, movers = {move.path[-1] for move in moves}, {move.unit for move in moves}
    if len(ends) < len(moves):
        return
    for unit in state.units.values():
        if unit.pos in ends and unit.id not in movers:
            for walk in others.get(unit.id, ()):
                yield from _with_room_made(state, [walk, *moves], others)
            return
    ordered, left = [], moves.copy()
    while left:
        taken = {move.path[0] for move in left}
        if (free := next((move for move in left if move.path[-1] not in taken), None)) is None:
            return
        ordered.append(free)
        left.remove(free)
    yield ordered
