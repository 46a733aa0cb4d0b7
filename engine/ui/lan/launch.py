"""The way in to the window for `fogline host` and `fogline join`."""

from engine.play.lan import Lan, Room
from engine.ui.lan.browser import LanScreen
from engine.ui.lan.lobby import LobbyScreen
from engine.ui.launch import run


def open_lan(lan: Lan, room: Room | None) -> None:
    """Shows the room, or with none the list of games."""
    run(lan, lambda app: LanScreen(app, lan) if room is None else LobbyScreen(app, lan, room))
