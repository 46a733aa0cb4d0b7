import os

import pytest

from engine.content.puzzles.library import shipped
from engine.content.puzzles.puzzle import HARDEST, Kind
from engine.content.puzzles.puzzle_file import read_puzzle
from engine.play.puzzles.proof import prove
from engine.rules.rng import Rng

PATHS = [path for kind in Kind for path in shipped(kind)]
CHECKED = PATHS if os.environ.get("FOGLINE_SOAK") == "1" else Rng(1).shuffled(PATHS)[:4]


def test_there_are_a_hundred_and_each_kind_has_every_grade():
    assert len(PATHS) >= 100
    for kind in Kind:
        grades = {int(path.stem.split("-")[1]) for path in shipped(kind)}
        assert grades == {*range(1, HARDEST + 1)}


@pytest.mark.parametrize("path", CHECKED, ids=lambda path: path.stem)
def test_a_shipped_puzzle_is_sound_and_rightly_graded(path):
    proof = prove(puzzle := read_puzzle(path))
    assert proof.is_sound
    assert path.stem.startswith(f"{puzzle.kind}-{proof.grade}-")
    assert puzzle.grade == proof.grade
