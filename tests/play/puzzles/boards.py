from pathlib import Path

from msgspec.structs import replace

from engine.content.puzzles.puzzle import Kind, Puzzle, puzzle_setup
from engine.content.puzzles.puzzle_file import read_puzzle
from engine.rules.model.gamemap import Goal, Objective
from engine.rules.referee import start
from tests.kit import STANDARD_CATALOG, drawn_map

SAMPLES = Path(__file__).parents[2] / "samples"
TACTIC_FILE, FIELD_FILE = SAMPLES / "puzzle-1.toml", SAMPLES / "puzzle-1-minefield.toml"
TACTIC, FIELD = read_puzzle(TACTIC_FILE), read_puzzle(FIELD_FILE)


def tactic(picture, *health, own=()):
    """With the health of each enemy, and then of each friend, in reading order."""
    gamemap, _ = drawn_map(picture, objectives=(Objective(Goal.ROUT, 0),))
    camps = tuple(
        replace(camp, posts=tuple(map(lambda post, hp: replace(post, hp=hp), camp.posts, hps)))
        for camp, hps in zip(gamemap.camps, ((*own, *[0] * 6), health), strict=True)
    )
    setup = puzzle_setup(Kind.TACTIC, replace(gamemap, camps=camps), STANDARD_CATALOG)
    return Puzzle(Kind.TACTIC, setup)


def opening(puzzle):
    return start(puzzle.setup, puzzle.seed)[0]
