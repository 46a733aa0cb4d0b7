"""The screens behind the title's buttons. Each is imported as it opens, to launch sooner."""

from collections.abc import Callable
from functools import partial

from engine.content.unit_data import built_in_catalog
from engine.errors import FoglineError
from engine.play.expedition.paths import last_played
from engine.play.lan.interface import Lan
from engine.play.record import Record
from engine.play.storage.match_files import REPLAY, SAVE
from engine.play.storage.saved_games import SavedGame, latest_autosave
from engine.rules.model.catalog import STANDARD
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit.dialog import Dialog

Opener = Callable[[App], Screen]
Connect = Callable[[], Lan]
"""Readies the network, which is slow to load. Raises FoglineError if it cannot be used."""


def resumer(app: App) -> Callable[[], None] | None:
    """Takes up the match or the expedition that was played last, if one is unfinished."""
    autosave, marched = latest_autosave(), last_played()
    if marched and not (autosave and autosave.written > marched):
        return lambda: app.push(expedition(app))
    return partial(_resume, app, autosave) if autosave else None


def _resume(app: App, autosave: SavedGame) -> None:
    from engine.ui.menus.load_screen import open_saved_game

    open_saved_game(app, SAVE, autosave)


def campaign(app: App) -> Screen:
    from engine.ui.campaign.opening import campaign_screen

    return campaign_screen(app)


def drills(app: App) -> Screen:
    from engine.ui.campaign.opening import drills_screen

    return drills_screen(app)


def expedition(app: App) -> Screen:
    from engine.ui.expedition.opening import expedition_screen

    return expedition_screen(app)


def skirmish(app: App) -> Screen:
    from engine.ui.menus.skirmish_setup import SkirmishScreen

    return SkirmishScreen(app)


def lan(app: App, connect: Connect) -> Screen:
    from engine.ui.lan.game_list import LanScreen

    try:
        return LanScreen(app, connect())
    except FoglineError as error:
        return Dialog(app, tr("The network cannot be used"), tr_message(error))


def online(app: App, connect: Connect) -> Screen:
    from engine.ui.online.online_screen import OnlineScreen

    try:
        return OnlineScreen(app, connect().online())
    except FoglineError as error:
        return Dialog(app, tr("The network cannot be used"), tr_message(error))


def puzzles(app: App) -> Screen:
    from engine.ui.puzzles.list_screen import PuzzleListScreen

    return PuzzleListScreen(app)


def history(app: App) -> Screen:
    from engine.ui.history.history_screen import HistoryScreen

    return HistoryScreen(app)


def review(app: App, record: Record, commands: int = 0) -> None:
    from engine.ui.review.review_screen import ReviewScreen

    app.push(ReviewScreen(app, record, commands))


def editor(app: App) -> Screen:
    from engine.ui.editor.editor_screen import EditorScreen

    return EditorScreen(app, None)


def saves(app: App) -> Screen:
    from engine.ui.menus.load_screen import LoadScreen

    return LoadScreen(app, SAVE)


def replays(app: App) -> Screen:
    from engine.ui.menus.load_screen import LoadScreen

    return LoadScreen(app, REPLAY)


def squads(app: App) -> Screen:
    from engine.ui.squads.squad_screen import SquadScreen

    return SquadScreen(app, built_in_catalog(STANDARD))


def guide(app: App) -> Screen:
    from engine.ui.menus.guide import GuideScreen

    return GuideScreen(app, built_in_catalog(STANDARD))


def settings(app: App) -> Screen:
    from engine.ui.menus.settings_screen import SettingsScreen

    return SettingsScreen(app)
