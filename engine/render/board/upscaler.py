"""Enlarging the art to the window by a whole number."""

import pygame
from pygame import Surface

_BAND = 12
"""Rows of art that are widened at a time. So few stay in the processor's cache."""


class Upscaler:
    """Widens the canvas, then copies each row, which is quicker than scaling both ways at once."""

    def __init__(self, size: tuple[int, int], zoom: int) -> None:
        self.canvas = Surface(size, depth=32)
        self.zoom = zoom
        width, height = size
        band = min(_BAND, height)
        self._wide = Surface((width * zoom, band), depth=32)
        rows = [self._wide.subsurface(0, y, width * zoom, 1) for y in range(band)]
        # The last band may overlap the one before it.
        tops = [min(top, height - band) for top in range(0, height, band)]
        self._bands = [
            (
                self.canvas.subsurface(0, top, width, band),
                [(rows[y // zoom], (0, top * zoom + y)) for y in range(band * zoom)],
            )
            for top in tops
        ]

    def show(self, window: Surface) -> None:
        if self.zoom == 1:
            window.blit(self.canvas, (0, 0))
            return
        for band, rows in self._bands:
            pygame.transform.scale(band, self._wide.size, self._wide)
            window.fblits(rows)
