"""Weighing orders against others, from nothing but what their side had seen."""

from collections.abc import Generator, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple, TypeAlias

from engine.ai.belief.guessed_states import Guesser
from engine.ai.bots.hard import HardBot
from engine.ai.bots.personalities import NormalBot, RushBot
from engine.ai.bots.tactician import Tactician
from engine.ai.evaluate.situation import Situation
from engine.play.review.chances import chances
from engine.play.review.turns import is_surprise
from engine.rules.model.commands import ORDERS, Command
from engine.rules.model.events import Event
from engine.rules.model.refusal import RefusedError
from engine.rules.model.state import State
from engine.rules.model.status import Phase
from engine.rules.model.world import View
from engine.rules.queries.forecast import suppose
from engine.rules.referee import apply
from engine.rules.rng import Rng

Orders: TypeAlias = tuple[Command, ...]

_TEMPERS = (35, 150), (170, 60), (100, 200)
"""Caution and greed for beacons, in per cent of the usual, of bots that propose turns."""
_CHOOSING, _MEASURING = 3, 8
"""How many guesses at what the fog hides are played out to choose the best turn, and to measure it.

Measuring takes fresh ones, or luck in the choosing would count as merit.
"""
_STEPS = (3 + len(_TEMPERS)) * (1 + _CHOOSING) + 2 * _MEASURING + 1
"""One more than the trial turns of a judgement, so that its progress stays below 1."""


class Judgement(NamedTuple):
    as_played: float
    at_best: float
    """Each is the side's chance once its enemies have replied."""
    orders: Orders
    """The best that were found, other than those played."""


class Judge:
    """It is given a view, the events that led to it, and the view as the battle began.

    The true state cannot sway it.
    """

    def __init__(self, view: View, seen: Sequence[Event], first: View) -> None:
        self._view = view
        self._seen = seen
        self._first = first
        self._side = view.status.side
        self._rng = Rng(len(seen))
        self._steps = 0
        memory = self._briefed(NormalBot(self._side, 0)).memory
        memory.trails.look(view)
        self._guesser = Guesser(Situation(view, self._side, memory, set()))

    def weigh(self, played: Orders) -> Iterator[float | Judgement]:
        """Yields the share that is done after each trial turn, and at last the judgement."""
        rivals: dict[Orders, None] = {}
        for bot in self._proposers():
            rivals[_as_far_as(played, self._proposal(bot))] = None
            yield self._step()
        candidates = [orders for orders in rivals if orders != played] or [played]
        worths = yield from self._try_out(candidates, _CHOOSING)
        best = candidates[worths.index(max(worths))]
        as_played, at_best = yield from self._try_out([played, best], _MEASURING)
        yield Judgement(as_played, at_best, best)

    def play_out(self, state: State, orders: Orders, seed: int = 0) -> Orders:
        """Follows orders until something new turns up, and then lets `normal` finish the turn."""
        given: list[Command] = []
        for command in orders:
            before = state.view(self._view.team)
            try:
                events = apply(state, command)
            except RefusedError:
                break
            given.append(command)
            if is_surprise(before, state.view(before.team), events) or self._is_turn_over(state):
                break
        if not self._is_turn_over(state):
            given += _finish_turn(state, self._briefed(NormalBot(self._side, seed)))
        return tuple(given)

    def _step(self) -> float:
        self._steps += 1
        return self._steps / _STEPS

    def _is_turn_over(self, state: State) -> bool:
        return _turn_of(state) != _turn_of(self._view)

    def _briefed(self, bot: Tactician) -> Tactician:
        # A bot that is first asked late in a match takes it that it has missed the fighting.
        bot.memory.roster.missing(self._first)
        bot.observe(self._seen)
        return bot

    def _proposers(self) -> Iterator[Tactician]:
        yield from (kind(self._side, 0) for kind in (HardBot, NormalBot, RushBot))
        for number, (caution, greed) in enumerate(_TEMPERS):
            bot, usual = Tactician(self._side, number), NormalBot.weights
            bot.weights = usual._replace(
                caution=usual.caution * caution // 100, greed=usual.greed * greed // 100
            )
            yield bot

    def _proposal(self, bot: Tactician) -> Orders:
        """What a bot would do if no more enemies turned up."""
        state = suppose(self._view)
        state.mines = self._guesser.guess(self._rng).mines
        return _finish_turn(state, self._briefed(bot))

    def _try_out(
        self, candidates: list[Orders], guesses: int
    ) -> Generator[float, None, list[float]]:
        """Yields progress, and returns the side's mean chance after each candidate."""
        results: list[list[float]] = [[] for _ in candidates]
        for seed in range(guesses):
            guess = self._guesser.guess(self._rng)
            for orders, result in zip(candidates, results, strict=True):
                state = guess.copy()
                self.play_out(state, orders, seed)
                while state.status.awaited() not in ([], [self._side]) and self._is_still_in(state):
                    reply = NormalBot(state.status.side, seed, wary=False)
                    reply.memory.hasty = True
                    _finish_turn(state, reply)
                result.append(chances(state)[self._side])
                yield self._step()
        return list(map(fmean, results))

    def _is_still_in(self, state: State) -> bool:
        return state.status.playing[self._side]


def _turn_of(world: State | View) -> tuple[Phase, int, int]:
    return world.status.phase, world.status.round, world.status.side


def _finish_turn(state: State, bot: Tactician) -> Orders:
    turn, team, given = _turn_of(state), state.setup.teams[bot.side], []
    while _turn_of(state) == turn:
        given.append(command := bot.choose(state.view(team)))
        apply(state, command)
    return tuple(given)


def _as_far_as(played: Orders, rival: Orders) -> Orders:
    """Cut to as many units as were ordered, so that nobody is blamed for what a bot finished."""
    if not played or not isinstance(played[-1], ORDERS):
        return rival
    most, units = len({c.unit for c in played if isinstance(c, ORDERS)}), set[int]()
    for number, command in enumerate(rival):
        if isinstance(command, ORDERS):
            units.add(command.unit)
        if len(units) > most:
            return rival[:number]
    return rival
