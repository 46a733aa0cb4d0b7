"""Turns the (material, shade) index of a pixel into a colour.

There is one copy of the art. Sides, biomes, fog, flashes and moving water are all palettes.
"""

from enum import Enum, StrEnum, auto
from functools import cache
from typing import NamedTuple, TypeVar

import msgspec
import pygame

from engine.folders import ASSETS

RGB = tuple[int, int, int]
_Ramps = dict[str, list[str]]
_T = TypeVar("_T")

SHADES = 6
BODY_SHADE = 3
"""The shade that stands for a whole material: neither shadow nor highlight."""
CYCLES = SHADES
"""How many steps water and fire take to come round."""


def _read(name: str, shape: type[_T]) -> _T:
    return msgspec.toml.decode((ASSETS / "palettes" / f"{name}.toml").read_bytes(), type=shape)


_TABLES = _read("ramps", dict[str, _Ramps])
_RAMPS, _CYCLING = _TABLES["ramps"], _TABLES["cycles"]
_SIDES = _read("sides", _Ramps)
_BIOMES = _read("biomes", dict[str, _Ramps])

MATERIALS = (*_RAMPS, *_CYCLING)
SIDE_NAMES = tuple(_SIDES)
BIOMES = tuple(_BIOMES)

_TRANSPARENT = (255, 0, 255)
# Fog leaves these nearly alone: lights shine through it, and who holds a beacon is public.
_SEEN_THROUGH_FOG = frozenset({"fire", "magic", "life", "side", "number"})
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
    "house": ("fire", 1),
}


class Light(Enum):
    DAY = auto()
    FOG = auto()
    SPENT = auto()
    FLASH = auto()
    HAZE = auto()


class Hour(StrEnum):
    DAY = auto()
    DUSK = auto()
    NIGHT = auto()


class Mode(StrEnum):
    FULL = auto()
    DEUTAN = auto()
    PROTAN = auto()
    TRITAN = auto()
    RETRO16 = auto()
    RETRO8 = auto()
    RETRO4 = auto()


class Tint(NamedTuple):
    """Everything that chooses a palette. A side of None is neutral."""

    biome: str = "meadow"
    side: int | None = None
    light: Light = Light.DAY
    cycle: int = 0
    hour: Hour = Hour.DAY
    mode: Mode = Mode.FULL


def index(material: str, shade: int = BODY_SHADE) -> int:
    """The pixel value of a material's shade. Zero is kept for transparency."""
    return 1 + MATERIALS.index(material) * SHADES + shade


@cache
def colours(tint: Tint) -> list[RGB]:
    """The 256 colours to give `Surface.set_palette`. The list is shared: do not change it."""
    ramps = _RAMPS | _BIOMES[tint.biome]
    if tint.side is not None:
        ramps["side"] = _SIDES[SIDE_NAMES[tint.side]]
    palette = [_TRANSPARENT]
    for material, ramp in ramps.items():
        palette += [_lit(_parse(code), material, tint.light) for code in ramp]
    for row in _CYCLING.values():
        for phase in range(CYCLES):
            material, shade = row[(phase + tint.cycle) % CYCLES].split()
            palette.append(palette[index(material, int(shade))])
    return palette + [_TRANSPARENT] * (256 - len(palette))


def cycles(image: pygame.Surface) -> bool:
    """Whether an 8-bit image looks different from one step of the cycle to the next."""
    return max(pygame.image.tobytes(image, "P"), default=0) > len(_RAMPS) * SHADES


def material_colour(tint: Tint, material: str) -> RGB:
    return colours(tint)[index(material)]


def side_colour(side: int | None, mode: Mode = Mode.FULL) -> RGB:
    return material_colour(Tint(side=side, mode=mode), "side")


def nearest(rgb: RGB, mode: Mode) -> RGB:
    return rgb


def terrain_colour(tint: Tint, look: str) -> RGB:
    """One flat colour for a terrain look. An unknown look is grass, as it is on the board."""
    return colours(tint)[index(*_TERRAIN.get(look, _TERRAIN["grass"]))]


def _parse(code: str) -> RGB:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def _mix(start: RGB, end: RGB, amount: float) -> RGB:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _brightness(colour: RGB) -> float:
    red, green, blue = colour
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


def _moonlit(colour: RGB) -> RGB:
    """Blue light keeps the hues and contrast that mixing with grey would turn to mud."""
    red, green, blue = _mix(colour, _mix((0, 0, 0), (255, 255, 255), _brightness(colour)), 0.35)
    return round(8 + 0.47 * red), round(11 + 0.58 * green), round(40 + 0.64 * blue)


def _lit(colour: RGB, material: str, light: Light) -> RGB:
    match light:
        case Light.DAY:
            return colour
        case Light.FOG:
            return _mix(colour, _moonlit(colour), 0.2 if material in _SEEN_THROUGH_FOG else 1)
        case Light.HAZE:
            return _mix(colour, _lit(colour, material, Light.FOG), 0.5)
        case Light.SPENT:
            grey = _mix((14, 14, 26), (158, 160, 174), _brightness(colour))
            return _mix(colour, grey, 0.55 if material == "side" else 0.85)
        case Light.FLASH:
            return _mix(colour, (255, 252, 240), 0.85)
