"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from engine.grid.position import Pos
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import MAX_SHUFFLE, Command, Deploy, Placement
from engine.rules.model.events import Event
from engine.rules.model.unit import Side
from engine.rules.model.world import View
from engine.rules.rng import Rng

MAX_NOTES, MAX_NOTE_LENGTH, MAX_NOTE_TILES = 16, 200, 256


class Note(Struct, frozen=True, array_like=True):
    """What a bot says of one of its commands, for whoever watches the replay."""

    text: Annotated[str, Meta(max_length=MAX_NOTE_LENGTH)]
    tiles: Annotated[tuple[Pos, ...], Meta(max_length=MAX_NOTE_TILES)]


class Bot(ABC):
    """One is made for each seat and game. Take all chance from `rng`, so that games repeat."""

    rules: ClassVar[str] = CLASSIC
    """The newest rule set that the bot was written for. A match with it in defaults to no newer."""
    __notes: tuple[Note, ...] = ()

    def __init__(self, side: Side, seed: int) -> None:
        self.side = side
        self.rng = Rng(seed)

    def deploy(self, view: View, squad: Sequence[str]) -> Deploy:
        """Places the seat's squad, in its order. By default, anywhere in the zone."""
        camp = view.setup.map.camps[self.side]
        taken = {post.pos for post in camp.posts}
        free = [
            pos
            for pos in self.rng.shuffled(camp.zone)
            if pos not in taken
            and all(view.land.can_stand(view.land.classes[kind], pos) for kind in squad)
        ]
        return Deploy(self.side, tuple(map(Placement, squad, free)), self.shuffle(view))

    def shuffle(self, view: View) -> int:
        """For a `Deploy`. Where there are decoys, it keeps their ids from giving them away."""
        return 1 + self.rng.below(MAX_SHUFFLE) if view.land.has_decoys else 0

    def observe(self, events: Sequence[Event]) -> None:  # noqa: B027
        """Is told, before each choice, what the team has seen since the last."""

    def note(self, text: object, tiles: Iterable[Pos] = ()) -> None:
        """Is kept in the replay beside the command being chosen. What passes a limit is cut."""
        note = Note(str(text)[:MAX_NOTE_LENGTH], tuple(map(int, islice(tiles, MAX_NOTE_TILES))))
        self.__notes = (*self.__notes, note)[:MAX_NOTES]

    def take_notes(self) -> tuple[Note, ...]:
        """For the match, after each choice."""
        notes, self.__notes = self.__notes, ()
        return notes

    @abstractmethod
    def choose(self, view: View) -> Command:
        """The next command. It is asked again until its turn is over."""
