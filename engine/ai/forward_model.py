"""The forward model for a user's bot."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from engine.rules.model.commands import Command
from engine.rules.model.events import Event
from engine.rules.model.unit import Side, Unit
from engine.rules.model.world import View
from engine.rules.queries.forecast import suppose
from engine.rules.referee import apply


class Model:
    """The real rules, run on what a view shows and on any enemies guessed to be in its fog.

    Nothing else is in it, so a side whose last known unit falls is routed here.
    """

    def __init__(self, view: View, guesses: Iterable[Unit] = ()) -> None:
        """Raises ValueError for a guess that is not an enemy on a free tile it can stand on."""
        land, teams = view.land, view.setup.teams
        taken = {unit.pos for unit in view.units.values()}
        hidden = [guess for guess in guesses if guess.id not in view.units]
        for guess in hidden:
            if not 0 <= guess.side < len(teams) or teams[guess.side] == view.team:
                raise ValueError(f"the guessed unit {guess.id} is not an enemy's")
            if guess.kind not in land.classes:
                raise ValueError(f"the guessed unit {guess.id} has no class {guess.kind!r}")
            view.setup.catalog.check_traits(guess.traits)
            pos = guess.pos
            if pos not in land.grid or pos in taken or not land.can_stand(land.stats(guess), pos):
                raise ValueError(f"the guessed unit {guess.id} cannot stand on its tile")
            taken.add(pos)
        self._state = suppose(view, hidden)

    def play(self, command: Command) -> list[Event]:
        """For any side. Raises RefusedError, and changes nothing, if the command is not legal."""
        return apply(self._state, command)

    def view(self, side: Side | None = None) -> View:
        """What a side would see, or with no side, everything in the model."""
        return self._state.view(None if side is None else self._state.setup.teams[side])

    def copy(self) -> Self:
        twin = copy(self)
        twin._state = self._state.copy()
        return twin
