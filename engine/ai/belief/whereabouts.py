"""How likely an unseen enemy is to be on each tile, by clues that each multiply the odds."""

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from engine.ai.belief.hidden_enemies import last_known
from engine.ai.belief.trails import Trails
from engine.grid.bitboard import diamond
from engine.grid.position import Pos, distance, is_behind
from engine.grid.reach import reach
from engine.rules.model.unit import Unit
from engine.rules.model.world import View

_SPREAD = 13
"""How far from a first guess an enemy is looked for."""
_COLD = 4
"""The moves after which a trail tells nothing."""
_FAR = 99


class Clues(NamedTuple):
    """What can be said of a tile. Each is an index into its row of `ODDS`."""

    way: int
    """The quarters of its movement that it takes to get there, by the kind and age of its trail."""
    crossing: int
    """Whether it could have got there unseen, and whether the tile was in sight in this turn."""
    heading: int
    """To the side of, behind or ahead of one that walked out of sight."""
    own_beacon: int
    other_beacon: int
    blaze: int
    gap: int
    """From the team that is guessing."""
    cover: int


class Company(NamedTuple):
    """The tiles to its two nearest friends, or 0 where it has none."""

    nearest: int
    second: int


ODDS: dict[str, tuple[int, ...]] = {
    "way": (
        *(30, 100, 66, 33, 5, 1),  # It has just walked out of sight.
        *(100, 34, 30, 26, 29, 1),  # It was last seen one move ago, and two, three and more.
        *(100, 44, 41, 22, 15, 1),
        *(100, 84, 48, 28, 12, 1),
        *(100, 54, 54, 54, 54, 54),
        *(45, 48, 62, 80, 85, 100),  # It was never seen, and has had one move, and so on.
        *(100, 56, 59, 66, 57, 59),
        *(26, 89, 100, 87, 35, 47),
        *(64, 100, 100, 100, 100, 100),
    ),
    "crossing": (26, 100, 1, 1),
    "heading": (43, 28, 6, 100),
    "own_beacon": (100, 21, 15, 17, 18, 10),
    "other_beacon": (100, 85, 93, 85, 89, 78),
    "blaze": (100, 94, 86, 67, 69, 67, 55),
    "gap": (72, 1, 27, 22, 37, 51, 65, 76, 94, 100, 95, 81, 72, 61, 41),
    "cover": (29, 100),
    "nearest": (39, 100, 60, 35, 29, 21, 18, 13, 10),
    "second": (32, 100, 63, 38, 31, 24, 21, 15, 14),
}
"""`python -m tests.ai.belief.fit` fits these to where `normal` hides."""


def odds(signs: Clues | Company) -> int:
    return prod(ODDS[name][index] for name, index in zip(signs._fields, signs, strict=True))


def clues(view: View, trails: Trails, enemy: Unit) -> dict[Pos, Clues]:
    """For each tile where it could be hiding. `enemy` stands at a first guess."""
    land, status, stats = view.land, view.status, view.stats(enemy)
    was, (moves, walking) = last_known(view, enemy.id), trails.trail(view, enemy.id)
    if moves <= 0 and not view.sees(was.pos) and not view.unit_at(was.pos):
        return {was.pos: Clues(*[0] * len(Clues._fields))}
    age, is_stranger = min(max(moves, 1), _COLD), enemy.id not in view.sight.markers
    budget = age * stats.move * (age < _COLD)
    ways = reach(land.footing(stats), was.pos, budget)
    unseen = reach(land.footing(stats), was.pos, budget, trails.watched).tiles
    case = 0 if walking and age == 1 else age + _COLD * is_stranger
    beacons = list(zip(view.setup.map.beacons, status.holders, strict=True))
    own = [pos for pos, side in beacons if side == enemy.side]
    others = [pos for pos, side in beacons if side != enemy.side]
    blaze = [pos for pos in (status.next_blaze, status.blaze) if pos is not None][:1]
    ours = [unit.pos for unit in view.units.values() if unit.id not in view.sight.seen]
    found = {}
    for pos in land.grid.around(enemy.pos, diamond(0, _SPREAD)):
        if view.sees(pos) or not land.can_stand(stats, pos) or view.unit_at(pos):
            continue
        cost = ways.cost(pos)
        behind, ahead = (is_behind(was.pos, way, pos) for way in (was.facing, was.facing.opposite))
        found[pos] = Clues(
            6 * case + (5 if cost is None else -(-4 * cost // max(budget, 1))),
            2 * land.grid.has(trails.cleared, pos) + (age == _COLD or land.grid.has(unseen, pos)),
            (1 + behind + 2 * ahead) * (walking and age <= 2),
            min(_gap(pos, own), 5),
            min(_gap(pos, others), 5),
            min(_gap(pos, blaze) // 2, 6),
            min(_gap(pos, ours), 14),
            min(land.terrain(pos).cover, 1),
        )
    return found


def company(pos: Pos, friends: Sequence[Pos]) -> Company:
    nearest, second, *_ = (*sorted(min(distance(pos, other), 8) for other in friends), 0, 0)
    return Company(nearest, second)


def _gap(pos: Pos, others: Iterable[Pos]) -> int:
    return min((distance(pos, other) for other in others), default=_FAR)
