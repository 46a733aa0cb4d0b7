"""Opening a match that is played at this window alone."""

from pathlib import Path

from engine.errors import InputError
from engine.play.bots.process_source import remote_bot_source
from engine.play.lan.lobby import LanMatch
from engine.play.match import Match
from engine.play.record import HUMAN
from engine.play.sources import Inbox
from engine.play.storage.match_files import read_save
from engine.play.table import Table
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App


def local_battle(app: App, match: Match, resumed_from: Path | None = None) -> BattleScreen:
    return BattleScreen(app, window_table(match), resumed_from=resumed_from, seat=window_table)


def window_table(match: Match) -> Table:
    """Bots think in processes of their own, so the frame rate holds."""
    return Table(
        match,
        {
            side: Inbox() if seat.control == HUMAN else remote_bot_source(match, side)
            for side, seat in enumerate(match.record.seats)
        },
    )


def read_local_save(path: Path) -> Match:
    match = read_save(path)
    if isinstance(match, LanMatch):
        raise InputError(tr("{file} is a LAN match. Host it again to go on.", file=path.name))
    return match
