"""Fogline as a PettingZoo environment, and as a Gymnasium one."""

try:
    from engine.env.aec import FoglineEnv, env
    from engine.env.single_agent import FoglineGymEnv
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f'engine.env needs {error.name}; in the clone: pip install ".[rl]"', name=error.name
    ) from error

__all__ = ["FoglineEnv", "FoglineGymEnv", "env"]
