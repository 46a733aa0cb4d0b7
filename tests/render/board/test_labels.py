"""In a crowd, every gauge and number can be read and pointed at."""

import random
from itertools import combinations, product

import pygame
import pytest
from pygame import Rect

from assets.art.figures.classes import CLASSES
from docs.pictures.melees import melee
from engine.grid.position import Facing, pack
from engine.render.board.camera import Camera
from engine.render.board.draw_list import DrawList
from engine.render.board.labels import labels
from engine.render.board.painter import BoardPainter
from engine.render.colour.palette import Mode
from engine.render.scene import Gauge, Item
from engine.render.scene_builder import SceneBuilder
from engine.render.scenery.tile_cache import TileCache
from engine.render.sprites.cast import Cast
from engine.render.sprites.gauges import gauge_stamp
from engine.render.sprites.recolour import Paints
from tests.kit import Game

PAINTS = Paints()


def scene_of(game):
    return SceneBuilder(game.view(), Cast(game.match.setup)).scene()


def laid_out(scene):
    """The painter that has drawn the scene, its units, and the box of each label by tile."""
    camera, painter = Camera(scene.land, (640, 360)), BoardPainter(PAINTS)
    painter.paint(pygame.Surface(camera.size, depth=32), camera, scene)
    draw_list = DrawList(PAINTS, TileCache(PAINTS, camera.projection), camera.frame, scene)
    placed = labels(PAINTS, draw_list, scene)
    return painter, draw_list.posed, {pos: Rect((x, y), im.size) for (im, x, y), pos in placed}


@pytest.mark.parametrize("seed", range(12))
def test_in_a_melee_no_gauge_hides_another_and_each_means_its_own_unit(seed):
    painter, _, boxes = laid_out(scene_of(melee(random.Random(seed), "meadow")))
    assert len(boxes) >= 9
    for one, other in combinations(boxes.values(), 2):
        assert min(one.clip(other).size) <= 1, "they may share an outline"
    assert all(painter.tile_under(box.center) == pos for pos, box in boxes.items())


def test_a_number_behind_a_unit_means_its_own_tile_and_not_the_unit():
    scene = scene_of(Game(". . . g \n . G . . \n . . . ."))
    scene.labels[pack(0, 0)].append(Item("digit/2"))
    painter, _, boxes = laid_out(scene)
    box = boxes[pack(0, 0)]
    pixels = product(range(box.left, box.right), range(box.top, box.bottom))
    assert {painter.tile_under(pixel) for pixel in pixels} == {pack(0, 0)}


def test_a_unit_fades_only_while_it_hides_the_tile_that_is_pointed_at():
    scene, opacities = scene_of(Game(". . . g \n . G . . \n . . . .")), []
    for scene.cursor in (pack(0, 0), pack(1, 1), pack(2, 2)):
        opacities.append(laid_out(scene)[1][0].image.get_alpha() or 255)
    assert opacities[0] < 128
    assert opacities[1:] == [255, 255]


@pytest.mark.parametrize("mode", [Mode.FULL, Mode.DEUTAN, Mode.RETRO4])
def test_gauges_that_say_different_things_look_different(mode):
    gauges = [*map(Gauge, (1, 7, 11, 17)), Gauge(7, -3), Gauge(7, marks=("done",))]
    facts = list(product(gauges, CLASSES, range(4), Facing))
    images = (gauge_stamp(PAINTS.atlas, *each, mode).image for each in facts)
    assert len({pygame.image.tobytes(image, "RGBA") for image in images}) == len(facts)
