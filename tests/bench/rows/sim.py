"""`fogline sim --seats random,random --jobs 1` on 16x16, beside python-chess's random plies.

The command is timed by the wall clock from launch to exit. A ply is listing the legal moves and
pushing one, with no `is_game_over`: a game runs until there is no move, or for as many plies as a
random game usually lasts. Chess has no answer to compare, so the first game is checked against the
same game played as a whole match.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import chess

from engine.content.maps.map_writer import write_map
from tests.bench.games import at_a_table, generated
from tests.bench.harness import ROOT, Figure, Options, agree, duration, race

MOST_PLIES = 340


def measure(options: Options) -> Iterator[Figure]:
    setup, games = generated(16), options.amount(400, 1)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "field.toml"
        write_map(path, setup.map, setup.catalog)
        rounds = [_round(path, setup, games, n * games) for n in range(options.amount(3, 1))]
    commands, plies = zip(*rounds, strict=True)
    ratio = median(ply / command for command, ply in rounds)
    readings = {"a command": duration(median(commands)), "a ply": duration(median(plies))}
    yield Figure(f"a command, over {games} games", ratio, "x as fast", readings, at_least=0.5)


def _round(path: Path, setup, games: int, seed: int) -> tuple[float, float]:
    """Seconds for a command, and for a ply."""
    ours, theirs = race(
        lambda: _sim(path, games, seed),
        lambda: sum(map(_chess_plies, range(seed, seed + games // 2 + 1))),
        rounds=1,
        clock=time.perf_counter,
    )
    first, whole = ours.answer[0], at_a_table(setup, seed)
    agree("the first game", [first["commands"], first["hash"]], [whole.commands, whole.hash.hex()])
    commands = sum(game["commands"] for game in ours.answer)
    return ours.seconds / commands, theirs.seconds / theirs.answer


def _sim(path: Path, games: int, seed: int) -> list[dict]:
    flags = ["--seats=random,random", "--jobs=1", f"--games={games}", f"--seed={seed}", "--json"]
    command = [sys.executable, str(ROOT / "main.py"), "sim", f"--map={path}", *flags]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["games"]


def _chess_plies(seed: int) -> int:
    board, rng = chess.Board(), random.Random(seed)
    for _ in range(MOST_PLIES):
        if not (moves := list(board.legal_moves)):
            break
        board.push(rng.choice(moves))
    return board.ply()
