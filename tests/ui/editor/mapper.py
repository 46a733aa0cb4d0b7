"""Someone at the editor, who has only the mouse and the keyboard."""

import pygame
from pygame import Event

from engine.grid.position import pack
from engine.render.board.projection import place_of
from engine.ui.editor.editor_screen import EditorScreen
from engine.ui.shell.launch import make_app


class Mapper:
    def __init__(self, path=None, catalog=None):
        self.app = make_app(None, lambda app: EditorScreen(app, path, catalog))
        self.wait()
        self.editor = self.app.screens[0]

    @property
    def map(self):
        return self.editor.file_actions.draft.map

    @property
    def problems(self):
        return [problem.text for problem in self.editor.drawing.problems]

    @property
    def toast(self):
        return self.app.toasts.showing[-1].text

    def wait(self, seconds=1.0):
        self.app.step([], seconds, draw=False)

    def send(self, kind, **fields):
        self.app.step([Event(kind, **fields)], 0.01, draw=False)

    def press(self, *keys, mod=0):
        for key in keys:
            self.send(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=mod)
            self.send(pygame.KEYUP, key=pygame.key.key_code(key), mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def retype(self, field, text):
        self.click(field)
        self.press("backspace", mod=pygame.KMOD_CTRL)
        self.type(text)

    def click(self, *widgets):
        for key in widgets:
            rect = next(spot.rect for spot in self.app.ui.spots if spot.key == key)
            self._drag([self.app.ui.pixels(rect).center], pygame.BUTTON_LEFT)

    def paint(self, *tiles, button=pygame.BUTTON_LEFT):
        """One stroke, which jumps from each tile straight to the next."""
        drawing = self.editor.drawing
        self.press("-")  # So that no corner of the map is under a panel.
        places = (place_of(drawing.land, pack(*tile)) for tile in tiles)
        self._drag([drawing.board.camera.window_point(place) for place in places], button)

    def _drag(self, points, button):
        self.send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points[1:]:
            self.send(pygame.MOUSEMOTION, pos=point)
        self.send(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)
