"""The whole road of an expedition, laid from its seed before the first step."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import cycle
from typing import TypeVar

from msgspec import Struct

from engine.content.expedition.rulebook import (
    Bargain,
    Halt,
    Leader,
    Leg,
    Region,
    Rulebook,
    Task,
    Warband,
)
from engine.content.expedition.soldier import Soldier, new_soldier
from engine.rules.model.catalog import Name
from engine.rules.rng import Rng

_T = TypeVar("_T")


class Twist(StrEnum):
    NONE = "none"
    MINES = "mines"
    NIGHT = "night"


class Offer(Struct, frozen=True):
    """A bargain, with the very find and recruit that it speaks of."""

    bargain: Bargain
    find: Name | None = None
    recruit: Soldier | None = None


class Fight(Struct, frozen=True):
    task: Task
    band: Warband
    strength: int
    """What the enemy may spend on its units, at level 1 and with no alarm."""
    twist: Twist
    seed: int
    prize: Offer
    leader: Leader | None = None


class Stop(Struct, frozen=True):
    """It has a fight, or else a halt with offers."""

    sort: Name
    title: Name
    row: int
    lane: int
    """Across the road. A stop leads to those of the next row whose lane is one away."""
    fight: Fight | None = None
    halt: Halt | None = None
    offers: tuple[Offer, ...] = ()


class Stretch(Struct, frozen=True):
    """The road through one region."""

    region: Region
    stops: tuple[Stop, ...]

    def after(self, stop: Stop | None) -> list[Stop]:
        """Where the road goes from a stop, or from the region's edge."""
        row, lane = (stop.row, stop.lane) if stop else (0, 0)
        return [one for one in self.stops if one.row == row + 1 and abs(one.lane - lane) == 1]


def lay_road(book: Rulebook, seed: int) -> tuple[tuple[Soldier, ...], tuple[Stretch, ...]]:
    """Those who would set out, and the road. They are dealt together, so no two share a name."""
    dealer = _Dealer(book, Rng(seed))
    candidates = tuple(dealer.soldier(0) for _ in range(book.terms.candidates))
    return candidates, tuple(dealer.stretch(n, leg) for n, leg in enumerate(book.tables.legs))


class _Dealer:
    """Deals from shuffled decks, so that nothing comes twice before all else has come once."""

    def __init__(self, book: Rulebook, rng: Rng) -> None:
        tables, self._book, self._rng = book.tables, book, rng
        self._names, self._kinds = self._deck(tables.names), self._deck(tables.classes)
        self._finds = self._deck(book.finds)
        self._tasks = self._deck([task for task in Task if task is not Task.LEADER])
        self._twists = self._deck([*Twist, Twist.NONE, Twist.NONE])
        self._prizes = {sort: self._deck(one.prizes) for sort, one in sorted(tables.fights.items())}
        self._halts = {
            sort: self._deck([halt for halt in tables.halts if halt.sort == sort])
            for sort in dict.fromkeys(halt.sort for halt in tables.halts)
        }

    def soldier(self, rank: int) -> Soldier:
        return new_soldier(self._book, self._rng, next(self._names), next(self._kinds), rank)

    def stretch(self, depth: int, leg: Leg) -> Stretch:
        rng, regions = self._rng, self._book.tables.regions
        region = rng.choice([one for one in regions if one.leg == depth + 1])
        places, bands = self._deck(region.places), self._deck(region.bands)
        stops, first, width, side = [], 0, 1, rng.choice((-1, 1))
        for number, row in enumerate(leg.rows, start=1):
            first, width = first + (-1 if len(row.stops) > width else 1), len(row.stops)
            for place, sort in enumerate(rng.shuffled(row.stops)):
                lane = side * (first + 2 * place)
                if sort in self._halts:
                    halt = next(self._halts[sort])
                    offers = tuple(self._offer(bargain, depth) for bargain in halt.offers)
                    stops.append(Stop(sort, halt.title, number, lane, None, halt, offers))
                else:
                    leader = rng.choice(region.leaders) if sort == Task.LEADER else None
                    band = leader.band if leader else next(bands)
                    fight = self._fight(sort, row.strength, band, leader, depth)
                    stops.append(Stop(sort, next(places), number, lane, fight))
        return Stretch(region, tuple(stops))

    def _fight(
        self, sort: str, strength: int, band: Warband, leader: Leader | None, depth: int
    ) -> Fight:
        tables = self._book.tables
        task = Task.LEADER if leader else next(self._tasks)
        twist = Twist.NONE if leader else next(self._twists)
        strength = strength * tables.fights[sort].strength * tables.tasks[task].strength // 100**2
        is_last = leader and depth == len(tables.legs) - 1
        prize = Offer(Bargain()) if is_last else self._offer(next(self._prizes[sort]), depth)
        return Fight(task, band, strength, twist, self._rng.below(1 << 31), prize, leader)

    def _offer(self, bargain: Bargain, depth: int) -> Offer:
        find = next(self._finds) if bargain.find else None
        return Offer(bargain, find, self.soldier(depth) if bargain.recruit else None)

    def _deck(self, cards: Sequence[_T]) -> Iterator[_T]:
        return cycle(self._rng.shuffled(cards))
