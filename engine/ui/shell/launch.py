"""The window, from opening to closing."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from engine.ui.i18n.translate import tr, tr_message
from engine.ui.menus.title import TitleScreen
from engine.ui.shell.app import App
from engine.ui.shell.loop import Loop
from engine.ui.shell.navigation import Connect, Opener
from engine.ui.shell.platform import DESKTOP, Platform
from engine.ui.shell.settings import load_settings
from engine.ui.toolkit.dialog import Dialog


def run(connect: Connect | None, first: Opener | None = None) -> None:
    """Runs the window until it is closed. `first` opens over the title screen."""
    with opened(connect, first) as app:
        Loop(app).run()


@contextmanager
def opened(
    connect: Connect | None, first: Opener | None = None, platform: Platform = DESKTOP
) -> Iterator[App]:
    """The window, for a caller that has its own loop and calls `Loop.tick` from that."""
    app = make_app(connect, first, platform)
    size = app.settings.width, app.settings.height
    try:
        yield app
    finally:
        app.home = None
        app.abandon()
        if (app.settings.width, app.settings.height) != size:
            app.keep_settings()
        app.speaker.close()
        app.game_window.close()
        pygame.display.quit()


def make_app(
    connect: Connect | None, first: Opener | None = None, platform: Platform = DESKTOP
) -> App:
    settings, notice = load_settings()
    app = App(settings, platform)
    app.home = lambda app: TitleScreen(app, connect)
    app.push((first or app.home)(app))
    if notice:
        app.push(Dialog(app, tr("Your settings could not be read"), tr_message(notice)))
    return app
