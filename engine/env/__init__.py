"""Fogline as a PettingZoo environment."""

try:
    from engine.env.aec import FoglineEnv, env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f'engine.env needs {error.name}; in the clone: pip install ".[rl]"', name=error.name
    ) from error

__all__ = ["FoglineEnv", "env"]
