import pygame
from pygame import Rect

from engine.grid.position import pack
from engine.render.board.camera import Camera
from engine.render.board.projection import place_of
from engine.render.minimap.map_painter import Minimap
from engine.render.scene import Item, Scene
from tests.render.board.test_picking import PAINTS, guard, roads


def test_the_large_minimap_shows_a_rung_for_each_step_of_height():
    land, window = roads([list(range(8))]), pygame.Surface((256, 32), depth=32)
    minimap = Minimap(Rect(0, 0, 256, 32), Camera(land, (1280, 720)), whole=True)
    minimap.paint(window, PAINTS, Scene(land, land.grid.everywhere))
    for pos in land.grid:
        square = minimap.square(pos)
        ground = window.get_at(square.center)
        column = [window.get_at((square.x + 3, y)) for y in range(31)]
        assert sum(pixel.r > ground.r for pixel in column) == land.height(pos)


def test_a_scouts_reading_does_not_hide_a_unit_on_a_small_tile():
    land, tile = roads([[0] * 8]), pack(3, 0)

    def picture(figures, labels):
        window = pygame.Surface((96, 12), depth=32)
        scene = Scene(land, land.grid.everywhere)
        scene.figures += figures
        scene.labels[tile] += labels
        Minimap(window.get_rect(), Camera(land, (1280, 720)), True).paint(window, PAINTS, scene)
        return pygame.image.tobytes(window, "RGB")

    unit = guard(place_of(land, tile), tile)
    reading = Item("reading/clear/1")
    assert picture([], [reading]) != picture([], [])
    assert picture([unit], [reading]) == picture([unit], [])
