"""Drawing the interface. Rects and sizes are in points: the window is at least 1280x720 of them."""

from functools import lru_cache
from itertools import product
from typing import Literal

import pygame
from pygame import Rect, Surface

from engine.render.colour.palette import RGB, Light, Tint
from engine.render.sprites.recolour import Paints
from engine.render.sprites.wardrobe import Looks
from engine.ui.toolkit import frames, theme
from engine.ui.toolkit.fonts import Face, Fonts, words

LEAST_SIZE = 1280, 720
_PORTRAIT = 48
_GAP = 6
_TIGHT = 1.15
"""The pitch of two lines that stand in the room of one."""

Align = Literal["left", "centre", "right"]


class Canvas:
    def __init__(self, paints: Paints) -> None:
        self.paints = paints
        self.fonts = Fonts()
        self.surface = Surface(LEAST_SIZE)
        self.scale = 1.0
        self.area = Rect((0, 0), LEAST_SIZE)
        self.drawing = True
        """False while a screen is only being asked to react to input."""
        self._last_text = Rect()

    def attach(self, surface: Surface, percent: int) -> None:
        self.surface = surface
        width, height = surface.size
        self.scale = min(width / LEAST_SIZE[0], height / LEAST_SIZE[1]) * percent / 100
        self.area = Rect(0, 0, round(width / self.scale), round(height / self.scale))

    def pixels(self, rect: Rect) -> Rect:
        scale = self.scale
        left, top = round(rect.left * scale), round(rect.top * scale)
        return Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def points(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return int(pixel[0] // self.scale), int(pixel[1] // self.scale)

    def centred(self, width: int, height: int) -> Rect:
        return Rect(0, 0, width, height).move_to(center=self.area.center)

    def fill(self, rect: Rect, colour: RGB, alpha: int = 255) -> None:
        if not self.drawing:
            return
        box = self.pixels(rect)
        if alpha == 255:
            self.surface.fill(colour, box)
        else:
            film = _film(box.size, colour)
            film.set_alpha(alpha)
            self.surface.blit(film, box)

    def plate(self, rect: Rect, face: RGB, edge: RGB, alpha: int = 255, bevel: bool = True) -> None:
        """The notched, bevelled shape of every button and well."""
        if self.drawing:
            box = self.pixels(rect)
            self._last_text = Rect()
            self.surface.blit(frames.plate(box.size, self._grain, face, edge, alpha, bevel), box)

    def frame(self, rect: Rect, edge: RGB = theme.EDGE) -> None:
        if self.drawing:
            box = self.pixels(rect)
            self._last_text = Rect()
            self.surface.blit(frames.panel(box.size, self._grain, edge), box)

    def rule(self, start: int, end: int, y: int, colour: RGB = theme.EDGE) -> None:
        """A level line that begins with a diamond."""
        way = 1 if end > start else -1
        self.fill(Rect(min(start + 14 * way, end), y - 1, abs(end - start) - 14, 2), colour, 150)
        for size in ((10, 2), (6, 6), (2, 10)):
            self.fill(Rect((0, 0), size).move_to(center=(start + 5 * way, y)), colour)

    def text_width(self, text: str, size: int = theme.BODY, bold: bool = False) -> int:
        return round(self.fonts.width(text, self._size(size), _face(size, bold)) / self.scale) + 1

    def text(
        self,
        rect: Rect,
        text: str,
        size: int = theme.BODY,
        colour: RGB = theme.TEXT,
        align: Align = "left",
        bold: bool = False,
        outline: bool = False,
    ) -> None:
        """One line, centred on the rect's height. Large bold text is in the display face.

        What is too wide shrinks, then takes two lines if there is room, and only then is cut.
        """
        if not self.drawing or not text:
            return
        box, face = self._beside_the_last(self.pixels(rect), align), _face(size, bold)
        pixels, lines = self._fitted(text, size, face, box)
        width = max(self.fonts.width(line, pixels, face) for line in lines)
        self._last_text = _aligned(Rect(0, 0, min(width, box.width), pixels), box, align)
        pitch = round(pixels * _TIGHT)
        for row, line in enumerate(lines):
            shift = (2 * row + 1 - len(lines)) * pitch // 2
            self._draw_line(box.move(0, shift), line, pixels, face, colour, align, outline)

    def _beside_the_last(self, box: Rect, align: Align) -> Rect:
        """Two texts often share a row. The second has the room that the first left."""
        taken = self._last_text.inflate(_GAP * self.scale * 2, 0)
        if align == "centre" or not taken.top <= box.centery < taken.bottom:
            return box
        start, end = box.left, box.right
        if align == "right" or self._last_text.left < start < self._last_text.right:
            start = max(start, taken.right)
        elif taken.left > start:
            end = min(end, taken.left)
        return Rect(start, box.y, end - start, box.height) if end > start else box

    def _fitted(self, text: str, points: int, face: Face, box: Rect) -> tuple[int, list[str]]:
        sizes = range(self._size(points), self._size(_least(points)) - 1, -1)
        for size in sizes:
            if self.fonts.width(text, size, face) <= box.width:
                return size, [text]
            if size <= sizes[0] * 0.8 and 2 * size * _TIGHT <= box.height:
                lines = self.fonts.wrap(text, size, face, box.width)
                if len(lines) == 2 and words(text) == [*words(lines[0]), *words(lines[1])]:
                    return size, lines
        return sizes[-1], [text]

    def _draw_line(
        self, box: Rect, text: str, size: int, face: Face, colour: RGB, align: Align, outline: bool
    ) -> None:
        text = self.fonts.fit(text, size, face, box.width)
        image = self.fonts.render(text, size, face, colour)
        spot = _aligned(image.get_rect(), box, align)
        if outline or (face is Face.DISPLAY and colour != theme.INK):
            shadow, gap = self.fonts.render(text, size, face, theme.INK), max(size // 12, 1)
            around = product((-gap, 0, gap), repeat=2) if outline else [(0, gap)]
            self.surface.fblits([(shadow, spot.move(offset).topleft) for offset in around])
        self.surface.blit(image, spot)

    def lines(self, text: str, width: int, size: int = theme.BODY) -> list[str]:
        return self.fonts.wrap(text, self._size(size), Face.REGULAR, int(width * self.scale) - 1)

    def paragraph(
        self,
        rect: Rect,
        text: str,
        size: int = theme.BODY,
        colour: RGB = theme.TEXT,
        align: Align = "left",
    ) -> int:
        """Wraps text into a rect, smaller if it must, and returns the height that it took."""
        for size in range(size, _least(size) - 1, -1):  # noqa: B020
            height = line_height(size)
            lines, room = self.lines(text, rect.width, size), max(rect.height // height, 1)
            if len(lines) <= room:
                break
        lines = [*lines[: room - 1], " ".join(lines[room - 1 :])][: len(lines)]
        for row, line in enumerate(lines):
            self.text(
                Rect(rect.x, rect.y + row * height, rect.width, height), line, size, colour, align
            )
        return len(lines) * height

    def sprite(
        self,
        rect: Rect,
        name: str,
        zoom: int = 2,
        colour: int | None = None,
        light: Light = Light.DAY,
        looks: Looks | None = None,
        turns: int = 0,
    ) -> None:
        """Centred in a rect, at a whole number of pixels and about `zoom` points to each.

        `turns` are quarters, anticlockwise.
        """
        if self.drawing:
            tint = self._by_day(colour, light)
            factor = max(int(zoom * self.scale + 0.35), 1)
            image = self.paints.enlarged(name, tint, factor, looks).image
            image = pygame.transform.rotate(image, 90 * turns) if turns else image
            self.surface.blit(image, image.get_rect(center=self.pixels(rect).center))

    def icon(self, rect: Rect, name: str) -> None:
        """At exactly the rect's size, for where a whole number of pixels would not fit."""
        self.image(rect, _with_alpha(self.paints.stamp(f"icon/{name}", self._by_day(0)).image))

    def portrait(self, rect: Rect, name: str, colour: int, looks: Looks | None = None) -> None:
        """Fills a square at a whole number of pixels, cropping a little if it must.

        Where there are pixels enough, it is the finer bust that is drawn.
        """
        if self.drawing:
            box, side = self.pixels(rect), _PORTRAIT
            factor = 2 if 1.25 < box.width / side < 2 else max(round(box.width / side), 1)
            if factor == 2 or factor > 3:
                name, side = name.replace("portrait/", "bust/"), 2 * side
                factor = max(round(box.width / side), 1)
            image, dx, dy = self.paints.enlarged(name, self._by_day(colour), factor, looks)
            # What must be lost is taken from the shoulders as well as from the hat.
            below = max(side * factor - box.height, 0) // 3
            corner = box.centerx - side * factor // 2 + dx, box.bottom + below - side * factor + dy
            self.surface.set_clip(box)
            self.surface.blit(image, corner)
            self.surface.set_clip(None)

    def image(self, rect: Rect, image: Surface) -> None:
        """A picture, scaled to fit."""
        if self.drawing:
            spot = image.get_rect().fit(self.pixels(rect))
            self.surface.blit(_resized(image, spot.size), spot)

    def bar(self, rect: Rect, share: float, colour: RGB) -> None:
        self.fill(rect.inflate(2, 2), theme.INK)
        self.fill(rect, theme.RAISED)
        self.fill(rect.move_to(width=round(rect.width * min(max(share, 0), 1))), colour)

    def _by_day(self, colour: int | None, light: Light = Light.DAY) -> Tint:
        """The hour colours the board, but not the panels."""
        return Tint(side=colour, light=light, mode=self.paints.mode)

    @property
    def _grain(self) -> int:
        return max(round(2 * self.scale), 1)

    def _size(self, points: int) -> int:
        return max(round(points * self.scale), 6)


def line_height(size: int) -> int:
    return round(size * 1.4)


def rows(rect: Rect, height: int, gap: int = 8, count: int = 40) -> list[Rect]:
    """Rects one below another, from the top of `rect`."""
    return [Rect(rect.x, rect.y + n * (height + gap), rect.width, height) for n in range(count)]


def columns(rect: Rect, count: int, gap: int = 8) -> list[Rect]:
    width = (rect.width - gap * (count - 1)) // count
    return [Rect(rect.x + n * (width + gap), rect.y, width, rect.height) for n in range(count)]


@lru_cache(maxsize=16)
def _film(size: tuple[int, int], colour: RGB) -> Surface:
    film = Surface(size, pygame.SRCALPHA)
    film.fill(colour)
    return film


@lru_cache(maxsize=16)
def _with_alpha(keyed: Surface) -> Surface:
    image = Surface(keyed.size, pygame.SRCALPHA)
    image.blit(keyed, (0, 0))
    return image


@lru_cache(maxsize=32)
def _resized(image: Surface, size: tuple[int, int]) -> Surface:
    # Doubling first keeps the pixels crisp when the final size is not a whole multiple.
    factor = -(-size[0] // image.width)
    return pygame.transform.smoothscale(pygame.transform.scale_by(image, factor), size)


def _aligned(text: Rect, box: Rect, align: Align) -> Rect:
    spot = text.move_to(center=box.center)
    return spot.move_to(x={"left": box.x, "centre": spot.x, "right": box.right - spot.width}[align])


def _least(size: int) -> int:
    """The smallest that text of a size may shrink to."""
    return min(max(size * 3 // 5, 8), size)


def _face(size: int, bold: bool) -> Face:
    return Face.REGULAR if not bold else Face.DISPLAY if size >= theme.LABEL else Face.BOLD
