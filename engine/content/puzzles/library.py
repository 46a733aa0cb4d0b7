"""The puzzles that come with the game."""

from pathlib import Path

from engine.content.puzzles.puzzle import Kind
from engine.folders import ASSETS

SHIPPED = ASSETS / "puzzles"


def shipped(kind: Kind) -> list[Path]:
    """Easiest first. A file's stem names its puzzle in a player's progress."""
    return sorted(SHIPPED.glob(f"{kind}-*.toml"))
