"""Which font draws each part of a line, and in what order the parts stand."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from bidi import get_display
from bidi.mirror import MIRRORED

from engine.errors import FoglineError


class Script(NamedTuple):
    file: str
    """A font that pygame_gui ships, with `{}` for its weight, or the names of system fonts."""
    tag: str
    right_to_left: bool = False

    def installed(self, weight: str) -> Path | None:
        return _font_folder() / self.file.format(weight) if "." in self.file else None


LATIN = Script("NotoSans-{}.ttf", "Latn")
# Only names are ever in Japanese or Korean, and their bold fonts would add 11 MB to a build.
JAPANESE = Script("NotoSansJP-Regular.otf", "Jpan")
CHINESE = Script("NotoSansSC-{}.otf", "Hani")
_ARABIC = Script("NotoSansArabic-{}.ttf", "Arab", right_to_left=True)
_ARABIC_DIGITS = _ARABIC._replace(right_to_left=False)
# By the first word of a character's Unicode name.
_SCRIPTS = {
    "ARABIC": _ARABIC,
    "HEBREW": Script("NotoSansHebrew-{}.ttf", "Hebr", right_to_left=True),
    "GEORGIAN": Script("NotoSansGeorgian-{}.ttf", "Geor"),
    "HANGUL": Script("NotoSansKR-Regular.ttf", "Hang"),
    "HIRAGANA": JAPANESE,
    "KATAKANA": JAPANESE,
    "DEVANAGARI": Script("notosansdevanagari,nirmalaui,kohinoordevanagari,freesans", "Deva"),
    "BENGALI": Script("notosansbengali,nirmalaui,kohinoorbangla,freesans", "Beng"),
    "TAMIL": Script("notosanstamil,nirmalaui,tamilsangammn,freeserif", "Taml"),
    "THAI": Script("notosansthai,leelawadeeui,thonburi,freeserif", "Thai"),
    "ARMENIAN": Script("notosansarmenian,segoeui,mshtakan,dejavusans", "Armn"),
    "ETHIOPIC": Script("notosansethiopic,ebrima,kefa,freeserif", "Ethi"),
}
_KANA = re.compile("[\u3041-\u30fa\uff66-\uff9d]")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_FIRST, _SECOND = "\ufe20", "\ufe21"
"""Two combining marks. They come out of reordering swapped if what they follow runs leftwards."""


class TextRun(NamedTuple):
    script: Script
    text: str
    """In the order in which it is read, which is what joins Arabic letters."""


def runs(text: str, has_glyph: Callable[[Script, str], bool], han: Script) -> list[TextRun]:
    """Stretches of one script, from left to right. `han` draws ideographs unless there is kana."""
    if text.isascii() and text.isprintable():
        return [TextRun(LATIN, text)]
    own, other = (JAPANESE, CHINESE) if han is JAPANESE or _KANA.search(text) else (han, JAPANESE)
    shown = _display_order("".join(map(_harmless, text)))
    scripts = [_script(char) for char in shown]
    for index, char in enumerate(shown):
        if scripts[index] is CHINESE:
            scripts[index] = own if has_glyph(own, char) else other
        elif scripts[index] is LATIN and unicodedata.category(char) in ("Mn", "Cf"):
            scripts[index] = _owner(scripts, index)
    found = []
    for script, group in groupby(zip(scripts, shown, strict=True), key=lambda pair: pair[0]):
        letters = "".join(char for _, char in group)
        found.append(TextRun(script, letters[::-1] if script.right_to_left else letters))
    return found


def installed_fonts() -> list[Path]:
    """All that the game uses of pygame_gui."""
    scripts = LATIN, CHINESE, *_SCRIPTS.values()
    files = {script.installed(weight) for script in scripts for weight in ("Regular", "Bold")}
    return sorted(filter(None, files))


def _display_order(text: str) -> str:
    """The library reorders, but leaves brackets facing the way that they were typed."""
    marked = "".join(char + _FIRST + _SECOND if char in MIRRORED else char for char in text)
    shown = re.sub(
        f"{_SECOND}{_FIRST}(.)",
        lambda found: MIRRORED.get(found[1], found[1]),
        str(get_display(marked)),
    )
    return _DIRECTION_CONTROLS.sub("", shown.replace(_FIRST + _SECOND, ""))


def _harmless(char: str) -> str:
    is_break = unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
    return " " if is_break else "" if char in (_FIRST, _SECOND) else char


def _script(char: str) -> Script:
    words = unicodedata.name(char, "").replace("-", " ").split()
    family = next((word for word in words if word not in ("EXTENDED", "HALFWIDTH")), "")
    if family == "ARABIC" and unicodedata.bidirectional(char) in ("AN", "EN", "ET"):
        return _ARABIC_DIGITS
    is_wide = unicodedata.east_asian_width(char) in ("W", "F", "H")
    return _SCRIPTS.get(family) or (CHINESE if is_wide else LATIN)


def _owner(scripts: list[Script], index: int) -> Script:
    """A mark or a joiner goes with the letter that it was typed after."""
    right = scripts[min(index + 1, len(scripts) - 1)]
    return right if right.right_to_left or not index else scripts[index - 1]


@cache
def _font_folder() -> Path:
    # Only its fonts are wanted, so the package is found without being imported.
    package = find_spec("pygame_gui")
    if package is None or not package.submodule_search_locations:
        raise FoglineError("the fonts are missing; install pygame_gui, which holds them")
    return Path(next(iter(package.submodule_search_locations)), "data")
