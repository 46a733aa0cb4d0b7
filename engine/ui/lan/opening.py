"""The way in to the window for `fogline host` and `fogline join`."""

from engine.play.lan.interface import Lan, Room
from engine.ui.lan.game_list import LanScreen
from engine.ui.lan.lobby_screen import LobbyScreen
from engine.ui.shell.launch import run


def open_lan(lan: Lan, room: Room | None) -> None:
    """Shows the room, or with none the list of games."""
    run(
        lambda: lan,
        lambda app: LanScreen(app, lan) if room is None else _FirstLobby(app, room),
    )


class _FirstLobby(LobbyScreen):
    """A game that cannot be joined closes the window, so that the command can fail."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.room.state.is_shut_out:
            self.app.quit()
