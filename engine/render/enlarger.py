"""Enlarging the art to the window by a whole number."""

import pygame
from pygame import Surface


class Enlarger:
    """Widens the canvas, then copies each row, which is quicker than scaling both ways at once."""

    def __init__(self, size: tuple[int, int], zoom: int) -> None:
        self.canvas = Surface(size, depth=32)
        self.zoom = zoom
        width, height = size[0] * zoom, size[1]
        self._wide = Surface((width, height), depth=32)
        rows = [self._wide.subsurface(0, y, width, 1) for y in range(height)]
        self._rows = [(rows[y // zoom], (0, y)) for y in range(height * zoom)]

    def show(self, window: Surface) -> None:
        if self.zoom == 1:
            window.blit(self.canvas, (0, 0))
        else:
            pygame.transform.scale(self.canvas, self._wide.size, self._wide)
            window.fblits(self._rows)
