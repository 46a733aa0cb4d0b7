"""The board as it was last drawn, so that the next frame need only mend it."""

from collections.abc import Iterable, Iterator
from math import inf
from time import process_time

from pygame import Rect, Surface, Vector2

from engine.render.board.draw_list import MOST_AT_ONCE, DrawList
from engine.render.scenery.sky import sky

_BLOCK = 192, 180
_LONGEST_SLIDE = 96
"""In pixels of art. A camera that goes farther in one frame has jumped."""


class FrameCache:
    """A new view takes too long for one frame, so it spreads over the old from the middle."""

    def __init__(self) -> None:
        self.image = Surface((1, 1), depth=32)
        self.pending: list[Rect] = []
        """The parts that still show the old view, with the next to be drawn last."""
        self._shown: DrawList | None = None

    def show(self, draw_list: DrawList, deadline: float, least: float) -> list[Rect]:
        """Leaves all but `pending` just as if drawn afresh, and returns the parts that it drew.

        `deadline` is the `process_time` at which to leave the rest for the next frame. On a slow
        machine that may have passed, so each frame but a view's first gets `least` seconds anyway.
        """
        old, self._shown, frame = self._shown, None, draw_list.frame
        if old is None or _is_new_view(old, draw_list):
            self._reframe(old, draw_list)
        drawn: list[Rect] = []
        # A picture with other sight may be another player's, so none of it can be left showing.
        if old is None or not draw_list.shares_sight_with(old):
            self.pending = []
            self._draw(draw_list, frame)
            drawn.append(frame)
        elif _is_new_view(old, draw_list):
            self.pending = _blocks(frame, frame)
            drawn += self._catch_up(draw_list, deadline) if process_time() < deadline else ()
        else:
            deadline = max(deadline, process_time() + least)
            drawn += self._mend(old, draw_list, deadline)
            drawn += self._catch_up(draw_list, deadline)
        self._shown = draw_list
        return drawn

    def _mend(self, old: DrawList, new: DrawList, deadline: float) -> Iterator[Rect]:
        frame, changes = new.frame, new.changes(old)
        slides = changes is not None and (old.frame == frame or _may_slide(new))
        if slides or self.pending:
            self.image.scroll(old.frame.x - frame.x, old.frame.y - frame.y)
        for part in self._outside_pending(
            _uncovered(old.frame, frame) if slides else [frame], frame
        ):
            self._draw(new, part)
            yield part
        boxes = (box.clip(frame) for box in changes or () if slides and box.colliderect(frame))
        for part in list(self._outside_pending(_merged(boxes), frame)):
            is_due = part.width * part.height <= MOST_AT_ONCE and process_time() <= deadline
            if is_due and self._draw(new, part, deadline):
                yield part
            else:
                self.pending[:0] = [one for one in _blocks(part, frame) if one not in self.pending]

    def _outside_pending(self, parts: Iterable[Rect], frame: Rect) -> Iterator[Rect]:
        for part in parts:
            if part.collidelist(self.pending) < 0:
                yield part
            else:
                yield from (
                    one.clip(part) for one in _blocks(part, frame) if one not in self.pending
                )

    def _catch_up(self, draw_list: DrawList, deadline: float) -> Iterator[Rect]:
        while self.pending:
            part = self.pending[-1].clip(draw_list.frame)
            if part and not self._draw(draw_list, part, deadline):
                return
            self.pending.pop()
            yield part
            if process_time() > deadline:
                return

    def _draw(self, draw_list: DrawList, part: Rect, deadline: float = inf) -> bool:
        """False if time ran out."""
        if (stamps := draw_list.stamps(part, deadline)) is None:
            return False
        frame = draw_list.frame
        self.image.set_clip(part.move(-frame.x, -frame.y))
        _draw_sky(self.image, draw_list, part)
        draw_list.put(self.image, stamps)
        self.image.set_clip(None)
        return True

    def _reframe(self, old: DrawList | None, new: DrawList) -> None:
        """What both frames show stays in its place, so a zoom or a jump is answered at once."""
        is_in_place = old and (old.frame == new.frame or old.projection.turn != new.projection.turn)
        if is_in_place and self.image.size == new.frame.size:
            return
        image = Surface(new.frame.size, depth=32)
        _draw_sky(image, new, new.frame)
        if old:
            image.blit(self.image, old.frame.move(-new.frame.x, -new.frame.y))
        self.image = image


def _draw_sky(image: Surface, draw_list: DrawList, part: Rect) -> None:
    if not draw_list.projection.covers(part):
        image.blit(sky(image.size, draw_list.tint.mode), (0, 0))


def _is_new_view(old: DrawList, new: DrawList) -> bool:
    before, now = ((each.projection.turn, each.tint, each.frame.size) for each in (old, new))
    return before != now or Vector2(old.frame.center).distance_to(new.frame.center) > _LONGEST_SLIDE


def _blocks(part: Rect, frame: Rect) -> list[Rect]:
    """The blocks of a fixed grid that hold the part, the nearest to the frame's middle last."""
    width, height = _BLOCK
    columns = range(part.left // width * width, part.right, width)
    rows = range(part.top // height * height, part.bottom, height)
    blocks = [Rect((x, y), _BLOCK) for x in columns for y in rows]
    return sorted(blocks, key=lambda block: -Vector2(block.center).distance_to(frame.center))


def _may_slide(new: DrawList) -> bool:
    """The sky stays put as the board scrolls, so a picture with sky in it cannot."""
    return new.projection.covers(new.frame)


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
