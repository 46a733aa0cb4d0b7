"""Painting a scene: back to front at the art's own size, then enlarged to the window."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface

from engine.grid.bitboard import Bits
from engine.grid.position import FACINGS, Pos, bearing
from engine.render import decals
from engine.render.camera import Camera
from engine.render.figures import Posed, gauge_stamp, outline_hidden, pose
from engine.render.paints import Paints, Stamp
from engine.render.palette import Light, Mode, nearest, side_colour
from engine.render.projection import Projection
from engine.render.scene import Item, Scene, Wash, beat
from engine.render.terrain import Cell, Terrain

_Blits = list[tuple[Surface, tuple[int, int]]]

_SKY, _DEEP = (38, 42, 78), (15, 15, 30)
_PATH, _CURSOR, _ARROW = (255, 244, 200), (255, 255, 255), (250, 236, 200)


class BoardPainter:
    def __init__(self, paints: Paints) -> None:
        self._paints = paints
        self._terrain: Terrain | None = None
        self._canvas = Surface((1, 1), depth=32)
        self._posed: list[Posed] = []

    def paint(self, window: Surface, camera: Camera, scene: Scene) -> None:
        frame = camera.frame
        if self._canvas.size != frame.size:
            self._canvas = Surface(frame.size, depth=32)
        self._canvas.blit(backdrop(frame.size, self._paints.mode), (0, 0))
        self.draw(self._canvas, camera.projection, frame, scene)
        size = frame.width * camera.zoom, frame.height * camera.zoom
        if size == window.size and window.get_masks() == self._canvas.get_masks():
            pygame.transform.scale(self._canvas, size, window)
        else:
            window.blit(pygame.transform.scale(self._canvas, size), (0, 0))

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
        terrain.tint = self._paints.tint(scene.land.map.biome)
        near = frame.inflate(96, 128)
        self._posed = [
            pose(self._paints, projection, figure)
            for figure in scene.figures
            if near.collidepoint(projection.point(figure.place))
        ]
        canvas.fblits(self._board(terrain, frame, scene))
        self._draw_overlay(canvas, projection, frame, scene)

    def _board(self, terrain: Terrain, frame: Rect, scene: Scene) -> _Blits:
        projection = terrain.projection
        standing: dict[Pos, list[Posed]] = defaultdict(list)
        for posed in self._posed:
            standing[max(posed.figure.tiles, key=projection.depth)].append(posed)
        marks = self._marks(projection, scene)
        busy = {*standing, *marks, *scene.flats, *scene.uprights}
        size = scene.land.grid.everywhere.bit_length() // 8 + 1
        lit, haze = scene.lit.to_bytes(size, "little"), scene.haze.to_bytes(size, "little")
        cycle = beat(scene.clock)
        blits: _Blits = []
        for cells in terrain.diagonals(frame):
            # A walking unit overlaps the other cells of its diagonal, and they are in front of it.
            cells.sort(key=lambda cell: cell.pos not in standing)
            for cell in cells:
                byte, bit = cell.bit >> 3, 1 << (cell.bit & 7)
                light = Light.DAY if lit[byte] & bit else Light.FOG
                light = Light.HAZE if haze[byte] & bit else light
                ground, behind, before = terrain.dressed(cell, light, cycle)
                stamps = [ground, behind, before]
                if cell.pos in busy:
                    stamps[1:2] = [
                        *(self._item(scene, item, light) for item in scene.flats.get(cell.pos, ())),
                        *marks.get(cell.pos, ()),
                        behind,
                        *(self._item(scene, i, light) for i in scene.uprights.get(cell.pos, ())),
                        *self._units(projection, cell, standing.get(cell.pos, [])),
                    ]
                x, y = cell.x - frame.x, cell.y - frame.y
                blits += [(s.image, (x + s.dx, y + s.dy)) for s in stamps if s]
        return blits

    def _units(self, projection: Projection, cell: Cell, standing: list[Posed]) -> list[Stamp]:
        stamps = []
        for figure, image, box, (x, y) in sorted(standing, key=lambda posed: posed.feet[1]):
            if figure.light is not Light.FOG:
                colour = side_colour(figure.colour, self._paints.mode)
                under = decals.footing(colour, projection.shown(figure.facing))
                stamps.append(Stamp(under.image, x - cell.x + under.dx, y - cell.y + under.dy))
            stamps.append(Stamp(image, box.x - cell.x, box.y - cell.y))
        return stamps

    def _item(self, scene: Scene, item: Item, light: Light) -> Stamp:
        tint = self._paints.tint(scene.land.map.biome, item.colour, item.light or light)
        image, dx, dy = self._paints.stamp(item.sprite, tint)
        return Stamp(image, dx + item.dx, dy + item.dy)

    def _marks(self, projection: Projection, scene: Scene) -> dict[Pos, list[Stamp]]:
        mode = self._paints.mode
        marks: dict[Pos, list[Stamp]] = defaultdict(list)
        for tiles, style in scene.washes:
            tinted = style._replace(colour=nearest(style.colour, mode))
            for pos, stamp in _washed(projection, tiles, tinted):
                marks[pos].append(stamp)
        ways = [projection.shown(bearing(a, b)) for a, b in pairwise(scene.path)]
        for step, pos in enumerate(scene.path if ways else ()):
            come = ways[step - 1].opposite if step else None
            go = ways[step] if step < len(ways) else None
            marks[pos].append(decals.trail(nearest(_PATH, mode), come, go))
        if scene.cursor is not None:
            marks[scene.cursor].append(decals.cursor(nearest(_CURSOR, mode), 255))
        return marks

    def _draw_overlay(
        self, canvas: Surface, projection: Projection, frame: Rect, scene: Scene
    ) -> None:
        paints = self._paints

        def put(stamp: Stamp, point: tuple[int, int]) -> None:
            canvas.blit(stamp.image, (point[0] - frame.x + stamp.dx, point[1] - frame.y + stamp.dy))

        outline_hidden(canvas, paints, self._posed, frame)
        if scene.cursor is not None:
            put(decals.cursor(nearest(_CURSOR, paints.mode), 70), projection.centre(scene.cursor))
        blink = beat(scene.clock) % 4 < 2
        for figure, _, _, feet in self._posed:
            if figure.gauge:
                put(gauge_stamp(figure.gauge, figure.colour, paints.mode, blink), feet)
        for pos, items in scene.badges.items():
            for item in items:
                put(self._item(scene, item, Light.DAY), projection.centre(pos))
        for spark in scene.sparks:
            item = Item(spark.sprite, spark.colour)
            put(self._item(scene, item, Light.DAY), projection.point(spark.place))
        for ends in scene.arrows:
            tail, head = (pygame.Vector2(projection.point(end)) - frame.topleft for end in ends)
            pygame.draw.line(canvas, nearest(_ARROW, paints.mode), tail, head)
            canvas.fill(nearest(_CURSOR, paints.mode), (head.x - 1, head.y - 1, 2, 2))


@lru_cache(maxsize=32)
def _washed(projection: Projection, tiles: Bits, style: Wash) -> list[tuple[Pos, Stamp]]:
    grid = projection.land.grid
    inside = set(grid.positions(tiles))
    stamps = []
    for pos in inside:
        edges = (projection.shown(way) for way in FACINGS if grid.step(pos, way) not in inside)
        stamps.append((pos, decals.wash(style, tuple(sorted(edges)))))
    return stamps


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
