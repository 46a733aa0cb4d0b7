"""The lobby's table of seats. Each player can change only what is theirs to change."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace
from pygame import Rect

from engine.content.maps.problems import squad_problem
from engine.content.squad import Squad
from engine.play.lan.interface import Room
from engine.play.lan.lobby import CLOSED, Board, Chair, Lobby, Presence
from engine.play.record import HUMAN, REMOTE
from engine.render.colour.palette import SIDE_NAMES
from engine.rules.model.gamemap import MAX_SIDES
from engine.rules.model.land import land_of
from engine.rules.model.unit import Side
from engine.ui.i18n.translate import mark, tr
from engine.ui.lan.phrases import latency_text, team_label
from engine.ui.menus.lineup import seat_cells
from engine.ui.menus.lineup.commander_cards import CommanderCards
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows

_T = TypeVar("_T")

CONTROLS = {
    REMOTE: mark("Open seat"),
    HUMAN: mark("At this machine"),
    "normal": mark("Normal bot"),
    "hard": mark("Hard bot"),
    "easy": mark("Easy bot"),
    "rush": mark("Rushing bot"),
    "camp": mark("Camping bot"),
    "random": mark("Random bot"),
    CLOSED: mark("Closed"),
}
_COLUMNS = {
    mark("Colour"): 44,
    mark("Player"): 184,
    mark("Team"): 112,
    mark("Commander"): 124,
    mark("Squad"): 188,
}
ROW_HEIGHT = 48


def show_chairs(app: App, area: Rect, room: Room, squads: Sequence[Squad]) -> None:
    ui, lobby, board = app.ui, room.state.lobby, room.state.board
    if lobby is None or board is None:
        return
    for heading, box in zip(_COLUMNS, _cells(area.move_to(height=20)), strict=False):
        ui.text(box, tr(heading), 12, theme.DIM, "centre")
    # The map and the roster come one after the other, so for a moment they may disagree.
    sides = range(min(len(lobby.chairs), len(board.map.camps)))
    for side, line in zip(sides, rows(area.move(0, 24), 44, ROW_HEIGHT - 44), strict=False):
        _Row(app, room, lobby, board, side).show(line, squads)


def _cells(line: Rect) -> list[Rect]:
    """One for each column, and then whatever is left."""
    cells, x = [], line.x
    for width in _COLUMNS.values():
        cells.append(Rect(x, line.y, width, line.height))
        x += width + 6
    return [*cells, Rect(x, line.y, line.right - x, line.height)]


class _Row:
    def __init__(self, app: App, room: Room, lobby: Lobby, board: Board, side: Side) -> None:
        self._app = app
        self._ui = app.ui
        self._room = room
        self._lobby = lobby
        self._board = board
        self._side = side
        self._chair = chair = lobby.chairs[side]
        self._controls = None if lobby.playing else room.controls
        self._is_own = side in room.state.sides and not lobby.playing
        self._is_guest = chair.control == REMOTE and chair.presence is not Presence.EMPTY

    def show(self, line: Rect, squads: Sequence[Squad]) -> None:
        colour, player, team, commander, squad, status = _cells(line)
        chair, may_arrange = self._chair, self._is_own or self._controls is not None
        if chair.control != CLOSED:
            self._show_colour(colour, may_arrange)
        self._show_player(player)
        if chair.control == CLOSED:
            return
        teams = range(MAX_SIDES) if may_arrange and not self._room.state.invite else ()
        self._change(team=self._cell(team, "team", chair.team, teams, team_label))
        may_choose = may_arrange and (self._is_own or not self._is_guest)
        self._show_commander(commander, may_choose)
        if chair.control == REMOTE and not self._is_guest:
            return
        self._show_squad(squad, squads if may_choose else None)
        self._show_status(status)

    def _cell(
        self,
        box: Rect,
        key: str,
        value: _T,
        options: Sequence[_T],
        name: Callable[[_T], str],
        tip: str = "",
    ) -> _T:
        """With no options, it can only be read."""
        if options:
            return self._ui.choice(
                box, "", value, options, name, key=f"{key} {self._side}", tip=tip
            )
        self._ui.plate(box, theme.PANEL, theme.RAISED, bevel=False)
        self._ui.text(box.inflate(-16, 0), name(value), colour=theme.DIM, align="centre")
        return value

    def _change(self, **changes: object) -> None:
        if replace(self._chair, **changes) == self._chair:
            return
        # The lobby may have moved on while the cards were open.
        chairs = (self._room.state.lobby or self._lobby).chairs
        if self._side >= len(chairs):
            return
        wish = replace(chairs[self._side], **changes)
        if self._controls:
            self._controls.arrange(self._side, wish.team, wish.colour, wish.squad, wish.commander)
        else:
            self._room.choose(wish)

    def _show_colour(self, box: Rect, may_arrange: bool) -> None:
        ui, colour = self._ui, self._chair.colour
        if may_arrange and ui.button(box, key=f"colour {self._side}", tip=tr(SIDE_NAMES[colour])):
            held = {c.colour for c in self._lobby.chairs if c.presence is not Presence.EMPTY}
            onward = ((colour + step) % MAX_SIDES for step in range(1, MAX_SIDES))
            self._change(
                colour=next((c for c in onward if self._controls or c not in held), colour)
            )
        ui.sprite(box, f"emblem/{colour}", 3, colour)

    def _show_player(self, box: Rect) -> None:
        ui, chair = self._ui, self._chair
        if self._controls and not self._is_guest:
            control = self._cell(box, "player", chair.control, list(CONTROLS), self._name)
            if control != chair.control:
                self._controls.set_control(self._side, control)
            return
        ui.plate(box, theme.PANEL, theme.GOLD_DEEP if self._is_own else theme.RAISED, bevel=False)
        is_vacant = chair.control in (REMOTE, CLOSED) and not chair.name
        ink = theme.FAINT if is_vacant else theme.TEXT
        words = box.inflate(-84 if self._controls else -16, 0)
        ui.text(words, self._name(chair.control), colour=ink, align="centre", bold=not is_vacant)
        if self._controls:
            cross, tip = box.move_to(width=40, right=box.right), tr("Kick {name}", name=chair.name)
            if ui.button(cross, icon="cross", key=f"kick {self._side}", tip=tip):
                self._controls.kick(chair.name)

    def _name(self, control: str) -> str:
        return self._chair.name or tr(CONTROLS.get(control, mark("Custom bot")))

    def _show_commander(self, box: Rect, may_choose: bool) -> None:
        app, catalog, key = self._app, self._board.catalog, f"commander {self._side}"
        wish, colour = self._chair.commander, self._chair.colour
        if seat_cells.commander_cell(self._ui, box, key, catalog, wish, colour, may_choose):

            def take(name: str) -> None:
                self._change(commander=name)

            camp = self._board.map.camps[self._side]
            app.push(CommanderCards(app, catalog, camp, colour, wish, take))

    def _show_squad(self, box: Rect, squads: Sequence[Squad] | None) -> None:
        ui, chair, land = self._ui, self._chair, land_of(self._board.map, self._board.catalog)
        camp = land.map.camps[self._side]
        if not camp.zone:
            ui.text(box, tr("Set by the map"), colour=theme.FAINT, align="centre")
            return
        if self._lobby.terms.sealed and squads is None and self._side not in self._room.state.sides:
            ui.text(box, tr("Secret"), colour=theme.FAINT, align="centre")
            return
        legal = [squad for squad in squads or () if not squad_problem(land, camp, squad.kinds)]
        options = [None, *legal] if legal or (squads is not None and chair.squad) else []
        name = seat_cells.squad_name(land.catalog, chair.commander, chair.squad)
        recruits = seat_cells.recruits_of(land.catalog, camp, chair.commander, chair.squad)
        ui.spot(box, f"faces {self._side}", focusable=False, tip=name)
        words = "" if recruits else name
        self._change(squad=self._cell(box, "squad", chair.squad, options, lambda _: words, name))
        strip = box.inflate(-52 if options else -12, -8)
        seat_cells.show_faces(ui, strip, land.catalog, recruits, chair.colour)

    def _show_status(self, box: Rect) -> None:
        ui, chair, latencies = self._ui, self._chair, self._room.state.latencies
        if chair.control == HUMAN:
            ui.text(box, tr("Host"), 14, theme.GOLD, "centre", bold=True)
        elif self._is_guest:
            words, ink = (tr("Ready"), theme.GOOD) if chair.ready else (tr("Not ready"), theme.DIM)
            ui.text(box.move_to(height=28), words, 14, ink, "centre", bold=chair.ready)
            latency = latencies[self._side] if self._side < len(latencies) else None
            if latency is not None:
                note = box.move_to(height=18, bottom=box.bottom)
                ui.text(note, latency_text(latency), 11, theme.FAINT, "centre")


def own_chair(room: Room) -> Chair | None:
    lobby = room.state.lobby
    return lobby.chairs[room.state.sides[0]] if lobby and room.state.sides else None
