import pygame
from pygame import Rect

from engine.render.board.camera import Camera
from engine.render.minimap.map_painter import Minimap
from engine.render.scene import Scene
from tests.render.board.test_picking import PAINTS, roads


def test_the_large_minimap_shows_a_rung_for_each_step_of_height():
    land, window = roads([list(range(8))]), pygame.Surface((256, 32), depth=32)
    minimap = Minimap(Rect(0, 0, 256, 32), Camera(land, (1280, 720)), whole=True)
    minimap.paint(window, PAINTS, Scene(land, land.grid.everywhere))
    for pos in land.grid:
        square = minimap.square(pos)
        ground = window.get_at(square.center)
        column = [window.get_at((square.x + 3, y)) for y in range(31)]
        assert sum(pixel.r > ground.r for pixel in column) == land.height(pos)
