"""The numbers of the game: terrain, unit classes and the bonuses between them."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

Amount = Annotated[int, Meta(ge=0, le=99)]
Steps = Annotated[int, Meta(ge=0, le=20)]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Blurb = Annotated[str, Meta(max_length=400)]


class Action(IntEnum):
    STRIKE = 0
    BLAST = 1
    SHOVE = 2
    HEAL = 3
    LAY = 4
    PROBE = 5


ATTACKS = (Action.STRIKE, Action.BLAST)
DIGGING = (Action.LAY, Action.PROBE)


class Terrain(Struct, frozen=True):
    name: Name
    symbol: Annotated[str, Meta(min_length=1, max_length=1)]
    look: Name
    walkable: bool = True
    cover: Amount = 0
    conceals: bool = False
    blocks_sight: bool = False
    drowns: bool = False


class UnitClass(Struct, frozen=True):
    name: Name
    look: Name
    price: Amount
    """Zero for a class that only missions field."""
    hp: Annotated[int, Meta(ge=1, le=99)]
    move: Steps
    attack: Amount
    reach: tuple[Steps, Steps]
    """The nearest and furthest it can attack."""
    sight: Annotated[int, Meta(ge=1, le=20)]
    costs: tuple[Steps, ...]
    """By terrain, in the catalog's order. Zero cannot be entered."""
    actions: tuple[Action, ...]
    about: Blurb = ""
    climb: Steps = 1
    uphill: Steps = 0
    armour: Amount = 0
    forest_sight: Annotated[int, Meta(ge=1, le=20)] = 1
    charge: Amount = 0
    height_reach: Steps = 0
    against_flyers: Amount = 0
    heal: Amount = 0
    mines: Amount = 0
    reads_mines: bool = False
    flies: bool = False


class Tuning(Struct, frozen=True, forbid_unknown_fields=True):
    height_bonus: Amount
    back_bonus: Amount
    charge_run: Annotated[int, Meta(ge=1, le=20)]
    heights_per_sight: Annotated[int, Meta(ge=1, le=8)]
    mine_damage: Amount
    collision_damage: Amount
    fall_damage: Amount


class Catalog(Struct, frozen=True):
    terrain: Annotated[tuple[Terrain, ...], Meta(min_length=1, max_length=64)]
    classes: Annotated[tuple[UnitClass, ...], Meta(min_length=1, max_length=64)]
    tuning: Tuning

    def __post_init__(self) -> None:
        for kind in self.classes:
            if len(kind.costs) != len(self.terrain):
                raise ValueError(f"{kind.name} needs one cost for each terrain")
