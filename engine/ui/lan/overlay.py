"""What a LAN match adds to the battle screen."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import Rect

from engine.grid.position import Pos
from engine.play.lan.chat_lines import News
from engine.play.lan.interface import Connection, Room
from engine.play.lan.lobby import Presence
from engine.play.session.interface import Session
from engine.render.scene import Scene
from engine.rules.model.unit import Side
from engine.ui.battle.extension import Extension, MenuItem
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.board_view import SIDEBAR
from engine.ui.i18n.translate import sentence, tr
from engine.ui.input.bindings import Intent
from engine.ui.lan.chat import ChatBox, ChatScreen, draw_rows, wrap_lines
from engine.ui.lan.phrases import line_text
from engine.ui.lan.pings import Pings
from engine.ui.lan.player_list import show_player_list
from engine.ui.lan.seat_table import own_chair
from engine.ui.lan.spectators import SpectatorScreen
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, line_height
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.widgets import Ui

_PING_GAP_SECONDS = 0.25
_LINE_SECONDS = 12.0


class Overlay(Extension):
    def __init__(
        self,
        app: App,
        room: Room,
        session: Session,
        rematch: Callable[[], None],
        take_over: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._app = app
        self._room = room
        self._session = session
        self._teams = session.setup.teams
        self._rematch = rematch
        self._take_over = take_over
        self._leave = leave
        self._chat = ChatBox(app, room)
        self._now = 0.0
        self._lines_heard = room.state.lines_heard
        # On a server, the last things said may have been waiting for this player.
        said = [(line, 0.0) for line in room.state.lines if line.news is News.SAID]
        self._recent = deque(said[-3:] if room.state.invite else (), maxlen=8)
        self._pings = Pings()
        self._next_ping = 0.0
        self._is_aiming = False
        self._is_lobby_open = False
        self._display: TeamDisplay | None = None

    def update(self, seconds: float) -> None:
        state, sounds = self._room.state, self._app.ui.sounds
        self._now += seconds
        for line in state.lines_after(self._lines_heard):
            self._recent.append((line, self._now))
            sounds.append("select")
            if self._session.record and line.news in (News.SAID, News.NOTE):
                self._app.toasts.tell(line_text(line))
        self._lines_heard = state.lines_heard
        while state.pings:
            self._pings.add(*state.pings.popleft(), self._now)
            sounds.append("spot")
        if self._pings.any_showing(self._now):
            self._app.stir()
        if not self._room.has_match and not self._is_lobby_open:
            self._is_lobby_open = True
            self._app.toasts.tell(tr("The lobby is open for a rematch."))

    def decorate(self, scene: Scene) -> None:
        if self._display:
            self._pings.decorate(scene, self._display, self._now)

    def show(self, ui: Ui, display: TeamDisplay) -> None:
        self._display, state = display, self._room.state
        column = Rect(ui.area.right - SIDEBAR - 12, 254, SIDEBAR, 0)
        if not self._room.has_match:
            return
        self._pings.draw(ui, display, self._now, self._app.settings.reduced_motion)
        if state.lobby and not display.board.large_map:
            column = show_player_list(ui, column, state, state.lobby, display)
            self._show_buttons(ui, Rect(column.x, column.bottom + 4, column.width, 36))
        self._show_recent(ui, column.bottom + 46)
        # A sealed match that is over may still lack its record, or turn out to have been false.
        if self._session.record is None:
            self._show_banner(ui)
        self._read_input(ui, display.board.cursor)

    def premises(self) -> set[Hashable]:
        return {label for label, _ in self._remedies()}

    def menu(self) -> list[MenuItem]:
        room, lobby = self._room, self._room.state.lobby
        items: list[MenuItem] = [(tr("Chat"), self._open_chat)]
        cursor = self._display.board.cursor if self._display else None
        if cursor is not None and room.state.sides:
            items.append((tr("Ping this tile"), partial(self._ping, cursor)))
        if lobby and lobby.terms.sealed and lobby.terms.spectators and (chair := own_chair(room)):
            label = tr("Stop sharing my view") if chair.shares else tr("Share my view")
            items.append((label, partial(room.share, not chair.shares)))
        if (controls := room.controls) and lobby and lobby.spectators:
            items.append(
                (
                    tr("Spectators"),
                    lambda: self._app.push(SpectatorScreen(self._app, room, controls)),
                )
            )
        return [*items, *self._remedies()]

    def afterwards(self) -> list[MenuItem]:
        state = self._room.state
        items: list[MenuItem] = [(tr("My matches"), self._leave)] if state.invite else []
        if state.connection is Connection.ENDED or (state.invite and not state.sides):
            return items
        return [*items, (tr("Rematch") if state.sides else tr("Lobby"), self._rematch)]

    def leaving(self) -> str:
        if (state := self._room.state).invite:
            is_timed = state.sides and state.lobby and state.lobby.terms.is_live
            return tr("Your seat is kept, but your clock goes on running.") if is_timed else ""
        if self._room.controls and (lobby := self._room.state.lobby) and lobby.terms.sealed:
            return tr("You are the host. The match is sealed, so it stops until you host it again.")
        if self._room.controls:
            return tr("You are the host. The match stops until one of its players hosts it again.")
        if self._room.state.sides and self._room.state.connection is Connection.CONNECTED:
            return tr(
                "Your seat is kept, and you can rejoin. The host may give it to a bot meanwhile."
            )
        return ""

    def _show_buttons(self, ui: Ui, strip: Rect) -> None:
        chat, ping = columns(strip, 2, 4) if self._room.state.sides else (strip, None)
        if ui.button(
            chat, tr("Chat"), intent=Intent.CHAT, tip=tr("Talk to the others"), focusable=False
        ):
            self._open_chat()
        if ping:
            tip = tr(
                "Point a tile out to your team  [{key} or middle click]",
                key=ui.inputs.keys.caption(Intent.PING),
            )
            self._is_aiming ^= ui.button(
                ping, tr("Ping"), on=self._is_aiming, tip=tip, focusable=False
            )

    def _show_recent(self, ui: Ui, top: int) -> None:
        lines = [line for line, since in self._recent if self._now - since < _LINE_SECONDS]
        if not lines or not ui.drawing:
            return
        height, bottom = line_height(14), ui.area.bottom - 118
        most = min(max((bottom - top - 14) // height, 2), 8)
        wrapped = wrap_lines(ui, lines, 296 - 20, 14, most)
        box = Rect(ui.area.right - 308, 0, 296, 14 + height * len(wrapped)).move_to(bottom=bottom)
        ui.plate(box, theme.INK, theme.RAISED, 215, bevel=False)
        draw_rows(ui, box.inflate(-20, -14), wrapped, 14)

    def _show_banner(self, ui: Ui) -> None:
        state, away = self._room.state, self._absentees()
        if state.connection is Connection.ENDED:
            heading, words = tr("Disconnected"), sentence(state.trouble)
        elif state.connection is not Connection.CONNECTED:
            heading, words = tr("Reconnecting"), sentence(state.trouble)
        elif away:
            heading = tr("Waiting for {side}", side=", ".join(away.values()))
            words = tr("The match goes on when they are back.")
            if state.invite:
                words = tr("They are away. You can leave too; the match is kept.")
            elif addresses := self._room.addresses:
                words = tr("They can rejoin at {address}.", address=", ".join(addresses))
        else:
            return
        remedies = self._remedies()
        width = 600 - 210 * len(remedies)
        extra = (len(ui.lines(words, width, theme.SMALL)) - 1) * line_height(theme.SMALL)
        box = Rect(0, 96, 640, 72 + max(extra, 0)).move_to(centerx=ui.area.centerx + 46)
        inside = ui.panel(box, edge=theme.CAUTION).inflate(0, 12)
        text = inside.move_to(width=width, height=26)
        ui.text(text, heading, 18, theme.CAUTION, bold=True)
        ui.paragraph(text.move(0, 29).move_to(height=20 + extra), words, theme.SMALL, theme.DIM)
        for label, act in remedies:
            spot = inside.move_to(width=200, height=42, midright=inside.midright)
            if ui.button(spot, label, focusable=False):
                act()

    def _absentees(self) -> dict[Side, str]:
        """Those away whom the match is waiting for."""
        lobby = self._room.state.lobby
        if lobby is None or not self._room.has_match:
            return {}
        awaited = {side: lobby.chairs[side] for side in self._session.status.awaited()}
        if self._room.state.invite and (
            lobby.terms.is_live or awaited.keys() & self._room.state.sides
        ):
            return {}  # The clock will see to them, or this player has yet to deploy as well.
        return {side: c.name for side, c in awaited.items() if c.presence is Presence.AWAY}

    def _remedies(self) -> list[MenuItem]:
        """What this player can do about a stalled match: one thing at a time, or nothing."""
        room = self._room
        if room.controls and (away := self._absentees()):
            side, name = min(away.items())
            return [(tr("Bot for {name}", name=name), partial(room.controls.hand_to_bot, side))]
        if room.state.invite and self._absentees() and not self.leaving():
            return [(tr("Leave for now"), self._leave)]
        if room.may_take_over:
            return [(tr("Host it here"), self._ask_to_host)]
        return []

    def _ask_to_host(self) -> None:
        advice = tr(
            "Do this only if the host is gone, and only one of you. The others will find you."
        )
        ask(self._app, tr("Host the match here?"), advice, tr("Host it here"), self._take_over)

    def _read_input(self, ui: Ui, cursor: Pos | None) -> None:
        done = ui.input
        button = pygame.BUTTON_LEFT if self._is_aiming else pygame.BUTTON_MIDDLE
        is_click = done.release == button and not done.dragged
        if ui.take(Intent.CHAT):
            self._open_chat()
        elif cursor is not None and (ui.take(Intent.PING) or is_click):
            done.release, self._is_aiming = 0, False
            self._ping(cursor)
        elif self._is_aiming and ui.backed_out():
            self._is_aiming = False

    def _ping(self, pos: Pos) -> None:
        team = self._display.view.team if self._display else None
        on_screen = [side for side in self._room.state.sides if self._teams[side] == team]
        # A key that is held down must not run into the host's limit on messages.
        if on_screen and self._now >= self._next_ping:
            self._next_ping = self._now + _PING_GAP_SECONDS
            self._room.ping(on_screen[0], pos)

    def _open_chat(self) -> None:
        has_allies = any(self._teams.count(self._teams[s]) > 1 for s in self._room.state.sides)
        self._app.push(ChatScreen(self._app, self._chat, has_allies))
