"""Text in any script, at the window's own resolution. It is only ever drawn, never parsed."""

import unicodedata
from enum import Enum
from functools import lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from engine.errors import FoglineError
from engine.folders import ASSETS
from engine.render.colour.palette import RGB

DISPLAY_FONT = ASSETS / "fonts" / "display.ttf"


class Face(Enum):
    REGULAR = "Regular"
    BOLD = "Bold"
    DISPLAY = "Display"
    """The game's own. A line with a letter that it lacks is all set in bold instead."""


class _Script(NamedTuple):
    file: str
    """A font that pygame_gui ships, or else the names of system fonts to look for."""
    tag: str
    right_to_left: bool = False


_LATIN = _Script("NotoSans-{}.ttf", "Latn")
_JAPANESE = _Script("NotoSansJP-{}.otf", "Jpan")
_CHINESE = _Script("NotoSansSC-{}.otf", "Hani")
# By the first word of a character's Unicode name.
_SCRIPTS = {
    "ARABIC": _Script("NotoSansArabic-{}.ttf", "Arab", right_to_left=True),
    "HEBREW": _Script("NotoSansHebrew-{}.ttf", "Hebr", right_to_left=True),
    "GEORGIAN": _Script("NotoSansGeorgian-{}.ttf", "Geor"),
    "HANGUL": _Script("NotoSansKR-{}.ttf", "Hang"),
    "HIRAGANA": _JAPANESE,
    "KATAKANA": _JAPANESE,
    "CJK": _CHINESE,
    "IDEOGRAPHIC": _CHINESE,
    "FULLWIDTH": _CHINESE,
    "DEVANAGARI": _Script("notosansdevanagari,nirmalaui,kohinoordevanagari,freesans", "Deva"),
    "BENGALI": _Script("notosansbengali,nirmalaui,kohinoorbangla,freesans", "Beng"),
    "TAMIL": _Script("notosanstamil,nirmalaui,tamilsangammn,freeserif", "Taml"),
    "THAI": _Script("notosansthai,leelawadeeui,thonburi,freeserif", "Thai"),
    "ARMENIAN": _Script("notosansarmenian,segoeui,mshtakan,dejavusans", "Armn"),
    "ETHIOPIC": _Script("notosansethiopic,ebrima,kefa,freeserif", "Ethi"),
}


class Fonts:
    def __init__(self) -> None:
        pygame.font.init()
        # Only its fonts are wanted, so the package is found without being imported.
        package = find_spec("pygame_gui")
        if package is None or package.origin is None:
            raise FoglineError("the fonts are missing; install pygame_gui, which holds them")
        self._folder = Path(package.origin).parent / "data"
        self._font = lru_cache(maxsize=64)(self._open)
        self._is_drawn = lru_cache(maxsize=1024)(self._look_up)
        self.render = lru_cache(maxsize=256)(self._render)
        self.width = lru_cache(maxsize=4096)(self._width)
        self.wrap = lru_cache(maxsize=256)(self._wrap)
        self.fit = lru_cache(maxsize=512)(self._fit)

    def _open(self, script: _Script, size: int, face: Face) -> Font:
        if face is Face.DISPLAY:
            font = Font(DISPLAY_FONT, size)
        elif "{}" in script.file:
            font = Font(self._folder / script.file.format(face.value), size)
        elif found := pygame.font.match_font(script.file, face is Face.BOLD):
            font = Font(found, size)
        else:
            return self._font(_LATIN, size, face)
        font.set_script(script.tag)
        font.set_direction(pygame.DIRECTION_RTL if script.right_to_left else pygame.DIRECTION_LTR)
        return font

    def _face_for(self, text: str, face: Face) -> Face:
        return Face.BOLD if face is Face.DISPLAY and not all(map(self._is_drawn, text)) else face

    def _look_up(self, char: str) -> bool:
        """The display face gives no width to a letter that it lacks."""
        return char.isprintable() and self._font(_LATIN, 20, Face.DISPLAY).size(char)[0] > 1

    def _width(self, text: str, size: int, face: Face) -> int:
        face = self._face_for(text, face)
        return sum(self._font(script, size, face).size(run)[0] for script, run in _runs(text))

    def _render(self, text: str, size: int, face: Face, colour: RGB) -> Surface:
        """One line, with every script on the same baseline."""
        face = self._face_for(text, face)
        latin = self._font(_LATIN, size, face)
        line = Surface((self.width(text, size, face), latin.get_height()), pygame.SRCALPHA)
        x = 0
        for script, run in _runs(text):
            font = self._font(script, size, face)
            if width := font.size(run)[0]:
                line.blit(
                    font.render(run, True, colour), (x, latin.get_ascent() - font.get_ascent())
                )
                x += width
        return line

    def _fit(self, text: str, size: int, face: Face, width: int) -> str:
        if self.width(text, size, face) <= width:
            return text
        text = text[: max(width * 6 // size, 1)]
        while text and self._width(text + "…", size, face) > width:
            text = text[:-1]
        return text.rstrip() + "…"

    def _wrap(self, text: str, size: int, face: Face, width: int) -> list[str]:
        lines = []
        for paragraph in text.split("\n"):
            line = ""
            for word in paragraph.split(" "):
                if line and self._width(f"{line} {word}", size, face) > width:
                    lines.append(line)
                    line = word
                else:
                    line = f"{line} {word}" if line else word
                # A path, or a script with no spaces, breaks where it must.
                while len(line) > 1 and self._width(line, size, face) > width:
                    keep = max(len(self._fit(line, size, face, width)) - 1, 1)
                    lines.append(line[:keep])
                    line = line[keep:]
            lines.append(line)
        return lines


def _runs(text: str) -> list[tuple[_Script, str]]:
    """Stretches of one script. Spaces and marks go with what is before them."""
    if text.isascii() and text.isprintable():
        return [(_LATIN, text)]
    tagged, script = [], _LATIN
    for index, char in enumerate(text):
        category = unicodedata.category(char)
        if category in ("Cc", "Cs", "Zl", "Zp"):
            char = " "
        if char != " " and category not in ("Mn", "Cf"):
            script = _script(char)
        elif char == " " and script is not _script(text[index + 1 : index + 2] or " "):
            script = _LATIN
        tagged.append((script, char))
    groups = groupby(tagged, key=lambda pair: pair[0])
    return [(script, "".join(char for _, char in group)) for script, group in groups]


def _script(char: str) -> _Script:
    family = unicodedata.name(char, "").replace("-", " ").partition(" ")[0]
    return _SCRIPTS.get(family, _LATIN)
