"""Paints a scene: the board, and over it all that nothing may hide."""

from math import inf
from time import process_time

import pygame
from pygame import Rect, Surface

from engine.grid.position import Pos, unpack
from engine.render.board import decals, markings
from engine.render.board.camera import Camera
from engine.render.board.draw_list import DrawList
from engine.render.board.frame_cache import FrameCache
from engine.render.board.labels import Label, labels
from engine.render.board.outlines import Outlines
from engine.render.board.projection import Projection
from engine.render.board.upscaler import Upscaler
from engine.render.colour.palette import Light, nearest
from engine.render.scene import BEATS_A_LOOP, Item, Scene, beat
from engine.render.scenery.tile_cache import TileCache
from engine.render.sprites.recolour import Paints, Stamp
from engine.render.sprites.unit_sprites import Posed

_ARROW = (250, 236, 200)


class BoardPainter:
    def __init__(self, paints: Paints) -> None:
        self._paints = paints
        self._terrain: TileCache | None = None
        self._frame_cache = FrameCache()
        self._upscaler = Upscaler((1, 1), 1)
        self._outlines = Outlines()
        self._beat = 0
        self._loop: dict[int, list[tuple[Surface, Rect]]] = {}
        """What each beat has changed on the canvas, since the board came to rest."""
        self._overlaid: list[Rect] = []
        self._posed: list[Posed] = []
        self._labels: list[Label] = []

    @property
    def is_catching_up(self) -> bool:
        """Part of the picture is still of the last view, so more frames are needed."""
        return bool(self._frame_cache.pending)

    def paint(self, window: Surface, camera: Camera, scene: Scene, allowance: float = inf) -> None:
        """Fills the window. Each frame is quicker for being like the last.

        A turn, a zoom or a new palette gets `allowance` seconds a frame, until it is all drawn.
        """
        self._beat, self._loop = beat(scene.clock), {}
        if camera.zoom == 1:
            self._compose(window, camera, scene, allowance)
        else:
            self._compose(self._canvas(camera), camera, scene, allowance)
            self._upscaler.show(window)

    def touch_up(
        self, window: Surface, camera: Camera, scene: Scene, allowance: float = inf
    ) -> list[Rect]:
        """Moves a board at rest on to its scene's beat, and returns where the window changed.

        Such a board repeats itself, so after one loop nothing is drawn that has not been before.
        """
        now, canvas = beat(scene.clock), self._canvas(camera)
        if now not in (self._beat, self._beat + 1) or self.is_catching_up:
            self.paint(window, camera, scene, allowance)
            return [window.get_rect()]
        if now == self._beat:
            return []
        if (patches := self._loop.get(now % BEATS_A_LOOP)) is None:
            parts = [
                part.clip(canvas.get_rect())
                for part in self._compose(canvas, camera, scene, allowance)
            ]
            patches = [(canvas.subsurface(part).copy(), part) for part in parts if part]
            self._loop[now % BEATS_A_LOOP] = patches
        self._beat = now
        canvas.blits(patches, False)
        return self._upscaler.show_parts(window, [part for _, part in patches])

    def draw(self, canvas: Surface, projection: Projection, frame: Rect, scene: Scene) -> None:
        """Draws over a canvas, at one pixel to a pixel of art and with no sky."""
        draw_list = self._lay_out(projection, frame, scene)
        draw_list.put(canvas, draw_list.stamps(frame) or [])
        Outlines().draw(canvas, draw_list, [frame])
        self._draw_overlay(canvas, draw_list, scene)

    def tile_under(self, point: tuple[int, int]) -> Pos | None:
        """The tile of the label, unit or ghost that was last drawn on top at a pixel of art."""
        for label in reversed(self._labels):
            if label.covers(point):
                return label.tile
        for posed in sorted(self._posed, key=lambda each: (each.figure.is_button, -each.feet[1])):
            if (posed.figure.gauge or posed.figure.is_button) and posed.covers(point):
                return posed.figure.tiles[-1]
        return None

    def _canvas(self, camera: Camera) -> Surface:
        if (self._upscaler.canvas.size, self._upscaler.zoom) != (camera.frame.size, camera.zoom):
            self._upscaler = Upscaler(camera.frame.size, camera.zoom)
        return self._upscaler.canvas

    def _compose(
        self, canvas: Surface, camera: Camera, scene: Scene, allowance: float
    ) -> list[Rect]:
        """Returns the parts that may have changed, if the camera is still."""
        deadline = process_time() + allowance
        camera.follow(scene.land)
        frame = camera.frame
        draw_list = self._lay_out(camera.projection, frame, scene)
        redrawn = self._frame_cache.show(draw_list, deadline, allowance / 2)
        canvas.blit(self._frame_cache.image, (0, 0))
        self._outlines.draw(canvas, draw_list, redrawn, self._frame_cache.pending)
        before, self._overlaid = self._overlaid, self._draw_overlay(canvas, draw_list, scene)
        return [*(part.move(-frame.x, -frame.y) for part in redrawn), *before, *self._overlaid]

    def _lay_out(self, projection: Projection, frame: Rect, scene: Scene) -> DrawList:
        terrain = self._terrain
        if terrain is None or not (terrain.projection is projection or terrain.follow(projection)):
            terrain = self._terrain = TileCache(self._paints, projection)
        draw_list = DrawList(self._paints, terrain, frame, scene)
        self._posed = draw_list.posed
        return draw_list

    def _draw_overlay(self, canvas: Surface, draw_list: DrawList, scene: Scene) -> list[Rect]:
        """Returns where its stamps went."""
        paints, projection, frame = self._paints, draw_list.projection, draw_list.frame
        boxes = []

        def put(stamp: Stamp, point: tuple[int, int]) -> None:
            corner = point[0] - frame.x + stamp.dx, point[1] - frame.y + stamp.dy
            boxes.append(canvas.blit(stamp.image, corner))

        white = nearest(markings.CURSOR, paints.mode)
        if scene.cursor is not None:
            put(decals.cursor(white, 70), projection.centre(scene.cursor))
        self._labels = labels(paints, draw_list, scene)
        for label in self._labels:
            put(label.stamp, (0, 0))
        for pos, items in scene.badges.items():
            for item in items if draw_list.is_near(unpack(pos)) else ():
                put(draw_list.stamp(item, Light.DAY), projection.centre(pos))
        for spark in scene.sparks:
            item = Item(spark.sprite, spark.colour)
            put(draw_list.stamp(item, Light.DAY), projection.point(spark.place))
        for ends in scene.arrows:
            tail, head = (pygame.Vector2(projection.point(end)) - frame.topleft for end in ends)
            pygame.draw.line(canvas, nearest(_ARROW, paints.mode), tail, head)
            canvas.fill(white, (head.x - 1, head.y - 1, 2, 2))
        if any(scene.shake):
            canvas.scroll(*scene.shake)
        return boxes
