"""Enlarging the art to the window."""

from collections.abc import Sequence
from math import ceil

import pygame
from pygame import Rect, Surface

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

    def show_parts(self, window: Surface, parts: Sequence[Rect]) -> list[Rect]:
        """At least these parts of the canvas. Returns where it drew, with no pixel twice."""
        if self._shrunk:
            self.show(window)
            return [window.get_rect()]
        whole, drawn, done = self._whole, [], 0
        for band, rows in self._bands:
            box = band.get_rect(topleft=band.get_offset())
            if touching := box.collideobjectsall(parts):
                strip = (
                    touching[0].unionall(touching).clip(box.x, done, box.width, box.bottom - done)
                )
                wide = self._wide.subsurface(strip.x * whole, 0, strip.width * whole, box.height)
                narrow = band.subsurface(strip.x, 0, strip.width, box.height)
                pygame.transform.scale(narrow, wide.size, wide)
                window.set_clip([side * whole for side in strip])
                window.fblits(rows)
                drawn.append(window.get_clip())
            done = box.bottom
        window.set_clip(None)
        return drawn

    def _enlarge(self, window: Surface) -> None:
        for band, rows in self._bands:
            pygame.transform.scale(band, self._wide.size, self._wide)
            window.fblits(rows)
