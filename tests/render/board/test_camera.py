import pygame
import pytest

from engine.grid.position import pack
from engine.render.board.camera import Camera
from engine.render.board.projection import place_of
from engine.render.scene import Scene
from tests.render.board.test_picking import painted, roads


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize(("side", "covered"), [(16, 0), (16, 500), (24, 0), (48, 0)])
def test_zooming_out_comes_to_a_step_at_which_the_whole_map_just_fits(size, side, covered):
    land = roads([[0] * side] * side)
    camera = Camera(land, size)
    camera.make_room(covered)
    camera.pan(300, 200)
    for _ in range(4):
        camera.zoom_by(0 if camera.shows_all else -1)
    points = {pos: camera.window_point(place_of(land, pos)) for pos in land.grid}
    room = pygame.Rect(0, 0, size[0] - covered, size[1])
    assert all(map(room.collidepoint, points.values()))
    assert points[pack(side - 1, 0)][0] - points[pack(0, side - 1)][0] > 0.7 * room.width
    assert all(camera.pick(point) == pos for pos, point in points.items())


def test_at_a_fraction_a_tile_is_drawn_where_it_is_picked():
    land = roads([[0] * 16] * 16)
    camera = Camera(land, (1280, 720))
    camera.zoom_by(-1)
    assert camera.zoom % 1
    pos, everywhere = pack(15, 3), land.grid.everywhere
    lit, dark = (painted(camera, Scene(land, everywhere ^ off)) for off in (0, land.grid.bit(pos)))
    assert lit[point := camera.window_point(place_of(land, pos))] != dark[point]


@pytest.mark.parametrize(("size", "zoom"), [((1232, 693), 2), ((1280, 720), 2), ((1920, 1080), 3)])
def test_a_window_shrunk_to_fit_a_laptop_keeps_the_usual_zoom(size, zoom):
    assert Camera(roads([[0] * 16] * 16), size).zoom == zoom
