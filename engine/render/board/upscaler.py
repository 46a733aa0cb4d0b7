"""Enlarging the art to the window."""

from math import ceil

import pygame
from pygame import Surface

_BAND = 12
"""Rows of art that are widened at a time. So few stay in the processor's cache."""


class Upscaler:
    """Widens the canvas, then copies each row, which is quicker than scaling both ways at once."""

    def __init__(self, size: tuple[int, int], zoom: float) -> None:
        self.canvas = Surface(size, depth=32)
        self.zoom = zoom
        width, height = size
        self._whole = whole = ceil(zoom)
        self._shrunk = (
            Surface((round(width * zoom), round(height * zoom)), depth=32) if zoom % 1 else None
        )
        self._large = Surface((width * whole, height * whole), depth=32) if zoom % 1 else None
        band = min(_BAND, height)
        self._wide = Surface((width * whole, band), depth=32)
        rows = [self._wide.subsurface(0, y, width * whole, 1) for y in range(band)]
        # The last band may overlap the one before it.
        tops = [min(top, height - band) for top in range(0, height, band)]
        self._bands = [
            (
                self.canvas.subsurface(0, top, width, band),
                [(rows[y // whole], (0, top * whole + y)) for y in range(band * whole)],
            )
            for top in tops
        ]

    def show(self, window: Surface) -> None:
        if self._large and self._shrunk:
            # Going past a fraction and smoothing back keeps the pixels even, and nearly crisp.
            self._enlarge(self._large)
            pygame.transform.smoothscale(self._large, self._shrunk.size, self._shrunk)
            window.blit(self._shrunk, (0, 0))
        else:
            self._enlarge(window)

    def _enlarge(self, window: Surface) -> None:
        if self._whole == 1:
            window.blit(self.canvas, (0, 0))
            return
        for band, rows in self._bands:
            pygame.transform.scale(band, self._wide.size, self._wide)
            window.fblits(rows)
