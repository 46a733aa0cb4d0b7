"""A few instruments. Times are in seconds and pitches in hertz."""

from math import tau
from typing import Any

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Wave = NDArray[np.floating[Any]]


def key(name: str) -> int:
    """The MIDI number of a note such as "A4", "F#5" or "Bb3"."""
    semitone = "C.D.EF.G.A.B".index(name[0]) + ("#" in name) - ("b" in name)
    return 12 * (int(name[-1]) + 1) + semitone


def hertz(number: int) -> float:
    return float(440 * 2 ** ((number - 69) / 12))


def note(name: str) -> float:
    return hertz(key(name))


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Adds up parts given as (start, level, wave)."""
    total = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, level, wave in parts:
        total[round(start * RATE) :][: len(wave)] += level * wave
    return total


def sweep(start: float, end: float, seconds: float) -> Wave:
    """A sine that glides from one pitch to another: a drum when low, a drip when high."""
    pitch = np.geomspace(start, end, round(seconds * RATE))
    return _shaped(np.sin(tau * np.cumsum(pitch) / RATE), attack=0.002, decay=4)


def pluck(pitch: float, seconds: float) -> Wave:
    return _ringing(pitch, seconds, (1, 2, 3, 4, 5))


def bell(pitch: float, seconds: float) -> Wave:
    return _ringing(pitch, seconds, (1, 2, 2.76, 5.4))


def clang(pitch: float, seconds: float) -> Wave:
    return _ringing(pitch, seconds, (1, 1.47, 2.09, 2.56, 3.39))


def horn(pitch: float, seconds: float) -> Wave:
    time = clock(seconds)
    phase = tau * pitch * time + 0.25 * np.sin(tau * 5.5 * time)
    tone = np.sum([np.sin(n * phase) / n**1.5 for n in range(1, 7)], axis=0)
    return _shaped(tone, attack=0.03, decay=1)


def hiss(low: float, high: float, seconds: float, attack: float = 0.002) -> Wave:
    """Noise within a band of pitches."""
    length = round(seconds * RATE)
    # The legacy generator is the one whose stream numpy promises never to change.
    spectrum = np.fft.rfft(np.random.RandomState(length).uniform(-1, 1, length))
    pitch = np.fft.rfftfreq(length, 1 / RATE) + 1
    noise = np.fft.irfft(spectrum / (1 + (low / pitch) ** 4 + (pitch / high) ** 4), length)
    return _shaped(noise / np.abs(noise).max(), attack, decay=3.5)


def echoed(wave: Wave) -> Wave:
    return mix((0, 1, wave), (0.09, 0.25, wave), (0.19, 0.1, wave))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def _ringing(pitch: float, seconds: float, partials: tuple[float, ...]) -> Wave:
    """Higher partials die sooner, as they do in anything struck."""
    time = clock(seconds)
    tones = [np.sin(tau * pitch * n * time) * np.exp(-n * time / seconds) / n for n in partials]
    return _shaped(np.sum(tones, axis=0), attack=0.002, decay=2)


def _shaped(wave: Wave, attack: float, decay: float) -> Wave:
    """Starts and ends at silence, so that nothing clicks."""
    age = np.linspace(0, 1, len(wave))
    rise = np.minimum(1, np.arange(len(wave)) / (attack * RATE))
    return np.asarray(wave * rise * np.exp(-decay * age) * np.minimum(1, 6 * (1 - age)))
