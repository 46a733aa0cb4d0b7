"""Everything that is fixed, and known to all, before a match starts."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.grid.bitboard import Grid
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap, Post
from engine.rules.model.script import MAX_TRIGGERS, Trigger
from engine.rules.model.unit import Side, Team, UnitId, side_of


class Setup(Struct, frozen=True):
    """The seed is not here, because it is secret: it places the mines."""

    map: GameMap
    catalog: Catalog
    teams: tuple[Team, ...]
    """By side."""
    fog: bool = True
    undo: bool = True
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=MAX_TRIGGERS)] = ()

    def __post_init__(self) -> None:
        seats, sides = len(self.teams), len(self.map.camps)
        if not 2 <= seats <= sides or (self.map.objectives and seats != sides):
            room = f"2 to {sides}" if sides > 2 and not self.map.objectives else str(sides)
            raise ValueError(f"{self.map.title} is for {room} sides, not {seats}")
        if not all(0 <= team <= 3 for team in self.teams):
            raise ValueError("teams are numbered 0 to 3")
        if len(set(self.teams)) < 2:
            raise ValueError("a match needs at least two teams")
        grid, posts = Grid(self.map.width, self.map.height), self.posts()
        for trigger in self.triggers:
            named = [trigger.side, *(side_of(arrival.unit) for arrival in trigger.arrivals)]
            tiles = [p for one in trigger.arrivals for p in (one.post.pos, *one.post.route)]
            if not all(0 <= side < seats for side in named) or not all(p in grid for p in tiles):
                raise ValueError("a trigger names a side or a tile that the map does not have")
        kinds = {post.kind for post in posts.values()}
        kinds.update(kind for camp in self.map.camps for kind in camp.squad)
        lacking = kinds - {kind.name for kind in self.catalog.classes}
        lacking |= set(self.map.legend) - {terrain.name for terrain in self.catalog.terrain}
        if lacking:
            raise ValueError(f"{self.map.title} uses '{min(lacking)}', which the unit data lacks")
        self.catalog.check_traits(name for camp in self.map.camps for name in camp.traits)
        self.catalog.check_traits(name for post in posts.values() for name in post.traits)

    def traits(self, side: Side) -> tuple[str, ...]:
        """Those that a whole side holds."""
        return self.map.camps[side].traits

    def posts(self) -> dict[UnitId, Post]:
        """The map's own units, and all that may yet arrive."""
        arrivals = (arrival for trigger in self.triggers for arrival in trigger.arrivals)
        return self.map.posts() | {arrival.unit: arrival.post for arrival in arrivals}
