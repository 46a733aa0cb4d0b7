"""A battlefield and the terms of a match on it. Everything here is public."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from engine.grid.bitboard import Grid
from engine.grid.plane import Plane
from engine.grid.position import Facing, Pos, spell
from engine.rules.model.catalog import Amount, Blurb, Name, Names
from engine.rules.model.unit import MAX_SQUAD, Side, UnitId, unit_id
from engine.rules.serial.canonical import Later

HEIGHT_BITS = 3
MAX_SIDES = 4
MAX_ROUTE = 32

Points = Annotated[int, Meta(ge=0, le=9999)]
Rounds = Annotated[int, Meta(ge=1, le=999)]


class Minefield(Struct, frozen=True):
    tiles: tuple[Pos, ...]
    mines: Points


class Orders(StrEnum):
    """How the `garrison` bot plays a unit. The rules take no notice of them."""

    GUARD = "guard"
    HOLD = "hold"
    HUNT = "hunt"
    PATROL = "patrol"
    RUN = "run"


class Post(Struct, frozen=True):
    """A unit that the map itself puts on the board."""

    kind: Name
    pos: Pos
    facing: Facing
    name: Blurb = ""
    hp: Amount = 0
    """Zero for unhurt."""
    orders: Orders = Orders.GUARD
    route: Annotated[tuple[Pos, ...], Meta(max_length=MAX_ROUTE)] = ()
    """Where to head in each round, over and over."""
    traits: Later[Names] = ()


class Camp(Struct, frozen=True):
    """What one side starts with."""

    zone: tuple[Pos, ...]
    squad: tuple[Name, ...]
    """The ready default."""
    budget: Points
    head_start: Points = 0
    """Score that makes up for moving later."""
    posts: Annotated[tuple[Post, ...], Meta(max_length=MAX_SQUAD)] = ()
    traits: Later[Names] = ()
    """Held by every unit of the side."""


class Goal(StrEnum):
    ROUT = "rout"
    SURVIVE = "survive"
    REACH = "reach"
    ESCORT = "escort"
    HOLD = "hold"
    DEFEAT = "defeat"


class Objective(Struct, frozen=True):
    goal: Goal
    side: Side
    tiles: tuple[Pos, ...] = ()
    unit: UnitId | None = None
    rounds: Points = 0


class GameMap(Struct, frozen=True, cache_hash=True):
    title: Name
    legend: tuple[Name, ...]
    """The terrain that each value of the `terrain` plane stands for."""
    terrain: Plane
    heights: Plane
    camps: Annotated[tuple[Camp, ...], Meta(max_length=MAX_SIDES)]
    beacons: tuple[Pos, ...] = ()
    minefields: tuple[Minefield, ...] = ()
    objectives: tuple[Objective, ...] = ()
    """A map with none is a skirmish, won on beacons."""
    target_score: Points = 20
    round_limit: Rounds = 20
    biome: Name = "meadow"
    about: Blurb = ""

    def __post_init__(self) -> None:
        size = self.heights.width, self.heights.height, self.heights.depth
        if size != (self.width, self.height, HEIGHT_BITS):
            raise ValueError("the heights do not fit the terrain")
        grid = Grid(self.width, self.height)
        for label, pos in self.landmarks():
            if pos not in grid:
                raise ValueError(f"{label} at {spell(pos)} is off the map")
        for field in self.minefields:
            if field.mines > len(field.tiles):
                raise ValueError(f"a minefield of {len(field.tiles)} tiles has {field.mines} mines")
        if any(objective.side >= len(self.camps) for objective in self.objectives):
            raise ValueError("an objective is for a side that the map does not have")

    @property
    def width(self) -> int:
        return self.terrain.width

    @property
    def height(self) -> int:
        return self.terrain.height

    def landmarks(self) -> list[tuple[str, Pos]]:
        """Every tile that the map gives a purpose, and what to call it."""
        marks = [("a beacon", pos) for pos in self.beacons]
        marks += [("a minefield", pos) for field in self.minefields for pos in field.tiles]
        marks += [("an objective", pos) for aim in self.objectives for pos in aim.tiles]
        for side, camp in enumerate(self.camps):
            marks += [(f"the zone of side {side}", pos) for pos in camp.zone]
            marks += [(f"a unit of side {side}", post.pos) for post in camp.posts]
            marks += [("a route", pos) for post in camp.posts for pos in post.route]
        return marks

    def posts(self) -> dict[UnitId, Post]:
        return {
            unit_id(side, number): post
            for side, camp in enumerate(self.camps)
            for number, post in enumerate(camp.posts)
        }
