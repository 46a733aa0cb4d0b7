"""Rewrites the golden replays of the standard rules, which between them show all that can happen.

Those of the classic rules were made by release 1, and are never made again.
"""

from pathlib import Path

from engine.play.storage.match_files import read_replay, write_replay
from tests.play.recorded import played
from tests.rules.random_games import games


def features(match):
    events = [event for entry in match.record.entries for event in entry.events]
    details = (getattr(event, "cause", getattr(event, "action", None)) for event in events)
    return {*zip(map(type, events), details, strict=True), match.status.outcome.reason}


if __name__ == "__main__":
    folder = Path(__file__).parent
    for old in folder.glob("standard-*.fogreplay"):
        old.unlink()
    odd = (game for game in games(100) if game[-1] % 2)
    matches = {f"standard-{name}-{seed}": played(name, teams, seed) for name, teams, seed in odd}
    shown = {one for path in folder.glob("*.fogreplay") for one in features(read_replay(path))}
    unshown = {name: features(match) - shown for name, match in matches.items()}
    while any(unshown.values()):
        best = max(unshown, key=lambda name: len(unshown[name]))
        write_replay(folder / f"{best}.fogreplay", matches[best])
        unshown = {name: left - unshown[best] for name, left in unshown.items()}
