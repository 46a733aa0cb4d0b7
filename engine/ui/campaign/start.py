"""Opening a mission, so that a win counts towards the campaign."""

from pathlib import Path

from engine.errors import FoglineError
from engine.play.campaign.attempt import is_won
from engine.play.campaign.progress import Progress
from engine.play.match import Match
from engine.play.session.local import LocalSession, window_table
from engine.play.table import Table
from engine.ui.campaign.mission_screen import MissionScreen
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App


def mission_battle(
    app: App, match: Match, progress: Progress, autosave: Path | None = None, briefed: bool = True
) -> MissionScreen:
    def count(attempt: Match) -> None:
        if is_won(attempt):
            progress.note(attempt)
            keep_progress(app, progress)

    def seat(attempt: Match) -> Table:
        table = window_table(attempt, app.platform.run_bot)
        # Before the autosaver, which deletes the autosave: a crash between the two loses nothing.
        table.after_command.append(count)
        return table

    session = LocalSession(match, seat, app.platform.storage, autosave)
    return MissionScreen(app, session, progress, briefed)


def keep_progress(app: App, progress: Progress) -> None:
    try:
        progress.keep()
    except FoglineError as error:
        app.toasts.warn(tr("Your progress is not being saved. {why}", why=tr_message(error)))
