"""The `{name}` places in a phrase, and filling them."""

import re
from collections.abc import Mapping

BLANK = re.compile(r"\{(\w+)\}")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def blanks(phrase: str) -> set[str]:
    return set(BLANK.findall(phrase))


def fill(phrase: str, values: Mapping[str, object]) -> str:
    """The values are never read as patterns."""
    return BLANK.sub(lambda blank: _isolated(values.get(blank[1], blank[0])), phrase)


def _isolated(value: object) -> str:
    """A name that is read from the right must not turn the sentence around it."""
    return f"\u2068{value}\u2069" if _RIGHT_TO_LEFT.search(str(value)) else str(value)
