"""`fogline replay`"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from engine.cli.options import Json, print_json
from engine.play.result import result_of
from engine.play.storage.match_files import read_replay
from engine.play.storage.verify import verify as verify_record


def replay(
    ctx: Context,
    file: Annotated[Path, Argument(metavar="FILE")],
    verify: Annotated[bool, Option("--verify", help="Check it, without a window.")] = False,
    as_json: Json = False,
) -> None:
    """Watch a replay, or check it."""
    match = read_replay(file)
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
