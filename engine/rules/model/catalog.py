"""The numbers of the game: terrain, unit classes and the bonuses between them."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.inspect import BoolType, IntType, TupleType, type_info
from msgspec.structs import fields, replace

from engine.rules.serial.canonical import Later

Amount = Annotated[int, Meta(ge=0, le=99)]
Steps = Annotated[int, Meta(ge=0, le=20)]
Distance = Annotated[int, Meta(ge=1, le=20)]
Change = Annotated[int, Meta(ge=-99, le=99)]
Name = Annotated[str, Meta(min_length=1, max_length=60)]
Names = Annotated[tuple[Name, ...], Meta(max_length=16)]
Blurb = Annotated[str, Meta(max_length=400)]

CLASSIC, STANDARD = "classic", "standard"


class Action(IntEnum):
    STRIKE = 0
    BLAST = 1
    SHOVE = 2
    HEAL = 3
    LAY = 4
    PROBE = 5
    DETONATE = 6
    OVERRUN = 7
    FLARE = 8
    FIRE = 9
    SMOKE = 10
    DECOY = 11
    DEMOLISH = 12
    LIFT = 13


ATTACKS = (Action.STRIKE, Action.BLAST)
"""The weapons. A class that has one is armed, and strikes back."""


class Terrain(Struct, frozen=True):
    name: Name
    symbol: Annotated[str, Meta(min_length=1, max_length=1)]
    look: Name
    walkable: bool = True
    cover: Amount = 0
    conceals: bool = False
    blocks_sight: bool = False
    drowns: bool = False
    burns_to: Later[Name | None] = None
    falls_to: Later[Name | None] = None
    """What a demolition leaves of it."""


class UnitClass(Struct, frozen=True, cache_hash=True):
    """Every number and flag here is a key of unit files, and one that a trait can change."""

    name: Name
    look: Name
    price: Amount
    """Zero for a class that only missions field."""
    hp: Annotated[int, Meta(ge=1, le=99)]
    move: Steps
    attack: Amount
    reach: tuple[Steps, Steps]
    """The nearest and furthest it can attack."""
    sight: Distance
    costs: tuple[Steps, ...]
    """By terrain, in the catalog's order. Zero cannot be entered."""
    actions: tuple[Action, ...]
    about: Blurb = ""
    climb: Steps = 1
    uphill: Steps = 0
    armour: Amount = 0
    forest_sight: Distance = 1
    charge: Amount = 0
    height_reach: Steps = 0
    against_flyers: Amount = 0
    heal: Amount = 0
    mines: Amount = 0
    reads_mines: bool = False
    flies: bool = False
    traits: Later[Names] = ()
    """Those that every unit of the class has."""
    uses: Later[Amount] = 0
    """How many times in a match it can use an ability that is limited."""
    shove_damage: Later[Amount] = 0
    ambush_bonus: Later[Amount] = 0

    @property
    def is_armed(self) -> bool:
        return Action.STRIKE in self.actions or Action.BLAST in self.actions

    @property
    def splash(self) -> int:
        """How far beyond its target an attack of this class can hurt."""
        return int(Action.BLAST in self.actions)


class Trait(Struct, frozen=True):
    """A change to a unit's numbers. A class, one unit or a whole side can hold it."""

    name: Name
    about: Blurb = ""
    classes: Names = ()
    """Those that it affects; with none, all of them."""
    changes: Annotated[tuple[tuple[Name, Change], ...], Meta(max_length=32)] = ()
    """What is added to each number. `reach` is the furthest, and a flag counts as 0 or 1."""
    actions: Annotated[tuple[Action, ...], Meta(max_length=16)] = ()

    def __post_init__(self) -> None:
        for number, _ in self.changes:
            if number not in CHANGEABLE:
                raise ValueError(f"a trait cannot change '{number}'")

    def affects(self, kind: str) -> bool:
        return not self.classes or kind in self.classes

    def applied(self, stats: UnitClass) -> UnitClass:
        """No number leaves the range that a class could have."""
        values: dict[str, Any] = {"actions": tuple(dict.fromkeys(stats.actions + self.actions))}
        for number, change in self.changes:
            (least, most), old = CHANGEABLE[number], getattr(stats, number)
            if number == "reach":
                values[number] = old[0], min(max(old[1] + change, old[0]), most)
            else:
                values[number] = type(old)(min(max(old + change, least), most))
        return replace(stats, **values)


def _bounds(hint: object) -> tuple[int, int] | None:
    match type_info(hint):
        case BoolType():
            return 0, 1
        case IntType(ge=int(least), le=int(most)) | TupleType(
            (_, IntType(ge=int(least), le=int(most)))
        ):
            return least, most
    return None


CHANGEABLE = {
    field.name: bounds
    for field in fields(UnitClass)
    if field.name != "price" and (bounds := _bounds(field.type))
}
"""The least and the most that each of a class's numbers can be."""


class Tuning(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    height_bonus: Amount
    back_bonus: Amount
    charge_run: Distance
    heights_per_sight: Annotated[int, Meta(ge=1, le=8)]
    mine_damage: Amount
    collision_damage: Amount
    fall_damage: Amount
    blaze_points: Later[Amount] = 0
    """What the blazing beacon scores; with none, no beacon blazes."""
    blaze_rounds: Later[Annotated[int, Meta(ge=2, le=20)]] = 3
    lie_in_wait: Later[bool] = False
    earned_back: Later[bool] = False
    """A blow from behind counts only after a move that began behind the defender, or unseen."""
    fair_fields: Later[bool] = False
    blasts_clear_mines: Later[bool] = True
    keep_lifted_mines: Later[bool] = False
    fire_damage: Later[Amount] = 3
    fire_spreads: Later[Steps] = 2
    smoke_rounds: Later[Distance] = 2
    rubble_damage: Later[Amount] = 3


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


class Catalog(Struct, frozen=True, cache_hash=True):
    terrain: Annotated[tuple[Terrain, ...], Meta(min_length=1, max_length=64)]
    classes: Annotated[tuple[UnitClass, ...], Meta(min_length=1, max_length=64)]
    tuning: Tuning
    traits: Later[Annotated[tuple[Trait, ...], Meta(max_length=128)]] = ()
    commanders: Later[Annotated[tuple[Commander, ...], Meta(max_length=32)]] = ()
    rules: Later[Name] = CLASSIC
    """The name of the rule set that this began as. The numbers here are the rules themselves."""

    def __post_init__(self) -> None:
        for kind in self.classes:
            if len(kind.costs) != len(self.terrain):
                raise ValueError(f"{kind.name} needs one cost for each terrain")
            self.check_traits(kind.traits)
        remains = {name for one in self.terrain for name in (one.burns_to, one.falls_to) if name}
        if lacking := remains - {terrain.name for terrain in self.terrain}:
            raise ValueError(f"the unit data has no terrain '{min(lacking)}'")
        for commander in self.commanders:
            self.check_traits(commander.traits + commander.power_traits)
            if lacking := set(commander.squad) - {kind.name for kind in self.classes if kind.price}:
                raise ValueError(f"{commander.name} cannot buy '{min(lacking)}'")
            for trait in self.traits:
                if trait.name in commander.power_traits and "hp" in dict(trait.changes):
                    raise ValueError(f"a power's trait cannot change hp, as '{trait.name}' does")

    @property
    def actions(self) -> set[Action]:
        """All that any unit could have."""
        by_class = (action for kind in self.classes for action in kind.actions)
        return {*by_class, *(action for trait in self.traits for action in trait.actions)}

    def check_traits(self, names: Iterable[str]) -> None:
        if lacking := set(names) - {trait.name for trait in self.traits}:
            raise ValueError(f"the unit data has no trait '{min(lacking)}'")
