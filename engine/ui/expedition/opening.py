"""The ways in to an expedition, and the screen for each point of one."""

from engine.disk import set_aside
from engine.errors import FoglineError, InputError
from engine.play.expedition import files, paths
from engine.play.expedition.battles import after_battle, begin_battle
from engine.play.expedition.run import Due, Run
from engine.play.match import Match
from engine.play.session.local import LocalSession, window_table
from engine.play.storage.match_files import read_save
from engine.play.storage.saved_games import Autosaver
from engine.play.table import Table
from engine.ui.expedition.battle import ExpeditionBattle
from engine.ui.expedition.closing import ClosingScreen
from engine.ui.expedition.halt_screen import HaltScreen
from engine.ui.expedition.journey import Journey
from engine.ui.expedition.muster import MusterScreen
from engine.ui.expedition.rewards import FindScreen, PerkScreen
from engine.ui.expedition.road_screen import RoadScreen
from engine.ui.expedition.words import briefing
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit.dialog import Answer, Dialog


def expedition_screen(app: App, seed: int | None = None, level: int | None = None) -> Screen:
    """Where the expedition under way was left. With none, or a seed or level, the muster."""

    def start_afresh() -> None:
        try:
            kept = set_aside(paths.run_path())
        except FoglineError as error:
            app.toasts.warn(tr_message(error))
        else:
            app.toasts.tell(tr("The old file is kept as {file}.", file=kept.name))
            app.push(expedition_screen(app, seed, level))

    try:
        run = files.read_run(paths.run_path()) if paths.run_path().exists() else None
    except InputError as error:
        answers = [Answer(tr("Start afresh"), start_afresh), Answer(tr("Back"))]
        return Dialog(app, tr("Your expedition could not be read"), tr_message(error), answers)

    def journey(run: Run) -> Journey:
        return Journey(app, run, _screen_for)

    if run and seed is None and level is None:
        return journey(run).screen()
    return MusterScreen(app, journey, seed, level, run if run and run.won is None else None)


def _screen_for(journey: Journey) -> Screen:
    match journey.run.due:
        case Due.ROAD:
            return RoadScreen(journey)
        case Due.BATTLE:
            return _battle(journey)
        case Due.HALT:
            return HaltScreen(journey)
        case Due.PERK:
            return PerkScreen(journey)
        case Due.FIND:
            return FindScreen(journey)
        case Due.NOTHING:
            return ClosingScreen(journey, expedition_screen)


def _battle(journey: Journey) -> Screen:
    app, before = journey.app, journey.run

    def count(match: Match) -> None:
        if match.is_over:
            journey.take(after_battle(before, match.record))

    def seat(match: Match) -> Table:
        table = window_table(match, app.platform.run_bot)
        # Before the autosaver, which deletes the autosave: a crash between the two loses nothing.
        table.after_command.append(count)
        return table

    storage = app.platform.storage
    try:
        match = _left_off(app) or begin_battle(before, briefing(before, before.here))
    except FoglineError as error:
        return Dialog(app, tr("Your expedition could not be read"), tr_message(error))
    if storage.autosaver:
        storage = storage._replace(autosaver=lambda _: Autosaver(at=paths.battle_path()))
    return ExpeditionBattle(journey, LocalSession(match, seat, storage))


def _left_off(app: App) -> Match | None:
    """Raises FoglineError if the save is damaged and cannot be moved out of harm's way."""
    path = paths.battle_path()
    try:
        return read_save(path) if path.exists() else None
    except InputError as error:
        kept = set_aside(path).name
        app.toasts.warn(
            tr(
                "{why}. It is kept as {file}, and the battle begins again.",
                why=tr_message(error),
                file=kept,
            )
        )
        return None
