"""The board as it was last drawn, so that the next frame need only mend it."""

from collections.abc import Iterable, Iterator

from pygame import Rect, Surface

from engine.render.board.draw_list import DrawList
from engine.render.scenery.sky import sky


class FrameCache:
    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Surface(size, depth=32)
        self._shown: DrawList | None = None

    def show(self, draw_list: DrawList) -> list[Rect]:
        """Leaves `image` just as if all of it were drawn afresh, and returns the parts it drew."""
        old, self._shown, frame = self._shown, None, draw_list.frame
        changes = draw_list.changes(old) if old else None
        slides = old and (old.frame == frame or _may_slide(old.frame, draw_list))
        if old is None or changes is None or not slides:
            parts = [frame]
        else:
            self.image.scroll(old.frame.x - frame.x, old.frame.y - frame.y)
            parts = list(_uncovered(old.frame, frame))
            parts += _merged(box.clip(frame) for box in changes if box.colliderect(frame))
        for part in parts:
            self.image.set_clip(part.move(-frame.x, -frame.y))
            self.image.blit(sky(frame.size, draw_list.tint.mode), (0, 0))
            draw_list.draw(self.image, part)
        self.image.set_clip(None)
        self._shown = draw_list
        return parts


def _may_slide(old: Rect, new: DrawList) -> bool:
    """The sky stays put as the board scrolls, so a picture with sky in it cannot."""
    return old.colliderect(new.frame) and new.projection.covers(new.frame)


def _merged(boxes: Iterable[Rect]) -> list[Rect]:
    """Boxes that hold all of these, and do not overlap."""
    apart: list[Rect] = []
    for box in boxes:
        while (touched := box.collidelist(apart)) >= 0:
            box = box.union(apart.pop(touched))
        apart.append(box)
    return apart


def _uncovered(old: Rect, new: Rect) -> Iterator[Rect]:
    """The strips of a frame that were outside another of the same size."""
    across, down = new.x - old.x, new.y - old.y
    if across:
        yield Rect(old.right if across > 0 else new.x, new.y, abs(across), new.height)
    if down:
        yield Rect(new.x, old.bottom if down > 0 else new.y, new.width, abs(down))
