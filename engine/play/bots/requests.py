"""What passes between a match and a bot's process: msgpack frames, and never the true state."""

from typing import IO, Any, Self, TypeAlias

from msgspec import Struct

from engine.ai.bot import Note
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import Command
from engine.rules.model.events import Event
from engine.rules.model.land import land_at
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Side, Team
from engine.rules.model.world import View
from engine.rules.serial.codec import CodecError, decode, encode
from engine.rules.serial.snapshot import Snapshot

MAX_FRAME_BYTES = 32 << 20
_HEADER_BYTES = 4


class LoadCheck(Struct, frozen=True, tag=True):
    """Asks only whether a bot's code loads."""

    bot: str


class SeatRequest(Struct, frozen=True, tag=True):
    """The first request. Its reply, with no commands, says that the bot's code is loaded."""

    bot: str
    side: Side
    seed: int
    setup: Setup
    squad: tuple[str, ...]


class Question(Struct, frozen=True, tag=True):
    known: Snapshot
    team: Team | None
    news: tuple[Event, ...]
    whole_order: bool
    """Asks for a unit's move and its action together, as a hint shows them."""

    @classmethod
    def about(cls, view: View, news: tuple[Event, ...] = (), whole_order: bool = False) -> Self:
        kept = view.copy()
        known = Snapshot(*(getattr(kept, name) for name in Snapshot.__struct_fields__))
        return cls(known, view.team, news, whole_order)

    def view(self, setup: Setup) -> View:
        fields = {name: getattr(self.known, name) for name in Snapshot.__struct_fields__}
        return View(setup, land_at(setup, self.known.status), team=self.team, **fields)


class Reply(Struct, frozen=True):
    commands: tuple[Command, ...] = ()
    failure: str | None = None
    source: bytes = b""
    """After a `LoadCheck`, a digest of the file that defines the bot."""
    rules: str = CLASSIC
    """After a `LoadCheck`, the rule set that the bot says it was written for."""
    notes: tuple[Note, ...] = ()


Request: TypeAlias = LoadCheck | SeatRequest | Question


def send(pipe: IO[bytes], message: Request | Reply) -> None:
    data = encode(message)
    pipe.write(len(data).to_bytes(_HEADER_BYTES, "little") + data)
    pipe.flush()


def receive(pipe: IO[bytes], kind: object) -> Any:
    """Raises CodecError if the pipe has closed, or holds anything else."""
    size = int.from_bytes(pipe.read(_HEADER_BYTES), "little")
    if not 0 < size <= MAX_FRAME_BYTES:
        raise CodecError("no frame")
    return decode(pipe.read(size), kind)
