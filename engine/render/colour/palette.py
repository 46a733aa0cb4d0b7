"""Turns the (material, shade) index of a pixel into a colour.

There is one copy of the art. Sides, biomes, hours, fog, flashes, moving water and the colour-blind
and retro modes are all palettes.
"""

from functools import cache

import pygame

from engine.render.colour import retro
from engine.render.colour.lighting import lit
from engine.render.colour.retro import nearest
from engine.render.colour.rgb import RGB, parse
from engine.render.colour.tint import Hour, Light, Mode, Tint, read_table

__all__ = [
    "BIOMES",
    "BODY_SHADE",
    "CYCLES",
    "MATERIALS",
    "RGB",
    "SHADES",
    "SIDE_NAMES",
    "Hour",
    "Light",
    "Mode",
    "Tint",
    "colours",
    "cycles",
    "index",
    "material_colour",
    "nearest",
    "side_colour",
    "terrain_colour",
]

SHADES = 6
BODY_SHADE = 3
"""The shade that stands for a whole material: neither shadow nor highlight."""
CYCLES = SHADES
"""How many steps water and fire take to come round."""

_Ramps = dict[str, list[str]]
_TABLES = read_table("ramps", dict[str, _Ramps])
_RAMPS, _CYCLING = _TABLES["ramps"], _TABLES["cycles"]
_SIDES = read_table("sides", _Ramps)
_BIOMES = read_table("biomes", dict[str, _Ramps])
_COLOUR_BLIND = read_table("colour_blind", dict[Mode, _Ramps])

MATERIALS = (*_RAMPS, *_CYCLING)
SIDE_NAMES = tuple(_SIDES)
BIOMES = tuple(_BIOMES)

_TRANSPARENT = (255, 0, 255)
_STILL = bytes(range(1 + len(_RAMPS) * SHADES))
_TERRAIN = {
    "grass": ("grass", 3),
    "road": ("road", 2),
    "sand": ("sand", 4),
    "bridge": ("wood", 2),
    "forest": ("pine", 2),
    "ruins": ("stone", 3),
    "shallows": ("shallows", 3),
    "water": ("water", 3),
    "wall": ("stone", 1),
    "house": ("roof", 1),
    "ash": ("ink", 5),
}
# With few colours, other shades keep more of the looks apart.
_RETRO_TERRAIN = _TERRAIN | {
    "road": ("road", 3),
    "forest": ("pine", 3),
    "water": ("water", 2),
    "house": ("roof", 2),
}


def index(material: str, shade: int = BODY_SHADE) -> int:
    """The pixel value of a material's shade. Zero is kept for transparency."""
    return 1 + MATERIALS.index(material) * SHADES + shade


@cache
def colours(tint: Tint) -> list[RGB]:
    """The 256 colours to give `Surface.set_palette`. The list is shared: do not change it."""
    palette = [_TRANSPARENT, *_still_colours(tint._replace(side=None, cycle=0))]
    palette[index("side", 0) : index("side", SHADES)] = _ramp("side", tint)
    for row in _cycling_rows():
        palette += [palette[row[(phase + tint.cycle) % CYCLES]] for phase in range(CYCLES)]
    return palette + [_TRANSPARENT] * (256 - len(palette))


def cycles(image: pygame.Surface) -> bool:
    """Whether an 8-bit image looks different from one step of the cycle to the next."""
    return bool(pygame.image.tobytes(image, "P").translate(None, delete=_STILL))


def material_colour(tint: Tint, material: str) -> RGB:
    return colours(tint)[index(material)]


@cache
def side_colour(side: int | None, mode: Mode = Mode.FULL) -> RGB:
    return material_colour(Tint(side=side, mode=mode), "side")


def terrain_colour(tint: Tint, look: str) -> RGB:
    """One flat colour for a terrain look. An unknown look is grass, as it is on the board."""
    shades = _RETRO_TERRAIN if tint.mode in retro.MODES else _TERRAIN
    return colours(tint)[index(*shades.get(look, shades["grass"]))]


@cache
def _still_colours(tint: Tint) -> list[RGB]:
    """The slow part of a palette, which every side and every step of the cycle shares."""
    return [colour for material in _RAMPS for colour in _ramp(material, tint)]


@cache
def _cycling_rows() -> list[list[int]]:
    return [
        [index(material, int(shade)) for material, shade in map(str.split, row)]
        for row in _CYCLING.values()
    ]


def _ramp(material: str, tint: Tint) -> list[RGB]:
    if tint.mode in retro.MODES:
        return retro.ramp(material, tint)
    name = SIDE_NAMES[tint.side] if material == "side" and tint.side is not None else material
    tables = (_COLOUR_BLIND.get(tint.mode, {}), _BIOMES[tint.biome], _SIDES, _RAMPS)
    codes = next(table[name] for table in tables if name in table)
    return [lit(parse(code), material, tint) for code in codes]
