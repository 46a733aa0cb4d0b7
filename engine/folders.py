"""Where the game's own files are, and where the player's are kept."""

import os
import secrets
from datetime import datetime
from pathlib import Path

import platformdirs

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def home() -> Path:
    """The folder for saves and replays. It may not exist yet."""
    moved = os.environ.get("FOGLINE_HOME")
    return Path(moved) if moved else platformdirs.user_data_path("fogline", appauthor=False)


def stamp() -> str:
    """The time, as a name that no other file has, even with two games running."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}"
