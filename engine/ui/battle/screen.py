"""The battle screen. It holds the table, but draws only what one team's outlook knows."""

from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from engine.errors import FoglineError
from engine.play.bot_process import RemoteBotSource
from engine.play.files import SAVE, write_save
from engine.play.lineup import fresh_seed
from engine.play.match import Match
from engine.play.shelf import Keeper, new_path
from engine.play.table import Table
from engine.render.scene import Scene
from engine.rules.commands import Resign
from engine.rules.refusal import RefusedError
from engine.rules.status import Phase
from engine.rules.unit import Side, Team, Unit
from engine.ui.app import App, Screen
from engine.ui.battle.commander import Commander
from engine.ui.battle.extra import Extra, MenuItem
from engine.ui.battle.muster import Muster
from engine.ui.battle.outlook import Outlook
from engine.ui.battle.panels import show_panels
from engine.ui.battle.seats import Hands, Watch
from engine.ui.battle.toolbar import show_muster_bar, show_orders_bar, show_waiting_bar
from engine.ui.bindings import Intent
from engine.ui.screens.dialog import ask
from engine.ui.screens.guide import GuideScreen
from engine.ui.screens.handover import HandoverScreen
from engine.ui.screens.menu import MenuScreen
from engine.ui.screens.replay import ReplayScreen
from engine.ui.screens.result import ResultScreen
from engine.ui.screens.settings import SettingsScreen
from engine.ui.widgets import Ui
from engine.ui.words import tr

_COMMANDS_A_FRAME = 2


class BattleScreen(Screen):
    """`seat` puts players in the seats of a match. With it, this can rewind and play again."""

    def __init__(
        self,
        app: App,
        table: Table,
        *,
        extra: Extra | None = None,
        spectate: Team | None = None,
        resumed_from: Path | None = None,
        seat: Callable[[Match], Table] | None = None,
    ) -> None:
        super().__init__(app)
        self.table = table
        self.keeper = Keeper(resumed_from)
        self.commander: Commander | None = None
        self.muster: Muster | None = None
        self._extra = extra or Extra()
        self._spectate = spectate
        self._seat = seat
        self._told_trouble: str | None = None
        self._forfeits: set[Side] = set()
        self._ended = False
        table.after_command.append(self.keeper)
        self._take_seats()

    @property
    def outlook(self) -> Outlook:
        return self.watch.outlook

    @property
    def is_ready(self) -> bool:
        """The board shows the match as it is, and no command of ours is under way."""
        return not self._covered and self.watch.is_current and not self.hands.are_busy

    def update(self, seconds: float) -> None:
        for _ in range(_COMMANDS_A_FRAME):
            if not self.table.tick():
                break
        if self.table.match is not self._match or self._humans() != list(self.hands.inboxes):
            self._take_seats()
        self._report()
        self._extra.update(seconds)
        if not self._covered:
            self.watch.pull(seconds)
            if self.app.top is self or not self._seat:
                self.outlook.update(seconds, has_input=self.app.top is self)
        if self.app.top is self and (self.is_ready or self._covered):
            self._give_turn()
        if self.commander and self.is_ready:
            self.commander.collect_hint()
        elif self.commander:
            self.commander.orders.reset()
            self.commander.drop_hint()
        status, gamemap = self.outlook.view.status, self._match.setup.map
        late = max(status.scores) * 4 >= gamemap.target_score * 3
        self.music = "tension" if late or status.round >= gamemap.round_limit - 1 else "battle"

    def show(self, ui: Ui) -> None:
        outlook = self.outlook
        commander = self.commander if self.is_ready else None
        scene = self._scene(commander)
        outlook.draw(ui, scene)
        if self._ended:
            return
        show_panels(ui, outlook, self._pointed_unit() or (commander.unit if commander else None))
        outlook.board.show_minimap(ui, scene)
        self._extra.show(ui, outlook)
        try:
            if commander:
                commander.show(ui)
                show_orders_bar(ui, outlook, commander, hints=self._seat is not None)
                commander.steer(ui)
            elif self.muster and self.is_ready:
                show_muster_bar(ui, outlook, self.muster, self.hands.send)
            else:
                show_waiting_bar(ui, outlook)
        except RefusedError as error:
            ui.refusals.append(tr(str(error)))
        self._show_menu_button(ui)

    def may_quit(self) -> bool:
        if warning := self._leaving():
            ask(self.app, tr("Quit the game?"), warning, tr("Quit"), self.app.quit)
        return not warning

    def close(self) -> None:
        self.table.close()
        if self.commander:
            self.commander.drop_hint()

    def save(self) -> None:
        try:
            write_save(path := new_path(SAVE), self._match)
        except FoglineError as error:
            self.app.toasts.warn(str(error))
        else:
            self.app.toasts.tell(tr("Saved as {file}.", file=path.name))

    def _humans(self) -> list[Side]:
        return list(Hands(self.table).inboxes)

    def _take_seats(self) -> None:
        self._match = self.table.match
        self.hands = Hands(self.table)
        teams, humans = self._match.setup.teams, self._humans()
        watched: list[Team | None] = [teams[side] for side in humans] or [self._spectate]
        self._watches = {
            team: Watch(self.app, self.table, team, [s for s in humans if teams[s] == team])
            for team in dict.fromkeys(watched)
        }
        self.watch = next(iter(self._watches.values()))
        self.commander = self.muster = None
        # Nobody is known to be at the keyboard of a hot-seat match until they say so.
        self._covered = len(self._watches) > 1

    def _report(self) -> None:
        self.app.ui.refusals += map(tr, self.hands.refusals())
        trouble = self.keeper.trouble
        if trouble and not self._told_trouble:
            self.app.toasts.warn(
                tr("The match goes on, but it is not being saved. {why}", why=trouble)
            )
        self._told_trouble = trouble
        for side, source in self.table.sources.items():
            if (
                isinstance(source, RemoteBotSource)
                and source.forfeit
                and side not in self._forfeits
            ):
                self._forfeits.add(side)
                name = self._match.record.seats[side].control
                self.app.toasts.warn(tr("{bot} forfeits: it {why}", bot=name, why=source.forfeit))

    def _give_turn(self) -> None:
        """Hands the controls to the human that the match is waiting for, if there is one."""
        status = self._match.status if self._covered else self.outlook.view.status
        if status.phase is Phase.OVER:
            self._finish()
            return
        awaited = [side for side in status.awaited() if side in self.hands.inboxes]
        side = min(awaited, key=lambda side: side not in self.watch.own_sides, default=None)
        if side is None:
            self.commander = self.muster = None
        elif self._covered or side not in self.watch.own_sides:
            self._hand_over(side)
        elif status.phase is Phase.DEPLOY:
            if self.muster is None or self.muster.side != side:
                self.muster = Muster(self.outlook.view, side, self._match.squad(side))
                self.outlook.board.point_at(self.muster.units()[0].pos)
        elif self.commander is None or self.commander.orders.side != side:
            self.muster, self.commander = (
                None,
                Commander(self.app, self.outlook, side, self.hands.send),
            )
            own = [unit for unit in self.outlook.view.units.values() if unit.side == side]
            self.outlook.board.point_at(own[0].pos)
        elif self.commander.orders.resume():
            self.app.toasts.tell(tr("The move uncovered an enemy. Choose your action again."))

    def _hand_over(self, side: Side) -> None:
        def arrive() -> None:
            self.watch, self._covered = self._watches[self._match.setup.teams[side]], False

        self.commander = self.muster = None
        self._covered = True
        self.app.push(HandoverScreen(self.app, self.outlook.cast, side, arrive))

    def _finish(self) -> None:
        self._ended, self._covered, self.commander = True, False, None
        self.outlook.restart(self._match.view(None))
        choices = self._extra.afterwards()
        if self._may_rewind():
            choices.append((tr("Rewind"), self._rewind))
        if self._seat:
            choices.append((tr("Play again"), lambda: self._start(self._rematch(), None)))
        self.app.push(ResultScreen(self.app, self._match, self._humans(), choices, self.keeper))

    def _scene(self, commander: Commander | None) -> Scene:
        outlook = self.outlook
        if self._covered:
            return Scene(outlook.view.land, lit=0)
        scene = outlook.scene(None if commander and commander.unit else outlook.board.cursor)
        if commander:
            commander.decorate(scene)
        if self.muster and not outlook.view.status.fielded[self.muster.side]:
            self.muster.decorate(scene, outlook.cast)
        self._extra.decorate(scene)
        return scene

    def _pointed_unit(self) -> Unit | None:
        units = [*self.outlook.view.units.values(), *(self.muster.units() if self.muster else ())]
        return next((unit for unit in units if unit.pos == self.outlook.board.cursor), None)

    def _show_menu_button(self, ui: Ui) -> None:
        box = Rect(ui.area.right - 53, ui.area.bottom - 108, 41, 40)
        opened = ui.button(box, icon="menu", intent=Intent.MENU, tip=tr("Menu"), focusable=False)
        if opened or ui.take(Intent.CANCEL):
            self.app.push(MenuScreen(self.app, self._match.setup.map, self._menu()))
        elif ui.take(Intent.GUIDE):
            self.app.push(GuideScreen(self.app, self._match.setup.catalog))
        elif ui.take(Intent.SAVE):
            self.save()
        self.outlook.log_open ^= ui.take(Intent.LOG)

    def _menu(self) -> list[MenuItem]:
        app, outlook, commander = self.app, self.outlook, self.commander
        items: list[MenuItem] = [(tr("Save"), self.save)]
        if commander and self.is_ready and not commander.why_no_undo():
            items.append((tr("Undo"), commander.undo))
        if commander and self.is_ready and self._seat:
            items.append((tr("Hint"), commander.ask_for_hint))
        if self._may_rewind():
            items.append((tr("Rewind"), self._rewind))
        items += [
            (tr("Battle log"), lambda: setattr(outlook, "log_open", not outlook.log_open)),
            (tr("Guide"), lambda: app.push(GuideScreen(app, self._match.setup.catalog))),
            (tr("Settings"), lambda: app.push(SettingsScreen(app))),
            *self._extra.menu(),
        ]
        playing = [side for side in self.watch.own_sides if outlook.view.status.playing[side]]
        if playing:
            side = outlook.view.status.side if outlook.view.status.side in playing else playing[0]
            items.append((tr("Resign"), lambda: self._resign(side)))
        return [*items, (tr("Leave"), self._leave)]

    def _resign(self, side: Side) -> None:
        text = tr("Your units leave the field, and you cannot come back.")
        ask(self.app, tr("Resign?"), text, tr("Resign"), lambda: self.hands.send(Resign(side)))

    def _leaving(self) -> str:
        unsaved = self.keeper.trouble and tr("This match could not be saved, and will be lost.")
        return "" if self._match.is_over else unsaved or self._extra.leaving()

    def _leave(self) -> None:
        if warning := self._leaving():
            ask(self.app, tr("Leave the match?"), warning, tr("Leave"), self.app.go_home)
        else:
            self.app.go_home()

    def _may_rewind(self) -> bool:
        alone = len(self._watches) == 1 and bool(self.hands.inboxes)
        return self.app.settings.rewind and self._seat is not None and alone

    def _rewind(self) -> None:
        def resume(commands: int) -> None:
            self._start(Match.retold(self._match.record, commands), self.keeper.autosave)

        self.app.push(ReplayScreen(self.app, self._match.record, [self.watch.team], resume))

    def _rematch(self) -> Match:
        return Match.begin(self._match.setup, fresh_seed(), self._match.record.seats)

    def _start(self, match: Match, autosave: Path | None) -> None:
        assert self._seat is not None
        battle = BattleScreen(self.app, self._seat(match), resumed_from=autosave, seat=self._seat)
        self.app.replace(self, battle)
