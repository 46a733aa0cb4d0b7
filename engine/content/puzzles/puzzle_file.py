"""A puzzle's file: a map, with a [puzzle] table and its own numbers under [rules]."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from engine.content.maps.map_reader import map_from
from engine.content.maps.map_writer import map_text
from engine.content.puzzles.puzzle import OPPONENT, SOLVER, Grade, Kind, Puzzle, puzzle_setup
from engine.content.puzzles.rules_text import rules_lines
from engine.content.toml_file import Document
from engine.content.unit_data import built_in_catalog, catalog_from
from engine.disk import write_atomically
from engine.grid.position import spell
from engine.rules.model.catalog import STANDARD, UnitClass
from engine.rules.model.gamemap import Camp, GameMap, Goal, Post
from engine.rules.model.land import Land, land_of
from engine.rules.rng import MAX_SEED

FORMAT = 1
MAX_EDGE = 16
MAX_UNITS = 6
"""The most on one side."""


class _PuzzleTable(Struct):
    kind: str
    grade: Grade = 1
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0


def read_puzzle(path: Path) -> Puzzle:
    """Raises InputError for a file that is not a puzzle. One that reads may have no solution."""
    doc = Document(path, FORMAT)
    head, rules = doc.take("puzzle"), doc.take("rules")
    if not head.data:
        raise doc.error((), 'is not a puzzle: it needs [puzzle], with kind = "tactic" under it')
    table = head.read(_PuzzleTable, head.data)
    kind = head.member(("kind",), "kind", table.kind, Kind)
    catalog = catalog_from([rules], STANDARD) if rules.data else built_in_catalog(STANDARD)
    doc.data.setdefault("squad", [])  # A map's default squad has classes that this may lack.
    gamemap = map_from(doc, catalog)
    if max(gamemap.width, gamemap.height) > MAX_EDGE:
        raise doc.error(("terrain",), f"a puzzle is at most {MAX_EDGE}x{MAX_EDGE} tiles")
    if problem := next(_problems(kind, land_of(gamemap, catalog)), None):
        raise doc.error((), problem)
    return Puzzle(kind, puzzle_setup(kind, gamemap, catalog), table.seed, table.grade)


def write_puzzle(path: Path, puzzle: Puzzle) -> None:
    gamemap, catalog = puzzle.setup.map, puzzle.setup.catalog
    # The map's own format and length are not the puzzle's.
    board = map_text(gamemap, catalog).splitlines()[1:]
    lines = [f"format = {FORMAT}", *(line for line in board if not line.startswith("round_limit"))]
    lines += ["", "[puzzle]", f'kind = "{puzzle.kind}"', f"grade = {puzzle.grade}"]
    lines += [f"seed = {puzzle.seed}"] if gamemap.minefields else []
    write_atomically(path, "\n".join([*lines, *rules_lines(gamemap, catalog), ""]).encode())


def _problems(kind: Kind, land: Land) -> Iterator[str]:
    gamemap, posts = land.map, land.map.posts().values()
    if len(gamemap.camps) != 2 or any(camp.zone for camp in gamemap.camps) or gamemap.beacons:
        yield "a puzzle has two sides, and no zones or beacons"
    if not all(0 < len(camp.posts) <= MAX_UNITS for camp in gamemap.camps):
        yield f"each side of a puzzle has from 1 to {MAX_UNITS} units"
    holders: list[Camp | Post | UnitClass] = [*gamemap.camps, *posts, *land.classes.values()]
    if any(holder.traits for holder in holders):
        yield "a puzzle has no traits; change a class's numbers under [rules] instead"
    for post in posts:
        if not land.can_stand(land.classes[post.kind], post.pos):
            yield f"the {post.kind} at {spell(post.pos)} is on {land.terrain(post.pos).name}"
        if sum(other.pos == post.pos for other in posts) > 1:
            yield f"two units are at {spell(post.pos)}"
    goal = Goal.ROUT if kind is Kind.TACTIC else Goal.REACH
    if [(aim.goal, aim.side) for aim in gamemap.objectives] != [(goal, SOLVER)]:
        yield f'a {kind} has one [[objective]], with goal = "{goal}", for side {SOLVER}'
    if kind is Kind.MINEFIELD:
        yield from _field_problems(gamemap, land)
    elif gamemap.minefields:
        yield "a tactic has no minefield, since nothing in it is hidden"
    elif any(one.knocks_back or one.relentless for one in land.classes.values()):
        yield "a tactic cannot be proved with a class that knocks back or is relentless"


def _field_problems(gamemap: GameMap, land: Land) -> Iterator[str]:
    walker, *others = gamemap.camps[SOLVER].posts
    if others or land.classes[walker.kind].flies or len(gamemap.minefields) != 1:
        yield "a minefield puzzle has one [[minefield]], and one unit on foot to cross it"
    standing = {post.pos for post in (walker, *gamemap.camps[OPPONENT].posts)}
    if not standing.isdisjoint((*gamemap.minefields[0].tiles, *gamemap.objectives[0].tiles)):
        yield "no unit may start in the minefield or on the goal"
