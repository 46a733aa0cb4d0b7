"""Paints a scene: the board, and over it all that nothing may hide."""

import pygame
from pygame import Rect, Surface

from engine.grid.position import Pos, unpack
from engine.render.board import decals, markings
from engine.render.board.camera import Camera
from engine.render.board.draw_list import Tableau
from engine.render.board.frame_cache import Backcloth
from engine.render.board.outlines import Outlines
from engine.render.board.projection import Projection
from engine.render.board.upscaler import Enlarger
from engine.render.colour.palette import Light, nearest
from engine.render.scene import Item, Scene, beat
from engine.render.scenery.tile_cache import Terrain
from engine.render.sprites.recolour import Paints, Stamp
from engine.render.sprites.unit_sprites import Posed, gauge_stamp

_ARROW = (250, 236, 200)


class BoardPainter:
    def __init__(self, paints: Paints) -> None:
        self._paints = paints
        self._terrain: Terrain | None = None
        self._backcloth = Backcloth((1, 1))
        self._enlarger = Enlarger((1, 1), 1)
        self._outlines = Outlines()
        self._posed: list[Posed] = []

    def paint(self, window: Surface, camera: Camera, scene: Scene) -> None:
        """Fills the window. Each frame is quicker for being like the last."""
        frame = camera.frame
        if (self._enlarger.canvas.size, self._enlarger.zoom) != (frame.size, camera.zoom):
            self._backcloth = Backcloth(frame.size)
            self._enlarger = Enlarger(frame.size, camera.zoom)
        tableau, canvas = self._lay_out(camera.projection, frame, scene), self._enlarger.canvas
        redrawn = self._backcloth.show(tableau)
        canvas.blit(self._backcloth.image, (0, 0))
        self._outlines.draw(canvas, tableau, redrawn)
        self._draw_overlay(canvas, tableau, scene)
        self._enlarger.show(window)

    def draw(self, canvas: Surface, projection: Projection, frame: Rect, scene: Scene) -> None:
        """Draws over a canvas, at one pixel to a pixel of art and with no sky."""
        tableau = self._lay_out(projection, frame, scene)
        tableau.draw(canvas, frame)
        Outlines().draw(canvas, tableau, [frame])
        self._draw_overlay(canvas, tableau, scene)

    def unit_under(self, point: tuple[int, int]) -> Pos | None:
        """The tile of the frontmost unit, or else ghost, that was last drawn at a pixel of art."""
        for posed in sorted(self._posed, key=lambda each: (each.figure.is_button, -each.feet[1])):
            if (posed.figure.gauge or posed.figure.is_button) and posed.covers(point):
                return posed.figure.tiles[-1]
        return None

    def _lay_out(self, projection: Projection, frame: Rect, scene: Scene) -> Tableau:
        terrain = self._terrain
        if terrain is None or not (terrain.projection is projection or terrain.follow(projection)):
            terrain = self._terrain = Terrain(self._paints, projection)
        tableau = Tableau(self._paints, terrain, frame, scene)
        self._posed = tableau.posed
        return tableau

    def _draw_overlay(self, canvas: Surface, tableau: Tableau, scene: Scene) -> None:
        paints, projection, frame = self._paints, tableau.projection, tableau.frame

        def put(stamp: Stamp, point: tuple[int, int]) -> None:
            canvas.blit(stamp.image, (point[0] - frame.x + stamp.dx, point[1] - frame.y + stamp.dy))

        white = nearest(markings.CURSOR, paints.mode)
        if scene.cursor is not None:
            put(decals.cursor(white, 70), projection.centre(scene.cursor))
        blink = beat(scene.clock) % 4 < 2
        for figure, _, _, feet in tableau.posed:
            if figure.gauge:
                put(gauge_stamp(figure.gauge, figure.colour, paints.mode, blink), feet)
        for pos, items in scene.badges.items():
            for item in items if tableau.is_near(unpack(pos)) else ():
                put(tableau.stamp(item, Light.DAY), projection.centre(pos))
        for spark in scene.sparks:
            item = Item(spark.sprite, spark.colour)
            put(tableau.stamp(item, Light.DAY), projection.point(spark.place))
        for ends in scene.arrows:
            tail, head = (pygame.Vector2(projection.point(end)) - frame.topleft for end in ends)
            pygame.draw.line(canvas, nearest(_ARROW, paints.mode), tail, head)
            canvas.fill(white, (head.x - 1, head.y - 1, 2, 2))
