"""Translating errors and notices after they have been worded.

The layers below the window speak only English, because the same words go to terminals, files
and peers of every release. So the window recognises a message by its wording, takes out what
was in the blanks, and puts that in the translation.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from engine.ui.i18n.blanks import BLANK, fill

_LABELLED = "{name}: {problem}"
_VERBATIM = re.compile("name|path|title|folder|file|text")
"""Blanks that hold a player's own text. Any other may hold a further message."""
_DEEPEST = 5
_LONGEST = 1000


class Messages:
    def __init__(self, wordings: Mapping[str, str]) -> None:
        self._wordings = {**wordings, _LABELLED: _LABELLED} if wordings else {}
        self._best = lru_cache(maxsize=1024)(self._find_best)

    def translate(self, text: str) -> str:
        """What is not recognised stays as it is."""
        return re.sub(r"\S.*", lambda line: self._best(line[0], _DEEPEST)[1], text)

    def _find_best(self, text: str, depth: int) -> tuple[int, str]:
        """The translation that accounts for most of the letters, after how many those are."""
        if not depth or len(text) >= _LONGEST:
            return 0, text
        readings = [(0, text)]
        for english, translated in self._wordings.items():
            if found := _pattern(english).fullmatch(text):
                known = len(BLANK.sub("", english))
                values = dict(zip(BLANK.findall(english), found.groups(), strict=True))
                for blank, value in values.items():
                    if not _VERBATIM.match(blank):
                        more, values[blank] = self._best(value, depth - 1)
                        known += more
                readings.append((known, fill(translated, values)))
        return max(readings, key=lambda reading: reading[0])


@cache
def _pattern(english: str) -> re.Pattern[str]:
    """It also fits the message made into a sentence, with a capital and a full stop."""
    opening, *rest = map(re.escape, BLANK.split(english))
    parts = [f"(.*?){after}" for after in rest[1::2]]
    # Atomic groups never backtrack, so a peer's text cannot make the match slow.
    middle = "".join(f"(?>{part})" for part in parts[:-1])
    return re.compile(rf"(?i:{opening}){middle}{''.join(parts[-1:])}\.?")
