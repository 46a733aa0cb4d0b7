"""Which games a run plays, and in what order."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import TypeVar

from msgspec import Struct

from engine.play.lineup import make_setup
from engine.play.record import Seat
from engine.rules.model.setup import Setup
from engine.rules.rng import MAX_SEED

MAX_GAMES = 100_000

_T = TypeVar("_T")


class Fixture(Struct, frozen=True):
    """One game. Everything that decides its result is here, so that any machine can play it."""

    map: str
    setup: Setup
    seats: tuple[Seat, ...]
    entrants: tuple[int, ...]
    """By side: each player's place in the list that the run was given."""
    seed: int


def rotations(
    name: str, setup: Setup, seats: Sequence[Seat], games: int, seed: int
) -> list[Fixture]:
    """Each seed is played once from every seat. A player keeps its commander, squad and team."""
    line_ups = list(_line_ups(name, setup, seats, range(len(seats))))
    return [_fixture(line_ups, number, seed) for number in range(games)]


def round_robin(
    setups: Mapping[str, Setup], seats: Sequence[Seat], games: int, seed: int
) -> list[Fixture]:
    """So many games for every two players: a pair on one map, then a pair on the next.

    The pairings take turns, so that a run which is cut short is still even.
    """
    pairings = [
        [
            line_up
            for name, setup in setups.items()
            for line_up in _line_ups(name, setup, (seats[a], seats[b]), (a, b))
        ]
        for a, b in combinations(range(len(seats)), 2)
    ]
    return [
        _fixture(line_ups, number, seed)
        for first in range(0, games, 2)
        for line_ups in pairings
        for number in range(first, min(first + 2, games))
    ]


def _line_ups(
    name: str, setup: Setup, seats: Sequence[Seat], entrants: Sequence[int]
) -> Iterator[Fixture]:
    for turn in range(len(seats)):
        seated, teams = _rotated(seats, turn), _rotated(setup.teams, turn)
        # With no allies the team numbers mean nothing, so they stay as a lone match has them.
        teams = setup.teams if len(set(teams)) == len(teams) else teams
        terms = make_setup(setup.map, setup.catalog, seated, teams, fog=setup.fog, undo=setup.undo)
        yield Fixture(name, terms, seated, _rotated(entrants, turn), 0)


def _fixture(line_ups: Sequence[Fixture], number: int, seed: int) -> Fixture:
    base = line_ups[number % len(line_ups)]
    seed = (seed + number // len(base.seats)) % (MAX_SEED + 1)
    return Fixture(base.map, base.setup, base.seats, base.entrants, seed)


def _rotated(values: Sequence[_T], turn: int) -> tuple[_T, ...]:
    return (*values[turn:], *values[:turn])
