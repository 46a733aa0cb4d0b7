"""A plain window for still pictures, in a program that has a loop of its own."""

import pygame
from pygame import Surface

_FIRST_SIZE = 1280, 720


class PictureWindow:
    def __init__(self) -> None:
        pygame.display.init()
        self._window = pygame.Window(size=_FIRST_SIZE, resizable=True)
        self._clock = pygame.Clock()
        self.is_closed = False

    def show(self, picture: Surface, caption: str, fps: int) -> None:
        """Fits the picture to the window, and waits until it is time for the next."""
        self._window.title = caption
        canvas = self._window.get_surface()
        place = picture.get_rect().fit(canvas.get_rect())
        canvas.fill("black")
        canvas.blit(pygame.transform.scale(picture, place.size), place)
        self._window.flip()
        self._clock.tick(fps)
        for event in pygame.event.get():
            if event.type != pygame.WINDOWCLOSE:
                continue
            if event.window is self._window:
                self.close()
            elif event.window:
                # All windows share one queue, and this is another's to answer.
                pygame.event.post(event)

    def close(self) -> None:
        self._window.destroy()
        self.is_closed = True
