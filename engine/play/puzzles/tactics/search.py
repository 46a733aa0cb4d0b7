"""Finding every way to win a tactic, under the real rules."""

from collections.abc import Callable, Hashable, Iterator
from typing import TypeAlias

from engine.content.puzzles.puzzle import OPPONENT, SOLVER
from engine.errors import FoglineError
from engine.play.puzzles.tactics.blows import Blows, Line
from engine.rules.model.commands import Act, Move
from engine.rules.model.refusal import RefusedError
from engine.rules.model.state import State
from engine.rules.model.world import World
from engine.rules.referee import apply

MAX_COMMANDS = 200_000
"""The most commands that one search may try."""

_Solutions: TypeAlias = dict[frozenset[Hashable], Line]
"""Winning lines, each by the set of its commands' keys."""


class TooLargeError(FoglineError):
    def __init__(self, limit: int) -> None:
        super().__init__(
            f"it cannot be proved in {limit:,} commands; give it fewer units or less room"
        )


def is_rout(world: World) -> bool:
    return not world.enemies(SOLVER)


def has_lost_a_unit(world: World) -> bool:
    return len(world.members(SOLVER)) < world.status.fielded[SOLVER]


def enemy_health(world: World) -> int:
    return sum(foe.hp for foe in world.enemies(SOLVER))


class SolutionSearch:
    """For positions on one board. Raises TooLargeError once it has tried `limit` commands."""

    def __init__(self, thorough: bool = True, limit: int = MAX_COMMANDS) -> None:
        self.tried = 0
        self._limit = limit
        self._blows = Blows(thorough)
        self._solved: dict[Hashable, _Solutions] = {}

    def solutions(self, state: State) -> list[Line]:
        """Shortest first. Lines that differ only in order, or by needless commands, are one."""
        return list(self._solve(state).values())

    def is_won_greedily(self, state: State) -> bool:
        """Whether always doing the most harm, or always felling the most, can win."""
        return self._greed_wins(state, kills=False) or self._greed_wins(state, kills=True)

    def onward(
        self, state: State, to_win: bool = True, wanted: Callable[[Line], bool] | None = None
    ) -> Iterator[tuple[Line, State]]:
        """Each legal way to take one more action and lose nobody, and what it leaves."""
        if state.status.side == OPPONENT:
            return
        # Many actions follow the same moves, which are played only once.
        moved: dict[Line, State] = {(): state}
        for line in filter(wanted, self._blows.at(state, to_win)):
            try:
                for count in range(1, len(line)):
                    if line[:count] not in moved:
                        moved[line[:count]] = self._after(moved[line[: count - 1]], line[count - 1])
                after = self._after(moved[line[:-1]], line[-1])
            except RefusedError:
                continue
            if not has_lost_a_unit(after):
                yield line, after

    def _after(self, state: State, command: Move | Act) -> State:
        self.tried += 1
        if self.tried > self._limit:
            raise TooLargeError(self._limit)
        apply(after := state.copy(), command)
        return after

    def _solve(self, state: State) -> _Solutions:
        if is_rout(state):
            return {frozenset(): ()}
        if (key := position_key(state)) not in self._solved:
            found: _Solutions = {}
            for line, after in self.onward(state):
                for keys, rest in self._solve(after).items():
                    found.setdefault(keys.union(map(command_key, line)), line + rest)
            self._solved[key] = _leanest(found)
        return self._solved[key]

    def _greed_wins(self, state: State, kills: bool) -> bool:
        def left(after: State) -> tuple[int, int]:
            return len(after.enemies(SOLVER)) * kills, enemy_health(after)

        if is_rout(state):
            return True
        options = {position_key(after): after for _, after in self.onward(state)}.values()
        least = min(map(left, options), default=left(state))
        best = (after for after in options if left(after) == least < left(state))
        return any(self._greed_wins(after, kills) for after in best)


def command_key(command: Move | Act) -> Hashable:
    """Equal for commands that count as the same: a move is known only by where it ends."""
    return (command.unit, command.path[-1]) if isinstance(command, Move) else command


def position_key(state: State) -> Hashable:
    return *state.units.values(), frozenset(state.mines), state.status.patches


def _leanest(found: _Solutions) -> _Solutions:
    """Without the solutions that hold all the commands of a shorter one."""
    kept: _Solutions = {}
    for keys in sorted(found, key=len):
        if not any(other < keys for other in kept):
            kept[keys] = found[keys]
    return kept
