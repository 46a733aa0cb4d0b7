"""A match in PettingZoo's agent-environment cycle: one command a step, and one agent a side."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from engine.content.maps.library import DEFAULT_MAP
from engine.env.rendering import HUMAN, MODES, Renderer
from engine.env.simulator import Observation, Simulator
from engine.rules.model.catalog import CLASSIC


class FoglineEnv(AECEnv):  # type: ignore[misc]
    """Squads are deployed for the agents. A win is rewarded with 1, and a loss with -1."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        "name": "fogline_v0",
        "render_modes": MODES,
        "render_fps": 4,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        map_name: str = DEFAULT_MAP,
        teams: Sequence[int] | None = None,
        fog: bool = True,
        render_mode: str | None = None,
        *,
        rules: str = CLASSIC,
        commanders: Sequence[str] | None = None,
    ) -> None:
        """`teams` has a number for each side. Without it, every side of the map plays alone."""
        super().__init__()
        self.render_mode = render_mode
        self._renderer = Renderer(render_mode)
        self._game = game = Simulator(map_name, teams, fog, rules, commanders)
        self.actions = game.actions
        self.possible_agents = [f"side_{side}" for side in game.sides]
        self.action_spaces = {
            agent: spaces.Discrete(self.actions.size) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: game.observation_space() for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Space[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed fixes this match and those of the resets after it."""
        self._game.reset(seed, bots={})
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._hand_on()

    def observe(self, agent: str) -> Observation:
        return self._game.observe(self.possible_agents.index(agent))

    def step(self, action: int | None) -> None:
        """Raises ValueError, and changes nothing, for an action that the mask rules out."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not self._game.allows(int(action)):
            raise ValueError(f"{self.agent_selection} cannot take action {action}; see its mask")
        self._game.play(int(action))
        self._hand_on()

    def render(self) -> NDArray[np.uint8] | None:
        """The board as the agent to move sees it."""
        view = self._game.view(self._game.match.status.side)
        return self._renderer.render(view, self.metadata["render_fps"])

    def close(self) -> None:
        self._renderer.close()

    def _hand_on(self) -> None:
        game = self._game
        self.agent_selection = self.possible_agents[game.match.status.side]
        if game.match.is_over:
            for side, agent in enumerate(self.possible_agents):
                self.rewards[agent] = game.reward(side)
                self.terminations[agent] = True
                self.infos[agent] = game.info()
            self._accumulate_rewards()
        if self.render_mode == HUMAN:
            self.render()


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper finds each attribute by failing to, which slows every step."""

    @property
    def agents(self) -> Any:
        return self.env.agents

    @property
    def agent_selection(self) -> Any:
        return self.env.agent_selection

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe)

    def __str__(self) -> str:
        return str(self.env)


def env(**settings: Any) -> AECEnv:
    """A `FoglineEnv` that refuses to be stepped before it is reset."""
    return _InOrder(FoglineEnv(**settings))
