"""The games on the network, and the other ways into one: by address, by hosting, from a save."""

from collections.abc import Callable

from pygame import Rect

from engine.content.squad import MAX_NAME
from engine.errors import FoglineError
from engine.play.lan.interface import Found, Lan, Room
from engine.play.lineup import make_setup
from engine.play.record import HUMAN, REMOTE, Seat
from engine.play.storage.match_files import LAN_MARK, SAVE
from engine.play.storage.saved_games import SavedGame, saved_games
from engine.render.scene import beat
from engine.ui.i18n.translate import sentence, tr, tr_message
from engine.ui.lan.lobby_screen import LobbyScreen
from engine.ui.menus.lineup.board_choice import BoardChoice
from engine.ui.menus.lineup.board_panel import rules_name
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.dialog import Dialog
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui

_GAMES_A_PAGE = 5
_SAVES_A_PAGE = 3
_SAVES_READ = 60


class LanScreen(Screen):
    def __init__(self, app: App, lan: Lan) -> None:
        super().__init__(app)
        self._lan = lan
        self._search = lan.search()
        self._games: list[Found] = []
        self._saves: list[tuple[SavedGame, str]] | None = None
        self._name = Field(app, "name", lan.name, MAX_NAME)
        self._password = Field(app, "password", limit=64, secret=True)
        self._address = Field(app, "address", limit=260)
        self._games_page = self._saves_page = 0

    def update(self, seconds: float) -> None:
        games = self._search.games()
        if games and not self._games and self.focus == tr("Host a game"):
            self.focus = _key("join", games[0])
        self._games = games
        if self.app.top is not self:
            self._saves = None

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("LAN match"))
        left, right = body.move_to(width=740), body.move_to(width=448, right=body.right)
        self._show_games(ui, ui.panel(left.move_to(height=476), tr("Games on your network")))
        self._show_address(ui, ui.panel(left.move_to(height=76, bottom=left.bottom)))
        self._show_player(ui, ui.panel(right.move_to(height=188), tr("You")))
        saves = right.move_to(height=364, bottom=right.bottom)
        self._show_saves(ui, ui.panel(saves, tr("Unfinished matches")))
        if back_button(ui, foot):
            self.app.dismiss(self)
        if ui.button(foot.move_to(width=260, right=foot.right), tr("Host a game"), primary=True):
            self._enter(self._host)

    def close(self) -> None:
        self._search.close()

    def _show_games(self, ui: Ui, room: Rect) -> None:
        if not self._games:
            self._show_search(ui, room)
        spot = Rect(room.right - 220, room.y - 54, 220, 34)
        self._games_page = pager(ui, spot, self._games_page, len(self._games), _GAMES_A_PAGE)
        shown = self._games[self._games_page * _GAMES_A_PAGE :]
        for game, row in zip(shown, rows(room, 70, 10, _GAMES_A_PAGE), strict=False):
            self._show_game(ui, row, game)

    def _show_search(self, ui: Ui, room: Rect) -> None:
        line = room.move_to(height=30, centery=room.centery - 50)
        if trouble := self._search.trouble:
            ui.text(line, sentence(trouble), colour=theme.BAD, align="centre")
        else:
            ui.text(line, tr("Looking for games"), theme.HEADING, align="centre", bold=True)
            for number in range(3):
                is_lit = beat(self.app.clock) // 2 % 3 == number
                dot = Rect(line.centerx - 22 + 18 * number, line.bottom + 10, 8, 8)
                ui.fill(dot, theme.GOLD if is_lit else theme.LIT)
        advice = tr(
            "A game appears here as soon as someone on your network hosts one. "
            "If it does not, type the address that their lobby shows."
        )
        words = Rect(0, line.bottom + 36, 540, 70).move_to(centerx=room.centerx)
        ui.paragraph(words, advice, colour=theme.DIM, align="centre")

    def _show_game(self, ui: Ui, row: Rect, game: Found) -> None:
        ui.plate(row, theme.WELL, theme.RAISED, bevel=False)
        name, facts = rows(Rect(row.x + 16, row.y + 10, row.width - 280, 0), 25, 0, 2)
        ui.text(name, game.name, 18, bold=True)
        ink = theme.BAD if game.mismatch else theme.DIM
        ui.text(facts, _facts(game), theme.SMALL, ink)
        why_not = game.mismatch and tr(
            "That game has {mismatch}.", mismatch=tr_message(game.mismatch)
        )
        join, watch = columns(Rect(row.right - 256, row.y + 13, 244, 44), 2)
        label = tr("Rejoin") if game.playing else tr("Join")
        if ui.button(join, label, key=_key("join", game), why_not=why_not, on=game.free > 0):
            self._enter(lambda: self._lan.join(game, self._password.text))
        if ui.button(watch, tr("Watch"), key=_key("watch", game), why_not=why_not):
            self._enter(lambda: self._lan.join(game, self._password.text, watch=True))

    def _show_address(self, ui: Ui, room: Rect) -> None:
        field, hint = self._address, tr("Or type the host's name or address")
        entered = field.show(ui, room.move_to(width=room.width - 264), placeholder=hint)
        why_not = "" if field.text.strip() else tr("Type an address first.")
        join, watch = columns(room.move_to(width=244, right=room.right - 12), 2)
        if ui.button(join, tr("Join"), why_not=why_not) or (entered and not why_not):
            self._enter(lambda: self._lan.join(field.text, self._password.text))
        if ui.button(watch, tr("Watch"), why_not=why_not):
            self._enter(lambda: self._lan.join(field.text, self._password.text, watch=True))

    def _show_player(self, ui: Ui, room: Rect) -> None:
        name, password = rows(room, 44, 10, 2)
        self._name.show(ui, name, tr("Name"))
        self._password.show(ui, password, tr("Game password"), tr("None", "no password"))

    def _show_saves(self, ui: Ui, room: Rect) -> None:
        if self._saves is None:
            labelled = ((item, item.label()) for item in saved_games(SAVE)[:_SAVES_READ])
            self._saves = [(item, label) for item, label in labelled if label.startswith(LAN_MARK)]
        advice = tr("If a host is lost, any player can host the match again from here.")
        ui.paragraph(room.move_to(height=40), advice, theme.SMALL, theme.DIM)
        if not self._saves:
            ui.text(room, tr("There are none."), colour=theme.FAINT, align="centre")
        shown = self._saves[self._saves_page * _SAVES_A_PAGE :]
        for (item, label), row in zip(shown, rows(room.move(0, 42), 58, 6, 3), strict=False):
            self._show_save(ui, row, item, tr_message(label.removeprefix(LAN_MARK)))
        spot = room.move_to(height=36, bottom=room.bottom)
        self._saves_page = pager(
            ui, spot, self._saves_page, len(self._saves), _SAVES_A_PAGE, "saves"
        )

    def _show_save(self, ui: Ui, row: Rect, item: SavedGame, label: str) -> None:
        if ui.button(row, key=item.path.name, tip=tr("Host this match again")):
            self._enter(lambda: self._lan.host_saved(item.path, self._password.text))
        first, second = rows(row.inflate(-28, -14), 22, 0, 2)
        stage, _, players = label.partition(": ")
        ui.text(first.move_to(width=first.width - 120), stage, 15, bold=True)
        ui.text(first, f"{item.written:%Y-%m-%d  %H:%M}", 12, theme.DIM, "right")
        ui.text(second, players, theme.SMALL, theme.DIM)

    def _host(self) -> Room:
        board, seats = BoardChoice.usual().board, [Seat(HUMAN), Seat(REMOTE)]
        setup = make_setup(board.map, board.catalog, seats)
        return self._lan.host(setup, seats, self._password.text)

    def _enter(self, open_room: Callable[[], Room]) -> None:
        self._lan.name = self._name.text
        try:
            self.app.push(LobbyScreen(self.app, open_room()))
        except FoglineError as error:
            self.app.push(Dialog(self.app, tr("That did not work"), sentence(error)))


def _key(verb: str, game: Found) -> str:
    return f"{verb} {game.addresses[0]} {game.port}"


def _facts(game: Found) -> str:
    if game.mismatch:
        return tr("Another version of Fogline")
    seats = tr("Free seats: {count}", count=game.free) if game.free else tr("Full", "no free seat")
    state = tr("In play") if game.playing else seats
    facts = [game.map, rules_name(game.rule_set), state, game.addresses[0]]
    return "  ·  ".join([*facts, tr("Password")] if game.locked else facts)
