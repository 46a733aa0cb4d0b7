"""The tool in hand, its settings, and what a stroke of it does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from engine.content.maps.layers import USUAL_PERCENT
from engine.content.maps.regions import patches
from engine.content.maps.symmetry import Symmetry
from engine.grid.bitboard import CROSS, Shape, diamond
from engine.grid.position import FACINGS, Pos, bearing, pack
from engine.rules.model.gamemap import GameMap, Post
from engine.rules.model.land import Land
from engine.rules.model.unit import Side
from engine.ui.editor import object_edits, terrain_edits
from engine.ui.editor.selection import Selection
from engine.ui.editor.stamps import STAMPS, GroundStamp, StampTile
from engine.ui.i18n.translate import mark


class Tool(StrEnum):
    TERRAIN = mark("Terrain")
    HEIGHT = mark("Height")
    STAMP = mark("Stamp")
    ZONE = mark("Zone")
    BEACON = mark("Beacon")
    MINES = mark("Mines")
    UNIT = mark("Unit")
    ERASE = mark("Erase")
    SELECT = mark("Select")

    @property
    def is_brushed(self) -> bool:
        """The others put down one thing to a click."""
        return self not in (Tool.STAMP, Tool.BEACON, Tool.UNIT, Tool.SELECT)


class Brush(StrEnum):
    TILE = "1"
    CROSS = "3"
    ROUND = "5"
    FILL = mark("Fill")


class Slope(StrEnum):
    RAISE = mark("Raise")
    LOWER = mark("Lower")


_BRUSHES: dict[Brush, Shape] = {
    Brush.TILE: CROSS[:1],
    Brush.CROSS: CROSS,
    Brush.ROUND: [(x, y) for x, y in diamond(0, 3) if max(abs(x), abs(y)) < 3],
}


@dataclass
class Toolset:
    tool: Tool = Tool.TERRAIN
    brush: Brush = Brush.TILE
    symmetry: Symmetry = Symmetry.NONE
    terrain: str = "forest"
    height: int | Slope = Slope.RAISE
    stamp: GroundStamp = STAMPS[0]
    turns: int = 0
    side: Side = 0
    percent: int = USUAL_PERCENT
    kind: str = "guard"
    selection: Selection = field(default_factory=Selection)

    def images(self, land: Land, pos: Pos) -> tuple[Pos, ...]:
        is_mirrored = self.symmetry.suits(land.grid) and self.tool is not Tool.SELECT
        return self.symmetry.images(land.grid, pos) if is_mirrored else (pos,)

    def footprint(self, land: Land, pos: Pos) -> list[Pos]:
        """The tiles under the tool, without their images. A fill shows only where it starts."""
        if self.tool is Tool.STAMP:
            return list(self._stamped(land, pos))
        brushed = self.tool.is_brushed and self.brush is not Brush.FILL
        return land.grid.around(pos, _BRUSHES[self.brush]) if brushed else [pos]

    def stroke(self, land: Land, track: Sequence[Pos]) -> GameMap:
        """The map after dragging over some tiles. Raises InputError if it would pass a limit."""
        if self.tool is Tool.STAMP:
            return self._stamp(land, track[0])
        if self.tool is Tool.UNIT:
            return self._post(land, track[0])
        if self.tool.is_brushed and self.brush is Brush.FILL:
            return self._brush(land, self._pool(land, track[0]))
        reached = track if self.tool.is_brushed else track[:1]
        return self._brush(land, sorted({t for pos in reached for t in self.footprint(land, pos)}))

    def _brush(self, land: Land, touched: Sequence[Pos]) -> GameMap:
        gamemap = land.map
        tiles = {image for pos in touched for image in self.images(land, pos)}
        firm = [pos for pos in tiles if land.terrain(pos).walkable]
        match self.tool:
            case Tool.TERRAIN:
                painted = terrain_edits.with_terrain(gamemap, dict.fromkeys(tiles, self.terrain))
                return terrain_edits.with_heights(painted, self._settled(land, tiles))
            case Tool.HEIGHT:
                return terrain_edits.with_heights(
                    gamemap, {p: self._level(land.height(p)) for p in tiles}
                )
            case Tool.ZONE:
                owners = {tile: side for pos in touched for tile, side in self._shares(land, pos)}
                owners |= dict.fromkeys(touched, self.side)
                return object_edits.with_zones(gamemap, {pos: owners[pos] for pos in firm})
            case Tool.BEACON:
                return object_edits.with_beacons(gamemap, tiles)
            case Tool.MINES:
                return object_edits.with_mines(gamemap, firm, self.percent)
        return object_edits.erased(gamemap, tiles)

    def _settled(self, land: Land, tiles: set[Pos]) -> dict[Pos, int]:
        """Water sinks to the lowest level, and a bridge stands clear of it."""
        look = next(kind.look for kind in land.catalog.terrain if kind.name == self.terrain)
        if look == "bridge":
            return {pos: max(land.height(pos), 1) for pos in tiles}
        return dict.fromkeys(tiles, 0) if look in ("water", "shallows") else {}

    def _level(self, old: int) -> int:
        if isinstance(self.height, Slope):
            return old + 1 if self.height is Slope.RAISE else old - 1
        return self.height

    def _pool(self, land: Land, start: Pos) -> tuple[Pos, ...]:
        """The tiles that hang together with this one and are like it."""
        trait = land.height if self.tool is Tool.HEIGHT else land.terrain
        wanted = trait(start)
        alike = (pos for pos in land.grid if trait(pos) == wanted)
        return next(patch for patch in patches(land.grid, alike) if start in patch)

    def _shares(self, land: Land, pos: Pos) -> list[tuple[Pos, Side]]:
        """A tile on an axis is its own image, and stays with the side in hand."""
        pairs = zip(self.images(land, pos), self.symmetry.sides(self.side), strict=False)
        return list(dict(reversed(list(pairs))).items())

    def _stamped(self, land: Land, centre: Pos) -> dict[Pos, StampTile]:
        spots = self.stamp.spots(self.turns)
        return {pos: spot for spot in spots for pos in land.grid.around(centre, [spot[:2]])}

    def _stamp(self, land: Land, centre: Pos) -> GameMap:
        stamped = self._stamped(land, centre).items()
        spots = {image: spot for pos, spot in stamped for image in self.images(land, pos)}
        base = max(land.height(centre), 1)
        gamemap = terrain_edits.with_terrain(
            land.map, {pos: spot.terrain for pos, spot in spots.items()}
        )
        return terrain_edits.with_heights(
            gamemap, {pos: base + spot.rise for pos, spot in spots.items()}
        )

    def _post(self, land: Land, pos: Pos) -> GameMap:
        """A new unit faces the middle; one that is already there turns."""
        gamemap, middle = land.map, pack(land.grid.width // 2, land.grid.height // 2)
        facings = {
            post.pos: post.facing for post in gamemap.posts().values() if post.kind == self.kind
        }
        for tile, side in self._shares(land, pos):
            facing = FACINGS[(facings[tile] + 1) % 4] if tile in facings else bearing(tile, middle)
            gamemap = object_edits.with_post(gamemap, side, Post(self.kind, tile, facing))
        return gamemap
