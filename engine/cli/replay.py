"""`fogline replay`"""

import sys
from enum import Enum
from pathlib import Path
from typing import Annotated

from msgspec.structs import asdict
from typer import Argument, Context, Option

from engine.cli.options import Json, print_json
from engine.errors import InputError
from engine.grid.position import spell
from engine.play.record import Record
from engine.play.result import result_of
from engine.play.review.review import TurningPoint, Verdict, review_of
from engine.play.storage.match_files import read_replay
from engine.play.storage.verify import verify as verify_record
from engine.rules.model.commands import Command

_VERDICTS = {
    Verdict.MISTAKE: "A better turn was there to be seen.",
    Verdict.FOG: "The fog did it.",
    Verdict.SOUND: "No clearly better turn was found.",
}


def replay(
    ctx: Context,
    file: Annotated[Path, Argument(metavar="FILE")],
    verify: Annotated[bool, Option("--verify", help="Check it, without a window.")] = False,
    review: Annotated[bool, Option("--review", help="Find where it turned.")] = False,
    as_json: Json = False,
) -> None:
    """Watch a replay, check it or review it."""
    if verify and review:
        raise InputError("give --verify or --review, not both")
    match = read_replay(file)
    if review:
        _print_review(match.record, as_json)
        return
    if not verify and not as_json:
        from engine.ui.results.replay_screen import ReplayScreen
        from engine.ui.shell.launch import run

        run(ctx.obj, lambda app: ReplayScreen(app, match.record))
        return
    if not verify_record(match.record):
        print(
            f"note: this replay is from rules version {match.record.rules}, so it was not played "
            "again; its events were checked against its recorded hashes",
            file=sys.stderr,
        )
    if as_json:
        print_json(result_of(match))
    else:
        print(f"verified: {result_of(match)}")


def _print_review(record: Record, as_json: bool) -> None:
    review = review_of(record)
    if as_json:
        points = [_as_json(point) for point in review.turning_points]
        print_json({"chances": review.by_round(), "turning_points": points})
        return
    print("round", *(f"side {side}" for side in range(len(record.seats))), sep="  ")
    for number, chances in enumerate(review.by_round()):
        print(f"{number or 'start':>5}", *(f"{chance:6.0%}" for chance in chances), sep="  ")
    for point in review.turning_points:
        print(
            f"\nround {point.round}, side {point.side}, from command {point.command}: its chance "
            f"fell by {100 * point.swing:.0f} points. {_VERDICTS[point.verdict]}\n"
            f"  by what it could see: {point.as_played:.0%} as played, {point.at_best:.0%} with:"
        )
        for command in point.better:
            print("   ", *(f"{key} {value}" for key, value in _described(command).items()))
        print(f"  the fog hid {len(point.hidden)} enemies; unseen harm: {point.unseen_harm}")


def _as_json(point: TurningPoint) -> dict[str, object]:
    better = [_described(command) for command in point.better]
    return asdict(point) | {"better": better, "verdict": point.verdict}


def _described(command: Command) -> dict[str, object]:
    words: dict[str, object] = {"type": type(command).__name__}
    for key, value in asdict(command).items():
        if isinstance(value, Enum):
            words[key] = value.name.lower()
        elif key == "path":
            words[key] = " ".join(map(spell, value))
        elif key != "side" and value is not None:
            words[key] = spell(value) if key in ("target", "pos", "beacon") else value
    return words
