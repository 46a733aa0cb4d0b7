"""What a side can do, as far as its view shows: ranges, paths, targets and threats."""

from collections.abc import Iterator
from functools import lru_cache

from engine.grid.bitboard import Bits
from engine.grid.position import FACINGS, Pos
from engine.grid.reach import Reach, reach
from engine.rules.abilities.powers import is_power_ready, power_targets
from engine.rules.abilities.table import ABILITIES
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act, Command, EndTurn, Move, NameBlaze, UsePower, Wait
from engine.rules.model.status import Phase
from engine.rules.model.unit import MAX_SQUAD, Side, Stage, Unit
from engine.rules.model.world import View
from engine.rules.queries.checks import check_path
from engine.rules.queries.deduction import is_beyond_doubt, known_hostile, suspects

_kept_reach = lru_cache(maxsize=2048)(reach)
"""A search is asked for again after each command, and most meet nothing in their way."""


class Moves:
    """Where a unit could go with a whole move, and the way to suggest."""

    def __init__(self, view: View, unit: Unit) -> None:
        self._view = view
        self._unit = unit
        land, teams, team = view.land, view.setup.teams, view.team_of(unit)
        stats, stride = land.stats(unit), land.grid.stride
        taken = enemies = 0
        for key, other in view.units.items():
            tile = 1 << (other.pos >> 8) * stride + (other.pos & 0xFF)
            taken |= tile
            if teams[key // MAX_SQUAD] != team:
                enemies |= tile
        self._enemies: Bits = enemies
        self._search = land.footing(stats), unit.pos, stats.move
        self._unhindered = _kept_reach(*self._search, 0)
        self._direct = self._reach(0)
        self.stops: Bits = self._direct.tiles & land.walkable & ~taken
        """The tiles on which the move can end, without the unit's own."""
        self._avoided: tuple[Bits, ...] | None = None

    def path(self, goal: Pos) -> tuple[Pos, ...] | None:
        """The cheapest way that keeps off suspect tiles, or at least off flags and known mines."""
        view, direct = self._view, self._direct.path(goal)
        if direct is None or view.stats(self._unit).flies:
            return direct
        doubted = [pos for pos in direct[1:-1] if not is_beyond_doubt(view, pos)]
        if not doubted:
            return direct
        crossed, end = view.land.grid.bits(doubted), view.land.grid.bit(goal)
        for avoided in self._cautions():
            if not avoided & crossed:
                break
            if path := self._reach(avoided & ~end).path(goal):
                return path
        return direct

    def paths(self) -> Iterator[tuple[Pos, ...]]:
        """The way to each of the stops."""
        return filter(None, map(self.path, self._view.land.grid.positions(self.stops)))

    def charges(self, goal: Pos) -> Iterator[tuple[Pos, ...]]:
        """The legal paths to a tile that end in a run straight enough for a charge."""
        land = self._view.land
        for facing in FACINGS:
            run = [goal]
            while len(run) <= land.tuning.charge_run:
                if (previous := land.grid.step(run[0], facing)) is None:
                    break
                run.insert(0, previous)
            else:
                lead = self.path(run[0])
                if lead and not set(lead).isdisjoint(run[1:]):
                    lead = self._reach(land.grid.bits(run[1:])).path(run[0])
                path = (*(lead or ()), *run[1:])
                if check_path(self._view, self._unit, path) is None:
                    yield path

    def _cautions(self) -> tuple[Bits, ...]:
        """The tiles to keep off, the most careful choice first."""
        if self._avoided is None:
            view = self._view
            marked = view.land.grid.bits([*view.chart.flags, *known_hostile(view)])
            self._avoided = marked | suspects(view), marked
        return self._avoided

    def _reach(self, avoided: Bits) -> Reach:
        blocked = (self._enemies | avoided) & self._unhindered.tiles
        return _kept_reach(*self._search, blocked) if blocked else self._unhindered


def targets(view: View, unit: Unit, action: Action) -> list[Pos]:
    """The tiles at which a unit can aim an action from where it stands."""
    stats = view.land.stats(unit)
    return ABILITIES[action].targets(view, unit, stats) if action in stats.actions else []


def threatened(view: View, unit: Unit) -> Bits:
    """The tiles that a unit could hit with a whole move and an attack."""
    land, stats = view.land, view.stats(unit)
    if not stats.is_armed:
        return 0
    tiles = land.attack_range(stats, unit.pos)
    for pos in land.grid.positions(Moves(view, unit).stops):
        tiles |= land.attack_range(stats, pos)
    return land.grid.spread(tiles, stats.splash)


def legal_commands(view: View, side: Side) -> list[Command]:
    """A side's choices in its turn: one move for each destination, every action, and waiting.

    Other paths and facings, flags, undo and resigning are legal too, but not listed.
    """
    if view.status.phase is not Phase.BATTLE or view.status.side != side:
        return []
    commands: list[Command] = []
    for unit in view.unspent(side):
        if unit.stage is Stage.READY:
            commands += [Move(side, unit.id, path) for path in Moves(view, unit).paths()]
        for action in view.stats(unit).actions:
            commands += [Act(side, unit.id, action, pos) for pos in targets(view, unit, action)]
        commands.append(Wait(side, unit.id, unit.facing))
    return [*commands, *side_commands(view, side), EndTurn(side)]


def side_commands(view: View, side: Side) -> list[Command]:
    """The blazes that a side could name now, and the uses of its power."""
    commands: list[Command] = []
    if view.status.blaze_namer == side:
        commands += [
            NameBlaze(side, pos) for pos in view.setup.map.beacons if pos != view.status.blaze
        ]
    if view.charges and is_power_ready(view, side):
        aims = power_targets(view, side)
        commands += [UsePower(side)] if aims is None else [UsePower(side, pos) for pos in aims]
    return commands
