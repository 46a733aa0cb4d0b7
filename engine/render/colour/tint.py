"""The choices that make a palette, and the tables of colours that they choose from."""

from enum import IntEnum, StrEnum, auto
from typing import NamedTuple, TypeVar

import msgspec

from engine.folders import ASSETS

_T = TypeVar("_T")

SEEN_THROUGH_FOG = frozenset({"fire", "magic", "life", "side", "number"})
"""Lights shine through fog, and who holds a beacon is public."""


class Light(IntEnum):
    """An int, since every tile of every frame is looked up by it, and ints hash fastest."""

    DAY = auto()
    """In plain sight, whatever the hour."""
    FOG = auto()
    SPENT = auto()
    FLASH = auto()
    HAZE = auto()
    """Halfway between sight and fog."""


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


def read_table(name: str, shape: type[_T]) -> _T:
    return msgspec.toml.decode((ASSETS / "palettes" / f"{name}.toml").read_bytes(), type=shape)
