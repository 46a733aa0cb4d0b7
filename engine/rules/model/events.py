"""Everything that can happen. Tags and field order are part of the file formats.

An event states a result, never a rule, so a replay outlives the rules that made it. The reducer
says what each one changes, and `fog` who gets to see it.
"""

from enum import IntEnum
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engine.grid.bitboard import Bits
from engine.grid.position import Facing, Pos
from engine.rules.model.catalog import Action
from engine.rules.model.knowledge import Marker
from engine.rules.model.status import Ending, Outcome, TileEffect
from engine.rules.model.unit import Side, Stage, Team, Unit, UnitId
from engine.rules.serial.canonical import Later


class Cause(IntEnum):
    STRIKE = 0
    REPLY = 1
    BLAST = 2
    MINE = 3
    COLLISION = 4
    FALL = 5
    DROWNING = 6
    AMBUSH = 7
    FIRE = 8
    RUBBLE = 9


class _Event(Struct, frozen=True, array_like=True, gc=False):
    pass


class UnitEvent(_Event, frozen=True):
    unit: UnitId


class TeamEvent(_Event, frozen=True):
    team: Team


# The course of the match


class Deployed(_Event, frozen=True, tag=0):
    side: Side
    size: int


class TurnBegan(_Event, frozen=True, tag=1):
    side: Side
    round: int


class BeaconTaken(_Event, frozen=True, tag=2):
    pos: Pos
    side: Side


class Scored(_Event, frozen=True, tag=3):
    side: Side
    points: int


class Progressed(_Event, frozen=True, tag=4):
    objective: int
    rounds: int


class SideOut(_Event, frozen=True, tag=5):
    side: Side
    reason: Ending


class Ended(_Event, frozen=True, tag=6):
    outcome: Outcome


class Triggered(_Event, frozen=True, tag=7):
    trigger: int


# The blaze, the ground and commanders


class BlazeMoved(_Event, frozen=True, tag=60):
    """Whoever held that beacon has lost it."""

    pos: Pos
    next_pos: Pos | None = None
    """Where it goes after that, if the seed has settled it."""


class BlazeDue(_Event, frozen=True, tag=61):
    """The side is to name the next blaze."""

    side: Side


class BlazeNamed(_Event, frozen=True, tag=62):
    side: Side
    pos: Pos


class GroundChanged(_Event, frozen=True, tag=63):
    patches: tuple[tuple[Pos, str], ...]


class EffectBegan(_Event, frozen=True, tag=64):
    effect: TileEffect


class EffectEnded(_Event, frozen=True, tag=65):
    effect: TileEffect


class Charged(TeamEvent, frozen=True, tag=66):
    side: Side
    charge: int


class PowerUsed(_Event, frozen=True, tag=67):
    side: Side


class TraitsChanged(_Event, frozen=True, tag=68):
    """Every unit of the side gains the traits, or loses them again."""

    side: Side
    traits: tuple[str, ...]
    gained: bool


# Units


class Arrived(TeamEvent, frozen=True, tag=10):
    unit: Unit


class Stepped(UnitEvent, frozen=True, tag=11):
    pos: Pos
    facing: Facing


class Pushed(UnitEvent, frozen=True, tag=12):
    pos: Pos


class Turned(UnitEvent, frozen=True, tag=13):
    facing: Facing


class Exposed(UnitEvent, frozen=True, tag=14):
    pass


class Acted(UnitEvent, frozen=True, tag=15):
    action: Action
    target: Pos | None
    """None for those who see the unit but not what it aims at."""
    reply: bool = False


class Hurt(UnitEvent, frozen=True, tag=16):
    damage: int
    cause: Cause


class Healed(UnitEvent, frozen=True, tag=17):
    amount: int


class Fell(UnitEvent, frozen=True, tag=18):
    cause: Cause


class Spent(TeamEvent, frozen=True, tag=19):
    unit: UnitId
    stage: Stage
    run: int
    stock: int
    uses: Later[int] = 0
    origin: Later[Pos | None] = None


class Ambushed(TeamEvent, frozen=True, tag=20):
    unit: UnitId


class LayInWait(TeamEvent, frozen=True, tag=21):
    unit: UnitId
    waiting: bool = True


class Unmasked(UnitEvent, frozen=True, tag=22):
    """It was a decoy, and is gone."""


# Sight


class SightChanged(TeamEvent, frozen=True, tag=30):
    """The tiles of `flipped << offset` came into or went out of sight."""

    offset: Annotated[int, Meta(ge=0, lt=256 * 257)]
    flipped: Annotated[Bits, Meta(ge=0)]


class Spotted(TeamEvent, frozen=True, tag=31):
    unit: Unit


class Lost(TeamEvent, frozen=True, tag=32):
    unit: UnitId


# Mines


class MinePlaced(_Event, frozen=True, tag=40):
    pos: Pos
    owner: int


class MineRemoved(_Event, frozen=True, tag=41):
    pos: Pos


class MineBurst(_Event, frozen=True, tag=42):
    pos: Pos
    wide: Later[bool] = False
    """It takes in the four tiles around it."""


class MineNoted(TeamEvent, frozen=True, tag=43):
    pos: Pos
    owner: int


class MineGone(TeamEvent, frozen=True, tag=44):
    pos: Pos
    owner: int


class Swept(TeamEvent, frozen=True, tag=45):
    pos: Pos
    number: int


class NumberRead(TeamEvent, frozen=True, tag=46):
    pos: Pos
    number: int


class Flagged(TeamEvent, frozen=True, tag=47):
    pos: Pos
    side: Side | None
    """None when the flag is pulled."""


# Undo


class Checkpointed(TeamEvent, frozen=True, tag=50):
    pass


class Committed(TeamEvent, frozen=True, tag=51):
    """The moves so far can no longer be undone."""


class Undone(TeamEvent, frozen=True, tag=52):
    pass


class Restored(TeamEvent, frozen=True, tag=53):
    """What a team sees again, after it watched an enemy's move that was then undone."""

    enemies: tuple[Unit, ...]
    markers: tuple[Marker, ...]


Event: TypeAlias = (
    Deployed
    | TurnBegan
    | BeaconTaken
    | Scored
    | Progressed
    | SideOut
    | Ended
    | Triggered
    | BlazeMoved
    | BlazeDue
    | BlazeNamed
    | GroundChanged
    | EffectBegan
    | EffectEnded
    | Charged
    | PowerUsed
    | TraitsChanged
    | Arrived
    | Stepped
    | Pushed
    | Turned
    | Exposed
    | Acted
    | Hurt
    | Healed
    | Fell
    | Spent
    | Ambushed
    | LayInWait
    | Unmasked
    | SightChanged
    | Spotted
    | Lost
    | MinePlaced
    | MineRemoved
    | MineBurst
    | MineNoted
    | MineGone
    | Swept
    | NumberRead
    | Flagged
    | Checkpointed
    | Committed
    | Undone
    | Restored
)
