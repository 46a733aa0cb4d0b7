"""A match as a Gymnasium environment: one side is the agent's, and a bot plays each other."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from engine.ai.registry import BOTS
from engine.content.maps.library import DEFAULT_MAP
from engine.env.actions import END_TURN
from engine.env.rendering import HUMAN, MODES, Renderer
from engine.env.simulator import Observation, Simulator
from engine.errors import InputError, unknown
from engine.rules.model.catalog import CLASSIC


class FoglineGymEnv(Env[dict[str, Any], np.int64]):
    """It has the spaces and the rewards that a `FoglineEnv` gives the same side."""

    metadata: dict[str, Any] = {"render_modes": MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        *,
        opponent: str = "random",
        side: int = 0,
        map_name: str = DEFAULT_MAP,
        teams: Sequence[int] | None = None,
        fog: bool = True,
        render_mode: str | None = None,
        rules: str = CLASSIC,
        commanders: Sequence[str] | None = None,
    ) -> None:
        self.render_mode = render_mode
        self._renderer = Renderer(render_mode)
        self._game = game = Simulator(map_name, teams, fog, rules, commanders)
        if opponent not in BOTS:
            raise InputError(unknown("bot", str(opponent), BOTS))
        if side not in game.sides:
            raise InputError(f"the sides are 0 to {game.sides[-1]}, not {side!r}")
        self._side = side
        self._bots = {other: opponent for other in game.sides if other != side}
        self._is_playing = False
        self.actions = game.actions
        self.action_space = spaces.Discrete(self.actions.size)
        self.observation_space = game.observation_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed fixes this match and those of the resets after it."""
        super().reset(seed=seed)
        self._game.reset(seed, self._bots)
        self._is_playing = True
        return self._observe(), {}

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium expects every action to be taken, so one outside the mask ends the turn."""
        if not self._is_playing:
            raise ResetNeeded("there is no match in play; call reset")
        game, action = self._game, int(action)
        if not 0 <= action < self.actions.size:
            raise ValueError(f"the actions are 0 to {self.actions.size - 1}, not {action}")
        is_legal = game.allows(action)
        # A bot that moves first may have won before the agent's first turn.
        if not game.match.is_over:
            game.play(action if is_legal else END_TURN)
        self._is_playing = not game.match.is_over
        info = {"illegal": not is_legal} | game.info()
        return self._observe(), float(game.reward(self._side)), game.match.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's mask, under the name that maskable learners ask for it by."""
        return self._game.mask(self._side).astype(bool)

    def render(self) -> Any:
        """The board as the agent sees it."""
        return self._renderer.render(self._game.view(self._side), self.metadata["render_fps"])

    def close(self) -> None:
        self._renderer.close()

    def _observe(self) -> Observation:
        if self.render_mode == HUMAN:
            self.render()
        return self._game.observe(self._side)
