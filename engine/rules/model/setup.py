"""Everything that is fixed, and known to all, before a match starts."""

from collections.abc import Sequence
from itertools import cycle, islice
from typing import Annotated

from msgspec import Meta, Struct

from engine.grid.bitboard import Grid
from engine.rules.model.catalog import Action, Catalog, Commander, Name
from engine.rules.model.gamemap import Camp, GameMap, Post
from engine.rules.model.script import MAX_TRIGGERS, Trigger
from engine.rules.model.unit import MAX_SQUAD, Side, Team, UnitId, side_of, unit_id
from engine.rules.serial.canonical import Later, uses_later_fields


class Setup(Struct, frozen=True, weakref=True):
    """The seed is not here, because it is secret: it places the mines."""

    map: GameMap
    catalog: Catalog
    teams: tuple[Team, ...]
    """By side."""
    fog: bool = True
    undo: bool = True
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=MAX_TRIGGERS)] = ()
    commanders: Later[tuple[Name | None, ...]] = ()
    """By side, or empty if no side has one."""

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
        known = {None, *(commander.name for commander in self.catalog.commanders)}
        if len(self.commanders) not in (0, seats) or not known.issuperset(self.commanders):
            raise ValueError("each side needs one of the unit data's commanders, or none")

    @property
    def rules_version(self) -> int:
        """Release 1 can play, and be played against, whatever uses nothing newer."""
        is_new = uses_later_fields(self) or max(self.catalog.actions, default=0) > Action.PROBE
        return 2 if is_new else 1

    def commander(self, side: Side) -> Commander | None:
        name = self.commanders[side] if self.commanders else None
        return next((one for one in self.catalog.commanders if one.name == name), None)

    def squad(self, side: Side) -> tuple[str, ...]:
        """What a side brings if its player chooses nothing: its commander's, or the map's."""
        camp, commander = self.map.camps[side], self.commander(side)
        bought = buy(self.catalog, commander.squad, camp) if commander else ()
        return bought or camp.squad

    def traits(self, side: Side) -> tuple[str, ...]:
        """Those that a whole side holds."""
        commander = self.commander(side)
        return self.map.camps[side].traits + (commander.traits if commander else ())

    def posts(self) -> dict[UnitId, Post]:
        """The map's own units, and all that may yet arrive."""
        arrivals = (arrival for trigger in self.triggers for arrival in trigger.arrivals)
        return self.map.posts() | {arrival.unit: arrival.post for arrival in arrivals}

    def free_ids(self, side: Side) -> list[UnitId]:
        """Those that the map and its triggers leave for a side's squad."""
        taken = self.posts()
        return [key for number in range(MAX_SQUAD) if (key := unit_id(side, number)) not in taken]


def buy(catalog: Catalog, wanted: Sequence[str], camp: Camp) -> tuple[str, ...]:
    """Goes round a list of classes, taking each that the budget and the zone still allow."""
    prices, left = {kind.name: kind.price for kind in catalog.classes}, camp.budget
    squad: list[str] = []
    room = min(len(set(camp.zone) - {post.pos for post in camp.posts}), MAX_SQUAD - len(camp.posts))
    for kind in islice(cycle(wanted), room * len(wanted)):
        if 0 < prices[kind] <= left and len(squad) < room:
            squad.append(kind)
            left -= prices[kind]
    return tuple(squad)
