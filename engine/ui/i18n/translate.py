"""Interface text in the player's language.

The English in the source is the key. `python -m engine.ui.i18n.template` gathers all of it into
assets/lang/template.toml, and a translation is a filled-in copy of that file.
"""

import re
from pathlib import Path

from engine.content.toml_syntax import TomlText
from engine.folders import ASSETS, home

ENGLISH = "English"
TEMPLATE = ASSETS / "lang" / "template.toml"

_BLANK = re.compile(r"\{(\w+)\}")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
_translation: dict[str, str] = {}


def tr(text: str, /, **values: object) -> str:
    """Translates, then fills each `{name}`. The values are never read as patterns."""
    phrase = _translation.get(text) or text
    if not values:
        return phrase
    return _BLANK.sub(lambda blank: _isolated(values.get(blank[1], blank[0])), phrase)


def _isolated(value: object) -> str:
    """A name that is read from the right must not turn the sentence around it."""
    return f"\u2068{value}\u2069" if _RIGHT_TO_LEFT.search(str(value)) else str(value)


def mark(text: str) -> str:
    """Puts text in the catalogue that is only passed to `tr` later."""
    return text


def languages() -> dict[str, Path]:
    files = [*TEMPLATE.parent.glob("*.toml"), *(home() / "lang").glob("*.toml")]
    return {path.stem: path for path in sorted(files) if path.name != TEMPLATE.name}


def speak(language: str) -> None:
    """Falls back to English, and raises InputError, if the language's file cannot be read."""
    _translation.clear()
    if path := languages().get(language):
        phrases = TomlText(path).parse()
        _translation.update((key, text) for key, text in phrases.items() if isinstance(text, str))
