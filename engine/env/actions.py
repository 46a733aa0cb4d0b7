"""Commands as the numbers of one discrete space."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.grid.bitboard import Bits, Grid, diamond
from engine.grid.position import FACINGS, Pos, pack, unpack
from engine.rules.abilities.table import ABILITIES, actions_by_name
from engine.rules.mechanics.blaze import is_decided
from engine.rules.model.catalog import CLASSIC, Action, Catalog, UnitClass
from engine.rules.model.commands import (
    Act,
    Claim,
    Command,
    EndTurn,
    Flag,
    Move,
    NameBlaze,
    UsePower,
    Wait,
)
from engine.rules.model.gamemap import GameMap
from engine.rules.model.status import Phase
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.rules.queries.options import Moves, side_commands, targets

END_TURN = 0

_Order: TypeAlias = tuple[str, int, int]
"""What to do, and the offset from the unit of the tile to do it to."""
_Decision: TypeAlias = tuple[str, int, int]
"""What the side as a whole does, and the x and y of the tile, if it needs one."""

_ACTIONS = actions_by_name()
_VERBS = {action: verb for verb, action in _ACTIONS.items()}
_FACINGS = {facing.offset: facing for facing in FACINGS}
_ANY_FACING = bytes([1] * len(FACINGS))


class _Run(NamedTuple):
    """Where one verb's orders lie in a unit's block, and how near and far they aim."""

    start: int
    stop: int
    near: int
    far: int


class ActionTable:
    """Zero ends the turn. Each unit then has a block of orders, all relative to where it stands.

    The side's own decisions come last. The classic rules have none.
    """

    def __init__(self, catalog: Catalog, gamemap: GameMap, slots: int) -> None:
        self.slots = slots
        self.orders: list[_Order] = [("wait", *facing.offset) for facing in FACINGS]
        self._runs: dict[str, _Run] = {}
        for verb, span in _spans(catalog).items():
            start = len(self.orders)
            self.orders += [(verb, *offset) for offset in diamond(*span)]
            self._runs[verb] = _Run(start, len(self.orders), *span)
        self.decisions = [] if catalog.rules == CLASSIC else _decisions(gamemap)
        self._first_decision = 1 + slots * len(self.orders)
        self.size = self._first_decision + len(self.decisions)
        self._decision_numbers = {
            decision: number for number, decision in enumerate(self.decisions, self._first_decision)
        }

    def mask(self, view: View) -> NDArray[np.int8]:
        """What the side to move can do, from its own team's view."""
        mask, side = bytearray(self.size), view.status.side
        if view.status.phase is Phase.BATTLE:
            mask[END_TURN] = 1
            for unit in view.unspent(side):
                self._allow_orders(mask, view, unit)
            for decision in _open_decisions(view) if self.decisions else ():
                mask[self._decision_numbers[decision]] = 1
        return np.frombuffer(mask, np.int8)

    def _allow_orders(self, mask: bytearray, view: View, unit: Unit) -> None:
        block, stats, runs = 1 + unit.number * len(self.orders), view.stats(unit), self._runs
        mask[block : block + len(FACINGS)] = _ANY_FACING
        if unit.stage is Stage.READY:
            run, stops = runs["move"], Moves(view, unit).stops
            mask[block + run.start : block + run.stop] = _stop_flags(
                run, unit.pos, view.land.grid, stops
            )
        for action in stats.actions:
            ability, run = ABILITIES[action], runs[_VERBS[action]]
            # Any tile can be flagged to be shot. Flags as actions would let a turn go on for ever.
            if action is Action.DETONATE:
                tiles = ability.tiles_in_range(view.land, stats, unit.pos)
            else:
                tiles = tuple(ability.targets(view, unit, stats))
            if tiles:
                mask[block + run.start : block + run.stop] = _flags(run, unit.pos, tiles)

    def commands(self, view: View, number: int) -> list[Command]:
        """What a number that the mask allows stands for. Only now is a move's path worked out."""
        side = view.status.side
        if number == END_TURN:
            return [EndTurn(side)]
        if number >= self._first_decision:
            return [_decided(view, *self.decisions[number - self._first_decision])]
        slot, order = divmod(number - 1, len(self.orders))
        unit = next(unit for unit in view.unspent(side) if unit.number == slot)
        return _ordered(view, unit, *self.orders[order])


def _spans(catalog: Catalog) -> dict[str, tuple[int, int]]:
    """How near and far each verb can be aimed by any class, whatever its traits."""

    def most_gained(kind: UnitClass, *numbers: str) -> int:
        changes = (
            one for trait in catalog.traits if trait.affects(kind.name) for one in trait.changes
        )
        return sum(gain for number, gain in changes if number in numbers and gain > 0)

    stride = max(kind.move + most_gained(kind, "move") for kind in catalog.classes)
    reach = max(
        kind.reach[1] + kind.height_reach + most_gained(kind, "reach", "height_reach")
        for kind in catalog.classes
    )
    # Only what the unit data uses is numbered, so a new ability moves no number for the rest.
    spans = {_VERBS[one]: ABILITIES[one].span or (1, reach) for one in sorted(catalog.actions)}
    return {"move": (1, stride)} | spans


def _decisions(gamemap: GameMap) -> list[_Decision]:
    return [
        ("claim", 0, 0),
        ("power", 0, 0),
        *(("power_at", x, y) for y in range(gamemap.height) for x in range(gamemap.width)),
        *(("blaze", *unpack(pos)) for pos in gamemap.beacons),
    ]


# Few of a side's choices change from one command to the next, so their flags are kept.
@lru_cache(maxsize=2048)
def _flags(run: _Run, origin: Pos, tiles: tuple[Pos, ...]) -> bytes:
    flags, places = bytearray(run.stop - run.start), _places(run)
    for pos in tiles:
        flags[places[pos - origin]] = 1
    return bytes(flags)


@lru_cache(maxsize=2048)
def _stop_flags(run: _Run, origin: Pos, grid: Grid, stops: Bits) -> bytes:
    return _flags(run, origin, tuple(grid.positions(stops)))


@cache
def _places(run: _Run) -> dict[int, int]:
    """Of each order in its run, by the target's position less the unit's."""
    return {(dx << 8) + dy: place for place, (dx, dy) in enumerate(diamond(run.near, run.far))}


def _ordered(view: View, unit: Unit, verb: str, dx: int, dy: int) -> list[Command]:
    side, target = unit.side, unit.pos + (dx << 8) + dy
    if verb == "wait":
        return [Wait(side, unit.id, _FACINGS[dx, dy])]
    if verb == "move":
        return [Move(side, unit.id, Moves(view, unit).path(target) or ())]
    act = Act(side, unit.id, _ACTIONS[verb], target)
    if act.action is Action.DETONATE and target not in targets(view, unit, act.action):
        return [Flag(side, target, planted=True), act]
    return [act]


def _open_decisions(view: View) -> Iterator[_Decision]:
    if is_decided(view):
        yield "claim", 0, 0
    for command in side_commands(view, view.status.side):
        match command:
            case NameBlaze(beacon=pos):
                yield "blaze", *unpack(pos)
            case UsePower(target=pos):
                yield ("power", 0, 0) if pos is None else ("power_at", *unpack(pos))


def _decided(view: View, verb: str, x: int, y: int) -> Command:
    side = view.status.side
    if verb == "claim":
        return Claim(side)
    if verb == "blaze":
        return NameBlaze(side, pack(x, y))
    return UsePower(side, pack(x, y) if verb == "power_at" else None)
