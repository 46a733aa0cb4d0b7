"""A class of unit: its numbers, and what it can do."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from engine.rules.model.catalog.values import Amount, Blurb, Distance, Name, Names, Steps
from engine.rules.serial.canonical import Later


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
    back_bonus: Later[Amount] = 0
    """Besides the rule set's own, as is `height_bonus`."""
    height_bonus: Later[Amount] = 0
    cover_bonus: Later[Amount] = 0
    """More cover, wherever there is any."""
    reply_bonus: Later[Amount] = 0
    drain: Later[Amount] = 0
    """Health gained by an action that hurts an enemy."""
    recovery: Later[Amount] = 0
    """Health gained as its turn begins."""
    pierces: Later[bool] = False
    swift: Later[bool] = False
    """Its blows draw no reply."""
    silent: Later[bool] = False
    """Attacking does not give it away."""
    knocks_back: Later[bool] = False
    relentless: Later[bool] = False
    """It acts again after an action that fells an enemy."""
    alert: Later[bool] = False
    """It has no back, and lies in wait on all sides."""
    steadfast: Later[bool] = False
    """It cannot be pushed."""
    sure_footed: Later[bool] = False
    """It pays 1 for any ground that it can enter."""

    @property
    def is_armed(self) -> bool:
        return Action.STRIKE in self.actions or Action.BLAST in self.actions

    @property
    def splash(self) -> int:
        """How far beyond its target an attack of this class can hurt."""
        return int(Action.BLAST in self.actions)
