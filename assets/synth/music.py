"""Plays each track into a loop and writes it as an Ogg Vorbis file."""

from functools import cache
from math import cos, sin, tau
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from assets.synth import band
from assets.synth.notation import Instrument, Track, notes
from assets.synth.tunes import TRACKS
from assets.synth.voices import RATE, Wave, clock, hertz

LOUDNESS = 0.05
"""Root mean square: about 9 dB under the effects."""
_PAN: dict[Instrument, float] = {
    band.lute: -0.35,
    band.reed: 0.2,
    band.flute: 0.3,
    band.shaker: 0.5,
}
_REVERB_SECONDS = 2.0
_REVERB_LEVEL = 0.4


def bake(folder: Path) -> None:
    for name, track in TRACKS.items():
        partial = folder / f"{name}.part"
        with soundfile.SoundFile(
            partial, "w", RATE, 2, format="OGG", compression_level=0.4
        ) as file:
            # The encoder overflows its stack if it is handed a whole track at once.
            for block in np.array_split(loop(track), 100):
                file.write(block)
        partial.replace(folder / f"{name}.ogg")


def loop(track: Track) -> Wave:
    """Rows of (left, right). What rings past the end is added to the start, leaving no seam."""
    length = round(track.eighths() * track.eighth * RATE)
    dry = np.zeros((length, 2))
    # Small slips of time and weight keep the players from sounding like a machine.
    slips = np.random.RandomState(track.eighths())
    for part, _, key, start, eighths in notes(track):
        wave = _played(part.instrument, key, eighths * track.eighth)
        onset = round((start * track.eighth + slips.uniform(0.01, 0.022)) * RATE)
        weight = part.level * slips.uniform(0.88, 1) * (0.85 if start % track.metre else 1)
        angle = (1 + _PAN.get(part.instrument, 0)) * tau / 8
        span = np.arange(onset, onset + len(wave)) % length
        dry[span] += weight * np.outer(wave, (cos(angle), sin(angle)))
    mixed = dry + _REVERB_LEVEL * _reverberation(dry)
    return np.asarray(mixed * LOUDNESS / np.sqrt(np.mean(mixed**2)))


@cache
def _played(instrument: Instrument, key: int, seconds: float) -> Wave:
    return instrument(hertz(key), seconds)


def _reverberation(dry: Wave) -> Wave:
    """The echo of a hall, as dying noise. Multiplying spectra wraps it round the loop."""
    time = clock(_REVERB_SECONDS)[:, None]
    hall = np.random.RandomState(0).normal(size=(len(time), 2))
    hall *= np.exp(-7 * time / _REVERB_SECONDS) * (time > 0.025)
    hall /= np.linalg.norm(hall, axis=0)
    pitch = np.fft.rfftfreq(len(dry), 1 / RATE)[:, None] + 1
    # Bass in a hall turns to mud, and treble to hiss.
    response = np.fft.rfft(hall, len(dry), axis=0) / (1 + (200 / pitch) ** 2 + (pitch / 3500) ** 2)
    return np.fft.irfft(np.fft.rfft(dry, axis=0) * response, len(dry), axis=0)
