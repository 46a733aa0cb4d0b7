"""The puzzles that come with the game."""

from pathlib import Path

from engine.content.puzzles.puzzle import Kind
from engine.folders import ASSETS

SHIPPED = ASSETS / "puzzles"


def shipped(kind: Kind) -> list[Path]:
    """Easiest first."""
    return sorted(SHIPPED.glob(f"{kind}-*.toml"))


def shipped_path(kind: Kind, grade: int, seed: int) -> Path:
    """Its stem names it in a player's progress."""
    return SHIPPED / f"{kind}-{grade}-{seed:03}.toml"
