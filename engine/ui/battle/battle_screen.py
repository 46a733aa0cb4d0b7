"""The battle screen: it keeps the table running, and offers what can be done with the match."""

from collections.abc import Callable
from pathlib import Path

from engine.errors import FoglineError
from engine.play.bots.process_source import RemoteBotSource
from engine.play.lineup import fresh_seed
from engine.play.match import Match
from engine.play.storage.match_files import SAVE, write_save
from engine.play.storage.saved_games import Autosaver, new_path
from engine.play.table import Table
from engine.rules.model.commands import Resign
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side, Team
from engine.ui.battle.extension import Extension, MenuItem
from engine.ui.battle.hud.layout import show_battle
from engine.ui.battle.hud.names import is_bot
from engine.ui.battle.local_players import LocalPlayers
from engine.ui.battle.pause_menu import MenuScreen
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.menus.guide import GuideScreen
from engine.ui.menus.settings_screen import SettingsScreen
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_screen import ResultScreen
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.page import clear
from engine.ui.toolkit.widgets import Ui

_COMMANDS_A_FRAME = 2


class BattleScreen(Screen):
    """`seat` makes a table for a match at this window alone. Such a match pauses under a menu,
    gives hints, and can be rewound or played again.
    """

    def __init__(
        self,
        app: App,
        table: Table,
        *,
        extension: Extension | None = None,
        spectate: Team | None = None,
        resumed_from: Path | None = None,
        seat: Callable[[Match], Table] | None = None,
    ) -> None:
        super().__init__(app)
        self.table = table
        self.autosaver = Autosaver(resumed_from)
        self.players = LocalPlayers(app, table, spectate)
        self._extension = extension or Extension()
        self._spectate = spectate
        self._seat = seat
        self._warnings: dict[object, str] = {}
        self._ended = False
        self.hour = self.display.cast.hour
        table.after_command.append(self.autosaver)

    @property
    def display(self) -> TeamDisplay:
        return self.players.watch.display

    def update(self, seconds: float) -> None:
        for _ in range(_COMMANDS_A_FRAME):
            if not self.table.tick():
                break
        # A bot is polled once a frame, and would be slow to play if frames were rare.
        if any(is_bot(self.display.cast, side) for side in self.table.match.status.awaited()):
            self.app.stir()
        if self.players.is_stale:
            self.players.rest()
            self.players = LocalPlayers(self.app, self.table, self._spectate)
        self._report()
        self._extension.update(seconds)
        players, on_top = self.players, self.app.top is self
        players.update(seconds, animate=on_top or not self._seat, has_input=on_top)
        status, gamemap = players.status, players.match.setup.map
        if on_top and status.phase is Phase.OVER and (players.is_ready or players.is_covered):
            self._finish()
        late = max(status.scores) * 4 >= gamemap.target_score * 3 and not gamemap.objectives
        self.music = "tension" if late or status.round >= gamemap.round_limit - 1 else "battle"

    def show(self, ui: Ui) -> None:
        if self.players.is_covered:
            clear(ui)
        elif self._ended:
            self.display.draw(ui, self.display.scene(None))
        else:
            show_battle(ui, self.players, self._extension, hints=self._seat is not None)
            self._take_shortcuts(ui)

    def may_quit(self) -> bool:
        if warning := self._leaving():
            ask(self.app, tr("Quit the game?"), warning, tr("Quit"), self.app.quit)
        return not warning

    def close(self) -> None:
        self.players.rest()
        self.table.close()

    def _report(self) -> None:
        """Tells of refusals, and once of each thing that has gone wrong."""
        self.app.ui.refusals += map(tr, self.players.hands.refusals())
        warnings: dict[object, str] = {}
        if why := self.autosaver.trouble:
            warnings[SAVE] = tr("The match goes on, but it is not being saved. {why}", why=why)
        for side, source in self.table.sources.items():
            if isinstance(source, RemoteBotSource) and source.forfeit:
                bot = self.players.match.record.seats[side].control
                warnings[side] = tr("{bot} forfeits: it {why}", bot=bot, why=source.forfeit)
        for key in warnings.keys() - self._warnings.keys():
            self.app.toasts.warn(warnings[key])
        self._warnings = warnings

    def _finish(self) -> None:
        self._ended = True
        self.conclude([(tr("Rewind"), self._rewind)] if self._may_rewind() else [])

    def conclude(self, choices: list[MenuItem]) -> None:
        players, again = self.players, [(tr("Play again"), self._play_again)] if self._seat else []
        players.reveal_all()
        choices = [*self._extension.afterwards(), *choices, *again]
        self.app.push(
            ResultScreen(self.app, players.match, players.humans, choices, self.autosaver)
        )

    def successor(self, match: Match, autosave: Path | None) -> "BattleScreen":
        """The screen on which a match that is rewound or begun again goes on."""
        assert self._seat is not None
        return BattleScreen(self.app, self._seat(match), resumed_from=autosave, seat=self._seat)

    def withdraw(self) -> None:
        """Leaves with no question asked."""
        self.app.go_home()

    def _take_shortcuts(self, ui: Ui) -> None:
        if ui.take(Intent.MENU) or ui.take(Intent.CANCEL):
            self.app.push(MenuScreen(self.app, self.players.match.setup.map, self._menu()))
        elif ui.take(Intent.GUIDE):
            self._open_guide()
        elif ui.take(Intent.SAVE):
            self._save()

    def _menu(self) -> list[MenuItem]:
        """It repeats the buttons that a pad has no shortcut for."""
        players, status = self.players, self.players.status
        items: list[MenuItem] = [(tr("Save"), self._save)]
        if (controller := players.controller) and players.is_ready:
            items += [] if controller.why_no_undo() else [(tr("Undo"), controller.undo)]
            items += [(tr("Hint"), controller.ask_for_hint)] if self._seat else []
        if self._may_rewind():
            items.append((tr("Rewind"), self._rewind))
        items += [
            (tr("Battle log"), self.display.toggle_log),
            (tr("Guide"), self._open_guide),
            (tr("Settings"), lambda: self.app.push(SettingsScreen(self.app))),
            *self._extension.menu(),
        ]
        if playing := [side for side in players.watch.own_sides if status.playing[side]]:
            side = status.side if status.side in playing else playing[0]
            items.append((tr("Resign"), lambda: self._resign(side)))
        return [*items, (tr("Leave"), self.leave)]

    def _open_guide(self) -> None:
        self.app.push(GuideScreen(self.app, self.players.match.setup.catalog))

    def _save(self) -> None:
        try:
            write_save(path := new_path(SAVE), self.players.match)
        except FoglineError as error:
            self.app.toasts.warn(str(error))
        else:
            self.app.toasts.tell(tr("Saved as {file}.", file=path.name))

    def _resign(self, side: Side) -> None:
        text = tr("Your units leave the field, and you cannot come back.")
        hands = self.players.hands
        ask(self.app, tr("Resign?"), text, tr("Resign"), lambda: hands.send(Resign(side)))

    def _leaving(self) -> str:
        """What leaving would cost. Usually nothing, since the autosave holds the match."""
        unsaved = self.autosaver.trouble and tr("This match could not be saved, and will be lost.")
        return "" if self.players.match.is_over else unsaved or self._extension.leaving()

    def leave(self) -> None:
        if warning := self._leaving():
            ask(self.app, tr("Leave the match?"), warning, tr("Leave"), self.withdraw)
        else:
            self.withdraw()

    def _may_rewind(self) -> bool:
        against_bots = bool(self.players.humans) and not self.players.is_hot_seat
        return self.app.settings.rewind and self._seat is not None and against_bots

    def _rewind(self) -> None:
        record = self.players.match.record

        def resume(commands: int) -> None:
            self._start(Match.retold(record, commands), self.autosaver.autosave)

        self.app.push(ReplayScreen(self.app, record, [self.players.watch.team], resume))

    def _play_again(self) -> None:
        record = self.players.match.record
        self._start(Match.begin(record.setup, fresh_seed(), record.seats), None)

    def _start(self, match: Match, autosave: Path | None) -> None:
        self.app.replace(self, self.successor(match, autosave))
