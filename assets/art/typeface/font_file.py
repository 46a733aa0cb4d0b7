"""Sets the glyphs in strokes.toml as a TrueType font."""

import tomllib
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import flagOverlapSimple

from assets.art.typeface.chisel import Chisel, Shape

_SOURCE = tomllib.loads(Path(__file__).with_name("strokes.toml").read_text(encoding="utf-8"))
_CAPITAL, _SMALL = Chisel(740, 44, 72, 48), Chisel(590, 38, 65, 45)
_ACCENT = Chisel(640, 38, 52, 40)
_BEARING, _OPEN_BEARING, _FIGURE_WIDTH, _SPACE = 28, -2, 540, 250
_ASCENT, _DESCENT = 1069, 293
"""Those of the text font, so that the two share a baseline."""
_ACCENTED = [*range(0xC0, 0x180), *range(0x400, 0x460)]


class _Glyph(NamedTuple):
    shapes: list[Shape]
    width: int


def font_file() -> bytes:
    glyphs = dict(_plain())
    glyphs |= _accented(glyphs)
    # With no width, the missing glyph tells the game to use the text font.
    named = {".notdef": _Glyph([], 0)} | {_name(char): glyph for char, glyph in glyphs.items()}
    builder = FontBuilder(1000)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({ord(char): _name(char) for char in glyphs})
    builder.setupGlyf({name: _outline(glyph) for name, glyph in named.items()})
    table = builder.font["glyf"]
    builder.setupHorizontalMetrics({n: (g.width, table[n].xMin) for n, g in named.items()})
    builder.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    builder.setupNameTable({"familyName": "Fogline Display", "styleName": "Regular"})
    builder.setupOS2(usWinAscent=_ASCENT, usWinDescent=_DESCENT)
    builder.setupPost()
    builder.save(file := BytesIO())
    return file.getvalue()


def _plain() -> Iterator[tuple[str, _Glyph]]:
    letters = _SOURCE["letters"]
    letters = letters | {pair[0]: letters[pair[1]] for pair in _SOURCE["alike"].split()}
    for char, strokes in letters.items():
        bearing = _OPEN_BEARING if char in _SOURCE["open"] else _BEARING
        yield char, _spaced(_CAPITAL.cut(strokes), bearing)
        yield char.lower(), _spaced(_SMALL.cut(strokes), bearing)
    for char, strokes in _SOURCE["figures"].items():
        shapes = _CAPITAL.cut(strokes)
        yield char, _spaced(shapes, (_FIGURE_WIDTH - _spaced(shapes, 0).width) / 2)
    for char, strokes in _SOURCE["signs"].items():
        yield char, _spaced(_CAPITAL._replace(stem=62).cut(strokes), 1.6 * _BEARING)
    yield from ((space, _Glyph([], _SPACE)) for space in " \N{NO-BREAK SPACE}")


def _accented(plain: dict[str, _Glyph]) -> dict[str, _Glyph]:
    glyphs = {}
    for char in map(chr, _ACCENTED):
        base, *marks = list(unicodedata.normalize("NFD", char))
        name = " ".join(unicodedata.name(mark).removeprefix("COMBINING ") for mark in marks)
        if base in plain and name in _SOURCE["accents"]:
            letter, accent = plain[base], _ACCENT.cut(_SOURCE["accents"][name])
            top = (_CAPITAL if base.isupper() else _SMALL).height - _ACCENT.bar
            hangs = accent[0][0][1] < _ACCENT.bar
            placed = _moved(accent, letter.width / 2, 0 if hangs else top)
            glyphs[char] = _Glyph(letter.shapes + placed, letter.width)
    return glyphs


def _spaced(shapes: list[Shape], bearing: float) -> _Glyph:
    across = [x for shape in shapes for x, _ in shape]
    width = round(max(across) - min(across) + 2 * bearing)
    return _Glyph(_moved(shapes, bearing - min(across), 0), width)


def _moved(shapes: list[Shape], dx: float, dy: float) -> list[Shape]:
    return [[(x + dx, y + dy) for x, y in shape] for shape in shapes]


def _outline(glyph: _Glyph) -> Any:
    pen = TTGlyphPen(None)
    for first, *rest in glyph.shapes:
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    outline = pen.glyph()
    if glyph.shapes:
        outline.flags[0] |= flagOverlapSimple  # Or edges that coincide are drawn twice as dark.
    return outline


def _name(char: str) -> str:
    return f"uni{ord(char):04X}"
