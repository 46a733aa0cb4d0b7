"""`python -m tests.balance [MEASURE ...]`: the figures of docs/balance.md, as table rows."""

import argparse
from concurrent.futures import ProcessPoolExecutor

from engine.rules.model.catalog import CLASSIC, STANDARD
from tests.balance.games import play
from tests.balance.measures import MEASURES, Trial

UNTUNED_SEED = 3_000_000
"""Tune on seeds below this one."""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.balance", description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=", ".join(MEASURES))
    parser.add_argument("--rules", choices=(STANDARD, CLASSIC), default=STANDARD)
    parser.add_argument("--percent", type=int, default=100, help="of the usual number of games")
    parser.add_argument("--seed", type=int, default=UNTUNED_SEED)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    if strange := set(arguments.measures) - set(MEASURES):
        parser.error(f"there is no measure {min(strange)!r}; choose from {', '.join(MEASURES)}")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        trial = Trial(
            arguments.rules, arguments.seed, arguments.percent, lambda specs: pool.map(play, specs)
        )
        for name in arguments.measures or MEASURES:
            print(f"\n| {name} | measured | games |\n| --- | --- | --- |")
            for row in MEASURES[name](trial):
                print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()
