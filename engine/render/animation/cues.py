"""The motions and sounds that are under way or due, and the clock that they follow."""

from typing import Generic, NamedTuple, TypeVar

from engine.render.animation.motions import Flourish, Gesture
from engine.render.scene import Scene
from engine.rules.model.unit import UnitId
from engine.rules.model.world import View

_T = TypeVar("_T")


class _Timed(NamedTuple, Generic[_T]):
    what: _T
    start: float
    seconds: float

    def share(self, now: float) -> float:
        return (now - self.start) / self.seconds


class Cues:
    def __init__(self) -> None:
        self.now = 0.0
        self.start = 0.0
        """When the next event begins. What is cued is timed from this."""
        self._gestures: dict[UnitId, _Timed[Gesture]] = {}
        self._flourishes: list[_Timed[Flourish]] = []
        self._sounds: list[tuple[float, str]] = []

    @property
    def has_motions(self) -> bool:
        return bool(self._gestures or self._flourishes)

    @property
    def has_sounds(self) -> bool:
        return bool(self._sounds)

    def gesture(self, unit: UnitId, gesture: Gesture, seconds: float) -> None:
        self._gestures[unit] = _Timed(gesture, self.start, seconds)

    def flourish(self, flourish: Flourish, seconds: float, delay: float = 0) -> None:
        self._flourishes.append(_Timed(flourish, self.start + delay, seconds))

    def sound(self, name: str, delay: float = 0) -> None:
        if name:
            self._sounds.append((self.start + delay, name))

    def catch_up(self) -> list[str]:
        """Drops the motions that are over, and returns the sounds that have fallen due."""
        now = self.now
        self._gestures = {key: g for key, g in self._gestures.items() if g.share(now) < 1}
        self._flourishes = [timed for timed in self._flourishes if timed.share(now) < 1]
        due = [name for start, name in self._sounds if start <= now]
        self._sounds = [sound for sound in self._sounds if sound[0] > now]
        return list(dict.fromkeys(due))

    def animate(self, scene: Scene, view: View) -> None:
        for number, key in enumerate(view.units if self._gestures else ()):
            if (timed := self._gestures.get(key)) and (share := timed.share(self.now)) >= 0:
                scene.figures[number] = timed.what.pose(scene.figures[number], share)
        for flourish in self._flourishes:
            if (share := flourish.share(self.now)) >= 0:
                flourish.what.draw(scene, share)
