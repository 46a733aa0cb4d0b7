import random

import pygame
import pytest

from engine.render.board.upscaler import Upscaler


@pytest.mark.parametrize("zoom", [1, 2, 3, 5])
@pytest.mark.parametrize("size", [(7, 1), (16, 24), (33, 31)])
def test_each_pixel_of_art_becomes_a_square(size, zoom):
    upscaler, noise = Upscaler(size, zoom), random.Random(1).randbytes(size[0] * size[1] * 3)
    upscaler.canvas.blit(pygame.image.frombytes(noise, size, "RGB"), (0, 0))
    window = pygame.Surface((size[0] * zoom, size[1] * zoom), depth=32)
    upscaler.show(window)
    for x in range(window.width):
        for y in range(window.height):
            assert window.get_at((x, y)) == upscaler.canvas.get_at((x // zoom, y // zoom))
