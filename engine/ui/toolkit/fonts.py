"""Text in any script, at the window's own resolution. It is only ever drawn, never parsed."""

import re
from enum import Enum
from functools import lru_cache

import pygame
from pygame import Font, Surface

from engine.folders import ASSETS
from engine.render.colour.palette import RGB
from engine.ui.toolkit.scripts import CHINESE, JAPANESE, LATIN, Script, TextRun, runs

DISPLAY_FONT = ASSETS / "fonts" / "display.ttf"
_NO_GLYPH = "\ufdd0"
_NEVER_FIRST = "、。，．！？：；）」』】》〉”’ー…,.:;!?)%"  # noqa: RUF001
_NEVER_LAST = "（「『【《〈“‘("  # noqa: RUF001
_UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_BREAK = re.compile(
    f"(?= )|(?<=[^ {_NEVER_LAST}])(?=[^{_NEVER_FIRST}])(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))"
)
"""A line may end at a space, or beside a character of a script that has no spaces."""


def words(text: str) -> list[str]:
    """The pieces that wrapping would rather not split."""
    return [word.strip() for word in _BREAK.split(text) if word.strip()]


class Face(Enum):
    REGULAR = "Regular"
    BOLD = "Bold"
    DISPLAY = "Display"
    """The game's own. A line with a letter that it lacks is all set in bold instead."""


class Fonts:
    def __init__(self) -> None:
        pygame.font.init()
        self._font = lru_cache(maxsize=128)(self._open)
        self._is_drawn = lru_cache(maxsize=1024)(self._look_up)
        self._has_glyph = lru_cache(maxsize=4096)(self._find_glyph)
        self.use_forms_of("")

    def use_forms_of(self, language: str) -> None:
        """Ideographs follow the game's language if it has them, and otherwise the system's."""
        system = [locale["language"] for locale in pygame.system.get_pref_locales()[:1]]
        code = next((code for code in (language[:2], *system) if code in ("ja", "zh")), "zh")
        self._han = JAPANESE if code == "ja" else CHINESE
        self.render = lru_cache(maxsize=256)(self._render)
        self.width = lru_cache(maxsize=4096)(self._width)
        self.wrap = lru_cache(maxsize=256)(self._wrap)
        self.fit = lru_cache(maxsize=512)(self._fit)

    def runs(self, text: str) -> list[TextRun]:
        return runs(text, self._has_glyph, self._han)

    def _open(self, script: Script, size: int, face: Face) -> Font:
        if face is Face.DISPLAY:
            font = Font(DISPLAY_FONT, size)
        elif installed := script.installed(face.value):
            font = Font(installed, size)
            font.bold = face.value not in installed.name
        elif found := pygame.font.match_font(script.file, face is Face.BOLD):
            font = Font(found, size)
        else:
            return self._font(LATIN, size, face)
        font.set_script(script.tag)
        font.set_direction(pygame.DIRECTION_RTL if script.right_to_left else pygame.DIRECTION_LTR)
        return font

    def _face_for(self, text: str, face: Face) -> Face:
        return Face.BOLD if face is Face.DISPLAY and not all(map(self._is_drawn, text)) else face

    def _look_up(self, char: str) -> bool:
        """The display face gives no width to a letter that it lacks."""
        return char.isprintable() and self._font(LATIN, 20, Face.DISPLAY).size(char)[0] > 1

    def _find_glyph(self, script: Script, char: str) -> bool:
        """A character that a font lacks is measured as its empty box."""
        measured, box = self._font(script, 400, Face.REGULAR).metrics(char + _NO_GLYPH)
        return measured != box

    def _width(self, text: str, size: int, face: Face) -> int:
        face = self._face_for(text, face)
        return sum(self._font(script, size, face).size(run)[0] for script, run in self.runs(text))

    def _render(self, text: str, size: int, face: Face, colour: RGB) -> Surface:
        """One line, with every script on the same baseline."""
        face = self._face_for(text, face)
        latin = self._font(LATIN, size, face)
        parts = [(self._font(script, size, face), run) for script, run in self.runs(text)]
        # Arabic hangs lower than Latin. The same room above keeps the line centred.
        margin = max([0, *(latin.get_descent() - font.get_descent() for font, _ in parts)])
        height = latin.get_height() + 2 * margin
        line = Surface((self.width(text, size, face), height), pygame.SRCALPHA)
        x, baseline = 0, margin + latin.get_ascent()
        for font, run in parts:
            if width := font.size(run)[0]:
                line.blit(font.render(run, True, colour), (x, baseline - font.get_ascent()))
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
            for word in _BREAK.split(paragraph):
                if line and self._width(line + word, size, face) > width:
                    lines.append(line)
                    line = ""
                line = (line + word).lstrip(" ")
                # A path breaks where it must.
                while len(line) > 1 and self._width(line, size, face) > width:
                    keep = max(len(self._fit(line, size, face, width)) - 1, 1)
                    lines.append(line[:keep])
                    line = line[keep:]
            lines.append(line)
        return lines
