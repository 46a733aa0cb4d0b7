import os
import subprocess
import sys
from pathlib import Path

import pytest

SLOW_DEVICE = """
import sys, time, pygame
from engine.render.audio import ThreadedSpeaker
speaker = ThreadedSpeaker()
time.sleep(0.3)
speaker.play("click")
assert not speaker.is_ready
with open(sys.argv[1], "rb") as device:
    while not speaker.is_ready:
        time.sleep(0.01)
    speaker.play("click")
    while not any(device.read(2048)):
        pass
    speaker.close()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a named pipe")
def test_the_window_runs_on_while_a_device_is_slow_to_open_and_then_is_heard(tmp_path):
    """SDL plays into a pipe, which opens only when the main thread gets as far as reading it."""
    os.mkfifo(pipe := tmp_path / "device")
    subprocess.run(
        [sys.executable, "-c", SLOW_DEVICE, pipe],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe)},
        timeout=30,
        check=True,
    )
