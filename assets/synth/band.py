"""The instruments that play the music. All are soft, so that the effects are heard over them."""

from collections.abc import Sequence
from math import tau

import numpy as np

from assets.synth.voices import RATE, Wave, clock, hiss, mix, sweep


def lute(pitch: float, seconds: float) -> Wave:
    """Plucked a fifth of the way along the string, and left to ring into the next note."""
    time = clock(seconds + 0.6)
    partials = [
        np.sin(tau * pitch * n * time) * np.sin(tau * n / 10) / n**1.15 * np.exp(-time * (1.4 + n))
        for n in range(1, 10)
    ]
    return _swelled(np.sum(partials, axis=0), attack=0.004, release=0.4)


def bass(pitch: float, seconds: float) -> Wave:
    """Its overtones carry the note on speakers too small for the fundamental."""
    time = clock(seconds + 0.15)
    tone = _tone(tau * pitch * time, (0.7, 0.6, 0.28, 0.1)) * np.exp(-1.1 * time)
    return _swelled(tone, attack=0.012, release=0.2)


def flute(pitch: float, seconds: float) -> Wave:
    return _blown(pitch, seconds, (0.9, 0.22, 0.1, 0.03), breath=0.1)


def reed(pitch: float, seconds: float) -> Wave:
    """Strong in the odd harmonics, as a chalumeau is."""
    return _blown(pitch, seconds, (0.75, 0.14, 0.42, 0.1, 0.18, 0.04, 0.06, 0.01, 0.02), 0.04)


def pad(pitch: float, seconds: float) -> Wave:
    """Three players, slightly out of tune with one another."""
    time = clock(seconds + 0.3)
    players = [
        share * _tone(tau * pitch * tuning * time + pitch * n, (1, 0.4, 0.2, 0.1, 0.05))
        for n, (tuning, share) in enumerate(((0.997, 0.22), (1, 0.5), (1.0035, 0.22)))
    ]
    return _swelled(np.sum(players, axis=0), attack=0.45, release=0.55)


def drum(pitch: float, _seconds: float) -> Wave:
    """A frame drum, whose skin slackens to its note."""
    return mix((0, 1, sweep(1.5 * pitch, pitch, 0.3)), (0, 0.3, hiss(200, 1400, 0.07)))


def shaker(_pitch: float, _seconds: float) -> Wave:
    return hiss(3000, 7000, 0.09, attack=0.015)


def _blown(pitch: float, seconds: float, harmonics: Sequence[float], breath: float) -> Wave:
    time = clock(seconds + 0.06)
    # A player lets a note settle before adding vibrato.
    vibrato = 0.004 * pitch / 5 * np.clip(2 * time - 0.5, 0, 1) * np.sin(tau * 5 * time)
    tone = _tone(tau * pitch * time + vibrato, harmonics) * np.exp(-0.3 * time)
    air = hiss(pitch, 5 * pitch, seconds + 0.06, attack=0.02)
    return _swelled(tone + breath * air, attack=0.05, release=0.12)


def _tone(phase: Wave, harmonics: Sequence[float]) -> Wave:
    partials = [level * np.sin(n * phase) for n, level in enumerate(harmonics, start=1)]
    return np.asarray(np.sum(partials, axis=0))


def _swelled(wave: Wave, attack: float, release: float) -> Wave:
    time = np.arange(len(wave)) / RATE
    ramps = np.minimum(1, time / attack) * np.minimum(1, time[::-1] / release)
    return np.asarray(wave * np.sin(tau / 4 * ramps) ** 2)
