"""`python -m tests.bench [ROW ...]`: each row beside its peer, against its target."""

import argparse
import json
import platform
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import msgspec

from engine.arena.workers import cores
from tests.bench import harness
from tests.bench.harness import ROWS, DisagreementError, Figure, Options, UnavailableError


def main() -> int:
    """Fails only if answers disagree. A missed target is a result, not an error."""
    arguments = _arguments()
    options = Options(arguments.movingai, arguments.quick)
    report = {"machine": _machine(), "figures": [], "not_run": {}, "disagreed": {}}
    say = (lambda line: None) if arguments.json else (lambda line: print(line, flush=True))
    say(report["machine"])
    for row in arguments.rows or ROWS:
        say(f"\n{row}")
        try:
            figures = _in_a_fresh_process(row, options)
        except UnavailableError as error:
            report["not_run"][row] = str(error)
            say(f"  NOT RUN: {error}")
        except DisagreementError as error:
            report["disagreed"][row] = str(error)
            say(f"  THE ANSWERS DISAGREE: {error}")
        else:
            for figure in figures:
                fields = msgspec.to_builtins(figure)
                report["figures"].append({"row": row, **fields, "met": figure.met})
                say(_lines(figure))
    if arguments.json:
        print(json.dumps(report, indent=2))
    return int(bool(report["disagreed"]))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; or all")
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    parser.add_argument("--quick", action="store_true", help="only check that the rows run")
    parser.add_argument(
        "--movingai",
        type=Path,
        default=harness.MOVINGAI,
        metavar="DIR",
        help="the Moving AI Lab's .map and .scen files (default: ../shared/data/movingai)",
    )
    arguments = parser.parse_args()
    if strange := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {min(strange)!r}; choose from {', '.join(ROWS)}")
    return arguments


def _in_a_fresh_process(row: str, options: Options) -> list[Figure]:
    """So that no row inherits another's caches, garbage or window."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(harness.measure, row, options).result()


def _machine() -> str:
    python = f"{platform.python_implementation()} {platform.python_version()}"
    return f"{python} on {platform.system()} {platform.machine()}, {cores()} cores"


def _lines(figure: Figure) -> str:
    verdict = ""
    if figure.met is not None:
        least = figure.at_least is not None
        target = f"at least {figure.at_least:g}" if least else f"at most {figure.at_most:g}"
        verdict = f"  [{target}: {'met' if figure.met else 'MISSED'}]"
    readings = ", ".join(f"{name} {reading}" for name, reading in figure.readings.items())
    return f"  {figure.work}: {figure.value:.3g}{figure.unit}{verdict}\n      {readings}"


if __name__ == "__main__":
    sys.exit(main())
