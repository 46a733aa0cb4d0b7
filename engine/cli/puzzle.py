"""`fogline puzzle ...`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from engine.cli.options import Json, Output, print_json
from engine.content.puzzles.puzzle import HARDEST, Kind, Puzzle
from engine.content.puzzles.puzzle_file import read_puzzle, write_puzzle
from engine.errors import FoglineError, InputError
from engine.play.lineup import fresh_seed
from engine.play.puzzles.proof import Proof, make_puzzle, prove
from engine.play.puzzles.tactics.search import TooLargeError
from engine.rules.rng import MAX_SEED

app = Typer(help="Play, make and prove puzzles.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def play(ctx: Context, file: Annotated[Path | None, Argument(metavar="[FILE]")] = None) -> None:
    """Open a puzzle in a window, or without a file, the list of them."""
    puzzle = read_puzzle(file) if file else None
    from engine.ui.puzzles.attempt import Attempt
    from engine.ui.puzzles.list_screen import PuzzleListScreen
    from engine.ui.puzzles.puzzle_screen import PuzzleScreen
    from engine.ui.shell.launch import run

    if puzzle:
        run(ctx.obj, lambda app: PuzzleScreen(app, Attempt(app, puzzle)))
    else:
        run(ctx.obj, PuzzleListScreen)


@app.command()
def generate(
    output: Output,
    kind: Annotated[Kind, Option(case_sensitive=False)] = Kind.TACTIC,
    seed: Annotated[
        int | None, Option(min=0, max=MAX_SEED, metavar="N", help="Default: a fresh one.")
    ] = None,
) -> None:
    """Make a puzzle from a seed."""
    seed = fresh_seed() % 1_000_000 if seed is None else seed
    write_puzzle(output, puzzle := make_puzzle(kind, seed))
    print(f"{output}: {puzzle.setup.map.title}, a {kind} of grade {puzzle.grade}, from seed {seed}")


@app.command()
def check(file: Annotated[Path, Argument(metavar="FILE")], as_json: Json = False) -> None:
    """Prove that a puzzle has one solution, which takes no guess and is not plain greed."""
    puzzle = read_puzzle(file)
    try:
        proof = prove(puzzle)
    except TooLargeError as error:
        raise InputError(f"{file}: {error}") from error
    if as_json:
        counts = {"solutions": proof.solutions, "commands": proof.commands}
        others = {"kind": puzzle.kind, "grade": proof.grade, "greedy": proof.is_greedy}
        print_json({"solvable": proof.solutions > 0, **counts, **others})
    if not proof.is_sound:
        raise FoglineError(f"{file}: {_flaw(puzzle, proof)}")
    if not as_json:
        verdict = "has one solution" if puzzle.kind is Kind.TACTIC else "needs no guess"
        print(f"{file}: {verdict}: {proof.commands} commands, grade {proof.grade} of {HARDEST}")


def _flaw(puzzle: Puzzle, proof: Proof) -> str:
    if puzzle.kind is Kind.MINEFIELD:
        return "it cannot be crossed without a guess"
    if proof.solutions == 1:
        return "it has one solution, but plain greedy play finds it"
    return f"it has {proof.solutions or 'no'} solutions"
