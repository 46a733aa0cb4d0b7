"""Keeping other people's words harmless."""

import re

from engine.ai.registry import BOTS
from engine.play.record import REMOTE

_BREAKS = re.compile(r"\s+")
# Control codes, lone surrogates, and the marks that reverse the text after them.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def plain(text: str, limit: int | None = None) -> str:
    """One line that can do nothing to a terminal or to the text around it."""
    return _UNSAFE.sub("", _BREAKS.sub(" ", text)).strip()[:limit].rstrip()


def safe_control(control: str) -> str:
    """A built-in bot's name, or else `remote`. Any other could name code for a save to run."""
    return control if control in BOTS else REMOTE
