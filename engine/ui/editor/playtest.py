"""A match on the draft, one key away from the editor and one key back."""

from collections.abc import Callable

from pygame import Rect

from engine.play.lineup import fresh_seed, make_setup
from engine.play.match import Match
from engine.play.record import HUMAN, Record, Seat
from engine.play.session.local import window_table
from engine.play.session.table_session import TableSession
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.battle.extension import Extension, MenuItem
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.board_view import SIDEBAR
from engine.ui.editor.balance_screen import BOT
from engine.ui.i18n.translate import tr
from engine.ui.input.devices import Device
from engine.ui.results.result_screen import ResultScreen
from engine.ui.shell.app import App
from engine.ui.toolkit.widgets import Ui

_KEY_REST = 0.4
"""Longer than a held key waits before it repeats."""


class Switch:
    """The button, and the key, that go to a playtest and come back. A held key counts once."""

    def __init__(self) -> None:
        self._rest = 0.0

    def update(self, seconds: float) -> None:
        self._rest -= seconds

    def show(self, ui: Ui, box: Rect, label: str, why_not: str = "") -> bool:
        key = "" if ui.inputs.device is Device.PAD else "T"
        pressed = ui.button(box, label, primary=True, why_not=why_not, focusable=False, caption=key)
        if ui.input.letter != "t" or ui.input.intent:
            return pressed
        is_fresh, self._rest = self._rest <= 0, _KEY_REST
        ui.refusals += filter(None, [why_not])
        return is_fresh and not why_not


class PlaytestScreen(BattleScreen):
    def __init__(self, app: App, gamemap: GameMap, catalog: Catalog, switch: Switch) -> None:
        seats = [Seat(HUMAN), *[Seat(BOT)] * (len(gamemap.camps) - 1)]
        match = Match.begin(make_setup(gamemap, catalog, seats), fresh_seed(), seats)
        # A playtest is not a match to come back to, so it leaves no autosave or replay.
        storage = app.platform.storage._replace(autosaver=None)
        session = TableSession(window_table(match, app.platform.run_bot), storage)
        super().__init__(app, session, _WayBack(switch, self.leave))

    def conclude(self, record: Record, choices: list[MenuItem]) -> None:
        """The title is not offered, since the way there would close the editor."""
        choices = [*choices, (tr("Editor"), self.leave)]
        self.app.push(ResultScreen(self.app, self.session, record, choices, offers_title=False))

    def withdraw(self) -> None:
        self.app.dismiss(self)


class _WayBack(Extension):
    def __init__(self, switch: Switch, leave: Callable[[], None]) -> None:
        self._switch = switch
        self._leave = leave

    def show(self, ui: Ui, display: TeamDisplay) -> None:
        below_minimap = Rect(ui.area.right - SIDEBAR - 12, SIDEBAR + 58, SIDEBAR, 36)
        if self._switch.show(ui, below_minimap, tr("Editor")):
            self._leave()
