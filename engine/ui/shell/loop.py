"""Running the window: at full rate while anything moves, and hardly at all while nothing does."""

import gc
import signal
from collections.abc import Sequence

import pygame
from pygame import Event

from engine.errors import FoglineError
from engine.render.scene import beat
from engine.ui.shell.app import App
from engine.ui.shell.crash import recover, write_report

_FRAME_RATE, _HIDDEN_FRAME_RATE = 60, 15
_RESTING_STEP = 0.09
"""Screens at rest are still updated this often."""
_LONGEST_UNDRAWN = 0.3
_LONGEST_FRAME = 0.1
_FRAMES_TO_RECOVER = 3
_ALLOWANCE, _RESTING_ALLOWANCE = 0.012, 0.04
_QUIET = 3.0
"""Seconds without input, after which a pause for a full garbage collection goes unnoticed."""
_COLLECTION_DUE, _COLLECTION_OVERDUE = 600, 50_000
"""In collections of the younger generations, of which each frame drawn has one."""


class Loop:
    """Input is looked for at the full rate even at rest, so resting never delays an answer."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._clock = pygame.Clock()
        self._good_frames = _FRAMES_TO_RECOVER
        self._unstepped = self._undrawn = 0.0
        self._drawn_beat = -1
        self._terminated = False
        # On a large map a full collection takes several frames, so it waits for a quiet moment.
        gc.set_threshold(*gc.get_threshold()[:2], _COLLECTION_OVERDUE)

    @property
    def is_running(self) -> bool:
        return not (self._app.is_closed or self._terminated)

    def run(self) -> None:
        """Until the last screen closes."""
        # SDL would turn the signal into a click on the close button, which may ask a question.
        before = signal.signal(signal.SIGTERM, self._terminate)
        try:
            while self.is_running:
                self.turn(self._app.game_window.is_shown)
        finally:
            signal.signal(signal.SIGTERM, before)

    def turn(self, shown: bool) -> None:
        """Waits until the next frame is due, and runs it."""
        self.tick(self._clock.tick(_FRAME_RATE if shown else _HIDDEN_FRAME_RATE) / 1000, shown)

    def tick(self, seconds: float, shown: bool = True) -> None:
        """One frame, from the event queue to the display. It never waits."""
        if self.frame(pygame.event.get(), seconds, shown):
            self._app.game_window.flip()

    def frame(self, events: Sequence[Event], seconds: float, shown: bool = True) -> bool:
        """Does as little as the frame needs. True if it was drawn."""
        app = self._app
        self._unstepped += seconds
        self._undrawn += seconds
        is_lively = bool(events) or app.is_lively
        listens = any(screen.listens for screen in app.screens)
        if not is_lively and app.unattended > _QUIET and gc.get_count()[2] >= _COLLECTION_DUE:
            gc.collect()
        seconds = min(self._unstepped, _LONGEST_FRAME)
        now = app.clock if app.settings.reduced_motion else app.clock + seconds
        is_stale = beat(now) != self._drawn_beat or self._undrawn > _LONGEST_UNDRAWN
        if not (is_lively or listens or (shown and is_stale)) and seconds < _RESTING_STEP:
            return False
        self._unstepped = 0
        draw = shown and (is_lively or is_stale)
        app.allowance = _ALLOWANCE if is_lively else _RESTING_ALLOWANCE
        self._step(events, seconds, draw, is_lively)
        if draw:
            self._drawn_beat, self._undrawn = beat(app.clock), 0
            # Python counts objects made less those freed, so a full cache hides how many are young.
            gc.collect(1)
        return draw

    def _step(self, events: Sequence[Event], seconds: float, draw: bool, is_lively: bool) -> None:
        try:
            if not draw:
                self._app.advance(events, seconds)
            elif is_lively:
                self._app.step(events, seconds)
            else:
                self._app.rest(seconds)
            self._good_frames += 1
        except Exception as error:
            if self._good_frames < _FRAMES_TO_RECOVER:
                raise FoglineError(f"the game cannot go on. {write_report(error, [])}") from error
            self._good_frames = 0
            recover(self._app, error)

    def _terminate(self, *_: object) -> None:
        """Nothing is lost: a match has its autosave, and the editor its backup."""
        self._terminated = True
