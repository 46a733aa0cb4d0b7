"""The ground of one battle, and how far each part of it is from the company."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from msgspec.structs import replace

from engine.content.generator import generate
from engine.content.maps.problems import walker_footing
from engine.grid.position import Pos
from engine.grid.reach import flood
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import Land

_SIZE = 12, 11
"""Not square, so that the company always starts in the near corner, clear of the panels."""
_LONGEST_CROSSING = 22
"""Ground that takes more to cross makes a battle that is mostly walking."""


class Ground:
    """Only tiles that a walker can reach without entering a minefield are ever handed out."""

    def __init__(self, gamemap: GameMap, catalog: Catalog) -> None:
        self.map = gamemap
        self.land = Land(gamemap, catalog)
        self.near, self.far = (camp.zone for camp in gamemap.camps)
        self.from_near, self.from_far = self.marches(self.near), self.marches(self.far)

    @property
    def crossing(self) -> int:
        """What it costs to walk from one camp to the other."""
        return min(self.from_near[pos] for pos in self.far)

    def marches(self, origins: Iterable[Pos]) -> dict[Pos, int]:
        """What it costs to walk to each tile that can be reached."""
        land = self.land
        footing = walker_footing(land)
        ways = flood(footing, land.grid.bits(origins), blocked=land.minefields)
        return {pos: ways.cost(pos) or 0 for pos in land.grid.positions(ways.tiles)}


@lru_cache(maxsize=32)
def ground_for(catalog: Catalog, seed: int, biome: str, mined: bool) -> Ground:
    """A skirmish map with no beacons, whose camps are joined by a short way with no mines on it."""
    for attempt in count(seed):
        drawn = generate(*_SIZE, attempt, 2, catalog)
        fields = drawn.minefields if mined else ()
        ground = Ground(replace(drawn, biome=biome, beacons=(), minefields=fields), catalog)
        is_joined = ground.from_near.keys() >= {*ground.far}
        if is_joined and ground.crossing <= _LONGEST_CROSSING:
            break
    return ground
