"""Adding to the player's record as they play. A failure is told, and stops nothing."""

from engine.errors import FoglineError
from engine.play.history.figures import ratings
from engine.play.history.matches import MatchHistory
from engine.play.record import Record
from engine.play.session.interface import Session
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App


def note_result(app: App, session: Session, record: Record) -> None:
    """Of a skirmish that left a replay, and in which the people at this window were one team."""
    teams = {record.setup.teams[side] for side in session.humans}
    if len(teams) != 1 or record.setup.map.objectives or not (replay := session.saves.replay):
        return
    try:
        history = MatchHistory.read()
        before = ratings(history.matches)
        history.add(record, session.status, session.humans, replay, not app.settings.rewind)
        history.keep()
    except FoglineError as error:
        app.toasts.warn(tr_message(error))
        return
    if len(after := ratings(history.matches)) > len(before):
        change = f"{after[-1] - before[-1]:+}"
        app.toasts.tell(tr("Your rating is {rating} ({change}).", rating=after[-1], change=change))


def note_studied(app: App, record: Record) -> None:
    try:
        if app.platform.storage.autosaver:
            (history := MatchHistory.read()).studied.add(record.seed)
            history.keep()
    except FoglineError as error:
        app.toasts.warn(tr_message(error))
