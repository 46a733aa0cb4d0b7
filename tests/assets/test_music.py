from collections.abc import Iterator
from functools import cache

import numpy as np
import pygame
import pytest

from assets.synth import band
from assets.synth.notation import Instrument, Part, Section, Track, notes, triad
from assets.synth.tunes import TRACKS
from assets.synth.voices import RATE
from engine.folders import ASSETS

MUSIC = ASSETS / "music"


@cache
def decoded(name: str) -> np.ndarray:
    return pytest.importorskip("soundfile").read(MUSIC / f"{name}.ogg")[0]


def loudness(samples: np.ndarray) -> float:
    return float(np.sqrt(np.mean(samples**2)))


@pytest.fixture
def mixer(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.init()
    yield
    pygame.mixer.quit()


def test_a_line_is_read_against_its_chords() -> None:
    track = Track(0.3, 4, (Section("Dm Bb", (Part(band.lute, 1, "R - 1+2 ."),)),))
    assert [(note.key, note.start, note.length) for note in notes(track)] == [
        (38, 0, 2), (53, 2, 1), (57, 2, 1), (46, 4, 2), (53, 6, 1), (58, 6, 1),
    ]  # fmt: skip


def test_a_bar_of_the_wrong_length_is_refused() -> None:
    with pytest.raises(ValueError, match="A4 B4"):
        list(notes(Track(0.3, 4, (Section("D", (Part(band.lute, 1, "A4 B4"),)),))))


@pytest.mark.parametrize("instrument", [band.lute, band.bass, band.flute, band.reed, band.pad])
def test_instruments_play_in_tune(instrument: Instrument) -> None:
    spectrum = abs(np.fft.rfft(instrument(440, 1), 4 * RATE))
    assert spectrum.argmax() / 4 == pytest.approx(440, abs=1)


@pytest.mark.parametrize("name", TRACKS)
def test_long_notes_and_downbeats_belong_to_their_chord(name: str) -> None:
    track = TRACKS[name]
    for note in notes(track):
        exposed = note.length > 2 or note.start % track.metre == 0
        if exposed and note.part.instrument is not band.drum:
            assert note.key % 12 in triad(note.chord), note


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_is_quiet_and_even_and_loops_without_a_click(name: str) -> None:
    samples, track = decoded(name), TRACKS[name]
    assert 50 <= len(samples) / RATE <= 90
    assert len(samples) == round(track.eighths() * track.eighth * RATE)
    assert abs(samples).max() < 0.4
    assert all(0.025 < loudness(stretch) < 0.075 for stretch in np.array_split(samples, 20))
    steps = abs(np.diff(samples, axis=0))
    assert abs(samples[0] - samples[-1]).max() < np.percentile(steps, 90)


def test_the_committed_music_is_what_its_source_bakes() -> None:
    samples = decoded("result")
    source = pytest.importorskip("assets.synth.music").loop(TRACKS["result"])
    assert loudness(samples - source) < 0.1 * loudness(source)


@pytest.mark.usefixtures("mixer")
@pytest.mark.parametrize("name", TRACKS)
def test_the_game_can_play_it(name: str) -> None:
    path = MUSIC / f"{name}.ogg"
    pygame.mixer.music.load(path)
    pygame.mixer.music.play(loops=-1)
    assert pygame.mixer.music.get_busy()
    assert path.stat().st_size < 700_000
