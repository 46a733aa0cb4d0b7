"""How music is written down, and how it is read into notes.

A line has one word to an eighth note and a `|` between bars, and repeats to fill its section.

    A4 F#5 Bb3   that note
    1 2 3 1+2+3  the notes of the bar's chord, counted upwards from F3, alone or together
    R F          the chord's root, and its fifth, in the bass
    -            hold the note before
    .            rest
"""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import NamedTuple

from assets.synth.voices import Wave, key

Instrument = Callable[[float, float], Wave]
"""Plays a pitch for so many seconds, and may ring on after them."""

# Counting every chord from the same key picks the inversions that move least.
_CHORDS_FROM = key("F3")
_BASS_FROM = key("C2")


class Part(NamedTuple):
    instrument: Instrument
    level: float
    line: str


class Section(NamedTuple):
    chords: str
    """One to a bar: `D`, `Dm`, `Bb`."""
    parts: tuple[Part, ...]


class Track(NamedTuple):
    eighth: float
    """In seconds."""
    metre: int
    """Eighths to a bar."""
    form: tuple[Section, ...]

    def eighths(self) -> int:
        return self.metre * sum(len(section.chords.split()) for section in self.form)


class MusicNote(NamedTuple):
    """Times are in eighths, and the key is a MIDI number."""

    part: Part
    chord: str
    key: int
    start: int
    length: int


def notes(track: Track) -> Iterator[MusicNote]:
    start = 0
    for section in track.form:
        chords = section.chords.split()
        for part in section.parts:
            for number, (chord, bar) in enumerate(zip(chords, cycle(part.line.split("|")))):
                words = bar.split()
                if len(words) != track.metre:
                    raise ValueError(f"the bar {bar!r} does not have {track.metre} eighths")
                yield from _bar(part, chord, words, start + number * track.metre)
        start += len(chords) * track.metre


def triad(chord: str) -> tuple[int, int, int]:
    """The root, third and fifth, as semitones above C."""
    root = key(chord.removesuffix("m") + "0")
    return root % 12, (root + (3 if chord.endswith("m") else 4)) % 12, (root + 7) % 12


def _bar(part: Part, chord: str, words: list[str], start: int) -> Iterator[MusicNote]:
    onsets = [n for n, word in enumerate(words) if word != "-"]
    for onset, end in zip(onsets, [*onsets[1:], len(words)], strict=True):
        if words[onset] != ".":
            for name in words[onset].split("+"):
                yield MusicNote(part, chord, _key(name, chord), start + onset, end - onset)


def _key(name: str, chord: str) -> int:
    root, _, fifth = tones = triad(chord)
    if name.isdigit():
        rising = [n for n in range(_CHORDS_FROM, _CHORDS_FROM + 36) if n % 12 in tones]
        return rising[int(name) - 1]
    if name in ("R", "F"):
        return _BASS_FROM + (root if name == "R" else fifth)
    return key(name)
