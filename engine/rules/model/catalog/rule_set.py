"""A whole rule set: its terrain and switches, with its classes, traits and commanders."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from engine.rules.model.catalog.classes import Action, UnitClass
from engine.rules.model.catalog.commanders import Commander
from engine.rules.model.catalog.traits import Trait
from engine.rules.model.catalog.values import Amount, Distance, Name, Steps
from engine.rules.serial.canonical import Later

CLASSIC, STANDARD = "classic", "standard"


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
    blaze_rounds: Later[Annotated[int, Meta(ge=2, le=20)]] = 2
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
                if trait.name in commander.power_traits:
                    trait.check_can_be_lent()

    @property
    def actions(self) -> set[Action]:
        """All that any unit could have."""
        by_class = (action for kind in self.classes for action in kind.actions)
        return {*by_class, *(action for trait in self.traits for action in trait.actions)}

    def check_traits(self, names: Iterable[str]) -> None:
        if lacking := set(names) - {trait.name for trait in self.traits}:
            raise ValueError(f"the unit data has no trait '{min(lacking)}'")
