"""What release 1 answered, as `make.py` wrote it down."""

import json

from tests.release.running import KEPT

EXPECTED = json.loads((KEPT / "expected.json").read_text(encoding="utf-8"))


def differences(found, expected, where=""):
    """A later release may add keys at any depth, and may change nothing else."""
    if isinstance(expected, dict) and isinstance(found, dict):
        missing = [f"{where}/{key} is missing" for key in expected if key not in found]
        parts = [(key, found[key], item) for key, item in expected.items() if key in found]
    elif isinstance(expected, list) and isinstance(found, list) and len(found) == len(expected):
        missing, parts = [], zip(range(len(found)), found, expected, strict=True)
    elif type(found) is type(expected) and found == expected:
        return []
    else:
        return [f"{where} is {found!r}, and was {expected!r}"]
    return missing + [line for key, *pair in parts for line in differences(*pair, f"{where}/{key}")]


def without_hashes(document):
    games = [{key: v for key, v in game.items() if key != "hash"} for game in document["games"]]
    return document | {"games": games}
