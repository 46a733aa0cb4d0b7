"""What commands would do: the real rules, run on what a team knows."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.rules.abilities.ability import in_line
from engine.rules.abilities.table import ABILITIES
from engine.rules.fog import witness
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.vision import look, notice
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act, Command, Move, UsePower
from engine.rules.model.events import Event, Hurt
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.state import State
from engine.rules.model.status import Phase
from engine.rules.model.unit import Unit, UnitId
from engine.rules.model.world import View
from engine.rules.referee import apply


class Forecast(NamedTuple):
    events: list[Event]
    view: View
    """Afterwards, if the fog holds nothing."""
    unseen: Bits
    """The tiles in the fog, or flagged on trust, on which the result depends."""

    @property
    def damage(self) -> Counter[UnitId]:
        taken: Counter[UnitId] = Counter()
        for event in self.events:
            if isinstance(event, Hurt):
                taken[event.unit] += event.damage
        return taken

    @property
    def is_in_sight(self) -> bool:
        return not self.unseen


def suppose(view: View, guesses: Iterable[Unit] = ()) -> State:
    """A state in which the fog holds only the guessed enemies, and no unknown mine.

    No trigger fires in it, or a forecast would give away what a mission has in store.
    """
    state = State.blank(view.setup)
    state.status = replace(view.status, fired=tuple(range(len(view.setup.triggers))))
    state.land, state.charges = view.land, view.charges.copy()
    state.units = dict(sorted(({unit.id: unit for unit in guesses} | view.units).items()))
    state.mines = view.mines | dict(view.chart.mines)
    state.sights |= view.sights
    state.charts |= view.charts
    if view.status.phase is Phase.BATTLE:
        ledger = Ledger(state)
        for team in state.sights:
            look(ledger, team)
        for key in state.units:
            notice(ledger, key)
    return state


def forecast(view: View, *commands: Command) -> Forecast:
    """Raises RefusedError if any of the commands would be refused in its turn."""
    state, after = suppose(view), view.copy()
    events: list[Event] = []
    involved = doubtful = 0
    for command in commands:
        involved |= _involved(after, command)
        if (pos := _flag_shot_at(after, command)) is not None:
            state.mines[pos] = NEUTRAL
            doubtful |= view.land.grid.bit(pos)
        events += witness(after, apply(state, command))
    return Forecast(events, after, involved & ~view.visible | doubtful)


def _flag_shot_at(view: View, command: Command) -> Pos | None:
    """The forecast takes the player's word for it that a mine is there."""
    if not isinstance(command, Act) or command.action is not Action.DETONATE:
        return None
    return command.target if command.target in view.chart.flags.keys() - view.chart.mines else None


def _involved(view: View, command: Command) -> Bits:
    """The tiles where a hidden unit would change what a command does."""
    grid = view.land.grid
    if isinstance(command, Move):
        return grid.bits(pos for pos in command.path if pos in grid)
    if isinstance(command, UsePower) and command.target is not None and command.target in grid:
        return grid.spread(grid.bit(command.target)) & view.land.walkable
    if not isinstance(command, Act) or command.unit not in view.units or command.target not in grid:
        return 0
    unit = view.units[command.unit]
    pushes = command.action is Action.STRIKE and view.stats(unit).knocks_back
    footprint = in_line if pushes else ABILITIES[command.action].footprint
    return footprint(view.land, unit.pos, command.target) & view.land.walkable
