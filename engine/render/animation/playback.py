"""Playing seen events out in time. The view here trails the match by what is still to be shown."""

from collections import deque
from collections.abc import Callable, Iterable

from engine.render.animation.choreography import DEATH, Choreography
from engine.render.animation.cues import Cues
from engine.render.scene import Scene
from engine.render.scene_builder import SceneBuilder
from engine.render.sprites.cast import Cast
from engine.rules.model import events as ev
from engine.rules.model.world import View
from engine.rules.reducer import advance

_OPENINGS = (ev.TurnBegan, ev.Stepped, ev.Acted)


class Playback:
    def __init__(self, view: View, cast: Cast) -> None:
        self.view = view
        self.scene_builder = SceneBuilder(view, cast)
        self._cues = Cues()
        self.choreography = Choreography(view, cast, self._cues)
        self.listeners: list[Callable[[View, ev.Event], None]] = []
        """Each is told of an event as it is shown, while the view is still as it was before."""
        self.is_held = False
        """What is under way plays out, but no new move, blow or turn begins."""
        self.revision = object()
        """A new one whenever the view changes."""
        self._queue: deque[ev.Event] = deque()

    @property
    def is_busy(self) -> bool:
        return bool(self._queue) or self._is_pausing

    @property
    def is_moving(self) -> bool:
        """Sparks and sounds may outlast the pause that their event makes."""
        return self.is_busy or self._cues.has_motions or self._cues.has_sounds

    @property
    def is_still(self) -> bool:
        """All has been shown that may be."""
        return not (self._is_pausing or self._cues.has_motions or self._may_go_on())

    def show(self, events: Iterable[ev.Event]) -> None:
        if not self.is_busy:
            self._cues.start = self._cues.now
        self._queue.extend(events)

    def run(self, seconds: float) -> list[str]:
        """Lets time pass, and returns the sounds that fall due."""
        cues = self._cues
        cues.now += seconds
        while self._may_go_on() and not self._is_pausing:
            self._play_next()
        if self.is_held:
            cues.start = max(cues.start, cues.now)
        return cues.catch_up()

    def skip(self) -> list[str]:
        """Shows all that is queued at once, with only its last sound."""
        while self._may_go_on():
            self._play_next()
        return self.run(max(self._cues.start - self._cues.now, 0) + DEATH)[-1:]

    def scene(self, clock: float) -> Scene:
        scene = self.scene_builder.scene(clock)
        self._cues.animate(scene, self.view)
        return scene

    @property
    def _is_pausing(self) -> bool:
        return self._cues.now < self._cues.start

    def _may_go_on(self) -> bool:
        return bool(self._queue) and not (self.is_held and isinstance(self._queue[0], _OPENINGS))

    def _play_next(self) -> None:
        event = self._queue.popleft()
        for listener in self.listeners:
            listener(self.view, event)
        self._cues.start += self.choreography.cue(event)
        advance(self.view, event)
        self.revision = object()
