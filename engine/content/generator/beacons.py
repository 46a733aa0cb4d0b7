"""Placing beacons by what it really costs each side to march to them."""

from collections.abc import Iterable
from itertools import combinations
from math import isqrt

from engine.content.generator.sketch import Sketch
from engine.content.generator.start_areas import StartAreas
from engine.content.maps.problems import MIN_BEACONS, walker_footing
from engine.content.maps.terms import USUAL_BEACONS
from engine.grid.position import Pos, distance
from engine.grid.reach import flood
from engine.rules.model.land import Land

TOLERANCE = 1
"""The most by which two marches may differ and still count as equal."""

_NEAREST = 2
"""The cheapest march from a zone to a beacon."""
_CONTESTED = 4
"""The most by which the two nearest sides' marches to a contested beacon differ."""
_SPACINGS = (5, 4, 3, 2)
"""Between contested beacons, best first."""
_ROOMY = 14 * 14
_TALL = ("forest", "house")


def place_beacons(
    sketch: Sketch, starts: StartAreas, land: Land, mined: set[Pos]
) -> tuple[Pos, ...]:
    """Empty if the ground has no fair places for them."""
    survey = _Survey(sketch, starts, land, mined, max(isqrt(len(starts.arena)) * 3 // 8, 3))
    beacons = survey.between_pairs() if len(starts.zones) == 3 else survey.mirrored()
    return tuple(sorted(beacons)) if len(beacons) >= MIN_BEACONS else ()


def place_contested(sketch: Sketch, starts: StartAreas, land: Land) -> tuple[Pos, ...]:
    """Four or five, close together between the sides. Empty if the ground has no fair places."""
    is_cramped = len(starts.arena) < _ROOMY or len(starts.zones) == 3
    for spacing in _SPACINGS if is_cramped else _SPACINGS[:-1]:
        survey = _Survey(sketch, starts, land, set(), spacing)
        beacons = survey.round_the_middle() if len(starts.zones) == 3 else survey.along_the_front()
        if len(beacons) >= USUAL_BEACONS - 1:
            return tuple(sorted(beacons))
    return ()


class _Survey:
    def __init__(
        self, sketch: Sketch, starts: StartAreas, land: Land, mined: set[Pos], spacing: int
    ) -> None:
        self._sketch = sketch
        self._mined = mined
        grid = sketch.grid
        marches = [flood(walker_footing(land), grid.bits(zone)) for zone in starts.zones]
        firm = ("grass", "road", "sand", "ruins", "bridge")
        self._costs = {
            pos: [march.cost(pos) or 0 for march in marches]
            for pos in starts.arena
            if sketch.terrain[pos] in firm
        }
        self._spacing = spacing
        self._wanted = 3 if len(starts.zones) == 2 and len(starts.arena) < 300 else 5

        def appeal(pos: Pos) -> int:
            around = grid.neighbours(pos)
            ways_in = sum(bool(walker_footing(land).step_cost(pos, tile)) for tile in around)
            landmark = sketch.terrain[pos] in ("ruins", "road") or self._is_ringed(pos)
            hemmed = sum(sketch.terrain[tile] in _TALL for tile in grid.ring(pos))
            return 2 * ways_in + 3 * landmark + sketch.heights[pos] - hemmed - 2 * (pos in mined)

        sites = [pos for pos, costs in self._costs.items() if min(costs) >= _NEAREST]
        self._sites = sorted(sketch.rng.shuffled(sites), key=appeal, reverse=True)

    def mirrored(self) -> list[Pos]:
        """One that is equally far from every side, if there is one, and then whole mirror sets."""
        even = [pos for pos in self._sites if _spread(self._costs[pos]) <= TOLERANCE]
        beacons = sorted(even, key=lambda pos: sum(self._costs[pos]) // 8)[:1]
        for pos in sorted(self._sites, key=lambda pos: self._dullness(pos, beacons)):
            images = sorted(set(self._sketch.images[pos]))
            if self._are_apart([*beacons, *images]):
                beacons += images
            if len(beacons) >= self._wanted - (len(images) == 4):
                break
        return beacons

    def along_the_front(self) -> list[Pos]:
        """Whole mirror sets that two sides can dispute, those soonest reached by all first."""
        beacons: list[Pos] = []
        for pos in sorted(self._ashore(), key=lambda pos: max(self._costs[pos]) // 3):
            more = [*beacons, *sorted(set(self._sketch.images[pos]))]
            is_contested = _spread(sorted(self._costs[pos])[:2]) <= _CONTESTED
            if is_contested and len(more) <= USUAL_BEACONS and self._are_apart(more):
                beacons = more
        return beacons

    def round_the_middle(self) -> list[Pos]:
        """For three sides: one that is equally far from all, and one for each two."""
        self._sites = self._ashore()
        even = (pos for pos in self._sites if _spread(self._costs[pos]) <= TOLERANCE)
        return next(filter(None, map(self.between_pairs, even)), [])

    def between_pairs(self, *placed: Pos) -> list[Pos]:
        """Adds one for each two sides to dispute, all at the same march from those two."""
        for march in sorted({min(self._costs[pos]) for pos in self._sites}):
            beacons = list(placed)
            for far_side in range(3):
                fitting = (pos for pos in self._sites if self._is_disputed(pos, march, far_side))
                beacons += [pos for pos in fitting if self._are_apart([*beacons, pos])][:1]
            if len(beacons) == len(placed) + 3:
                return beacons
        return []

    def _ashore(self) -> list[Pos]:
        """A bridge may be brought down."""
        return [pos for pos in self._sites if self._sketch.terrain[pos] != "bridge"]

    def _is_disputed(self, pos: Pos, march: int, far_side: int) -> bool:
        return all(
            cost > march + TOLERANCE if side == far_side else 0 <= cost - march <= TOLERANCE
            for side, cost in enumerate(self._costs[pos])
        )

    def _dullness(self, pos: Pos, beacons: list[Pos]) -> int:
        """Least for a tile that two sides can dispute, away from the other beacons, among mines."""
        lead = _spread(sorted(self._costs[pos])[:2])
        room = min([self._spacing * 3 // 2, *(distance(pos, beacon) for beacon in beacons)])
        return (lead - room) // 3 - 2 * self._is_ringed(pos)

    def _is_ringed(self, pos: Pos) -> bool:
        return self._mined.issuperset(self._sketch.grid.neighbours(pos))

    def _are_apart(self, beacons: Iterable[Pos]) -> bool:
        return all(distance(a, b) >= self._spacing for a, b in combinations(beacons, 2))


def _spread(costs: list[int]) -> int:
    return max(costs) - min(costs)
