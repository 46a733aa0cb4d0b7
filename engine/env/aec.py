"""A match in PettingZoo's agent-environment cycle: one command a step, and one agent a side."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from engine.ai.bots.personalities import NormalBot
from engine.content.maps.library import DEFAULT_MAP, open_playable_map
from engine.content.unit_data import classic_catalog
from engine.env.actions import ActionTable
from engine.env.planes import LARGEST, Planes
from engine.errors import InputError, unknown
from engine.play.lineup import fresh_seed, make_setup
from engine.play.match import Match
from engine.play.record import MAX_SEED, REMOTE, Seat
from engine.rules.model.commands import Command
from engine.rules.model.land import land_of
from engine.rules.model.status import Phase
from engine.rules.model.world import View
from engine.rules.rng import Rng, derive_seed

Observation: TypeAlias = dict[str, NDArray[Any]]


class FoglineEnv(AECEnv):  # type: ignore[misc]
    """Squads are deployed for the agents. A win is rewarded with 1, and a loss with -1."""

    metadata = {  # noqa: RUF012
        "name": "fogline_v0",
        "render_modes": ["rgb_array"],
        "render_fps": 4,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        map_name: str = DEFAULT_MAP,
        teams: Sequence[int] | None = None,
        fog: bool = True,
        render_mode: str | None = None,
    ) -> None:
        """`teams` has a number for each side. Without it, every side of the map plays alone."""
        super().__init__()
        if render_mode not in (None, "rgb_array"):
            raise InputError(unknown("render mode", str(render_mode), ["rgb_array"]))
        self.render_mode = render_mode
        catalog = classic_catalog()
        gamemap = open_playable_map(map_name, catalog)
        self._seats = [Seat(REMOTE)] * len(gamemap.camps if teams is None else teams)
        self._setup = make_setup(gamemap, catalog, self._seats, teams, fog=fog, undo=False)
        self._seeds = Rng(fresh_seed())
        self._planes = Planes(land_of(gamemap, catalog))
        slots = max(len(camp.posts) + len(camp.squad) for camp in gamemap.camps)
        self.actions = ActionTable(catalog, slots)
        self.possible_agents = [f"side_{side}" for side in range(len(self._seats))]
        self.action_spaces = {
            agent: spaces.Discrete(self.actions.size) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, LARGEST, self._planes.shape, np.int16),
                action_mask=spaces.Box(0, 1, (self.actions.size,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Space[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this match and those of the resets after it."""
        if seed is not None:
            self._seeds = Rng(int(seed))
        seed = self._seeds.below(MAX_SEED)
        self._match = match = Match.begin(self._setup, seed, self._seats)
        while match.status.phase is Phase.DEPLOY:
            side = match.status.awaited()[0]
            bot = NormalBot(side, derive_seed(seed, side))
            match.play(bot.deploy(self._view(side), match.squad(side)))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_on()

    def observe(self, agent: str) -> Observation:
        side = self.possible_agents.index(agent)
        mask = np.zeros(self.actions.size, np.int8)
        if agent == self.agent_selection:
            mask[list(self._legal)] = 1
        return {"observation": self._planes.of(self._view(side), side), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Raises ValueError, and changes nothing, for an action that the mask rules out."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._legal:
            raise ValueError(f"{self.agent_selection} cannot take action {action}; see its mask")
        self._match.play(self._legal[int(action)])
        self._hand_on()

    def render(self) -> NDArray[np.uint8] | None:
        """The board as the agent to move sees it."""
        if self.render_mode is None:
            return None
        # Training without pictures should not pay for loading pygame.
        from engine.render.stills import as_rgb, view_picture

        picture = view_picture(self._view(self._match.status.side))
        pixels = np.frombuffer(bytearray(as_rgb(picture)), np.uint8)
        return pixels.reshape(picture.height, picture.width, 3)

    def close(self) -> None:
        """There is no window or process to let go of."""

    def _view(self, side: int) -> View:
        return self._match.view(self._setup.teams[side])

    def _hand_on(self) -> None:
        status = self._match.status
        self.agent_selection = self.possible_agents[status.side]
        self._legal: dict[int, Command] = self.actions.legal(self._view(status.side), status.side)
        if status.outcome:
            winners = status.outcome.winners
            for side, agent in enumerate(self.possible_agents):
                self.rewards[agent] = 1 if side in winners else -1 if winners else 0
                self.terminations[agent] = True
                self.infos[agent] = {"reason": str(status.outcome.reason)}
            self._accumulate_rewards()


def env(**settings: Any) -> AECEnv:
    """A `FoglineEnv` that refuses to be stepped before it is reset."""
    return OrderEnforcingWrapper(FoglineEnv(**settings))
