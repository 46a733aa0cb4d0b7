"""A scene as stamps on tiles, which can be drawn a part at a time and compared with another."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from math import inf
from time import process_time

from pygame import Rect, Surface

from engine.grid.bitboard import Bits
from engine.grid.position import Pos, unpack
from engine.render.board import decals, markings, mist
from engine.render.board.projection import Projection
from engine.render.colour.palette import CYCLES, Light, Tint, side_colour
from engine.render.scene import Item, Scene, beat
from engine.render.scenery.tile_cache import TileCache
from engine.render.sprites.recolour import Paints, Stamp
from engine.render.sprites.unit_sprites import Posed, faded, pose

MOST_AT_ONCE = 960 * 600
"""The pixels of art that can be drawn again within a frame."""
_MARGIN = 96, 128
"""What stands this far outside the frame, in all, may still reach into it."""
_PROPS = Rect(-48, -68, 96, 92)
"""Holds every prop of a tile, from its centre."""
_MIST_REACH = 16, 24
"""How much larger a tile is with the mist and the marks on it."""
_VEIL = 110
"""The opacity of what stands in the way."""
_SEEN_THROUGH = frozenset({"forest", "ruins"})
_LIGHTS = Light.FOG, Light.DAY, Light.HAZE, Light.HAZE


class DrawList:
    """Holds what is near `frame`. Every place is in pixels of the whole board's picture."""

    def __init__(self, paints: Paints, terrain: TileCache, frame: Rect, scene: Scene) -> None:
        self._terrain = terrain
        self.projection = projection = terrain.projection
        self.frame = frame
        self.tint = paints.tint(scene.land.map.biome)
        self._paints = paints
        # From far off, the water and the fog's edge are too much to move, and too small to miss.
        now = beat(scene.clock) if frame.width * frame.height <= MOST_AT_ONCE else 0
        self._cycle = now % CYCLES
        self._lights = _lights(scene.lit, scene.haze, scene.land.grid.everywhere.bit_length())
        near = frame.inflate(_MARGIN)
        tiles = projection.tiles_under(near.inflate(_MARGIN))
        self.is_near = tiles.collidepoint
        """A rough but cheap test of x and y, for maps with hundreds of things out of view."""
        self.posed = [
            pose(paints, projection, figure)
            for figure in scene.figures
            if self.is_near(figure.place.x, figure.place.y)
            and near.collidepoint(projection.point(figure.place))
        ]
        self._bank = mist.bank(projection, scene.mist, tiles, self.tint, now)
        units = tuple(posed.figure.tiles[-1] for posed in self.posed if posed.figure.gauge)
        self._veiled = _thickets_before(projection, units)
        if scene.cursor is not None:
            self._veiled |= _thickets_before(projection, (scene.cursor,))
            self.posed = [self._clear_of(scene.cursor, posed) for posed in self.posed]
        self._lying = markings.marks(projection, scene, paints.mode)
        for pos, stamps in self._items(scene.flats):
            self._lying[pos] = stamps + self._lying.get(pos, ())
        self._standing = dict(self._items(scene.uprights))
        self._occupied: set[Pos] = set()
        for posed in sorted(self.posed, key=lambda posed: posed.feet[1]):
            self._occupied.add(pos := max(posed.figure.tiles, key=projection.depth))
            self._standing[pos] = (*self._standing.get(pos, ()), *self._unit(posed))

    @cached_property
    def _busy(self) -> set[Pos]:
        """The tiles that are more than their own scenery."""
        return {*self._lying, *self._standing, *self._bank, *self._veiled}

    def stamp(self, item: Item, light: Light) -> Stamp:
        return self._paints.item(item, self.tint, light)

    def changes(self, old: "DrawList") -> list[Rect] | None:
        """Boxes that hold all that looks different in the other. None if that may be anything."""
        if self._ground() != old._ground():
            return None
        changed = (self._lying.items() ^ old._lying.items()) | (
            self._standing.items() ^ old._standing.items()
        )
        if self._bank is not old._bank:
            changed |= self._bank.items() ^ old._bank.items()
        boxes = [Rect((x, y), image.size) for _, pile in changed for image, x, y in pile]
        # A unit changes the order in which the props of its tile are drawn.
        for pos in (self._occupied ^ old._occupied) | (self._veiled ^ old._veiled):
            boxes.append(_PROPS.move(self.projection.centre(pos)))
        if self._cycle != old._cycle:
            boxes += [cell.box for cell in self._terrain.built(self.frame) if cell.moves]
        return boxes

    def put(self, canvas: Surface, stamps: list[Stamp]) -> None:
        """Blits stamps to a canvas that shows the frame."""
        left, top = self.frame.topleft
        # A list of so many new tuples would set off the garbage collector in every frame.
        canvas.fblits((image, (x - left, y - top)) for image, x, y in stamps)

    def shares_sight_with(self, other: "DrawList") -> bool:
        return self._lights == other._lights

    def stamps(self, part: Rect, deadline: float = inf) -> list[Stamp] | None:
        """At least this part of the frame: every tile and all that is on it, from back to front.

        None if there were tiles still to dress at the deadline. Each call dresses at least one.
        """
        terrain, lights, lying, standing = self._terrain, self._lights, self._lying, self._standing
        bank, veiled = self._bank, self._veiled
        still, moving = _tints(self.tint, 0), _tints(self.tint, self._cycle)
        crowded = {self.projection.depth(pos) for pos in self._occupied}
        # What stands on a tile may reach farther from it than any scenery does.
        tall = {
            pos
            for pos, pile in standing.items()
            if part.collidelist([((x, y), image.size) for image, x, y in pile]) >= 0
        }
        feet = [(self.projection.centre(pos), (1, 1)) for pos in tall]
        busy, touches, nears = self._busy, part.colliderect, part.inflate(_MIST_REACH).colliderect
        stamps: list[Stamp] = []
        for depth, cells in terrain.diagonals(part.unionall(feet)):
            # A walking unit overlaps the other cells of its diagonal, and they are in front of it.
            if depth in crowded:
                cells.sort(key=lambda cell: cell.pos not in self._occupied)
            for cell in cells:
                pos = cell.pos
                is_bare = pos not in busy
                if not (touches(cell.box) if is_bare else nears(cell.box) or pos in tall):
                    continue
                tint = (moving if cell.moves else still)[lights[cell.bit]]
                if (dressed := cell.tinted.get(tint)) is None:
                    dressed = terrain.dress(cell, tint)
                    if process_time() > deadline:
                        return None
                own, ground, behind = dressed
                if is_bare:
                    stamps += own
                    continue
                if pos in veiled:
                    own = (*own[:ground], *map(_veiled, own[ground:]))
                stamps += own[:ground] + bank.get(pos, ()) + lying.get(pos, ())
                stamps += own[ground:behind] + standing.get(pos, ()) + own[behind:]
        return stamps

    def _clear_of(self, cursor: Pos, posed: Posed) -> Posed:
        """A unit fades while it hides the middle of the tile that is pointed at."""
        figure, middle = posed.figure, self.projection.centre(cursor)
        if figure.gauge and cursor not in figure.tiles and posed.covers(middle):
            return posed._replace(
                image=faded(posed.image, _VEIL), figure=figure._replace(opacity=_VEIL)
            )
        return posed

    def _ground(self) -> object:
        """What must be equal for two lists to have the same scenery."""
        return self.projection, self.tint, self._lights

    def _items(self, items: Mapping[Pos, list[Item]]) -> Iterator[tuple[Pos, tuple[Stamp, ...]]]:
        projection = self.projection
        for pos, pile in items.items():
            if self.is_near(unpack(pos)):
                light = _LIGHTS[self._lights[projection.land.grid.index(pos)]]
                x, y = projection.centre(pos)
                yield pos, tuple([self.stamp(item, light).at(x, y) for item in pile])

    def _unit(self, posed: Posed) -> Iterator[Stamp]:
        figure, image, box, feet = posed
        if figure.light is not Light.FOG:
            colour = side_colour(figure.colour, self.tint.mode)
            yield decals.unit_base(colour, self.projection.shown(figure.facing)).at(*feet)
        yield Stamp(image, box.x, box.y)


def _veiled(stamp: Stamp) -> Stamp:
    return stamp._replace(image=faded(stamp.image, _VEIL))


@lru_cache(maxsize=4)
def _thickets_before(projection: Projection, tiles: tuple[Pos, ...]) -> frozenset[Pos]:
    """The trees and ruins that stand between these tiles and the eye."""
    land, found = projection.land, set()
    for pos in tiles:
        u, v = projection.cell(*unpack(pos))
        for cell in ((u + 1, v), (u, v + 1), (u + 1, v + 1)):
            other = projection.tile(*cell)
            is_thick = other is not None and land.terrain(other).look in _SEEN_THROUGH
            if other is not None and is_thick and land.height(other) >= land.height(pos) - 1:
                found.add(other)
    return frozenset(found)


@lru_cache(maxsize=2 * CYCLES)
def _tints(tint: Tint, cycle: int) -> list[Tint]:
    return [tint._replace(light=light, cycle=cycle) for light in _LIGHTS]


@lru_cache(maxsize=2)
def _lights(lit: Bits, haze: Bits, count: int) -> bytes:
    """For each bit of a set of tiles, its place in `_LIGHTS`."""
    # Read as hexadecimal, each binary digit has room to add another to.
    digits = f"{int(f'{lit:b}', 16) + 2 * int(f'{haze:b}', 16):0{count}x}"
    return digits[::-1].encode().translate(bytes.maketrans(b"0123", bytes(range(4))))
