import pytest

from engine.ui.i18n.languages import ENGLISH
from engine.ui.i18n.translate import speak
from engine.ui.shell.app import App


@pytest.fixture(autouse=True)
def closed_windows(monkeypatch):
    """Closes each window after its test, and with it any bot's process."""
    opened, open_window = [], App.__init__

    def tracked(app, *arguments):
        open_window(app, *arguments)
        opened.append(app)

    monkeypatch.setattr(App, "__init__", tracked)
    yield
    for app in opened:
        app.home = None
        app.abandon()
        app.speaker.close()
        app.game_window.close()
    speak(ENGLISH)
