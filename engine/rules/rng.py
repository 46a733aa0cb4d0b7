"""Seeded choices that are the same on every machine and every Python."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

MAX_SEED = (1 << 63) - 1
"""What TOML and SQLite can hold."""
_T = TypeVar("_T")
_MASK = (1 << 64) - 1


class Rng:
    """The SplitMix64 generator."""

    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def choice(self, options: Sequence[_T]) -> _T:
        return options[self.below(len(options))]

    def shuffled(self, options: Iterable[_T]) -> list[_T]:
        deck = list(options)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def derive_seed(*parts: int) -> int:
    """A new seed from several numbers, which cannot be worked back from it."""
    text = ",".join(f"{part:d}" for part in parts)
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), "little")
