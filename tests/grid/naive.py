"""The grid layer written the plain way, on tuples and sets, to check the packed one against."""

import heapq
import random
from dataclasses import dataclass
from fractions import Fraction

from hypothesis import strategies as st

from engine.grid.bitboard import Grid
from engine.grid.footing import Footing

sizes = st.tuples(*[st.integers(1, 12)] * 2) | st.sampled_from([(256, 3), (3, 256), (256, 1)])


@dataclass
class Land:
    width: int
    height: int
    costs: dict
    heights: dict
    climb: int
    uphill: int

    @property
    def grid(self):
        return Grid(self.width, self.height)

    def layer(self, values):
        return self.grid.layer(bytes(values[tile] for tile in sorted(values)))

    def footing(self):
        layers = self.layer(self.costs), self.layer(self.heights)
        return Footing(self.grid, *layers, self.climb, self.uphill)

    def step_cost(self, a, b):
        if abs(a[0] - b[0]) + abs(a[1] - b[1]) != 1 or not self.costs.get(b):
            return None
        rise = self.heights[b] - self.heights[a]
        return None if abs(rise) > self.climb else self.costs[b] + self.uphill * (rise > 0)

    def path_cost(self, tiles):
        return sum(map(self.step_cost, tiles, tiles[1:]))

    def dijkstra(self, start, blocked=(), budget=10**9):
        best, queue = {}, [(0, start)]
        while queue:
            spent, (x, y) = heapq.heappop(queue)
            if (x, y) in best or spent > budget:
                continue
            best[x, y] = spent
            for there in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                cost = self.step_cost((x, y), there)
                if cost is not None and there not in blocked:
                    heapq.heappush(queue, (spent + cost, there))
        return best

    def sees(self, a, b):
        """Samples the line finely. Tiles that cannot be entered stand for walls."""
        dx, dy = b[0] - a[0], b[1] - a[1]
        samples = 4 * max(abs(dx), 1) * max(abs(dy), 1)

        def blocks(tile):
            along = Fraction((tile[0] - a[0]) * dx + (tile[1] - a[1]) * dy, dx * dx + dy * dy)
            line = self.heights[a] + 1 + along * (self.heights[b] - self.heights[a])
            return not self.costs[tile] or self.heights[tile] > line

        last = a
        for n in range(1, 2 * samples, 2):
            t = Fraction(n, 2 * samples)
            tile = round(a[0] + t * dx), round(a[1] + t * dy)
            grazes = tile[0] != last[0] and tile[1] != last[1]
            if grazes and blocks((tile[0], last[1])) and blocks((last[0], tile[1])):
                return False
            if tile not in (a, b) and blocks(tile):
                return False
            last = tile
        return True


def land(width, height, seed):
    rng = random.Random(seed)
    tiles = [(x, y) for x in range(width) for y in range(height)]
    top = rng.choice([0, 2, 3, 7])
    return Land(
        width,
        height,
        costs={tile: rng.choice([0, 1, 1, 1, 1, 2, 3]) for tile in tiles},
        heights={tile: rng.randint(0, top) for tile in tiles},
        climb=rng.choice([1, 2, 7]),
        uphill=rng.choice([0, 1, 2]),
    )


lands = st.builds(lambda size, seed: land(*size, seed), sizes, st.integers(0, 10**6))


def tiles_of(size):
    """Favours the edges, where packed arithmetic would wrap."""
    return st.tuples(*[st.sampled_from([0, n - 1]) | st.integers(0, n - 1) for n in size])
