"""The scene from straight above, in full, so that a match can be played on it."""

from math import inf

import pygame
from pygame import Color, Rect, Surface

from engine.grid.position import Pos, unpack
from engine.render.board.camera import Camera
from engine.render.board.decals import INK
from engine.render.colour.palette import Light, side_colour
from engine.render.lasting_marks import WATCHED
from engine.render.minimap.ground_cache import SMALLEST_CELL, shared_ground_cache
from engine.render.scene import Figure, Item, Scene
from engine.render.sprites.gauges import gauge_stamp
from engine.render.sprites.recolour import Paints
from engine.render.sprites.unit_sprites import known_look

_ROOMY_CELL = 24
_WIDEST_GAUGE = 30
_OVERHANG = 16
"""Pixels by which a mark can reach beyond a small tile."""
_WHITE, _BLAZE = (255, 255, 255), (255, 140, 30)


class Minimap:
    """Turned as the board is: what lies up-right there is up here.

    A map too large for the box shows the part around the camera, unless `whole` is set.
    """

    def __init__(self, box: Rect, camera: Camera, whole: bool) -> None:
        self.projection = projection = camera.projection
        columns, rows = projection.columns, projection.rows
        self.cell = max(
            min(box.width // columns, box.height // rows), 1 if whole else SMALLEST_CELL
        )
        span = min(columns, box.width // self.cell), min(rows, box.height // self.cell)
        self.cells = Rect((0, 0), span)
        middle = camera.pick(camera.middle)
        if middle is not None:
            self.cells.center = projection.cell(*unpack(middle))
        self.cells.clamp_ip((0, 0, columns, rows))
        self.box = Rect((0, 0), (span[0] * self.cell, span[1] * self.cell))
        self.box.center = box.center

    def pick(self, point: tuple[int, int]) -> Pos | None:
        if not self.box.collidepoint(point):
            return None
        u, v = (point[0] - self.box.x) // self.cell, (point[1] - self.box.y) // self.cell
        return self.projection.tile(self.cells.x + u, self.cells.y + v)

    def square(self, pos: Pos) -> Rect:
        return self._square_at(*unpack(pos))

    def paint(self, window: Surface, paints: Paints, scene: Scene, allowance: float = inf) -> bool:
        """False if the ground is not all there yet, after `allowance` seconds of painting it."""
        clip = window.get_clip()
        window.set_clip(self.box.clip(clip))
        tint = paints.tint(scene.land.map.biome)
        washes = tuple(scene.washes)
        ground = shared_ground_cache(self.projection, self.cell, tint, scene.lit, washes)
        is_whole = ground.draw(window, self.box.topleft, self.cells, allowance)
        overlap = 2 * (_OVERHANG // self.cell + 2)
        nearby = self.projection.tiles_of(self.cells.inflate(overlap, overlap)).collidepoint
        for pos, items in scene.uprights.items():
            for item in items if nearby(unpack(pos)) else ():
                self._draw_landmark(window, paints, self.square(pos), item)
        if len(scene.path) > 1:
            points = [self.square(pos).center for pos in scene.path]
            pygame.draw.lines(window, _WHITE, False, points, max(self.cell // 6, 2))
        for figure in scene.figures:
            if nearby(figure.place.x, figure.place.y):
                self._draw_figure(window, paints, figure)
        occupied = {figure.tiles[-1] for figure in scene.figures} if scene.labels else set()
        for pos, items in (*scene.badges.items(), *scene.labels.items()):
            for item in items if nearby(unpack(pos)) else ():
                self._draw_badge(window, paints, self.square(pos), item, pos in occupied)
        if scene.cursor is not None:
            pygame.draw.rect(window, _WHITE, self.square(scene.cursor), max(self.cell // 10, 1))
        window.set_clip(clip)
        return is_whole

    def _square_at(self, x: float, y: float) -> Rect:
        u, v = self.projection.cell(x, y)
        left, top = (u - self.cells.x) * self.cell, (v - self.cells.y) * self.cell
        return Rect(self.box.x + left, self.box.y + top, self.cell, self.cell)

    def _draw_landmark(self, window: Surface, paints: Paints, square: Rect, item: Item) -> None:
        colour = side_colour(item.colour, paints.mode)
        if item.sprite.startswith("mine"):
            pygame.draw.circle(window, INK, square.center, self.cell * 0.32)
            pygame.draw.circle(window, colour, square.center, self.cell * 0.14)
        elif item.sprite.startswith("lasting"):
            _draw_icon(window, paints, square, item.sprite.split("/")[1])
        elif not item.sprite.startswith(("stake", "blaze/rays")):
            if "blazing" in item.sprite:
                halo = max(self.cell, SMALLEST_CELL) * 0.95
                pygame.draw.circle(window, _BLAZE, square.center, halo)
                pygame.draw.circle(window, _WHITE, square.center, halo, 1)
            square = square.inflate([max(SMALLEST_CELL - self.cell, 0)] * 2)
            corners = square.midtop, square.midright, square.midbottom, square.midleft
            pygame.draw.polygon(window, colour, corners)
            pygame.draw.polygon(window, INK, corners, 1)

    def _draw_figure(self, window: Surface, paints: Paints, figure: Figure) -> None:
        square = self._square_at(figure.place.x, figure.place.y)
        colour = Color(side_colour(figure.colour, paints.mode))
        if figure.gauge is None:
            pygame.draw.circle(window, colour, square.center, self.cell * 0.4, self.cell // 12 + 1)
            return
        spent = figure.light is Light.SPENT
        tint = paints.tint(colour=figure.colour, light=Light.SPENT if spent else Light.DAY)
        emblem = paints.stamp(f"emblem/{figure.colour}", tint).image
        if self.cell < SMALLEST_CELL:
            window.blit(emblem, emblem.get_rect(center=square.center))
            return
        facing = self.projection.shown(figure.facing)
        dx, dy = facing.offset
        nose = square.centerx + dx * self.cell * 0.42, square.centery + dy * self.cell * 0.42
        pygame.draw.circle(window, INK, square.center, self.cell * 0.52)
        pygame.draw.circle(
            window, colour.lerp(INK, 0.7 if spent else 0.35), square.center, self.cell * 0.44
        )
        if self.cell < _ROOMY_CELL:
            window.blit(emblem, emblem.get_rect(center=square.center))
        else:
            look = known_look(paints, figure.look)
            name = f"unit/{look}/idle/{facing.name.lower()}/0"
            body = paints.enlarged(name, tint, self.cell // 44 + 1, figure.looks).image
            head = Rect(0, 0, self.cell, self.cell - 4).move_to(centerx=body.width // 2)
            window.blit(body, square, head)
            plate = gauge_stamp(
                paints.atlas, figure.gauge, look, figure.colour, facing, paints.mode
            )
            image = pygame.transform.scale_by(plate.image, max(self.cell // _WIDEST_GAUGE, 1))
            window.blit(image, image.get_rect(midbottom=square.midbottom))
            return
        pygame.draw.circle(window, _WHITE, nose, max(self.cell * 0.1, 1.5))
        if "waiting" in figure.gauge.marks:
            pygame.draw.circle(window, WATCHED.colour, square.center, self.cell * 0.66, 2)
        elif "decoy" in figure.gauge.marks:
            pygame.draw.line(window, _WHITE, square.bottomleft, square.topright, 2)

    def _draw_badge(
        self, window: Surface, paints: Paints, square: Rect, item: Item, is_occupied: bool
    ) -> None:
        if item.sprite.startswith("blaze/next"):
            tag = paints.enlarged(item.sprite, paints.tint(), max(self.cell // 20, 1)).image
            window.blit(tag, tag.get_rect(midbottom=square.center).clamp(self.box))
        elif item.sprite.startswith("reading") and is_occupied and self.cell < _ROOMY_CELL:
            return  # It would hide the unit, and the tile's card still gives it.
        elif item.sprite.startswith(("digit", "reading", "flag")):
            tint = paints.tint(colour=item.colour, light=item.light or Light.DAY)
            aside = not item.sprite.startswith("flag") and (is_occupied or bool(item.dy))
            is_small = aside or not item.sprite.startswith("digit")
            factor = max(self.cell // (24 if is_small else 12), 1)
            image = paints.enlarged(item.sprite, tint, factor).image
            centre = square.move(-3, 5).topright if aside else square.center
            window.blit(image, image.get_rect(center=centre))


def _draw_icon(window: Surface, paints: Paints, square: Rect, name: str) -> None:
    icon = paints.stamp(f"icon/{name}", paints.tint()).image
    window.blit(pygame.transform.scale(icon, square.size), square)
