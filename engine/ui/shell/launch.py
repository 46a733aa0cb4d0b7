"""The window, from opening to closing."""

import pygame

from engine.ui.i18n.translate import tr
from engine.ui.menus.title import TitleScreen
from engine.ui.shell.app import App
from engine.ui.shell.loop import Loop
from engine.ui.shell.navigation import Connect, Opener
from engine.ui.shell.settings import load_settings
from engine.ui.toolkit.dialog import Dialog


def run(connect: Connect | None, first: Opener | None = None) -> None:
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


def make_app(connect: Connect | None, first: Opener | None = None) -> App:
    settings, notice = load_settings()
    app = App(settings)
    app.home = lambda app: TitleScreen(app, connect)
    app.push((first or app.home)(app))
    if notice:
        app.push(Dialog(app, tr("Your settings could not be read"), notice))
    return app
