"""Errors that are told to people in plain words, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class FoglineError(Exception):
    """The run failed: no connection, no display, a full disk."""

    exit_status = 1


class InputError(FoglineError):
    """A bad argument or a bad file."""

    exit_status = 2


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """Words for a name that is not one of those known, with the likeliest slip."""
    choices = list(known)
    close = get_close_matches(name[:60].casefold(), choices, n=1)
    hint = f"did you mean '{close[0]}'?" if close else f"choose from: {', '.join(choices)}"
    return f"unknown {what} {name[:60]!r}; {hint}"
