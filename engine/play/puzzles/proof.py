"""Proving a puzzle from its board alone, and making one of either kind."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.content.puzzles.puzzle import Kind, Puzzle
from engine.content.unit_data import built_in_catalog
from engine.play.puzzles.minefields import generator as minefields
from engine.play.puzzles.minefields.crossing import cross
from engine.play.puzzles.tactics.generator import make_tactic
from engine.play.puzzles.tactics.motifs import Motif, grade_of, motifs
from engine.play.puzzles.tactics.search import SolutionSearch
from engine.rules.model.catalog import STANDARD
from engine.rules.model.commands import Act, Flag, Move
from engine.rules.referee import start


class Proof(NamedTuple):
    solutions: int
    """A minefield that needs no guess has one, by whatever path it is walked."""
    line: tuple[Move | Act | Flag, ...] = ()
    """The shortest solution."""
    grade: int | None = None
    motifs: tuple[Motif, ...] = ()
    is_greedy: bool = False
    """Plain greedy play wins it."""

    @property
    def commands(self) -> int:
        """How many the line has, not counting flags."""
        return sum(not isinstance(command, Flag) for command in self.line)

    @property
    def is_sound(self) -> bool:
        return self.solutions == 1 and not self.is_greedy


def prove(puzzle: Puzzle) -> Proof:
    """Raises TooLargeError for a tactic with more lines than can be searched."""
    state = start(puzzle.setup, puzzle.seed)[0]
    if puzzle.kind is Kind.MINEFIELD:
        crossing = cross(state)
        return Proof(1, crossing.commands, minefields.grade_of(crossing)) if crossing else Proof(0)
    search = SolutionSearch()
    if not (lines := search.solutions(state)):
        return Proof(0)
    ideas, is_greedy = motifs(state, lines[0]), search.is_won_greedily(state)
    return Proof(len(lines), lines[0], grade_of(state, lines[0]), tuple(ideas), is_greedy)


def proving(puzzle: Puzzle) -> Iterator[Proof]:
    """`prove`, in the form that a `Job` runs."""
    yield prove(puzzle)


def making(kind: Kind, seed: int) -> Iterator[Puzzle | None]:
    """`make_puzzle`, in the form that a `Job` runs: None for each attempt, then the puzzle."""
    make = make_tactic if kind is Kind.TACTIC else minefields.make_minefield
    return make(seed, built_in_catalog(STANDARD))


def make_puzzle(kind: Kind, seed: int) -> Puzzle:
    """The same seed gives the same puzzle, for as long as the standard numbers stay the same."""
    return next(filter(None, making(kind, seed)))
