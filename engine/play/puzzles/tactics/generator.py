"""Building a tactic: stage a clash, wound the enemy to fit one line, and shut out its rivals."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from engine.content.puzzles.puzzle import SOLVER, Puzzle
from engine.grid.position import Pos
from engine.play.puzzles.tactics.blows import Line
from engine.play.puzzles.tactics.clash import PAIRINGS, Clash, NoRoomError
from engine.play.puzzles.tactics.motifs import Motif, grade_of, motifs
from engine.play.puzzles.tactics.search import (
    SolutionSearch,
    TooLargeError,
    command_key,
    position_key,
)
from engine.rules.model.catalog import Catalog
from engine.rules.model.commands import Act, Move
from engine.rules.model.state import State
from engine.rules.referee import start
from engine.rules.rng import Rng, derive_seed

_SIZES = 2, 3, 3, 4, 3
"""How many friends a puzzle aims for, by its seed."""
_SURVEY, _PROOF = 1_000, 8_000
"""The commands that may be tried in a first look at a clash, and in proving it."""
_STAGING = 60
"""What setting a clash up costs, counted in commands."""
_PATIENCE, _GROWTH = 7_000, 13_000
"""The commands to spend on one theme, and on making one puzzle larger."""
_FITS = 3
"""The most choices of the enemies' health that are tried on one clash."""
_REPAIRS = 2
"""How often tiles may be blocked to shut out other solutions."""
_MOST_RIVALS = 6
"""With more solutions than this, a clash is not worth repairing."""
_FRUITFUL = [one for one in PAIRINGS if one.first == "guard" and one.is_stranded]
"""The pairings that soon give a puzzle, to fall back on when another has not."""
_Health = tuple[int, ...]
"""A number for each enemy."""


class _Built(NamedTuple):
    clash: Clash
    puzzle: Puzzle
    line: Line


def make_tactic(seed: int, catalog: Catalog) -> Iterator[Puzzle | None]:
    """None for each attempt, and at last the puzzle.

    A tactic for two is cheap to find, and often keeps its point when another unit joins in.
    """
    rng, pairing = Rng(derive_seed(seed)), PAIRINGS[seed % len(PAIRINGS)]
    builder = _Builder(pairing.theme)
    while not (built := builder.build(partial(Clash, rng, pairing, catalog, seed), ())):
        if builder.spent > _PATIENCE:
            pairing = rng.choice(_FRUITFUL)
            builder = _Builder(pairing.theme)
        yield None
    builder = _Builder(builder.theme)
    while len(built.clash.friends) < _SIZES[seed % len(_SIZES)] and builder.spent < _GROWTH:
        built = builder.build(built.clash.grown, built.line) or built
        yield None
    yield built.puzzle


class _Builder:
    def __init__(self, theme: Motif) -> None:
        self.theme = theme
        self.spent = 0
        self._searches: list[SolutionSearch] = []

    def build(self, stage: Callable[[], Clash], kept: Line) -> _Built | None:
        """A puzzle from the clash that `stage` makes, in which `kept`'s units keep its orders."""
        try:
            clash = stage()
            state = _opening(clash.puzzle())
            fits = _fits(state, self._search(self.theme is Motif.NUDGE, _SURVEY), kept)
            apt = (health for health, line in fits if self.theme in motifs(state, line))
            tries = (self._single_out(clash, health) for health in islice(apt, _FITS))
            return next(filter(None, tries), None)
        except (NoRoomError, TooLargeError):
            return None
        finally:
            self.spent += _STAGING + sum(search.tried for search in self._searches)
            self._searches.clear()

    def _single_out(self, clash: Clash, health: _Health) -> _Built | None:
        """Blocks tiles until the line with the theme is the only solution, if that can be done.

        A quick search finds most rivals, so the thorough one is seldom run twice.
        """
        thorough = self.theme is Motif.NUDGE
        for _ in range(_REPAIRS + 2):
            state = _opening(puzzle := clash.puzzle(health))
            search = self._search(thorough, _PROOF)
            lines = [] if search.is_won_greedily(state) else search.solutions(state)
            if not 0 < len(lines) <= _MOST_RIVALS or min(map(_actions, lines)) < len(clash.friends):
                return None
            line = next((line for line in lines if self.theme in motifs(state, line)), ())
            if len(lines) == 1 and line and thorough:
                grade = grade_of(state, line)
                return _Built(clash, replace(puzzle, grade=grade), line)
            if not line or (tiles := _rivals_tiles(state, line, lines)) is None:
                return None
            clash, thorough = clash.blocked(tiles), thorough or not tiles
        return None

    def _search(self, thorough: bool, limit: int) -> SolutionSearch:
        self._searches.append(SolutionSearch(thorough, limit))
        return self._searches[-1]


def _opening(puzzle: Puzzle) -> State:
    return start(puzzle.setup, puzzle.seed)[0]


def _actions(line: Line) -> int:
    return sum(isinstance(command, Act) for command in line)


def _fits(state: State, search: SolutionSearch, kept: Line) -> list[tuple[_Health, Line]]:
    """The harm to each enemy that no line outdoes, with a line that does it. The rarest first."""
    foes = state.enemies(SOLVER)
    lines: dict[_Health, list[Line]] = defaultdict(list)
    met: set[Hashable] = set()

    settled, kept_keys = {command.unit for command in kept}, set(map(command_key, kept))

    def is_wanted(line: Line) -> bool:
        return all(
            command.unit not in settled or command_key(command) in kept_keys for command in line
        )

    def explore(here: State, so_far: Line) -> None:
        for line, after in search.onward(here, to_win=False, wanted=is_wanted):
            if (key := position_key(after)) not in met:
                met.add(key)
                left = (after.units[foe.id].hp if foe.id in after.units else 0 for foe in foes)
                harm = tuple(foe.hp - hp for foe, hp in zip(foes, left, strict=True))
                lines[harm].append(so_far + line)
                explore(after, so_far + line)

    explore(state, ())
    best = [
        harm for harm in lines if all(harm) and not any(_outdoes(other, harm) for other in lines)
    ]
    best.sort(key=lambda harm: len(lines[harm]))
    return [(harm, lines[harm][0]) for harm in best if len(lines[harm]) <= _MOST_RIVALS]


def _outdoes(harm: _Health, other: _Health) -> bool:
    return harm != other and all(a >= b for a, b in zip(harm, other, strict=True))


def _rivals_tiles(state: State, line: Line, lines: list[Line]) -> set[Pos] | None:
    """Empty tiles that this line never touches, without which no other could be played."""
    needed, tiles = {unit.pos for unit in state.units.values()}, set[Pos]()
    for command in line:
        needed.update(command.path if isinstance(command, Move) else [command.target])
    for rival in (other for other in lines if other is not line):
        stops = {command.path[-1] for command in rival if isinstance(command, Move)} - needed
        if not stops:
            return None
        tiles.add(min(stops & tiles or stops))
    return tiles
