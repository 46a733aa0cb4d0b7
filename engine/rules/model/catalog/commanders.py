"""Commanders, and the kinds of power that they can have."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from engine.rules.model.catalog.values import Amount, Blurb, Name, Names


class PowerKind(StrEnum):
    RALLY = "rally"
    """Its own side holds a trait for a round."""
    HINDER = "hinder"
    """Its enemies do."""
    REVEAL = "reveal"
    AGAIN = "again"
    BURST = "burst"


class Commander(Struct, frozen=True):
    name: Name
    about: Blurb
    look: Name
    """The class whose portrait it has."""
    squad: Names
    """What it buys, in order, and round again for as long as the budget lasts."""
    power: PowerKind
    power_name: Name
    power_about: Blurb
    charge: Annotated[int, Meta(ge=1, le=999)]
    """The wounds and conceded points that the power costs."""
    traits: Names = ()
    power_traits: Names = ()
    looks: tuple[Amount, Amount, Amount, Amount] = (0, 0, 0, 0)
    """Skin, hair, headgear and accessory."""
