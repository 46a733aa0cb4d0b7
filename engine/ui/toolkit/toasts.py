"""Short notices that fade by themselves."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from engine.render.colour.palette import RGB
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import Canvas, line_height

_MOST = 3
_WIDTH = 560
_GAP = 6


@dataclass
class Toast:
    text: str
    edge: RGB
    seconds: float


class Toasts:
    def __init__(self) -> None:
        self.showing: list[Toast] = []
        self.shunned: Rect | None = None
        """What they must stay above, for this frame."""

    def tell(self, text: str) -> None:
        self._add(text, theme.GOLD)

    def warn(self, text: str) -> None:
        self._add(text, theme.BAD)

    def run(self, seconds: float) -> None:
        for toast in self.showing:
            toast.seconds -= seconds
        self.showing = [toast for toast in self.showing if toast.seconds > 0]

    def draw(self, canvas: Canvas, widgets: Sequence[Rect]) -> None:
        """They make way for the widgets, if there is room anywhere."""
        bottom = self.shunned.top - _GAP if self.shunned else canvas.area.bottom - 132
        obstacles = [*widgets, self.shunned] if self.shunned else [*widgets]
        self.shunned = None
        for toast in reversed(self.showing):
            lines = canvas.lines(toast.text, _WIDTH)[:5]
            width = max(canvas.text_width(line) for line in lines) + 44
            box = Rect(0, 0, width, len(lines) * line_height(theme.BODY) + 20)
            box.midbottom = canvas.area.centerx, bottom
            box = _clear_of(obstacles, box, canvas.area)
            canvas.plate(box, theme.INK, toast.edge, 240, bevel=False)
            canvas.paragraph(box.inflate(-36, -20), toast.text, align="centre")
            obstacles.append(box)
            bottom = box.top - _GAP

    def _add(self, text: str, edge: RGB) -> None:
        others = [toast for toast in self.showing if toast.text != text]
        self.showing = [*others, Toast(text, edge, 1.6 + len(text) / 25)][-_MOST:]


def _clear_of(obstacles: Sequence[Rect], box: Rect, area: Rect) -> Rect:
    """The nearest free place below the box, or else above it."""
    shifts = [*range(0, area.bottom - box.bottom, _GAP), *range(0, area.top - box.top, -_GAP)]
    places = (box.move(0, shift) for shift in shifts)
    return next((p for p in places if p.inflate(0, _GAP).collidelist(obstacles) < 0), box)
