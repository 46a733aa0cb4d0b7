"""Building a minefield: lay out a shore to cross, and sow it until it takes just enough thought."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from engine.content.maps.layers import sown
from engine.content.puzzles.puzzle import HARDEST, SOLVER, Kind, Puzzle, puzzle_setup
from engine.grid.position import Facing, pack, unpack
from engine.play.puzzles.minefields.crossing import Crossing, cross
from engine.play.puzzles.scenery import Plot, title_for
from engine.rules.model.catalog import Catalog
from engine.rules.model.commands import Flag
from engine.rules.model.gamemap import GameMap, Goal, Objective, Post
from engine.rules.referee import start
from engine.rules.rng import Rng, derive_seed

_FIELDS = (5, 4, 24), (6, 5, 25), (6, 6, 26), (7, 6, 27)
"""By grade: the width and depth of the field, and the percentage that is mined."""
PLACES = "Flats", "Sands", "Crossing", "Strand", "Causeway", "Acre", "Walk", "Spit", "Furlong"
_FEWEST_MOVES = 7
_SOWINGS = 40
"""How many layings of the mines are tried on one board."""
_PATIENCE = 25
"""The boards to try before settling for an easier grade."""


def make_minefield(seed: int, catalog: Catalog) -> Iterator[Puzzle | None]:
    """None for each board that came to nothing, and at last the puzzle."""
    rng, grade = Rng(derive_seed(seed)), seed % HARDEST + 1
    walker = "scout" if seed // HARDEST % 3 == 2 else "envoy"
    for boards in count():
        board = _board(rng, grade, walker, title_for(seed, PLACES))
        setup = puzzle_setup(Kind.MINEFIELD, board, catalog)
        wanted = max(grade - boards // _PATIENCE, 1)
        for _ in range(_SOWINGS):
            sowing = rng.below(1 << 31)
            crossing = cross(start(setup, sowing)[0])
            if crossing and grade_of(crossing) == wanted and _is_eventful(crossing, setup.map):
                yield Puzzle(Kind.MINEFIELD, setup, sowing, wanted)
                return
        yield None


def grade_of(crossing: Crossing) -> int:
    """One more than the times that no single number was enough."""
    return min(1 + sum(not one.is_plain for one in crossing.deductions), HARDEST)


def _is_eventful(crossing: Crossing, gamemap: GameMap) -> bool:
    """A field that can be strolled across takes few moves, or leaves most mines unfound."""
    flags = sum(isinstance(command, Flag) for command in crossing.commands)
    moves = len(crossing.commands) - flags
    return 5 * flags >= 3 * gamemap.minefields[0].mines and moves >= _FEWEST_MOVES


def _board(rng: Rng, grade: int, walker: str, title: str) -> GameMap:
    """From the south: two rows of grass, the field with water on each hand, and two more rows."""
    width, depth, percent = _FIELDS[grade - 1]
    plot = Plot(rng, width + 2, depth + 4, title)
    rows, far, near = range(2, depth + 2), width + 1, depth + 3
    plot.cover([pack(x, y) for x in (0, far) for y in range(2, near)], "water")
    flats = [pack(x, y) for x in range(1, far) for y in rows]
    for _ in range(rng.below(3)):
        plot.cover(plot.patch(1 + rng.below(2), flats), "water")
    field = [pos for pos in flats if plot.terrain[pos] == "grass"]
    plot.cover(field, "sand")
    home, goal = pack(1 + rng.below(width), near), pack(1 + rng.below(width), 0)
    plot.cover([home, home - 1, goal, goal + 1], "road")
    tower = pack(0, 0)
    plot.heights |= {pack(x, 0): 2 for x in range(far + 1)} | {tower: 4}
    plot.cover([tower], "ruins")
    plot.cover([p for p in plot.bare() if unpack(p)[1] == 0 and not rng.below(3)], "forest")
    sides = [Post(walker, home, Facing.NORTH)], [Post("guard", tower, Facing.SOUTH, "Sentry")]
    gamemap = plot.as_map(sides, Objective(Goal.REACH, SOLVER, (goal,)))
    return replace(gamemap, minefields=(sown(field, percent),))
