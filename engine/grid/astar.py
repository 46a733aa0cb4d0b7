"""The cheapest route between two tiles."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from engine.grid.footing import Footing
from engine.grid.position import Pos, distance


class Route(NamedTuple):
    cost: int
    path: tuple[Pos, ...]
    """With both ends."""


def find_route(
    footing: Footing, start: Pos, goal: Pos, blocked: Iterable[Pos] = ()
) -> Route | None:
    """A* that never enters a blocked tile. None if there is no way."""
    grid, (north, east, south, west) = footing.grid, footing.exits
    stride = grid.stride
    source, target = grid.index(start), grid.index(goal)
    goal_x, goal_y = divmod(target, stride)
    came_from = dict.fromkeys(map(grid.index, blocked), -1)
    came_from.pop(source, None)
    # Estimates are small ints that never fall, so buckets do the work of a heap. Taking the
    # newest entry first follows a promising line to its end before trying its equals.
    buckets = defaultdict(list, {distance(start, goal): [(source, source)]})
    while buckets:
        estimate = min(buckets)
        bucket = buckets[estimate]
        while bucket:
            here, previous = bucket.pop()
            if here in came_from:
                continue
            came_from[here] = previous
            if here == target:
                return Route(estimate, _retrace(footing, came_from, target))
            x, y = divmod(here, stride)
            # Written out four times, because this is where all the time goes.
            if (cost := north[here]) and (there := here - 1) not in came_from:
                buckets[estimate + cost + (-1 if y > goal_y else 1)].append((there, here))
            if (cost := east[here]) and (there := here + stride) not in came_from:
                buckets[estimate + cost + (-1 if x < goal_x else 1)].append((there, here))
            if (cost := south[here]) and (there := here + 1) not in came_from:
                buckets[estimate + cost + (-1 if y < goal_y else 1)].append((there, here))
            if (cost := west[here]) and (there := here - stride) not in came_from:
                buckets[estimate + cost + (-1 if x > goal_x else 1)].append((there, here))
        del buckets[estimate]
    return None


def _retrace(footing: Footing, came_from: dict[int, int], target: int) -> tuple[Pos, ...]:
    trail = [target]
    while came_from[trail[-1]] != trail[-1]:
        trail.append(came_from[trail[-1]])
    return tuple(map(footing.grid.position, reversed(trail)))
