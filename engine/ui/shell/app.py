"""The window, its stack of screens, and one frame of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from math import inf

import pygame
from pygame import Event, Rect, Surface

from engine.errors import FoglineError
from engine.render.colour.palette import Hour
from engine.render.sprites.recolour import Paints
from engine.ui.i18n.languages import system_language
from engine.ui.i18n.translate import speak, spoken, tr_message
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Input, Inputs
from engine.ui.shell import file_warnings
from engine.ui.shell.platform import Platform
from engine.ui.shell.settings import Settings, save_settings
from engine.ui.shell.window import GameWindow
from engine.ui.toolkit import theme
from engine.ui.toolkit.toasts import Toasts
from engine.ui.toolkit.widgets import Ui

_LINGER = 0.4
"""Seconds for which the frame rate stays up after the last thing moved."""


class Screen(ABC):
    opaque = True
    """If not, the screens beneath show through, dimmed."""
    shade = 140
    hour: Hour | None = None
    """The light of its board, if that is not for the player to choose."""
    music: str | None = None
    """None keeps the track of the screen beneath."""
    listens = False
    """If so, it is updated at the full rate even at rest, so that the network never waits."""
    is_question = False
    """If so, it closes by itself once a premise that held when it opened no longer does."""
    is_still = False
    """If so, only its board changes until something stirs, and the rest is kept as a picture."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None

    def update(self, seconds: float) -> None:  # noqa: B027
        """Runs once a frame for every screen in the stack, covered or not.

        Frames are rare while the player does nothing. A screen that moves by itself, other than on
        the beat of `app.clock`, calls `app.stir()` for as long as it does.
        """

    @abstractmethod
    def show(self, ui: Ui) -> None:
        """Lays the screen out. It runs once for each input, then once more to draw."""

    def touch_up(self) -> list[Rect]:
        """For one that `is_still`: moves its board on, and returns where the window changed."""
        return []

    def premises(self) -> set[Hashable]:
        """What is true now, may stop being so by itself, and a question over it could rest on."""
        return set()

    def close(self) -> None:  # noqa: B027
        """Runs when the screen leaves the stack, however that comes about."""

    def may_quit(self) -> bool:
        """Asked when the window is closed. To save work from being lost, ask and return False."""
        return True


class App:
    def __init__(self, settings: Settings, platform: Platform) -> None:
        self.settings = settings
        self.platform = platform
        self.game_window = GameWindow(settings)
        self.window = self.game_window.surface
        self.paints = Paints()
        self.speaker = platform.open_speaker()
        self.inputs = Inputs(settings)
        self.ui = Ui(self.paints, self.inputs)
        self.toasts = Toasts()
        self.screens: list[Screen] = []
        self.clock = 0.0
        """Seconds of ambient motion. It stands still when motion is reduced."""
        self.home: Callable[[App], Screen] | None = None
        """Makes the screen to go to when the last one closes. With none, the game ends."""
        self.unattended = 0.0
        """Seconds since the player last did anything."""
        self.allowance = inf
        """Seconds that a frame may spend on a new view of a board. Only a `Loop` is in a hurry."""
        self._stirred = _LINGER
        self._panels: Surface | None = None
        """All that is over the board, while nothing stirs."""
        self._changes: list[Callable[[], None]] = []
        self._questions: dict[Screen, set[Hashable]] = {}
        """Each that is open, with its premises."""
        self._language: str | None = None
        self.apply_settings()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def is_closed(self) -> bool:
        return not (self.screens or self.home or self._changes)

    @property
    def is_lively(self) -> bool:
        return self._stirred > 0 or bool(self._changes)

    def stir(self) -> None:
        """Says that something is moving, so that the next frames come at the full rate."""
        self._stirred, self._panels = _LINGER, None

    def push(self, screen: Screen) -> None:
        """Changes to the stack wait until the current screen has finished its pass."""
        self._changes.append(lambda: self._open(screen))

    def pop(self) -> None:
        self._changes.append(lambda: self._close_from(len(self.screens) - 1))

    def dismiss(self, screen: Screen) -> None:
        """Closes a screen and all that are over it."""
        self._changes.append(
            lambda: self._close_from(self.screens.index(screen)) if screen in self.screens else None
        )

    def replace(self, old: Screen, new: Screen) -> None:
        self.dismiss(old)
        self.push(new)

    def go_home(self) -> None:
        self._changes.append(lambda: self._close_from(0))

    def quit(self) -> None:
        self.home = None
        self.go_home()

    def abandon(self) -> None:
        """Closes every screen at once, even those too broken to close well."""
        self._changes.clear()
        self._questions.clear()
        while self.screens:
            with suppress(Exception):
                self.screens.pop().close()
        self._settle()

    def apply_settings(self) -> None:
        settings = self.settings
        self.paints.mode = settings.colours
        self.ui.kept.clear()
        self.speaker.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)
        self.game_window.apply_settings()
        self._attach()
        if settings.language != self._language:
            self._change_language()

    def _change_language(self) -> None:
        self._language = self.settings.language
        try:
            speak(self._language or system_language())
        except FoglineError as error:
            self.toasts.warn(tr_message(error))
        self.ui.fonts.use_forms_of(spoken())

    def keep_settings(self) -> None:
        try:
            save_settings(self.settings)
        except FoglineError as error:
            self.toasts.warn(tr_message(error))

    def step(self, events: Iterable[Event], seconds: float, draw: bool = True) -> None:
        """One frame. Input is answered before anything is drawn, so the answer is in this frame."""
        self.advance(events, seconds)
        if self.screens:
            self._draw(draw)

    def rest(self, seconds: float) -> None:
        """A frame with no input. Still screens have their panels drawn once, and then kept."""
        self.advance([], seconds)
        if not self.screens:
            return
        shown = self._shown()
        is_still = all(one.is_still for one in shown) and not any(s.listens for s in self.screens)
        if self.is_lively or self.toasts.showing or not is_still:
            self._draw(drawing=True)
        elif self._panels:
            self._overlay(self._panels, shown[0].touch_up())
        else:
            self.ui.surface = layer = Surface(self.window.size, pygame.SRCALPHA)
            self._draw(drawing=True)
            self.ui.surface, self._panels = self.window, layer.premul_alpha()
            self._overlay(self._panels, [layer.get_rect()])

    def advance(self, events: Iterable[Event], seconds: float) -> None:
        """Answers input and lets time pass, without laying anything out to be seen."""
        events = list(events)
        self._stirred -= seconds
        self.unattended += seconds
        self._settle()
        self._mind_window(events)
        self._settle()
        for done in self.inputs.read(events, seconds):
            self.unattended = 0
            self.stir()
            if done.intent is Intent.FULLSCREEN:
                self.settings.fullscreen ^= True
                self.apply_settings()
                self.keep_settings()
            elif self.screens:
                self._pass(self.top, done, active=True, drawing=False)
                self._settle()
        self.clock += 0 if self.settings.reduced_motion else seconds
        self.toasts.run(seconds)
        while file_warnings.UNTOLD:
            self.toasts.warn(tr_message(file_warnings.UNTOLD.popleft()))
        for screen in list(self.screens):
            screen.update(seconds)
        self._settle()
        self._speak_up()

    def _mind_window(self, events: list[Event]) -> None:
        for event in events:
            if event.type == pygame.QUIT and all(s.may_quit() for s in reversed(self.screens)):
                self.quit()
            self.game_window.notice(event)
        self._attach()

    def _attach(self) -> None:
        self.window, self.inputs.density = self.game_window.surface, self.game_window.density
        self.ui.attach(self.window, self.settings.interface_size)

    def _mind_typing(self) -> None:
        field = next((spot for spot in self.ui.spots if spot.key == self.ui.editing), None)
        self.game_window.take_text(self.ui.pixels(field.rect) if field else None)
        if field is None:
            self.inputs.composition = ""

    def _overlay(self, panels: Surface, parts: list[Rect]) -> None:
        for part in parts:
            self.window.blit(panels, part, part, pygame.BLEND_PREMULTIPLIED)

    def _shown(self) -> list[Screen]:
        first = max((n for n, screen in enumerate(self.screens) if screen.opaque), default=0)
        return self.screens[first:]

    def _draw(self, drawing: bool) -> None:
        shown, self._panels = self._shown(), None
        self.paints.hour = shown[0].hour or self.settings.hour
        self.ui.drawing = drawing
        for screen in shown:
            if not screen.opaque:
                self.ui.fill(self.ui.area, theme.INK, screen.shade)
            self._pass(screen, Input(), active=screen is self.top, drawing=drawing)
        self.toasts.draw(self.ui, [spot.rect for spot in self.ui.spots])
        self._mind_typing()

    def _pass(self, screen: Screen, done: Input, active: bool, drawing: bool) -> None:
        self.ui.begin(done, screen.focus, active, drawing)
        screen.show(self.ui)
        self.ui.end()
        screen.focus = self.ui.focus
        while self.ui.refusals:
            self.toasts.warn(self.ui.refusals.pop())
            self.ui.sounds.append("refuse")

    def _speak_up(self) -> None:
        while self.ui.sounds:
            self.speaker.play(self.ui.sounds.pop())
        self.speaker.music(next((s.music for s in reversed(self.screens) if s.music), "title"))

    def _settle(self) -> None:
        while self._changes:
            self._changes.pop(0)()
            self.ui.kept.clear()
            self.stir()
        self._withdraw_stale_questions()
        if not self.screens and self.home:
            self.screens.append(self.home(self))

    def _open(self, screen: Screen) -> None:
        if screen.is_question:
            self._questions[screen] = self._premises_under(len(self.screens))
        self.screens.append(screen)

    def _withdraw_stale_questions(self) -> None:
        for question, premises in self._questions.items():
            index = self.screens.index(question)
            if not premises <= self._premises_under(index):
                self._close_from(index)
                # A click that began on the question must not end on what was beneath it.
                self.inputs.buttons.clear()
                self.stir()
                return

    def _premises_under(self, index: int) -> set[Hashable]:
        return {premise for screen in self.screens[:index] for premise in screen.premises()}

    def _close_from(self, index: int) -> None:
        while len(self.screens) > max(index, 0):
            self._questions.pop(self.top, None)
            self.screens.pop().close()
