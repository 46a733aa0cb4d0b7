import wave
from pathlib import Path

import numpy as np

from assets.synth.master import bake
from engine.folders import ASSETS

COMMITTED = sorted((ASSETS / "sounds").glob("*.wav"))


def samples(path: Path) -> np.ndarray:
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getframerate()) == (1, 22050)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def test_the_committed_sounds_are_what_the_source_bakes(tmp_path: Path) -> None:
    bake(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [path.name for path in COMMITTED]
    for path in COMMITTED:
        # Another machine's sine may round the last bit the other way.
        assert np.allclose(samples(path), samples(tmp_path / path.name), atol=1e-4), path.name


def test_sounds_are_audible_and_neither_clip_nor_click() -> None:
    for path in COMMITTED:
        sound = samples(path)
        assert 0.1 < abs(sound).max() < 0.75, path.name
        assert max(abs(sound[0]), abs(sound[-1])) < 0.002, path.name
