"""Painting a scene: back to front at the art's own size, then enlarged to the window."""

from collections import defaultdict
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from engine.grid.bitboard import Bits
from engine.grid.position import Pos, unpack
from engine.render import decals, markings
from engine.render.camera import Camera
from engine.render.enlarger import Enlarger
from engine.render.figures import Posed, gauge_stamp, outline_hidden, pose
from engine.render.paints import Paints, Stamp
from engine.render.palette import CYCLES, Light, Mode, nearest, side_colour
from engine.render.projection import Projection
from engine.render.scene import Item, Scene, beat
from engine.render.terrain import Cell, Dressed, Terrain

_SKY, _DEEP = (38, 42, 78), (15, 15, 30)
_ARROW = (250, 236, 200)
_MARGIN = 96, 128
"""What stands this far outside the frame, in all, may still reach into it."""
_LIGHTS = Light.FOG, Light.DAY, Light.HAZE, Light.HAZE


class BoardPainter:
    def __init__(self, paints: Paints) -> None:
        self._paints = paints
        self._terrain: Terrain | None = None
        self._enlarger = Enlarger((1, 1), 1)
        self._posed: list[Posed] = []

    def paint(self, window: Surface, camera: Camera, scene: Scene) -> None:
        frame = camera.frame
        if (self._enlarger.canvas.size, self._enlarger.zoom) != (frame.size, camera.zoom):
            self._enlarger = Enlarger(frame.size, camera.zoom)
        self._enlarger.canvas.blit(backdrop(frame.size, self._paints.mode), (0, 0))
        self.draw(self._enlarger.canvas, camera.projection, frame, scene)
        self._enlarger.show(window)

    def unit_under(self, point: tuple[int, int]) -> Pos | None:
        """The tile of the frontmost unit that was last drawn at a pixel of art."""
        for posed in sorted(self._posed, key=lambda posed: -posed.feet[1]):
            if posed.figure.gauge and posed.covers(point):
                return posed.figure.tiles[-1]
        return None

    def draw(self, canvas: Surface, projection: Projection, frame: Rect, scene: Scene) -> None:
        terrain = self._terrain
        if terrain is None or terrain.projection is not projection:
            terrain = self._terrain = Terrain(self._paints, projection)
        near = frame.inflate(_MARGIN)
        # The first test is rough but cheap, for maps with hundreds of units out of view.
        nearby = projection.tiles_under(near).collidepoint
        self._posed = [
            pose(self._paints, projection, figure)
            for figure in scene.figures
            if nearby(figure.place.x, figure.place.y)
            and near.collidepoint(projection.point(figure.place))
        ]
        left, top = frame.topleft
        stamps = self._board(terrain, frame, scene)
        canvas.fblits([(image, (x - left, y - top)) for image, x, y in stamps])
        self._draw_overlay(canvas, projection, frame, scene)

    def _board(self, terrain: Terrain, frame: Rect, scene: Scene) -> list[Stamp]:
        """Every tile and all that is on it, from back to front, placed on the whole picture."""
        projection, land = terrain.projection, scene.land
        standing: dict[Pos, list[Posed]] = defaultdict(list)
        for posed in self._posed:
            standing[max(posed.figure.tiles, key=projection.depth)].append(posed)
        marks = markings.marks(projection, scene, self._paints.mode)
        flats, uprights = scene.flats, scene.uprights
        lights = _lights(scene.lit, scene.haze, land.grid.everywhere.bit_length())
        still = [self._paints.tint(land.map.biome, light=light) for light in _LIGHTS]
        moving = [tint._replace(cycle=beat(scene.clock) % CYCLES) for tint in still]
        crowded = {projection.depth(pos) for pos in standing}
        stamps: list[Stamp] = []
        for depth, cells in terrain.diagonals(frame):
            # A walking unit overlaps the other cells of its diagonal, and they are in front of it.
            if depth in crowded:
                cells.sort(key=lambda cell: cell.pos not in standing)
            for cell in cells:
                pos, tint = cell.pos, (moving if cell.moves else still)[lights[cell.bit]]
                dressed = cell.tinted.get(tint) or terrain.dress(cell, tint)
                if pos in marks or pos in standing or pos in flats or pos in uprights:
                    stamps += self._laden(scene, cell, dressed, tint.light, marks.get(pos, ()))
                    stamps += self._units(projection, standing.get(pos, []))
                    stamps += dressed.stamps[dressed.behind :]
                else:
                    stamps += dressed.stamps
        return stamps

    def _laden(
        self, scene: Scene, cell: Cell, dressed: Dressed, light: Light, marks: tuple[Stamp, ...]
    ) -> list[Stamp]:
        """All of a tile that is behind a unit on it."""
        stamps = [dressed.stamps[0]]
        for item in scene.flats.get(cell.pos, ()):
            stamps.append(self._item(scene, item, light).at(cell.x, cell.y))
        for mark in marks:
            stamps.append(mark.at(cell.x, cell.y))
        stamps += dressed.stamps[1 : dressed.behind]
        for item in scene.uprights.get(cell.pos, ()):
            stamps.append(self._item(scene, item, light).at(cell.x, cell.y))
        return stamps

    def _units(self, projection: Projection, standing: list[Posed]) -> list[Stamp]:
        stamps = []
        for figure, image, box, feet in sorted(standing, key=lambda posed: posed.feet[1]):
            if figure.light is not Light.FOG:
                colour = side_colour(figure.colour, self._paints.mode)
                stamps.append(decals.footing(colour, projection.shown(figure.facing)).at(*feet))
            stamps.append(Stamp(image, box.x, box.y))
        return stamps

    def _item(self, scene: Scene, item: Item, light: Light) -> Stamp:
        tint = self._paints.tint(scene.land.map.biome, item.colour, item.light or light)
        return self._paints.stamp(item.sprite, tint).at(item.dx, item.dy)

    def _draw_overlay(
        self, canvas: Surface, projection: Projection, frame: Rect, scene: Scene
    ) -> None:
        paints = self._paints

        def put(stamp: Stamp, point: tuple[int, int]) -> None:
            canvas.blit(stamp.image, (point[0] - frame.x + stamp.dx, point[1] - frame.y + stamp.dy))

        outline_hidden(canvas, paints, self._posed, frame)
        white = nearest(markings.CURSOR, paints.mode)
        if scene.cursor is not None:
            put(decals.cursor(white, 70), projection.centre(scene.cursor))
        blink = beat(scene.clock) % 4 < 2
        for figure, _, _, feet in self._posed:
            if figure.gauge:
                put(gauge_stamp(figure.gauge, figure.colour, paints.mode, blink), feet)
        nearby = projection.tiles_under(frame.inflate(2 * _MARGIN[0], 2 * _MARGIN[1])).collidepoint
        for pos, items in scene.badges.items():
            for item in items if nearby(unpack(pos)) else ():
                put(self._item(scene, item, Light.DAY), projection.centre(pos))
        for spark in scene.sparks:
            item = Item(spark.sprite, spark.colour)
            put(self._item(scene, item, Light.DAY), projection.point(spark.place))
        for ends in scene.arrows:
            tail, head = (pygame.Vector2(projection.point(end)) - frame.topleft for end in ends)
            pygame.draw.line(canvas, nearest(_ARROW, paints.mode), tail, head)
            canvas.fill(white, (head.x - 1, head.y - 1, 2, 2))


@lru_cache(maxsize=2)
def _lights(lit: Bits, haze: Bits, count: int) -> bytes:
    """For each bit of a set of tiles, its place in `_LIGHTS`."""
    # Read as hexadecimal, each binary digit has room to add another to.
    digits = f"{int(f'{lit:b}', 16) + 2 * int(f'{haze:b}', 16):0{count}x}"
    return digits[::-1].encode().translate(bytes.maketrans(b"0123", bytes(range(4))))


@lru_cache(maxsize=4)
def backdrop(size: tuple[int, int], mode: Mode) -> Surface:
    """A night sky that brightens behind the board."""
    glow = Surface((16, 9), depth=32)
    for x in range(16):
        for y in range(9):
            away = min(pygame.Vector2((x - 7.5) / 9, (y - 3.5) / 6).length(), 1)
            glow.set_at((x, y), pygame.Color(_SKY).lerp(_DEEP, away))
    sky = pygame.transform.smoothscale(glow, size)
    if nearest(_DEEP, mode) != _DEEP:
        sky.fill(nearest(_DEEP, mode))
    return sky
