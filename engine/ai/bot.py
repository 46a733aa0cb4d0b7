"""What a bot is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import Command, Deploy, Placement
from engine.rules.model.events import Event
from engine.rules.model.unit import Side
from engine.rules.model.world import View
from engine.rules.rng import Rng


class Bot(ABC):
    """One is made for each seat and game. Take all chance from `rng`, so that games repeat."""

    rules: ClassVar[str] = CLASSIC
    """The newest rule set that the bot was written for. A match with it in defaults to no newer."""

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
        return 1 + self.rng.below(1 << 31) if view.land.has_decoys else 0

    def observe(self, events: Sequence[Event]) -> None:  # noqa: B027
        """Is told, before each choice, what the team has seen since the last."""

    @abstractmethod
    def choose(self, view: View) -> Command:
        """The next command. It is asked again until its turn is over."""
