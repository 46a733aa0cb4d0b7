import os

import pytest
from hypothesis import settings

# No test opens a window, plays a sound or listens beyond this machine.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["FOGLINE_BIND"] = "127.0.0.1"
os.environ["SDL_PREFERRED_LOCALES"] = "en"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the player's own saves."""
    monkeypatch.setenv("FOGLINE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
