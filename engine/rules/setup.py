"""Everything that is fixed, and known to all, before a match starts."""

from msgspec import Struct

from engine.rules.catalog import Catalog
from engine.rules.gamemap import GameMap
from engine.rules.unit import Team


class Setup(Struct, frozen=True):
    """The seed is not here, because it is secret: it places the mines."""

    map: GameMap
    catalog: Catalog
    teams: tuple[Team, ...]
    """By side."""
    fog: bool = True
    undo: bool = True

    def __post_init__(self) -> None:
        seats, sides = len(self.teams), len(self.map.camps)
        if not 2 <= seats <= sides or (self.map.objectives and seats != sides):
            room = f"2 to {sides}" if sides > 2 and not self.map.objectives else str(sides)
            raise ValueError(f"{self.map.title} is for {room} sides, not {seats}")
        if not all(0 <= team <= 3 for team in self.teams):
            raise ValueError("teams are numbered 0 to 3")
        if len(set(self.teams)) < 2:
            raise ValueError("a match needs at least two teams")
        kinds = {post.kind for post in self.map.posts().values()}
        kinds.update(kind for camp in self.map.camps for kind in camp.squad)
        lacking = kinds - {kind.name for kind in self.catalog.classes}
        lacking |= set(self.map.legend) - {terrain.name for terrain in self.catalog.terrain}
        if lacking:
            raise ValueError(f"{self.map.title} uses '{min(lacking)}', which the unit data lacks")
