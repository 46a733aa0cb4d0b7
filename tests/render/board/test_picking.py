"""What is picked is what is drawn."""

import random

import numpy as np
import pygame
import pytest

from engine.content.maps.layers import bare_map
from engine.grid.position import Facing, pack
from engine.render.board.camera import Camera
from engine.render.board.painter import BoardPainter
from engine.render.board.projection import Place, place_of
from engine.render.scene import Figure, Gauge, Scene
from engine.render.sprites.recolour import Paints
from engine.render.sprites.wardrobe import Looks
from engine.rules.model.land import Land
from tests.kit import CATALOG

PAINTS = Paints()


def roads(heights):
    """Roads have no props, so every pixel of the board is some tile's ground."""
    return Land(bare_map("Roads", [["road"] * len(row) for row in heights], heights), CATALOG)


def painted(camera, scene):
    window = pygame.Surface(camera.size, depth=32)
    BoardPainter(PAINTS).paint(window, camera, scene)
    return pygame.surfarray.array2d(window)


def drawn_tiles(camera, land):
    """Each pixel's tile, counted from one, read from which pixels change as tiles are lit."""
    tiles, dark = list(land.grid), painted(camera, Scene(land, 0))
    numbers = np.zeros(camera.size, dtype=np.int16)
    for bit in range(len(tiles).bit_length()):
        lit = land.grid.bits(pos for n, pos in enumerate(tiles, start=1) if n >> bit & 1)
        numbers |= (painted(camera, Scene(land, lit)) != dark).astype(np.int16) << bit
    return numbers, [None, *tiles]


def rugged(width, height):
    rng = random.Random(1)
    return roads([[rng.randrange(8) for _ in range(width)] for _ in range(height)])


@pytest.mark.parametrize("turn", range(4))
def test_every_pixel_of_a_rugged_board(turn):
    land = rugged(5, 3)
    camera = Camera(land, (220, 190), zoom=1)
    camera.turn_by(turn)
    numbers, tiles = drawn_tiles(camera, land)
    assert numbers.any()
    assert all(camera.pick(pixel) == tiles[n] for pixel, n in np.ndenumerate(numbers))


@pytest.mark.parametrize(
    ("size", "zoom", "turn"),
    [
        ((1280, 720), 1, 0),
        ((1280, 720), 2, 1),
        ((1367, 769), 3, 2),
        ((1921, 1081), 7, 3),
        ((3840, 2160), 6, 1),
    ],
)
def test_to_the_last_row_and_column_at_any_zoom_and_window_size(size, zoom, turn):
    land, rng, (width, height) = rugged(23, 22), random.Random(zoom), size
    camera = Camera(land, size, zoom)
    camera.turn_by(turn)
    camera.pan(37, -91)
    numbers, tiles = drawn_tiles(camera, land)
    pixels = [(x, y) for x in range(width) for y in (0, height - 1)]
    pixels += [(x, y) for y in range(height) for x in (0, width - 1)]
    pixels += [(rng.randrange(width), rng.randrange(height)) for _ in range(2000)]
    assert all(camera.pick(pixel) == tiles[numbers[pixel]] for pixel in pixels)


def test_turning_and_zooming_keep_the_middle_where_it_is():
    land = roads([[0] * 9] * 5)
    camera = Camera(land, (1280, 720))
    camera.centre_on(pack(7, 1))
    camera.arrive()
    for quarters in (1, 1, -1, 2, 1):
        camera.turn_by(quarters)
        camera.zoom_by(1)
        assert camera.pick((640, 360)) == pack(7, 1)


def guard(place, *tiles):
    return Figure("guard", Looks(), 0, Facing.EAST, place, tiles, gauge=Gauge(1))


def pixels_of(land, figure):
    camera = Camera(land, (200, 200), zoom=1)
    lit = land.grid.everywhere
    empty = painted(camera, Scene(land, lit))
    return int((painted(camera, Scene(land, lit, figures=[figure])) != empty).sum())


@pytest.mark.parametrize("heights", [[[0, 0]], [[1, 0]], [[0], [0]], [[1], [0]]])
def test_the_tile_that_a_unit_walks_on_to_never_covers_it(heights):
    land = roads(heights)
    start, end = list(land.grid)
    standing = pixels_of(land, guard(place_of(land, end), end))
    for share in (0.25, 0.5, 0.75):
        place = place_of(land, start).towards(place_of(land, end), share)
        assert pixels_of(land, guard(place, start, end)) > 0.95 * standing


def test_a_unit_behind_a_cliff_is_covered_and_shows_as_an_outline():
    hidden, plain = roads([[0, 7], [7, 7]]), roads([[0, 0], [0, 0]])
    figure = guard(Place(0, 0, 0), 0)
    bare = figure._replace(gauge=None)
    assert pixels_of(hidden, bare) == 0
    assert pixels_of(hidden, figure) > 0.7 * pixels_of(plain, bare)
