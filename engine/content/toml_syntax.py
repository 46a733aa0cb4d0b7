"""TOML's text: the limits that keep tomllib quick, the line of each key, and the usual slips."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, TypeAlias

from engine.errors import InputError
from engine.text_file import read_text

Key: TypeAlias = tuple[str | int, ...]

MAX_NESTING = 16
MAX_ITEMS = 200_000
"""Of lines, and again of keys, tables and values together."""
MAX_WORD = 100
"""Characters in a number or an unquoted key."""

# These end where tomllib ends them, so neither can hide code from the limits.
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'''
    r"""|'''(?:[^']++|'(?!''))*+'{0,5}"""
    r"""|"(?:[^"\\\n]++|\\.)*+"?|'[^'\n]*+'?|#.*"""
)
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_NESTING}}}")
_LONG_WORD = re.compile(rf"(?<![\w-])[\w-]{{{MAX_WORD + 1}}}")
# Composing accents takes time by the square of their number, so it is done in short pieces.
_PIECE = re.compile(r".{1,128}(?![^\x00-\x7f])|.{128}", re.DOTALL)
_TRUTH = re.compile(r"=[ \t]*+(?:true|false)\b", re.IGNORECASE | re.ASCII)
_HEADER = re.compile(r"\s*+(\[\[?)([\w.\s-]++)\]\]?\s*+$")
_ASSIGNMENT = re.compile(r"\s*+([\w-]++)\s*+=")

_PLACE = re.compile(r"at line (\d+), column")
_CURLY = "[\u2018-\u201f\u00ab\u00bb\u2033\uff02]"
_NAME = r"[^\[\]=:\"',]"
_CURLY_QUOTES = 'this has curly quotes, as a word processor types them; use straight ones (")'
_SLIPS = (
    (r"^\s*+```", "this line of backticks is Markdown, copied with the file; delete it"),
    (_CURLY, _CURLY_QUOTES),
    (
        rf"^\s*+(?=\[++{_NAME}++\]|{_NAME}++=)\[*+[^=\]]*?([\w-] ++[\w-]|[^\W\x00-\x7f])",
        'a name with spaces or accents needs quotes, as in [class."heavy guard"]',
    ),
    (r"[^\w\x00-\x7f]", "this has a typographic or invisible character; retype it plainly"),
    (r"^\s*+[\w-]++\s*+:", "a key is followed by =, not by a colon"),
    (r"=\s*+-?\d++,\d++\s*+$", 'write a decimal with a point (0.5), and a tile in quotes ("3,4")'),
    (r"=[\s\[]*+(?!true\b|false\b)[^\W\d_]", 'text needs quotes, as in "guard"'),
)
"""What a line that tomllib refuses may look like, outside its strings, and the cure."""


class TomlText:
    """One file's text. It is parsed with its keys as typed, and true and false in any case."""

    def __init__(self, path: Path) -> None:
        self._path = path
        text = read_text(path)
        if text.count("\n") > MAX_ITEMS:
            raise InputError(f"{path}: has more than the limit of {MAX_ITEMS} lines")
        text = _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)
        self._code = code = _STRING_OR_COMMENT.sub(_blank, text)
        self._text = _TRUTH.sub(lambda m: m[0].lower() if code[m.start()] == "=" else m[0], text)

    def parse(self) -> dict[str, Any]:
        if _DEEP_KEY.search(self._code):
            raise self.too_deep()
        if sum(map(self._code.count, ".,=[{")) > MAX_ITEMS:
            raise InputError(f"{self._path}: has more than {MAX_ITEMS} keys and values")
        if word := _LONG_WORD.search(_STRING_OR_COMMENT.sub(" ", self._text)):
            problem = f"is far too long; a number or a key has at most {MAX_WORD} characters"
            raise InputError(f"{self._path}: '{word[0][:12]}...' {problem}")
        try:
            return tomllib.loads(self._text)
        except tomllib.TOMLDecodeError as error:
            raise self._slip(str(error)) from error
        except RecursionError as error:
            raise self.too_deep() from error

    def too_deep(self) -> InputError:
        return InputError(f"{self._path}: is nested more than {MAX_NESTING} deep")

    def opens_block(self, line: int) -> bool:
        """Whether a line ends with the opening quotes of a string that spans several."""
        return self._text.split("\n")[line - 1].endswith(('"""', "'''"))

    def key_lines(self) -> dict[Key, int]:
        """The line of each table and key, which tomllib does not keep."""
        found: dict[Key, int] = {}
        counts: dict[Key, int] = {}
        table: Key = ()
        lines = zip(self._code.split("\n"), self._text.split("\n"), strict=True)
        for number, (code, text) in enumerate(lines, start=1):
            if header := _HEADER.match(code):
                table = ()
                parts = re.compile(r"[^.]+").finditer(code, *header.span(2))
                names = [plain_key(text[part.start() : part.end()]) for part in parts]
                for depth, name in enumerate(names, start=1):
                    table = (*table, name)
                    found.setdefault(table, number)
                    if header[1] == "[[" and depth == len(names):
                        counts[table] = counts.get(table, -1) + 1
                    table += (counts[table],) if table in counts else ()
                found[table] = number
            elif assignment := _ASSIGNMENT.match(code):
                found[*table, plain_key(text[slice(*assignment.span(1))])] = number
        return found

    def _slip(self, complaint: str) -> InputError:
        lines = self._text.split("\n")
        place = _PLACE.search(complaint)
        number = int(place[1]) if place else len(lines)
        code, text = self._code.split("\n")[number - 1][:200], lines[number - 1][:1000]
        cure = next((cure for shape, cure in _SLIPS if re.search(shape, code)), None)
        # A curly quote that should have closed a string lies inside it.
        if closing := re.search(rf"{_CURLY}{{3}}", "\n".join(lines[:number])):
            number, cure = self._text.count("\n", 0, closing.start()) + 1, _CURLY_QUOTES
        elif text.count('"') % 2 and re.search(_CURLY, text):
            cure = _CURLY_QUOTES
        elif "\\" in text and re.match("Unescaped|Invalid hex", complaint):
            cure = "a backslash in quotes must be typed twice"
        if cure:
            return InputError(f"{self._path}, line {number}: {cure}")
        return InputError(f"{self._path}: is not valid TOML: {complaint[:200]}")


def plain_key(name: str) -> str:
    return name.strip(" \t\"'").casefold()


def _blank(found: re.Match[str]) -> str:
    """A string as underscores and a comment as spaces, so that the rest keeps its place."""
    filler = " " if found[0][0] == "#" else "_"
    return "\n".join(filler * len(line) for line in found[0].split("\n"))
