"""Makes the shipped puzzles afresh: `python -m tests.play.puzzles.make`.

A player's progress knows them by name, so after a release add to them instead, with `--more N`.
"""

import sys
from collections import Counter
from itertools import count
from statistics import median
from time import process_time

from engine.content.puzzles.library import SHIPPED, shipped
from engine.content.puzzles.puzzle import SOLVER, Kind
from engine.content.puzzles.puzzle_file import read_puzzle, write_puzzle
from engine.play.puzzles.proof import make_puzzle, prove

WANTED = {Kind.TACTIC: 72, Kind.MINEFIELD: 36}
_MOST_ALIKE = 2


def likeness(puzzle, proof):
    """Tactics are alike if the same classes win them by the same ideas."""
    if puzzle.kind is Kind.MINEFIELD:
        return puzzle.seed
    return frozenset(post.kind for post in puzzle.setup.map.camps[SOLVER].posts), proof.motifs[:2]


def make(kind, wanted, first_seed):
    kept, times = Counter(), []
    for seed in count(first_seed):
        if kept.total() == wanted:
            print(f"{len(times)} made: median {median(times):.1f} s, longest {max(times):.1f} s")
            return
        began, puzzle = process_time(), make_puzzle(kind, seed)
        times.append(process_time() - began)
        path = SHIPPED / f"{kind}-{puzzle.grade}-{seed:03}.toml"
        write_puzzle(path, puzzle)
        proof, title = prove(read_puzzle(path)), puzzle.setup.map.title
        assert proof.is_sound, path
        if kept[alike := likeness(puzzle, proof)] == _MOST_ALIKE:
            path.unlink()
        else:
            kept[alike] += 1
            print(path.name, title, *proof.motifs, flush=True)


if __name__ == "__main__":
    for kind, wanted in WANTED.items():
        if "--more" in sys.argv:
            seeds = [int(path.stem.split("-")[-1]) for path in shipped(kind)]
            make(kind, int(sys.argv[-1]), max(seeds) + 1)
        else:
            for path in shipped(kind):
                path.unlink()
            make(kind, wanted, 0)
