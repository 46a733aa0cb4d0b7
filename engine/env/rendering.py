"""The render modes. pygame is loaded only for the first picture, so training never pays for it."""

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from engine.errors import InputError, unknown
from engine.rules.model.world import View

if TYPE_CHECKING:
    from engine.render.picture_window import PictureWindow

HUMAN, RGB_ARRAY = "human", "rgb_array"
MODES = [HUMAN, RGB_ARRAY]


class Renderer:
    def __init__(self, mode: str | None) -> None:
        if mode not in (None, *MODES):
            raise InputError(unknown("render mode", str(mode), MODES))
        self._mode = mode
        self._window: PictureWindow | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy opens a window of its own."""
        return Renderer, (self._mode,)

    def render(self, view: View, fps: int) -> NDArray[np.uint8] | None:
        if self._mode is None:
            return None
        from engine.render.picture_window import PictureWindow
        from engine.render.stills import as_rgb, view_picture

        if self._mode == HUMAN:
            self._window = self._window or PictureWindow()
            if not self._window.is_closed:
                self._window.show(view_picture(view), _caption(view), fps)
            return None
        picture = view_picture(view)
        pixels = np.frombuffer(bytearray(as_rgb(picture)), np.uint8)
        return pixels.reshape(picture.height, picture.width, 3)

    def close(self) -> None:
        if self._window:
            self._window.close()
            self._window = None


def _caption(view: View) -> str:
    scores = " : ".join(map(str, view.status.scores))
    return f"Fogline - {view.setup.map.title} - {scores}"
