"""What both environments are made of: one match after another, in numbers and arrays."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from engine.ai.bots.personalities import NormalBot
from engine.content.maps.library import open_playable_map
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.env.actions import ActionTable
from engine.env.planes import LARGEST, Planes
from engine.errors import InputError, unknown
from engine.play.lineup import draw_lots, fresh_seed, make_setup
from engine.play.match import Match
from engine.play.record import BY_LOT, REMOTE, Seat
from engine.play.table import Table, seat_source
from engine.rules.model.land import land_of
from engine.rules.model.setup import Setup, buy
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side
from engine.rules.model.world import View
from engine.rules.rng import MAX_SEED, Rng, derive_seed

Observation: TypeAlias = dict[str, NDArray[Any]]


class Simulator:
    def __init__(
        self,
        map_name: str,
        teams: Sequence[int] | None,
        fog: bool,
        rules: str,
        commanders: Sequence[str] | None,
    ) -> None:
        if rules not in RULE_SETS:
            raise InputError(unknown("rule set", str(rules), RULE_SETS))
        catalog = built_in_catalog(rules)
        gamemap = open_playable_map(map_name, catalog)
        self.sides = range(len(gamemap.camps if teams is None else teams))
        commanders = commanders or [BY_LOT] * len(self.sides)
        if len(commanders) != len(self.sides):
            raise InputError(f"there are {len(self.sides)} sides; give each one commander")
        self._seats = [Seat(REMOTE, commander=name) for name in commanders]
        self._setup = make_setup(gamemap, catalog, self._seats, teams, fog=fog, undo=False)
        self._seeds = Rng(fresh_seed())
        self._planes = Planes(land_of(gamemap, catalog))
        self.actions = ActionTable(catalog, gamemap, _largest_squad(self._setup))

    def observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(0, LARGEST, self._planes.shape, np.int16),
            action_mask=spaces.Box(0, 1, (self.actions.size,), np.int8),
        )

    def reset(self, seed: int | None, bots: Mapping[Side, str]) -> None:
        """A seed fixes this match and those after it. The bots' sides play by themselves."""
        if seed is not None:
            self._seeds = Rng(int(seed))
        seed = self._seeds.below(MAX_SEED)
        setup, seats = draw_lots(self._setup, self._seats, seed)
        self.match = match = Match.begin(setup, seed, seats, hashed=False)
        self._table = Table(match, {side: seat_source(match, side, bots[side]) for side in bots})
        while match.status.phase is Phase.DEPLOY:
            side = match.status.awaited()[0]
            bot = NormalBot(side, derive_seed(seed, side))
            match.play(bot.deploy(match.view(setup.teams[side]), match.squad(side)))
        self._hand_on()

    def allows(self, action: int) -> bool:
        return 0 <= action < self.actions.size and bool(self._mask[action])

    def play(self, action: int) -> None:
        """For the side to move, which must be allowed it."""
        first, *rest = self.actions.commands(self._view, action)
        self.match.play(first, self._view)
        for command in rest:
            self.match.play(command)
        self._hand_on()

    def view(self, side: Side) -> View:
        team = self._setup.teams[side]
        return self._view if team == self._view.team else self.match.view(team)

    def mask(self, side: Side) -> NDArray[np.int8]:
        return self._mask.copy() if side == self.match.status.side else np.zeros_like(self._mask)

    def observe(self, side: Side) -> Observation:
        planes = self._planes.of(self.view(side), side)
        return {"observation": planes, "action_mask": self.mask(side)}

    def reward(self, side: Side) -> int:
        outcome = self.match.status.outcome
        return 0 if not outcome or not outcome.winners else 1 if side in outcome.winners else -1

    def info(self) -> dict[str, Any]:
        outcome = self.match.status.outcome
        return {"reason": str(outcome.reason)} if outcome else {}

    def _hand_on(self) -> None:
        if self.match.status.side in self._table.sources:
            self._table.run()
        self._view = self.match.view(self._setup.teams[self.match.status.side])
        self._mask = self.actions.mask(self._view)


def _largest_squad(setup: Setup) -> int:
    """Under any commander, so that the spaces do not depend on who is drawn."""
    catalog = setup.catalog
    return max(
        len(camp.posts) + len(squad)
        for camp in setup.map.camps
        for squad in (camp.squad, *(buy(catalog, one.squad, camp) for one in catalog.commanders))
    )
