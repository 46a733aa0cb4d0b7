"""All that has happened in a match. Field names are part of the file formats."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from engine.ai.bot import Note
from engine.content.campaign.story import Story
from engine.content.squad import Label, Squad
from engine.rules.model.catalog import Name
from engine.rules.model.commands import Command
from engine.rules.model.events import Event
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Side
from engine.rules.rng import MAX_SEED
from engine.rules.serial.canonical import Later

HUMAN, REMOTE = "human", "remote"
STAND_IN = "normal"
"""The bot for a seat whose own player cannot be had."""
BY_LOT, NOBODY = "random", "none"
"""What a seat may ask for in place of a commander's name."""


class Seat(Struct, frozen=True):
    """Who plays a side. The rules know none of this."""

    control: Annotated[str, Meta(max_length=500)]
    """`human`, `remote` or a bot's name."""
    name: Label = ""
    squad: Squad | None = None
    """None for its commander's, or the map's."""
    colour: Annotated[int, Meta(ge=0, le=3)] | None = None
    """None for the side's own number."""
    commander: Later[Name] = BY_LOT
    """What it asked for. The set-up says whom it got."""


def squad_of(setup: Setup, seats: Sequence[Seat], side: Side) -> tuple[str, ...]:
    """The classes that a seat brings."""
    chosen = seats[side].squad
    return chosen.kinds if chosen else setup.squad(side)


class Entry(Struct, frozen=True, array_like=True, gc=False):
    command: Command
    events: tuple[Event, ...]
    hash: bytes
    """Of the state afterwards."""


class Record(Struct, frozen=True):
    rules: int
    """The oldest rules version that made any of these events."""
    setup: Setup
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    seats: tuple[Seat, ...]
    opening: tuple[Event, ...]
    entries: list[Entry]
    story: Story | None = None
    """Only for a mission of a campaign."""
    notes: Later[dict[int, tuple[Note, ...]]] = {}
    """What bots said of their commands, by the number of entries before each."""

    def __post_init__(self) -> None:
        if len(self.seats) != len(self.setup.teams):
            raise ValueError("there must be one seat for each side")
        if self.story and len(self.story.during) != len(self.setup.triggers):
            raise ValueError("there must be one dialogue for each trigger")
