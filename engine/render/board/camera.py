"""Which part of the board the window shows, how large, and from which side."""

from pygame import Rect, Vector2

from engine.grid.position import Pos
from engine.render.board.projection import HALF_HEIGHT, HALF_WIDTH, Place, Projection, cell_at
from engine.rules.model.land import Land

MAX_ZOOM = 10
_GLIDE_RATE = 7.0


class Camera:
    """Zoom is a whole number of window pixels to a pixel of art."""

    def __init__(self, land: Land, size: tuple[int, int], zoom: int | None = None) -> None:
        self.projection = Projection(land)
        self.size = size
        self.zoom = zoom or _usual_zoom(size)
        left, top, right, bottom = self.projection.bounds()
        self.focus = Vector2((left + right) / 2, (top + bottom) / 2)
        self._goal: Vector2 | None = None

    @property
    def frame(self) -> Rect:
        """The pixels of art that the window shows."""
        width, height = (-(-length // self.zoom) for length in self.size)
        return Rect(
            round(self.focus.x) - width // 2, round(self.focus.y) - height // 2, width, height
        )

    @property
    def is_gliding(self) -> bool:
        return self._goal is not None

    def art_point(self, window: tuple[int, int]) -> tuple[int, int]:
        frame = self.frame
        return frame.x + window[0] // self.zoom, frame.y + window[1] // self.zoom

    def window_point(self, place: Place) -> tuple[int, int]:
        (x, y), frame = self.projection.point(place), self.frame
        return (x - frame.x) * self.zoom, (y - frame.y) * self.zoom

    def pick(self, window: tuple[int, int]) -> Pos | None:
        return self.projection.pick(*self.art_point(window))

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size:
            change = _usual_zoom(size) - _usual_zoom(self.size)
            self.size = size
            self.zoom = min(max(self.zoom + change, self._least_zoom()), MAX_ZOOM)

    def pan(self, dx: float, dy: float) -> None:
        """By window pixels."""
        self._goal = None
        self.focus = self._kept_on_board(self.focus + Vector2(dx, dy) / self.zoom)

    def zoom_by(self, steps: int, anchor: tuple[int, int] | None = None) -> None:
        """Keeps what is at `anchor`, or else in the middle, where it is."""
        zoom = min(max(self.zoom + steps, self._least_zoom()), MAX_ZOOM)
        offset = Vector2(anchor) - Vector2(self.size) / 2 if anchor else Vector2()
        self.focus = self._kept_on_board(self.focus + offset / self.zoom - offset / zoom)
        self.zoom, self._goal = zoom, None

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

    def reveal(self, pos: Pos) -> None:
        """Glides just far enough to bring a tile clear of the edges and the panels there."""
        frame, point = self.frame, Vector2(self.projection.centre(pos))
        goal = Vector2(self.focus if self._goal is None else self._goal)
        reach_x, above, below = frame.width * 0.28, frame.height * 0.30, frame.height * 0.22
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

    def _least_zoom(self) -> int:
        """Any farther out, and a large window would show more chunks than are kept."""
        return -(-_usual_zoom(self.size) // 3)

    def _kept_on_board(self, point: Vector2) -> Vector2:
        u, v = cell_at(*point)
        columns, rows = self.projection.columns, self.projection.rows
        return _point_at(min(max(u, -2), columns), min(max(v, -2), rows))


def _usual_zoom(size: tuple[int, int]) -> int:
    return max(min(size[0] // 640, size[1] // 360), 1)


def _point_at(u: float, v: float) -> Vector2:
    return Vector2((u - v) * HALF_WIDTH, (u + v) * HALF_HEIGHT)
