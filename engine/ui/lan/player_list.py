"""The list of players beside a battle: who is there, how far away, and who is waited for."""

from math import ceil

from pygame import Rect

from engine.play.lan.interface import Connection, RoomState
from engine.play.lan.lobby import Lobby, Presence
from engine.play.record import HUMAN, REMOTE
from engine.render.colour.palette import RGB
from engine.rules.model.unit import Side
from engine.ui.battle.hud.names import side_name
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.lan.phrases import clock_text, latency_text
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

_ROW = 26
_SLOW_MILLISECONDS = 250
_HURRY_SECONDS = 10


def show_player_list(
    ui: Ui, top: Rect, state: RoomState, lobby: Lobby, display: TeamDisplay
) -> Rect:
    """Downwards from `top`. Returns the room that it took."""
    sides, cast = range(len(display.view.setup.teams)), display.cast
    count = len(sides) + bool(lobby.terms.clock) + bool(lobby.spectators)
    box = top.move_to(height=14 + _ROW * count)
    ui.panel(box)
    lines = iter(rows(box.inflate(-14, -14), _ROW, 0))
    if lobby.terms.clock:
        _show_clock(ui, next(lines).inflate(-12, 0), state.seconds_left, lobby.terms.clock)
    for side in sides:
        line, is_awaited = next(lines), side in display.view.status.awaited()
        if is_awaited:
            ui.fill(line.inflate(0, -2), theme.RAISED)
            ui.fill(line.inflate(0, -2).move_to(width=3), theme.GOLD)
        ui.sprite(
            Rect(line.x + 7, line.y, 18, _ROW), f"emblem/{cast.colour(side)}", 2, cast.colour(side)
        )
        name = lobby.chairs[side].name or side_name(cast, side)
        ink = theme.TEXT if is_awaited else theme.DIM
        ui.text(Rect(line.x + 30, line.y, 96, _ROW), name, 14, ink, bold=is_awaited)
        words, ink = _connection(state, lobby, side)
        ui.text(line.move(-6, 0), words, 12, ink, "right")
    if lobby.spectators:
        words = tr("Watching: {names}", names=", ".join(lobby.spectators))
        ui.text(next(lines).inflate(-14, 0), words, 12, theme.FAINT)
    return box


def _show_clock(ui: Ui, line: Rect, left: float | None, whole: int) -> None:
    ink = theme.FAINT if left is None else theme.BAD if left < _HURRY_SECONDS else theme.GOLD
    ui.bar(Rect(line.x, line.centery - 4, line.width - 66, 8), (left or 0) / whole, ink)
    ui.text(line, "-:--" if left is None else clock_text(ceil(left)), 16, ink, "right", bold=True)


def _connection(state: RoomState, lobby: Lobby, side: Side) -> tuple[str, RGB]:
    chair = lobby.chairs[side]
    if chair.control not in (HUMAN, REMOTE):
        return tr("bot"), theme.DIM
    if state.connection is not Connection.CONNECTED:
        return "", theme.FAINT
    if chair.presence is Presence.COVERED:
        return tr("bot"), theme.CAUTION
    if chair.presence is not Presence.HERE:
        return tr("away"), theme.BAD
    if chair.control == HUMAN:
        return tr("host"), theme.DIM
    latency = state.latencies[side] if side < len(state.latencies) else None
    if latency is None:
        return "", theme.FAINT
    return latency_text(latency), theme.GOOD if latency < _SLOW_MILLISECONDS else theme.CAUTION
