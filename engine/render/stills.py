"""Whole boards as still pictures, with no window."""

from functools import cache
from io import BytesIO

import pygame
from pygame import Rect, Surface

from engine.grid.position import unpack
from engine.render.board.painter import BoardPainter
from engine.render.board.projection import Projection, place_of
from engine.render.colour.palette import side_colour, terrain_colour
from engine.render.scene import Figure, Scene, Wash
from engine.render.scene_builder import SUSPECT, SceneBuilder, stage_ground
from engine.render.scenery.sky import paint_sky
from engine.render.sprites.cast import Cast
from engine.render.sprites.recolour import Paints
from engine.render.sprites.wardrobe import Looks
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import Land, land_of
from engine.rules.model.world import View

_MARGIN = 28
_LARGEST_PREVIEW = 40


def map_picture(gamemap: GameMap, catalog: Catalog) -> Surface:
    return scene_picture(map_scene(land_of(gamemap, catalog)))


def view_picture(view: View) -> Surface:
    return scene_picture(SceneBuilder(view, Cast(view.setup)).scene())


def as_png(picture: Surface) -> bytes:
    pygame.image.save(picture, png := BytesIO(), "png")
    return png.getvalue()


def as_rgb(picture: Surface) -> bytes:
    """Three bytes a pixel, row by row."""
    return pygame.image.tobytes(picture, "RGB")


def map_preview(land: Land, paints: Paints) -> Surface:
    """For a menu: the board on a clear background, or from above if it is too large for that."""
    return _preview(map_scene(land), paints)


def view_preview(view: View, cast: Cast, paints: Paints) -> Surface:
    """The same, with the units and the fog, but no gauges."""
    scene = SceneBuilder(view, cast).scene()
    scene.figures = [figure._replace(gauge=None) for figure in scene.figures]
    return _preview(scene, paints)


def _preview(scene: Scene, paints: Paints) -> Surface:
    land = scene.land
    if max(land.grid.width, land.grid.height) <= _LARGEST_PREVIEW:
        picture = scene_picture(scene, paints, sky=False)
        return picture.subsurface(picture.get_bounding_rect())
    picture = Surface((land.grid.width, land.grid.height), depth=32)
    tint = paints.tint(land.map.biome)
    for pos in land.grid:
        picture.set_at(unpack(pos), terrain_colour(tint, land.terrain(pos).look))
    return picture


def map_scene(land: Land, clock: float = 0) -> Scene:
    """A map as its author sees it, with every zone and every posted unit."""
    scene = stage_ground(land, clock)
    scene.washes.insert(0, (land.minefields, SUSPECT))
    for side, camp in enumerate(land.map.camps):
        scene.washes.append((land.grid.bits(camp.zone), Wash(side_colour(side), fill=110)))
        for post in camp.posts:
            look, place = land.classes[post.kind].look, place_of(land, post.pos)
            scene.figures.append(Figure(look, Looks(), side, post.facing, place, (post.pos,)))
    return scene


def scene_picture(scene: Scene, paints: Paints | None = None, sky: bool = True) -> Surface:
    """At one pixel to a pixel of art. Without the sky, the background is clear."""
    paints = paints or _plain_paints()
    projection = Projection(scene.land)
    left, top, right, bottom = projection.bounds()
    frame = Rect(left, top, right - left, bottom - top).inflate(2 * _MARGIN, 2 * _MARGIN)
    canvas = Surface(frame.size, 0 if sky else pygame.SRCALPHA, 32)
    if sky:
        canvas.blit(paint_sky(frame.size, paints.mode), (0, 0))
    BoardPainter(paints).draw(canvas, projection, frame, scene)
    return canvas


@cache
def _plain_paints() -> Paints:
    return Paints()
