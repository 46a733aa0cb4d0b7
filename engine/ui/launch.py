"""The ways in to the window."""

from collections.abc import Callable
from pathlib import Path

import pygame

from engine.play.lan import Lan
from engine.play.match import Match
from engine.ui.app import App, Screen
from engine.ui.loop import Loop
from engine.ui.screens.dialog import Dialog
from engine.ui.screens.replay import ReplayScreen
from engine.ui.screens.shelf import reopen
from engine.ui.screens.title import Door, TitleScreen
from engine.ui.settings import load_settings
from engine.ui.words import mark, tr

Opener = Callable[[App], Screen]


def open_title(lan: Lan) -> None:
    run(lan)


def open_match(lan: Lan, match: Match, resumed_from: Path | None = None) -> None:
    run(lan, lambda app: reopen(app, match, resumed_from))


def watch_replay(match: Match) -> None:
    run(None, lambda app: ReplayScreen(app, match.record))


def run(lan: Lan | None, first: Opener | None = None) -> None:
    """Runs the window until it is closed. `first` opens over the title screen."""
    app = make_app(lan, first)
    size = app.settings.width, app.settings.height
    try:
        Loop(app).run()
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
