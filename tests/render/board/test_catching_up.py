"""A new view is drawn over several frames, and must end just as if it were drawn at once."""

import pygame
import pytest
from pygame import Surface

from engine.content.generator import generate
from engine.content.unit_data import built_in_catalog
from engine.render.board.camera import Camera
from engine.render.board.painter import BoardPainter
from engine.render.colour.palette import Hour
from engine.render.sprites.recolour import Paints
from engine.render.stills import map_scene
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.land import land_of

SIZE = 480, 300
LAND = land_of(generate(24, 24, 4, 2, built_in_catalog(CLASSIC)), built_in_catalog(CLASSIC))


def picture(painter, camera, scene, **hurry):
    painter.paint(window := Surface(SIZE, depth=32), camera, scene, **hurry)
    return pygame.image.tobytes(window, "RGB")


@pytest.mark.parametrize(
    "change",
    [
        lambda camera, paints: camera.turn_by(1),
        lambda camera, paints: camera.zoom_by(-1),
        lambda camera, paints: setattr(paints, "hour", Hour.NIGHT),
        lambda camera, paints: camera.pan(400, 0),
    ],
    ids=["turn", "zoom", "palette", "jump"],
)
def test_with_no_time_to_spare_it_still_catches_up_as_the_board_moves(change):
    painter, camera = BoardPainter(paints := Paints()), Camera(LAND, SIZE, zoom=2)
    picture(painter, camera, scene := map_scene(LAND))
    change(camera, paints)
    picture(painter, camera, scene, allowance=0)
    assert painter.is_catching_up
    for frame in range(1000):
        if frame < 30:
            camera.pan(3, -2)
            scene = map_scene(LAND, frame / 10)
        painter.paint(Surface(SIZE, depth=32), camera, scene, allowance=0)
        if not painter.is_catching_up:
            break
    assert not painter.is_catching_up
    assert picture(painter, camera, scene) == picture(BoardPainter(paints), camera, scene)


def test_nothing_of_a_picture_with_other_sight_is_left_showing():
    painter, camera = BoardPainter(paints := Paints()), Camera(LAND, SIZE, zoom=2)
    picture(painter, camera, map_scene(LAND))
    camera.turn_by(1)
    fogged = map_scene(LAND)
    fogged.lit = 0
    hurried = picture(painter, camera, fogged, allowance=0)
    assert hurried == picture(BoardPainter(paints), camera, fogged)
