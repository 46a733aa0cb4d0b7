"""How long a match runs under rules with a blaze, which makes a round worth more points."""

from fractions import Fraction
from math import ceil

from msgspec.structs import replace

from engine.content.maps.layers import MAX_POINTS
from engine.rules.model.catalog import Catalog, Tuning
from engine.rules.model.gamemap import GameMap

USUAL_BEACONS = 5
ROUND_LIMIT = 24

_SCORING_ROUNDS = 6
"""How long a side with a little over its share of the points takes to reach the target."""


def with_usual_terms(gamemap: GameMap, catalog: Catalog) -> GameMap:
    """The target and round limit for a new map. An empty one gets those of the usual kind."""
    if not catalog.tuning.blaze_points:
        return gamemap
    points = _round_of_points(len(gamemap.beacons) or USUAL_BEACONS, catalog.tuning)
    income = max(ceil(points / (len(gamemap.camps) or 2)) + 1, 3)
    return replace(gamemap, target_score=_SCORING_ROUNDS * income, round_limit=ROUND_LIMIT)


def from_classic(gamemap: GameMap, catalog: Catalog) -> GameMap:
    """A map made without a blaze: its target and head starts grow as a round's points do."""
    blaze, beacons = catalog.tuning.blaze_points, len(gamemap.beacons)
    if not blaze or beacons < 2 or gamemap.objectives:
        return gamemap

    def scaled(points: int) -> int:
        return min(points * _round_of_points(beacons, catalog.tuning) // beacons, MAX_POINTS)

    camps = tuple(replace(camp, head_start=scaled(camp.head_start)) for camp in gamemap.camps)
    return replace(gamemap, target_score=scaled(gamemap.target_score), camps=camps)


def _round_of_points(beacons: int, tuning: Tuning) -> Fraction:
    """What all the beacons score in a usual round. A blaze scores nothing in its first."""
    rounds = tuning.blaze_rounds
    return beacons - 1 + Fraction(tuning.blaze_points * (rounds - 1), rounds)
