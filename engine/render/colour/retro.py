"""Palettes of 16, 8 and 4 colours. Rounding to so few loses the game, so every shade is chosen."""

import msgspec

from engine.render.colour.rgb import RGB, difference, parse
from engine.render.colour.tint import SEEN_THROUGH_FOG, Light, Mode, Tint, read_table

_Rows = dict[str, list[str]]
_WHITE = "w"


class _Inks(msgspec.Struct):
    """Colours by letter, and the letter that each one becomes in fog and on a spent unit."""

    colours: dict[str, str]
    fog: str
    spent: str

    def swapped(self, letters: str, replacements: str) -> str:
        return letters.translate(str.maketrans("".join(self.colours), replacements))


class _Table(msgspec.Struct):
    modes: dict[Mode, _Inks]
    ramps: _Rows
    fogged: _Rows
    sides: list[list[str]]
    biomes: dict[str, _Rows]


_TABLE = read_table("retro", _Table)
_COLOURS = {
    mode: {letter: parse(code) for letter, code in inks.colours.items()}
    for mode, inks in _TABLE.modes.items()
}
MODES = tuple(_TABLE.modes)


def nearest(rgb: RGB, mode: Mode) -> RGB:
    """The closest colour that the mode has. Outside the retro modes, that is the colour itself."""
    if mode not in _COLOURS:
        return rgb
    return min(_COLOURS[mode].values(), key=lambda colour: difference(colour, rgb))


def ramp(material: str, tint: Tint) -> list[RGB]:
    """The hour is ignored: there are no colours to spare for it."""
    inks, colours = _TABLE.modes[tint.mode], _COLOURS[tint.mode]
    letters = _in_sight(material, tint)
    match tint.light:
        case Light.FOG:
            letters = _in_fog(material, tint)
        case Light.HAZE:
            # No colour lies between the two, so the fog takes every other shade.
            pairs = zip(letters, _in_fog(material, tint), strict=True)
            letters = "".join(pair[shade % 2 == 0] for shade, pair in enumerate(pairs))
        case Light.SPENT if material != "side":
            letters = inks.swapped(letters, inks.spent)
        case Light.FLASH:
            letters = _WHITE * len(letters)
    return [colours[letter] for letter in letters]


def _in_sight(material: str, tint: Tint) -> str:
    rows = _TABLE.biomes.get(tint.biome, {}).get(material, _TABLE.ramps[material])
    if material == "side" and tint.side is not None:
        rows = _TABLE.sides[tint.side]
    return rows[MODES.index(tint.mode)]


def _in_fog(material: str, tint: Tint) -> str:
    if material in _TABLE.fogged:
        return _TABLE.fogged[material][MODES.index(tint.mode)]
    inks, letters = _TABLE.modes[tint.mode], _in_sight(material, tint)
    return letters if material in SEEN_THROUGH_FOG else inks.swapped(letters, inks.fog)
