"""Setting up a match at this window."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from engine.content.squad import Squad
from engine.errors import InputError
from engine.play.lan.lobby import Board
from engine.play.lineup import commander_choices, draw_lots, fresh_seed, make_setup
from engine.play.match import Match
from engine.play.record import BY_LOT, HUMAN, Seat
from engine.rules.model.gamemap import MAX_SIDES
from engine.rules.model.unit import Side
from engine.ui.i18n.translate import Plural, mark, tr, tr_message
from engine.ui.input.bindings import Intent
from engine.ui.menus.lineup import seat_cells
from engine.ui.menus.lineup.board_choice import BoardChoice
from engine.ui.menus.lineup.board_panel import BoardPanel
from engine.ui.menus.lineup.commander_cards import CommanderCards, show_commander
from engine.ui.menus.lineup.player_cards import player_cards, player_name
from engine.ui.menus.local_match import local_battle
from engine.ui.shell.app import App, Screen
from engine.ui.squads.recruiting import squad_card
from engine.ui.squads.saved_squads import saved_squads
from engine.ui.squads.squad_screen import SquadScreen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.picker import Picker, picker_button
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui

_COLUMNS = {mark("Player"): 170, mark("Team"): 124, mark("Commander"): 136, mark("Squad"): 188}
_FACE = 48
_SEED_DIGITS = 16


@dataclass
class _Chair:
    control: str
    team: int
    squad: Squad | None = None
    commander: str = BY_LOT


class SkirmishScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._panel = BoardPanel(app, BoardChoice.usual(), self._take_board)
        self._board = self._panel.choice.board
        self._chairs = [_Chair("normal" if side else HUMAN, side) for side in range(MAX_SIDES)]
        self._chairs[0].commander = self._board.catalog.commanders[0].name
        self._sides = len(self._board.map.camps)
        self._fog = True
        self._seed = Field(app, "seed", limit=_SEED_DIGITS)
        self._squads: list[Squad] | None = None

    def update(self, seconds: float) -> None:
        if self.app.top is not self:
            self._squads = None

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Skirmish"))
        self._panel.show(ui, body.move_to(width=480))
        right = body.move_to(width=708, right=body.right)
        self._show_seats(ui, ui.panel(right.move_to(height=432)))
        self._show_options(ui, ui.panel(right.move_to(height=120, bottom=right.bottom)))
        if back_button(ui, foot):
            self.app.dismiss(self)
        start = foot.move_to(width=260, right=foot.right)
        if ui.button(start.move(-200, 0).move_to(width=190), tr("Edit squads")):
            camp = self._board.map.camps[0]
            budget = [camp.budget] if camp.zone else []
            self.app.push(SquadScreen(self.app, self._board.catalog, *budget))
        if ui.button(start, tr("Start"), primary=True, intent=Intent.END_TURN):
            try:
                self._start()
            except InputError as error:
                ui.refusals.append(tr_message(error))

    def _take_board(self, board: Board) -> None:
        if len(board.map.camps) != len(self._board.map.camps) or board.map.objectives:
            self._sides = len(board.map.camps)
        self._board, self._squads = board, None

    def _saved_squads(self) -> list[Squad]:
        if self._squads is None:
            self._squads = list(saved_squads(self._board.catalog)[0].values())
            for chair in self._chairs:
                same = (s for s in self._squads if chair.squad and s.name == chair.squad.name)
                chair.squad = next(same, None)
        return self._squads

    def _wish(self, chair: _Chair) -> str:
        """A chair remembers its commander through rules that do not have it."""
        catalog = self._board.catalog
        is_known = catalog.commanders and chair.commander in commander_choices(catalog)
        return chair.commander if is_known else BY_LOT

    def _show_seats(self, ui: Ui, room: Rect) -> None:
        head, gamemap = room.move_to(height=40), self._board.map
        ui.text(head, tr("Sides"), theme.HEADING, theme.GOLD, bold=True)
        counts = columns(head.move_to(width=188, right=head.right), MAX_SIDES - 1, 4)
        for count, box in enumerate(counts, start=2):
            most = len(gamemap.camps)
            fits = count == most or (count < most and not gamemap.objectives)
            why_not = (
                ""
                if fits
                else tr(
                    Plural("This map is for {count} side.", "This map is for {count} sides."),
                    count=most,
                )
            )
            if ui.button(box, str(count), on=count == self._sides, why_not=why_not):
                self._sides = count
        headings = _cells(room.move(0, 44).move_to(height=22))
        for words, box in zip(_COLUMNS, headings, strict=True):
            ui.text(box, tr(words), 12, theme.DIM, "centre")
        height = (room.height - 62) // self._sides
        for side, line in enumerate(rows(room.move(0, 68), height - 6, 6, self._sides)):
            self._show_chair(ui, line.move_to(height=44), side)
            self._show_summary(ui, Rect(line.x + 32, line.y + 48, 636, line.height - 48), side)

    def _show_chair(self, ui: Ui, line: Rect, side: Side) -> None:
        chair, catalog, camp = self._chairs[side], self._board.catalog, self._board.map.camps[side]
        player, team, commander, squad = _cells(line)
        wish = self._wish(chair)
        ui.sprite(line.move_to(width=26), f"emblem/{side}", 3, side)
        if picker_button(ui, player, f"player {side}", player_name(chair.control)):
            seat = partial(setattr, chair, "control")
            self.app.push(Picker(self.app, tr("Player"), player_cards(side), chair.control, seat))
        chair.team = ui.choice(
            team, "", chair.team, range(MAX_SIDES), _team_name, key=f"team {side}"
        )
        if seat_cells.commander_cell(ui, commander, f"commander {side}", catalog, wish, side):
            take = partial(setattr, chair, "commander")
            self.app.push(CommanderCards(self.app, catalog, camp, side, wish, take))
        name = partial(seat_cells.squad_name, catalog, wish)
        squads = [None, *self._saved_squads()]
        if not camp.zone:
            ui.text(squad, tr("Set by the map"), colour=theme.FAINT, align="centre")
        elif picker_button(ui, squad, f"squad {side}", name(chair.squad)):
            members = partial(seat_cells.recruits_of, catalog, camp, wish)
            cards = [squad_card(one, name(one), catalog, members(one), side) for one in squads]
            bring = partial(setattr, chair, "squad")
            self.app.push(Picker(self.app, tr("Squad"), cards, chair.squad, bring))

    def _show_summary(self, ui: Ui, room: Rect, side: Side) -> None:
        """As much of what the seat brings as there is room for."""
        chair, catalog, camp = self._chairs[side], self._board.catalog, self._board.map.camps[side]
        wish = self._wish(chair)
        lines = seat_cells.commander_lines(catalog, wish) if catalog.commanders else []
        is_roomy = room.height >= 96
        if is_roomy:
            ui.plate(room.move_to(height=room.height - 6), theme.WELL, theme.RAISED, bevel=False)
            room = room.inflate(-24, -20).move(0, -3)
        shown = lines[: room.height // 20]
        for words, line in zip(shown, rows(room, 20, 0), strict=False):
            ui.text(line, words, 14, theme.TEXT if is_roomy else theme.DIM)
        if len(shown) * 20 + _FACE - 8 > room.height:
            return
        strip = room.move_to(height=_FACE, bottom=room.bottom + 6 * is_roomy)
        if camp.zone and (recruits := seat_cells.recruits_of(catalog, camp, wish, chair.squad)):
            strip.width = min(strip.width, _FACE * len(recruits))
            seat_cells.show_faces(ui, strip, catalog, recruits, side)
        elif wish == BY_LOT:
            boxes = columns(strip, strip.width // (_FACE + 4), 4)
            for commander, box in zip(catalog.commanders, boxes, strict=False):
                show_commander(ui, box.move_to(width=_FACE), commander, side)

    def _show_options(self, ui: Ui, room: Rect) -> None:
        first, second = rows(room, 40, 8, 2)
        fog, rewind = columns(first, 2, 40)
        self._fog = ui.toggle(fog, tr("Fog"), self._fog)
        settings = self.app.settings
        tip = tr("Adds Rewind to the menu in matches against bots.")
        if ui.toggle(rewind, tr("Allow rewinding"), settings.rewind, tip=tip) != settings.rewind:
            settings.rewind ^= True
            self.app.keep_settings()
        self._seed.show(ui, second, tr("Seed, which places the mines"), tr("Random"))
        self._seed.text = "".join(char for char in self._seed.text if char in "0123456789")

    def _start(self) -> None:
        board, chairs = self._board, self._chairs[: self._sides]
        seats = [Seat(c.control, squad=c.squad, commander=self._wish(c)) for c in chairs]
        teams = [chair.team for chair in chairs]
        setup = make_setup(board.map, board.catalog, seats, teams, fog=self._fog)
        seed = int(self._seed.text) if self._seed.text else fresh_seed()
        setup, seats = draw_lots(setup, seats, seed)
        self.app.push(local_battle(self.app, Match.begin(setup, seed, seats)))


def _cells(line: Rect) -> list[Rect]:
    cells, x = [], line.x + 32
    for width in _COLUMNS.values():
        cells.append(Rect(x, line.y, width, line.height))
        x += width + 6
    return cells


def _team_name(team: int) -> str:
    return tr("Team {number}", number=team + 1)
