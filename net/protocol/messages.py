"""Everything that peers say to each other. Tags and field order are the wire format."""

from enum import IntEnum
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.content.squad import Label, Squad
from engine.grid.position import Pos
from engine.play.lan.chat_lines import MAX_CHAT, Line
from engine.play.lan.lobby import MAX_CLOCK, Board, Colour, GameId, HostingInfo, Lobby
from engine.play.record import BY_LOT, Entry, Record, Seat
from engine.rules import RULES_VERSION
from engine.rules.model.catalog import Blurb, Name
from engine.rules.model.commands import Command
from engine.rules.model.events import Event
from engine.rules.model.gamemap import MAX_SIDES
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Side, Team
from engine.rules.rng import MAX_SEED
from engine.rules.serial.canonical import Later
from engine.rules.serial.hashing import HASH_BYTES
from engine.rules.serial.snapshot import Snapshot

PROTOCOL_VERSION = 1

Count = Annotated[int, Meta(ge=0, lt=1 << 48)]
Hash = Annotated[bytes, Meta(min_length=HASH_BYTES, max_length=HASH_BYTES)]
Secret = Annotated[bytes, Meta(min_length=16, max_length=16)]
Seats = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SIDES)]


class _Message(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    pass


# Opening and closing


class Version(_Message, frozen=True, tag=0):
    """Each peer's first word. Its shape never changes, so any two releases can compare."""

    game: Literal["fogline"]
    protocol: Count
    rules: Count
    """From the host, the version that its game needs. A guest that can play it says the same."""

    def mismatch(self) -> str:
        """Why this program cannot play with it; empty if it can."""
        if self.protocol != PROTOCOL_VERSION:
            return f"protocol version {self.protocol}, and this is version {PROTOCOL_VERSION}"
        if not 1 <= self.rules <= RULES_VERSION:
            return f"rules version {self.rules}, and this is version {RULES_VERSION}"
        return ""


def version(rules: int = RULES_VERSION) -> Version:
    return Version("fogline", PROTOCOL_VERSION, rules)


class Parting(IntEnum):
    FINAL = 0
    BUSY = 1
    """Worth trying again."""
    PASSWORD = 2
    LEAVING = 3


class Bye(_Message, frozen=True, tag=1):
    parting: Parting
    reason: Blurb


class Challenge(_Message, frozen=True, tag=2):
    game: GameId
    salt: Secret
    nonce: Secret


class MatchProgress(Struct, frozen=True, array_like=True):
    """How much of which match a returning guest already has."""

    seed: int
    played: Count
    hash: Hash


class Hello(_Message, frozen=True, tag=3):
    name: Label
    control: Label | None
    """A built-in bot's name, or `remote` for any other player; None for a spectator."""
    token: Secret
    proof: Secret | None
    """It shows that the guest knows the password."""
    squad: Squad | None
    progress: MatchProgress | None


# The lobby


class Roster(_Message, frozen=True, tag=4):
    """Admits a guest, and is sent again whenever it changes."""

    lobby: Lobby
    hosting: HostingInfo
    sides: Annotated[tuple[Side, ...], Meta(max_length=MAX_SIDES)]
    """The sides that the receiver plays."""


class BoardPreview(_Message, frozen=True, tag=5):
    board: Board


class Choose(_Message, frozen=True, tag=6):
    team: Team
    colour: Colour
    squad: Squad | None
    ready: bool
    commander: Later[Name] = BY_LOT


class Rematch(_Message, frozen=True, tag=7):
    pass


# Lockstep


class Position(_Message, frozen=True, tag=8):
    """The whole match: at its start, for a latecomer, and to mend a guest that is out of step."""

    record: Record
    snapshot: Snapshot


class Opening(_Message, frozen=True, tag=18):
    """Stands for a Position that is too long for a frame. The guest fetches the history."""

    record: Record
    """With no entries."""


class Fetch(_Message, frozen=True, tag=19):
    """Asks for the next History."""


class History(_Message, frozen=True, tag=20):
    entries: list[Entry]
    is_last: bool
    """They reach the present, so the next Order follows on from them."""


class Propose(_Message, frozen=True, tag=9):
    seen: Count
    """How many orders, or messages of a sealed match, the guest had when it chose this."""
    command: Command


class Decline(_Message, frozen=True, tag=10):
    """It gives no reason, since the guest's own rules can."""

    seen: Count


class Order(_Message, frozen=True, tag=11):
    number: Count
    """From 1."""
    command: Command
    hash: Hash


class Ack(_Message, frozen=True, tag=12):
    number: Count
    hash: Hash | None
    """None if the guest's rules refused the order."""


# Sealed


class Recap(_Message, frozen=True, tag=21):
    """The match is told from its beginning. So many messages reach the present."""

    count: Count


class Briefing(_Message, frozen=True, tag=22):
    setup: Setup
    seats: Seats
    """Without the squads of other teams."""
    team: Team | None
    commitment: Annotated[bytes, Meta(min_length=32, max_length=32)]


class Seen(_Message, frozen=True, tag=23):
    event: Event


class Settled(_Message, frozen=True, tag=24):
    """The team has seen all of a command: one of its own, or one after which it is awaited."""

    command: Command | None
    """None for another team's."""
    hash: Hash
    """The hash of the team's view."""


class Played(_Message, frozen=True, tag=25):
    """Every side's commands, in parts, once the match is over."""

    commands: tuple[Command, ...]


class Reveal(_Message, frozen=True, tag=26):
    salt: Secret
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    seats: Seats


Told: TypeAlias = Briefing | Seen | Settled | Played | Reveal


class Share(_Message, frozen=True, tag=27):
    """Whether spectators may see this player's view."""

    is_shared: bool


# On a server


class Welcome(_Message, frozen=True, tag=28):
    invite: Blurb
    lines: Annotated[tuple[Line, ...], Meta(max_length=100)]
    """The latest of the chat, which may be days old."""


class Moved(_Message, frozen=True, tag=29):
    """Answers a Rematch. The guest hangs up, and calls this match."""

    game: GameId


# Beside the match


class Beat(_Message, frozen=True, tag=13):
    stamp: Count
    latencies: Annotated[tuple[Count | None, ...], Meta(max_length=MAX_SIDES)]
    clock: Annotated[int, Meta(ge=0, le=MAX_CLOCK * 1000)] | None
    """Milliseconds left in the turn."""


class Echo(_Message, frozen=True, tag=14):
    stamp: Count


class Say(_Message, frozen=True, tag=15):
    text: Annotated[str, Meta(max_length=MAX_CHAT)]
    to_team: bool


class Tell(_Message, frozen=True, tag=16):
    line: Line


class Ping(_Message, frozen=True, tag=17):
    side: Side
    pos: Pos


Message: TypeAlias = (
    Version
    | Bye
    | Challenge
    | Hello
    | Roster
    | BoardPreview
    | Choose
    | Rematch
    | Position
    | Opening
    | Fetch
    | History
    | Propose
    | Decline
    | Order
    | Ack
    | Recap
    | Told
    | Share
    | Welcome
    | Moved
    | Beat
    | Echo
    | Say
    | Tell
    | Ping
)
