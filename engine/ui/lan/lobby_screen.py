"""The lobby. It owns the room, and stays beneath the battle so that a rematch can return to it."""

from collections.abc import Callable, Hashable

from msgspec.structs import replace
from pygame import Rect

from engine.content.squad import Squad
from engine.errors import FoglineError
from engine.play.lan.interface import Connection, Room
from engine.play.lan.lobby import Board, Lobby
from engine.play.session.interface import Session
from engine.rules.model.status import Phase
from engine.ui.battle.battle_screen import BattleScreen
from engine.ui.i18n.translate import sentence, tr, tr_message
from engine.ui.input.bindings import Intent
from engine.ui.lan.chat import ChatBox, start_typing
from engine.ui.lan.clipboard import copy
from engine.ui.lan.options_panel import show_terms
from engine.ui.lan.overlay import Overlay
from engine.ui.lan.seat_table import ROW_HEIGHT, own_chair, show_chairs
from engine.ui.lan.spectators import SpectatorScreen
from engine.ui.menus.lineup.board_choice import BoardChoice
from engine.ui.menus.lineup.board_panel import BoardPanel, show_board
from engine.ui.shell.app import App, Screen
from engine.ui.squads.saved_squads import saved_squads
from engine.ui.squads.squad_screen import SquadScreen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.dialog import Dialog, ask
from engine.ui.toolkit.page import clear, page
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui


class _RoomBattle(BattleScreen):
    def __init__(
        self, app: App, session: Session, overlay: Overlay, leave: Callable[[], None]
    ) -> None:
        super().__init__(app, session, overlay)
        self._leave = leave

    def withdraw(self) -> None:
        self._leave()


class LobbyScreen(Screen):
    music = "title"
    listens = True

    def __init__(self, app: App, room: Room) -> None:
        super().__init__(app)
        self.room = room
        self._chat = ChatBox(app, room)
        self._panel: BoardPanel | None = None
        self._password = Field(app, "password", limit=64, secret=True)
        self._squads: list[Squad] | None = None
        self._battle: _RoomBattle | None = None
        self._lines_heard = 0
        self._contact = room.state.connection

    def update(self, seconds: float) -> None:
        room = self.room
        # A battle pumps the room itself, through its session.
        if self._battle is None:
            room.pump()
        self._follow(room.take_session(self.app.platform.storage))
        before, self._contact = self._contact, room.state.connection
        if before is not self._contact and self._contact is Connection.NEEDS_PASSWORD:
            self.focus, self._password.text = self._password.key, ""
            start_typing(self.app.ui, self._password)
        if self.app.top is not self:
            self._squads = None
        elif room.state.lines_heard != self._lines_heard:
            self.app.ui.sounds.append("select")
        self._lines_heard = room.state.lines_heard

    def show(self, ui: Ui) -> None:
        state = self.room.state
        if state.lobby and state.board and state.connection is Connection.CONNECTED:
            self._show_lobby(ui, state.lobby, state.board)
        else:
            self._show_doorstep(ui)

    def premises(self) -> set[Hashable]:
        """A guest's cards are put away if the host changes the rules, or the match begins."""
        state = self.room.state
        is_open = state.lobby and not state.lobby.playing
        return {("choosing", state.board.catalog)} if is_open and state.board else set()

    def close(self) -> None:
        self.room.close()

    def _step_out(self) -> None:
        self.app.dismiss(self)

    def _follow(self, begun: Session | None) -> None:
        """A finished battle stays up until its player leaves it, unless the next one begins."""
        is_unfinished = self._battle and self._battle.session.status.phase is not Phase.OVER
        if begun or (is_unfinished and not self.room.has_match):
            self._leave_battle()
        if begun:
            # From a server, the way out leads back to the player's other matches.
            leave = self._step_out if self.room.state.invite else self.app.go_home
            overlay = Overlay(self.app, self.room, begun, self._rematch, self._take_over, leave)
            self._battle = _RoomBattle(self.app, begun, overlay, leave)
            self.app.push(self._battle)

    def _leave_battle(self) -> None:
        if self._battle:
            self.app.dismiss(self._battle)
        self._battle = None

    def _rematch(self) -> None:
        self.room.rematch()
        self._leave_battle()

    def _take_over(self) -> None:
        try:
            room = self.room.take_over()
        except FoglineError as error:
            self.app.replace(self, Dialog(self.app, tr("That did not work"), sentence(error)))
        else:
            self.app.replace(self, LobbyScreen(self.app, room))

    def _show_doorstep(self, ui: Ui) -> None:
        """While there is no lobby to show: calling, asked for a password, or turned away."""
        clear(ui)
        state = self.room.state
        titles = {
            Connection.NEEDS_PASSWORD: tr("Password"),
            Connection.ENDED: tr("Disconnected") if state.lobby else tr("Could not join"),
            Connection.RECONNECTING: tr("Reconnecting"),
        }
        inside = ui.panel(ui.centred(600, 250), titles.get(state.connection, tr("Connecting")))
        is_calling = state.connection in (Connection.CALLING, Connection.CONNECTED)
        words = tr("Calling.") if is_calling else sentence(state.trouble)
        ui.paragraph(inside.move_to(height=100), words)
        first, last = columns(inside.move_to(height=44, bottom=inside.bottom), 2, 12)
        if state.connection is Connection.NEEDS_PASSWORD:
            entry = inside.move(0, 48).move_to(height=44)
            entered = self._password.show(ui, entry, placeholder=tr("Type the password"))
            if ui.button(last, tr("Join"), primary=bool(self._password.text)) or entered:
                self.room.call_again(self._password.text)
            last = first
        if ui.button(last, tr("Back"), primary=last is not first) or ui.backed_out():
            self.app.dismiss(self)

    def _show_lobby(self, ui: Ui, lobby: Lobby, board: Board) -> None:
        body, foot = page(ui, lobby.title)
        left, right = body.move_to(width=800), body.move_to(width=388, right=body.right)
        controls = None if lobby.playing else self.room.controls
        if self._squads is None:
            self._squads = list(saved_squads(board.catalog)[0].values())
        seats = left.move_to(height=52 + ROW_HEIGHT * len(lobby.chairs))
        show_chairs(self.app, ui.panel(seats), self.room, self._squads)
        terms = left.move_to(y=seats.bottom + 12, height=124)
        show_terms(ui, ui.panel(terms), lobby, self.room)
        talk = ui.panel(left.move_to(height=left.bottom - terms.bottom - 12, bottom=left.bottom))
        self._show_company(ui, talk.move_to(height=26), lobby)
        chat = talk.move_to(height=talk.height - 38, bottom=talk.bottom)
        self._chat.show(ui, chat, tr("Say something"))
        if controls:
            self._panel = self._panel or BoardPanel(
                self.app, BoardChoice.behind(board), controls.set_board
            )
            self._panel.show(ui, right)
        else:
            show_board(ui, right, board)
        self._show_foot(ui, foot, lobby, board)

    def _show_company(self, ui: Ui, line: Rect, lobby: Lobby) -> None:
        addresses, controls = self.room.addresses, self.room.controls
        ui.fill(Rect(line.x, line.bottom + 6, line.width, 2), theme.RAISED)
        watching = line.move_to(width=230, right=line.right)
        if invite := self.room.state.invite:
            watching.right -= 130
            where = line.move_to(width=line.width - (370 if lobby.spectators else 130))
            ui.text(where, tr("Invitation: {invite}", invite=invite), 14, theme.GOLD_LIT)
            if ui.button(line.inflate(0, 6).move_to(width=120, right=line.right), tr("Copy")):
                copy(self.app, invite, tr("The invitation is copied."))
        elif addresses:
            where = line.move_to(width=line.width - 240 if lobby.spectators else line.width)
            words = tr("Your address: {addresses}", addresses="   ".join(addresses))
            ui.text(where, words, 14, theme.GOLD_LIT)
            ui.spot(where, "addresses", focusable=False, tip="\n".join(addresses))
        else:
            ui.text(line, tr("Chat"), 14, theme.DIM, bold=True)
        if not lobby.spectators:
            return
        words = tr("Watching: {names}", names=", ".join(lobby.spectators))
        if not controls:
            ui.text(watching, words, 14, theme.DIM, "right")
        elif ui.button(watching.inflate(0, 6), words, key="spectators"):
            self.app.push(SpectatorScreen(self.app, self.room, controls))

    def _show_foot(self, ui: Ui, foot: Rect, lobby: Lobby, board: Board) -> None:
        room, chair = self.room, own_chair(self.room)
        if ui.button(foot.move_to(width=160), tr("Leave")) or ui.backed_out():
            self._leave(lobby)
        if ui.button(foot.move(170, 0).move_to(width=170), tr("Edit squads")):
            camp = board.map.camps[0]
            self.app.push(
                SquadScreen(self.app, board.catalog, *([camp.budget] if camp.zone else []))
            )
        main, status = foot.move_to(width=260, right=foot.right), tr_message(lobby.obstacle)
        if lobby.playing:
            status = tr("Waiting for the players to come back to the lobby.")
            if lobby.terms.sealed and self._battle is None and not room.has_match:
                status = tr("No team shares its view. You will be shown the match when it ends.")
        elif room.controls:
            if ui.button(main, tr("Start"), primary=True, intent=Intent.END_TURN, why_not=status):
                room.controls.start()
        else:
            status = status or tr("Waiting for the host to start.")
            if room.state.invite and chair and chair.ready and not lobby.terms.is_live:
                status = tr(
                    "You can leave. Your seat is kept, and the match begins when all are ready."
                )
            label = tr("Not ready") if chair and chair.ready else tr("Ready")
            if chair and ui.button(
                main, label, key="ready", primary=not chair.ready, intent=Intent.END_TURN
            ):
                room.choose(replace(chair, ready=not chair.ready))
        words = Rect(foot.x + 356, foot.y, main.x - foot.x - 372, foot.height)
        ui.text(words, status, colour=theme.DIM, align="right")

    def _leave(self, lobby: Lobby) -> None:
        others = sum(bool(chair.name) for chair in lobby.chairs) - len(self.room.state.sides)
        if self.room.controls and others:
            warning = tr("Everyone who has joined will be sent away.")
            ask(
                self.app,
                tr("Close the game?"),
                warning,
                tr("Close"),
                lambda: self.app.dismiss(self),
            )
        else:
            self.app.dismiss(self)
