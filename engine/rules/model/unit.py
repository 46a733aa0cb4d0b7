"""One unit on the board."""

from enum import IntEnum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engine.grid.position import Facing, Pos
from engine.rules.serial.canonical import Later

Side: TypeAlias = Annotated[int, Meta(ge=0, le=3)]
Team: TypeAlias = Annotated[int, Meta(ge=0, le=3)]
UnitId: TypeAlias = int

MAX_SQUAD = 128


def unit_id(side: Side, number: int) -> UnitId:
    """Each side numbers its own units, so an id says nothing about any other side."""
    return side * MAX_SQUAD + number


def side_of(unit: UnitId) -> Side:
    return unit // MAX_SQUAD


class Stage(IntEnum):
    READY = 0
    MOVED = 1
    DONE = 2


class Unit(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
    id: UnitId
    kind: str
    pos: Pos
    facing: Facing
    hp: int
    replied: bool = False
    """It has struck back since its last turn began."""
    exposed: bool = False
    """It has attacked, so everyone sees it until its next turn."""
    stage: Stage = Stage.READY
    run: int = 0
    """The straight steps that ended this turn's move."""
    stock: int = 0
    """Mines left to lay."""
    traits: Later[tuple[str, ...]] = ()
    """Its own and its side's. Those of its class are not repeated here."""
    recruit: Later[int | None] = None
    """Its place in its squad, where ids are shuffled. A decoy has its maker's."""
    uses: Later[int] = 0
    """Left of its limited ability."""
    origin: Later[Pos | None] = None
    """Where this turn's move began."""
    waiting: Later[bool] = False
    """It is lying in wait."""
    decoy: Later[bool] = False
    decoy_ids: Later[tuple[UnitId, ...]] = ()
    """Kept for its decoys. One that had the id of the last would be known for what it is."""

    @property
    def side(self) -> Side:
        return self.id // MAX_SQUAD

    @property
    def number(self) -> int:
        """Its place in its squad."""
        return self.id % MAX_SQUAD if self.recruit is None else self.recruit

    @property
    def decoy_id(self) -> UnitId | None:
        """That of the last decoy it made. They are taken in turn as its uses run down."""
        return self.decoy_ids[self.uses % len(self.decoy_ids)] if self.decoy_ids else None

    def is_double_of(self, other: "Unit") -> bool:
        """Whether they look like one unit, as a decoy and its maker do."""
        return self.side == other.side and self.number == other.number

    def outward(self) -> "Unit":
        """As an enemy sees it: nothing that tells what it did in the fog."""
        shown = self.id, self.kind, self.pos, self.facing, self.hp, self.replied, self.exposed
        return Unit(*shown, traits=self.traits, recruit=self.recruit)
