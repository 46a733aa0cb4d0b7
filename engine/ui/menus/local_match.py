"""Opening a match that is played at this window alone."""

from functools import partial
from pathlib import Path

from engine.errors import InputError
from engine.play.lan.lobby import LanMatch
from engine.play.match import Match
from engine.play.session.local import LocalSession, window_table
from engine.play.storage.match_files import read_save
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App


def local_battle(app: App, match: Match, resumed_from: Path | None = None) -> BattleScreen:
    seat = partial(window_table, run_bot=app.platform.run_bot)
    return BattleScreen(app, LocalSession(match, seat, app.platform.storage, resumed_from))


def read_local_save(path: Path) -> Match:
    match = read_save(path)
    if isinstance(match, LanMatch):
        raise InputError(tr("{file} is a LAN match. Host it again to go on.", file=path.name))
    return match
