"""Which part of the board the window shows, how large, and from which side."""

from collections.abc import Sequence
from functools import partial
from math import ceil, floor

from pygame import Rect, Vector2

from engine.grid.position import Pos, distance
from engine.render.board.projection import HALF_HEIGHT, HALF_WIDTH, Place, Projection, cell_at
from engine.rules.model.land import Land

MAX_ZOOM = 10
_GLIDE_RATE = 7.0
_FARTHEST = 2560, 1440
"""The most pixels of art that are ever drawn at once."""
_MOST_FRAMED = 12
_BODY = Rect(-18, -34, 36, 46)
"""Holds a unit and its gauge, from its tile's centre."""


class Camera:
    """Zoom is window pixels to a pixel of art: a whole number, or else what just fits the board."""

    def __init__(self, land: Land, size: tuple[int, int], zoom: int | None = None) -> None:
        self.projection = Projection(land)
        self.size = size
        self.zoom: float = zoom or _usual_zoom(size)
        self.covered = 0
        """How many window pixels at the right are under a panel. The board keeps clear of them."""
        self.focus = self._board_middle()
        self._goal: Vector2 | None = None

    @property
    def frame(self) -> Rect:
        """The pixels of art that the window shows."""
        width, height = (ceil(length / self.zoom) for length in self.size)
        x = round(self.focus.x + self.covered / 2 / self.zoom)
        return Rect(x - width // 2, round(self.focus.y) - height // 2, width, height)

    @property
    def middle(self) -> tuple[int, int]:
        """The middle of the window."""
        return self.size[0] // 2, self.size[1] // 2

    @property
    def shows_all(self) -> bool:
        """Whether the whole board fits at this zoom."""
        return self.zoom <= self._fit()

    @property
    def is_gliding(self) -> bool:
        return self._goal is not None

    def art_point(self, window: tuple[int, int]) -> tuple[int, int]:
        frame = self.frame
        return frame.x + floor(window[0] / self.zoom), frame.y + floor(window[1] / self.zoom)

    def window_point(self, place: Place) -> tuple[int, int]:
        (x, y), frame = self.projection.point(place), self.frame
        return round((x - frame.x) * self.zoom), round((y - frame.y) * self.zoom)

    def pick(self, window: tuple[int, int]) -> Pos | None:
        return self.projection.pick(*self.art_point(window))

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            change = _usual_zoom(size) - _usual_zoom(self.size)
            self.size = size
            self.zoom = self._nearest_step(self.zoom + change)

    def follow(self, land: Land) -> None:
        """Takes on ground that has changed, as when a forest burns."""
        if land is not self.projection.land:
            self.projection = Projection(land, self.projection.turn)

    def make_room(self, covered: int) -> None:
        """Moves the board aside for a panel. One that was zoomed out to fit still fits."""
        if covered != self.covered:
            fitted = self._is_fitted()
            self.covered = covered
            self.zoom = self._nearest_step(
                min(self._fit(), _usual_zoom(self.size)) if fitted else self.zoom
            )

    def pan(self, dx: float, dy: float) -> None:
        """By window pixels."""
        self._goal = None
        self.focus = self._kept_on_board(self.focus + Vector2(dx, dy) / self.zoom)

    def zoom_by(self, steps: int, anchor: tuple[int, int] | None = None) -> None:
        """Keeps what is at `anchor`, or else in the middle, in place until the whole board fits."""
        zooms, hid_some = self._steps(), not self.shows_all
        index = zooms.index(self._nearest_step(self.zoom)) + steps
        zoom = zooms[min(max(index, 0), len(zooms) - 1)]
        middle = Vector2(self.size[0] - self.covered, self.size[1]) / 2
        offset = Vector2(anchor) - middle if anchor else Vector2()
        self.focus = self._kept_on_board(self.focus + offset / self.zoom - offset / zoom)
        self.zoom, self._goal = zoom, None
        if hid_some and self.shows_all:
            self.focus = self._board_middle()

    def turn_by(self, quarters: int) -> None:
        """Turns the board about the point in the middle of the window."""
        old = self.projection
        self.projection = new = Projection(old.land, old.turn + quarters)
        u, v = cell_at(*self.focus)
        columns, rows = old.columns, old.rows
        for _ in range((new.turn - old.turn) % 4):
            u, v, columns, rows = rows - 1 - v, u, rows, columns
        self.focus, self._goal = _point_at(u, v), None

    def centre_on(self, pos: Pos) -> None:
        self._goal = Vector2(self.projection.centre(pos))

    def keep_clear(self, tiles: Sequence[Pos], panels: Sequence[Rect]) -> None:
        """Glides to where the most units on these tiles are in view, and under no panel.

        The first matters most, and gets room round it. `panels` are in window pixels.
        """
        if self._is_fitted():
            return
        nearest = sorted(dict.fromkeys(tiles), key=partial(distance, tiles[0]))
        frame, start = self.frame, self._goal or self.focus
        frame.move_ip(start - self.focus)
        covers = [Rect([side / self.zoom for side in box]).move(frame.topleft) for box in panels]
        first, *others = (_BODY.move(self.projection.centre(pos)) for pos in nearest[:_MOST_FRAMED])
        first.inflate_ip(4 * HALF_WIDTH, 2 * HALF_HEIGHT)

        def is_clear(body: Rect, shift: Vector2) -> bool:
            seen = body.move(-shift)
            return frame.contains(seen) and seen.collidelist(covers) < 0

        def merit(shift: Vector2) -> tuple[int, float]:
            return sum(is_clear(body, shift) for body in others), -shift.length()

        across, down = ([size * n // 24 for n in range(-12, 13)] for size in frame.size)
        shifts = (Vector2(x, y) for x in across for y in down)
        fitting = (shift for shift in shifts if is_clear(first, shift))
        self._goal = start + max(fitting, key=merit, default=Vector2())

    def reveal(self, pos: Pos) -> None:
        """Glides just far enough to bring a tile clear of the edges and the panels there."""
        if self._is_fitted():
            self._goal = self._board_middle()
            return
        frame, point = self.frame, Vector2(self.projection.centre(pos))
        goal = Vector2(self.focus if self._goal is None else self._goal)
        reach_x = (frame.width - self.covered / self.zoom) * 0.2
        above, below = frame.height * 0.16, frame.height * 0.18
        goal.x = min(max(goal.x, point.x - reach_x), point.x + reach_x)
        goal.y = min(max(goal.y, point.y - below), point.y + above)
        self._goal = goal

    def glide(self, seconds: float) -> None:
        if self._goal is not None:
            self.focus = self.focus.lerp(self._goal, min(seconds * _GLIDE_RATE, 1))
            if self.focus.distance_to(self._goal) < 1:
                self.arrive()

    def arrive(self) -> None:
        if self._goal is not None:
            self.focus, self._goal = self._goal, None

    def _is_fitted(self) -> bool:
        """Whether it has been zoomed out to show the whole board."""
        return self.shows_all and self.zoom < _usual_zoom(self.size)

    def _steps(self) -> list[float]:
        """The zooms on offer, from the farthest to the nearest."""
        least = max(self.size[0] / _FARTHEST[0], self.size[1] / _FARTHEST[1])
        steps = range(min(ceil(least), MAX_ZOOM), MAX_ZOOM + 1)
        fit = self._fit()
        return sorted({*steps, fit} if least <= fit < _usual_zoom(self.size) else steps)

    def _nearest_step(self, zoom: float) -> float:
        return min(self._steps(), key=lambda step: abs(step - zoom))

    def _fit(self) -> float:
        """The greatest zoom, in eighths, at which the whole board is in view."""
        left, top, right, bottom = self.projection.bounds()
        width, height = self.size[0] - self.covered, self.size[1]
        return floor(8 * min(width / (right - left), height / (bottom - top))) / 8

    def _board_middle(self) -> Vector2:
        left, top, right, bottom = self.projection.bounds()
        return Vector2((left + right) / 2, (top + bottom) / 2)

    def _kept_on_board(self, point: Vector2) -> Vector2:
        u, v = cell_at(*point)
        columns, rows = self.projection.columns, self.projection.rows
        return _point_at(min(max(u, -2), columns), min(max(v, -2), rows))


def _usual_zoom(size: tuple[int, int]) -> int:
    """It allows a tenth, lest a window just under 1280x720 show the board at half the size."""
    return max(min(size[0] // 576, size[1] // 324), 1)


def _point_at(u: float, v: float) -> Vector2:
    return Vector2((u - v) * HALF_WIDTH, (u + v) * HALF_HEIGHT)
