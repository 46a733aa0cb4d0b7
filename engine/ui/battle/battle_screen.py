"""The battle screen: it keeps its session running, and offers what can be done with the match."""

from collections.abc import Hashable

from pygame import Rect

from engine.errors import FoglineError
from engine.play.record import Record
from engine.play.session.interface import Session, Solo
from engine.rules.model.commands import Resign
from engine.rules.model.status import Phase, Status
from engine.rules.model.unit import Side
from engine.ui.battle.extension import Extension, MenuItem
from engine.ui.battle.hud.framing import frame_squad
from engine.ui.battle.hud.layout import battle_scene, show_battle
from engine.ui.battle.hud.names import is_bot, side_name
from engine.ui.battle.local_players import LocalPlayers
from engine.ui.battle.pause_menu import MenuScreen
from engine.ui.battle.recap_screen import RecapScreen
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.battle.tips_screen import TipsScreen
from engine.ui.history.noting import note_result
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.input.bindings import Intent
from engine.ui.menus.guide import GuideScreen
from engine.ui.menus.settings_screen import SettingsScreen
from engine.ui.results.replay_screen import ReplayScreen
from engine.ui.results.result_screen import ResultScreen
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.focus import Spot
from engine.ui.toolkit.page import clear
from engine.ui.toolkit.widgets import Ui

_COMMANDS_A_FRAME = 2


class BattleScreen(Screen):
    is_still = True
    is_for_keeps = False
    """If so, it cannot be rewound, nor copied to a save from which to try again."""

    def __init__(self, app: App, session: Session, extension: Extension | None = None) -> None:
        super().__init__(app)
        self.session = session
        self.players = LocalPlayers(app, session)
        self._extension = extension or Extension()
        self._warnings: dict[Side | None, str] = {}
        self._ended = False
        self._spots: list[Spot] = []
        self._turn: object = None
        self.hour = self.display.cast.hour

    @property
    def display(self) -> TeamDisplay:
        return self.players.watch.display

    def update(self, seconds: float) -> None:
        for _ in range(_COMMANDS_A_FRAME):
            if not self.session.pump():
                break
        # A bot is polled once a frame, and would be slow to play if frames were rare.
        if any(is_bot(self.display.cast, side) for side in self.session.status.awaited()):
            self.app.stir()
        if self.players.is_stale:
            self.players.rest()
            self.players = LocalPlayers(self.app, self.session)
        self._report()
        self._extension.update(seconds)
        players, on_top = self.players, self.app.top is self
        players.update(seconds, animate=on_top or not self.session.solo, has_input=on_top)
        if on_top and players.is_ready and self._extension.leads_squad:
            self._lead()
        status, gamemap = players.status, self.session.setup.map
        self._call_player(status)
        is_shown = status.phase is Phase.OVER and (players.is_ready or players.is_covered)
        if on_top and is_shown and (record := self.session.record):
            self._ended = True
            self.conclude(record, self._rewinding())
        late = max(status.scores) * 4 >= gamemap.target_score * 3 and not gamemap.objectives
        self.music = "tension" if late or status.round >= gamemap.round_limit - 1 else "battle"

    def show(self, ui: Ui) -> None:
        if self.players.is_covered:
            self._show_cover(ui)
        elif self._ended:
            self.display.draw(ui, self.display.scene(None))
        else:
            show_battle(ui, self.players, self._extension)
            self._spots = ui.spots
            self._take_shortcuts(ui)

    def touch_up(self) -> list[Rect]:
        if self.players.is_covered or self._ended:
            return []
        return self.display.board.touch_up(battle_scene(self.app.ui, self.players, self._extension))

    def premises(self) -> set[Hashable]:
        return self.players.premises() | self._extension.premises()

    def may_quit(self) -> bool:
        if warning := self._leaving():
            ask(self.app, tr("Quit the game?"), warning, tr("Quit"), self.app.quit)
        return not warning

    def close(self) -> None:
        self.players.rest()
        self.session.close()

    def _lead(self) -> None:
        """Offers the next unit. With it, and as a deployment or a turn begins, shows the squad."""
        players, display, has_offered = self.players, self.display, False
        if controller := players.controller:
            side, has_offered = controller.orders.side, controller.offer()
            squad = [unit for unit in display.view.soldiers() if unit.side == side]
        elif placement := players.placement:
            side, squad = placement.side, placement.units()
        else:
            return
        turn = side, players.status.phase, players.status.round
        if has_offered or turn not in display.offered:
            display.offered.add(turn)
            frame_squad(self.app.ui, display, squad)

    def _call_player(self, status: Status) -> None:
        """As a turn comes to a window that nobody is looking at."""
        awaited = [side for side in status.awaited() if side in self.session.humans]
        before, self._turn = self._turn, (status.phase, status.round, awaited)
        if awaited and self._turn != before and not self.app.inputs.has_focus:
            self.app.ui.sounds.append("chime")
            self.app.game_window.flash()

    def _report(self) -> None:
        """Tells of refusals, and once of each thing that has gone wrong."""
        self.app.ui.refusals += (tr_message(error) for error in self.session.refusals())
        warnings: dict[Side | None, str] = {}
        if why := self.session.saves.trouble:
            warnings[None] = tr(
                "The match goes on, but it is not being saved. {why}", why=tr_message(why)
            )
        for side, why in self.session.forfeits.items():
            bot = self.session.seats[side].control
            warnings[side] = tr("{bot} forfeits: it {why}", bot=bot, why=tr_message(why))
        for key in warnings.keys() - self._warnings.keys():
            self.app.toasts.warn(warnings[key])
        self._warnings = warnings

    def conclude(self, record: Record, choices: list[MenuItem]) -> None:
        """Shows the result."""
        note_result(self.app, self.session, record)
        self.players.reveal_all()
        choices = [*self._extension.afterwards(), *choices]
        if solo := self.session.solo:
            choices.append((tr("Play again"), lambda: self.go_on_with(solo.play_again())))
        self.app.push(ResultScreen(self.app, self.session, record, choices))

    def go_on_with(self, session: Session) -> None:
        """Gives way to a screen of the same kind, for a match that is rewound or begun again."""
        self.app.replace(self, BattleScreen(self.app, session))

    def withdraw(self) -> None:
        """Leaves with no question asked."""
        self.app.go_home()

    def _show_cover(self, ui: Ui) -> None:
        """In hot-seat, while nobody is known to be at the keyboard."""
        clear(ui)
        if awaited := [side_name(self.display.cast, s) for s in self.session.status.awaited()]:
            ui.text(ui.area, tr("Waiting for {side}", side=", ".join(awaited)), align="centre")
        self._take_shortcuts(ui)

    def _take_shortcuts(self, ui: Ui) -> None:
        if ui.take(Intent.MENU) or ui.take(Intent.CANCEL):
            self.app.push(MenuScreen(self.app, self.session.setup.map, self.menu()))
        elif ui.take(Intent.GUIDE):
            self.open_guide()
        elif not self.is_for_keeps and ui.take(Intent.SAVE):
            self._save()
        elif ui.take(Intent.EXPLAIN):
            self._explain()
        elif self._has_recap and ui.take(Intent.RECAP):
            self._watch_again()

    @property
    def _has_recap(self) -> bool:
        return bool(self.players.controller and self.players.is_ready and self.display.recap.start)

    def _watch_again(self) -> None:
        self.app.push(RecapScreen(self.app, self.display))

    def _explain(self) -> None:
        if not self.players.is_covered:
            self.app.push(TipsScreen(self.app, lambda: self._spots))

    def menu(self) -> list[MenuItem]:
        """It repeats the buttons that a pad has no shortcut for."""
        players = self.players
        can_save = self.session.saves.can_save and not self.is_for_keeps
        items: list[MenuItem] = [(tr("Save"), self._save)] if can_save else []
        if (controller := players.controller) and players.is_ready:
            items += controller.side_orders.menu()
            items += [] if controller.why_no_undo() else [(tr("Undo"), controller.undo)]
            if self.session.solo and self._extension.gives_hints:
                items.append((tr("Hint"), controller.adviser.ask))
        items += [
            *[(tr("Watch again"), self._watch_again)] * self._has_recap,
            (tr("Explain the panels"), self._explain),
            *self._rewinding(),
            (tr("Battle log"), self.display.toggle_log),
            (tr("Guide"), self.open_guide),
            (tr("Settings"), lambda: self.app.push(SettingsScreen(self.app))),
            *self._extension.menu(),
        ]
        if (side := players.acting_side) is not None:
            items.append((tr("Resign"), lambda: self._resign(side)))
        return [*items, (tr("Leave"), self.leave)]

    def open_guide(self) -> None:
        self.app.push(GuideScreen(self.app, self.session.setup.catalog))

    def _save(self) -> None:
        try:
            path = self.session.saves.save()
        except FoglineError as error:
            self.app.toasts.warn(tr_message(error))
        else:
            self.app.toasts.tell(tr("Saved as {file}.", file=path.name))

    def resigning(self) -> str:
        """What it would cost."""
        return tr("Your units leave the field, and you cannot come back.")

    def _resign(self, side: Side) -> None:
        text, title = self.resigning(), tr("Resign the match?")
        if len(self.session.humans) > 1:
            title = tr("Resign for {side}?", side=side_name(self.display.cast, side))
        ask(self.app, title, text, tr("Resign"), lambda: self.session.send(Resign(side)))

    def _leaving(self) -> str:
        """What leaving would cost. Usually nothing, since the autosave holds the match."""
        if self.session.status.phase is Phase.OVER:
            return ""
        if self.session.saves.trouble:
            return tr("This match could not be saved, and will be lost.")
        return self._extension.leaving()

    def leave(self) -> None:
        if warning := self._leaving():
            ask(self.app, tr("Leave the match?"), warning, tr("Leave"), self.withdraw)
        else:
            self.withdraw()

    def _rewinding(self) -> list[MenuItem]:
        """The entry for it, where it is allowed."""
        solo = self.session.solo
        against_bots = bool(self.session.humans) and not self.players.is_hot_seat
        if solo and against_bots and self.app.settings.rewind and not self.is_for_keeps:
            return [(tr("Rewind"), lambda: self._rewind(solo))]
        return []

    def _rewind(self, solo: Solo) -> None:
        def resume(commands: int) -> None:
            self.go_on_with(solo.rewind(commands))

        self.app.push(ReplayScreen(self.app, solo.history, self.session.teams, resume))
