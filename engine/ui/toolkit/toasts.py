"""Short notices that fade by themselves."""

from dataclasses import dataclass

from pygame import Rect

from engine.render.colour.palette import RGB
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import Canvas, line_height

_MOST = 3
_WIDTH = 560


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

    def draw(self, canvas: Canvas) -> None:
        bottom = self.shunned.top - 6 if self.shunned else canvas.area.bottom - 132
        self.shunned = None
        for toast in reversed(self.showing):
            lines = canvas.lines(toast.text, _WIDTH)[:5]
            width = max(canvas.text_width(line) for line in lines) + 44
            box = Rect(0, 0, width, len(lines) * line_height(theme.BODY) + 20)
            box.midbottom = canvas.area.centerx, bottom
            canvas.plate(box, theme.INK, toast.edge, 240, bevel=False)
            canvas.paragraph(box.inflate(-36, -20), toast.text, align="centre")
            bottom = box.top - 6

    def _add(self, text: str, edge: RGB) -> None:
        others = [toast for toast in self.showing if toast.text != text]
        self.showing = [*others, Toast(text, edge, 1.6 + len(text) / 25)][-_MOST:]
