"""The ways in to the window."""

from collections.abc import Callable
from pathlib import Path

import pygame

from engine.errors import FoglineError
from engine.play.lan import Lan
from engine.play.match import Match
from engine.ui.app import App, Screen
from engine.ui.battle.start import local_battle
from engine.ui.crash import recover, write_report
from engine.ui.screens.dialog import Dialog
from engine.ui.screens.replay import ReplayScreen
from engine.ui.screens.title import Door, TitleScreen
from engine.ui.settings import load_settings
from engine.ui.words import mark, tr

Opener = Callable[[App], Screen]

_FRAME_RATE, _HIDDEN_FRAME_RATE = 60, 15
_LONGEST_FRAME = 0.1
_FRAMES_TO_RECOVER = 3


def open_title(lan: Lan) -> None:
    run(lan)


def open_match(lan: Lan, match: Match, resumed_from: Path | None = None) -> None:
    run(lan, lambda app: local_battle(app, match, resumed_from))


def watch_replay(match: Match) -> None:
    run(None, lambda app: ReplayScreen(app, match.record))


def run(lan: Lan | None, first: Opener | None = None) -> None:
    """Runs the window until it is closed. `first` opens over the title screen."""
    app = make_app(lan, first)
    size = app.settings.width, app.settings.height
    try:
        _loop(app)
    finally:
        app.home = None
        app.abandon()
        if (app.settings.width, app.settings.height) != size:
            app.keep_settings()
        app.speaker.close()
        pygame.display.quit()


def make_app(lan: Lan | None, first: Opener | None = None) -> App:
    settings, notice = load_settings()
    app = App(settings)
    app.home = lambda app: TitleScreen(app, _doors(lan))
    app.push((first or app.home)(app))
    if notice:
        app.push(Dialog(app, tr("Your settings could not be read"), notice))
    return app


def _doors(lan: Lan | None) -> list[Door]:
    """These screens are loaded only when they are opened, so that the title comes up sooner."""

    def lan_screen(app: App) -> Screen:
        from engine.ui.lan.browser import LanScreen

        assert lan is not None
        return LanScreen(app, lan)

    def editor(app: App) -> Screen:
        from engine.ui.editor.screen import EditorScreen

        return EditorScreen(app, None)

    return [*([(mark("LAN match"), lan_screen)] if lan else []), (mark("Map editor"), editor)]


def _loop(app: App) -> None:
    clock, good_frames = pygame.Clock(), _FRAMES_TO_RECOVER
    while app.screens or app.home:
        shown = pygame.display.get_active()
        seconds = min(
            clock.tick(_FRAME_RATE if shown else _HIDDEN_FRAME_RATE) / 1000, _LONGEST_FRAME
        )
        try:
            app.step(pygame.event.get(), seconds, draw=shown)
            good_frames += 1
        except Exception as error:
            if good_frames < _FRAMES_TO_RECOVER:
                raise FoglineError(f"the game cannot go on. {write_report(error, [])}") from error
            good_frames = 0
            recover(app, error)
        pygame.display.flip()
