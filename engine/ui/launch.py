"""The window, from opening to closing."""

import pygame

from engine.ui.app import App
from engine.ui.doors import Connect, Door
from engine.ui.loop import Loop
from engine.ui.screens.dialog import Dialog
from engine.ui.screens.title import TitleScreen
from engine.ui.settings import load_settings
from engine.ui.words import tr


def run(connect: Connect | None, first: Door | None = None) -> None:
    """Runs the window until it is closed. `first` opens over the title screen."""
    app = make_app(connect, first)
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


def make_app(connect: Connect | None, first: Door | None = None) -> App:
    settings, notice = load_settings()
    app = App(settings)
    app.home = lambda app: TitleScreen(app, connect)
    app.push((first or app.home)(app))
    if notice:
        app.push(Dialog(app, tr("Your settings could not be read"), notice))
    return app
