"""Brings every sound to an even loudness and writes it as a WAV file."""

import wave
from pathlib import Path

import numpy as np

from assets.synth.score import sounds
from assets.synth.voices import RATE, Wave

LOUDNESS = 0.14
PEAK = 0.7
_WINDOW = RATE // 20
# These are heard many times a turn, so they sit under the rest.
_QUIET = {"click": 0.45, "step": 0.35, "select": 0.7, "crouch": 0.5}


def bake(folder: Path) -> None:
    for name, sound in sounds().items():
        samples = _levelled(sound) * _QUIET.get(name, 1)
        partial = folder / f"{name}.part"
        with wave.open(str(partial), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())
        partial.replace(folder / f"{name}.wav")


def _levelled(sound: Wave) -> Wave:
    """Judged by its loudest twentieth of a second, since a long quiet tail does not sound loud."""
    loudest = np.sqrt(np.convolve(sound**2, np.ones(_WINDOW) / _WINDOW).max())
    return np.asarray(sound * min(LOUDNESS / loudest, PEAK / np.abs(sound).max()))
