"""The Online screen: the player's servers, and the matches and ratings on one of them."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from enum import Enum
from functools import partial

from pygame import Rect

from engine.content.squad import MAX_NAME
from engine.errors import FoglineError
from engine.play.online import ListedMatch, Listing, MatchStage, Online, Standing
from engine.ui.i18n.translate import mark, sentence, tr
from engine.ui.lan.clipboard import copy, paste
from engine.ui.lan.lobby_screen import LobbyScreen
from engine.ui.online.key_screen import KeyScreen
from engine.ui.online.new_match import NewMatchScreen
from engine.ui.online.replay_fetch import ReplayFetch
from engine.ui.online.rows import RATINGS_A_PAGE, draw_ladder, draw_match
from engine.ui.online.server_watch import ServerWatch
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.dialog import Dialog, ask
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui

_MATCHES_A_PAGE = 5
_SERVERS_SHOWN = 6


class Tab(Enum):
    MINE = mark("My matches"), mark("You have no match here yet. Make one, or join an open one.")
    OPEN = mark("Open matches"), mark("Nobody is looking for a match just now. You could be first.")
    FINISHED = mark("Finished"), mark("Your finished matches are kept here, with their replays.")
    RATINGS = mark("Ratings"), ""

    def __init__(self, label: str, if_empty: str) -> None:
        self.label = label
        self.if_empty = if_empty

    def matches(self, listing: Listing) -> Sequence[ListedMatch]:
        if self is Tab.OPEN:
            return listing.open
        return [m for m in listing.mine if (m.stage is MatchStage.OVER) == (self is Tab.FINISHED)]


class OnlineScreen(Screen):
    music = "title"

    def __init__(self, app: App, online: Online) -> None:
        """Raises FoglineError if the list of servers cannot be read."""
        super().__init__(app)
        self._online = online
        self._servers = online.servers()
        self.watch = ServerWatch(online, self._servers[0]) if self._servers else None
        self._name = Field(app, "name", online.name, MAX_NAME)
        self._address = Field(app, "address", limit=400)
        self._tab, self._page = Tab.MINE, 0
        self._cancelling: Future[Listing] | None = None
        self.focus = None if self.watch else self._address.key

    def update(self, seconds: float) -> None:
        self._online.name = self._name.text
        if not (watch := self.watch):
            return
        if self.app.top is not self:
            watch.refresh()
            return
        if (cancelling := self._cancelling) and cancelling.done():
            self._cancelling = None
            self._attempt(cancelling.result)
            watch.refresh()
        before = _due(watch.listing) if watch.listing else None
        if watch.update(seconds):
            self.app.stir()
            if watch.listing and before is not None and _due(watch.listing) - before:
                self.app.ui.sounds.append("spot")

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Online"))
        left, right = body.move_to(width=316), body.move_to(width=872, right=body.right)
        self._show_servers(ui, ui.panel(left.move_to(height=374), tr("Servers")))
        self._show_player(ui, ui.panel(left.move_to(height=178, bottom=left.bottom), tr("You")))
        self._show_address(ui, ui.panel(right.move_to(height=76)))
        room = ui.panel(right.move_to(height=476, bottom=right.bottom))
        if self.watch:
            self._show_server(ui, room, foot.move_to(width=220, x=right.x), self.watch)
        else:
            advice = tr(
                "Paste an invitation above, or type the address of a server. "
                "Fogline has none of its own, and calls only those that you enter. "
                "Anyone can run one, with the command: fogline serve"
            )
            _show_notice(ui, room, "globe", tr("Play with anyone, live or by the day"), advice)
        if back_button(ui, foot):
            self.app.dismiss(self)
        why_not = "" if self.watch else tr("Enter a server first.")
        new = foot.move_to(width=260, right=foot.right)
        if ui.button(new, tr("New match"), primary=True, why_not=why_not) and self.watch:
            server = self.watch.server
            self.app.push(
                NewMatchScreen(self.app, self._online, server, partial(self._enter, server))
            )

    def _show_servers(self, ui: Ui, room: Rect) -> None:
        if not self._servers:
            ui.text(room, tr("None yet."), colour=theme.FAINT, align="centre")
        for server, line in zip(self._servers, rows(room, 42, 6, _SERVERS_SHOWN), strict=False):
            is_chosen = self.watch is not None and self.watch.server == server
            box, cross = (
                line.move_to(width=line.width - 46),
                line.move_to(width=40, right=line.right),
            )
            if ui.button(box, key=server, on=is_chosen, tip=server):
                self._choose(server)
            icon = "lock" if server.startswith("wss") else "globe"
            ui.sprite(box.move_to(width=40), f"icon/{icon}", 2, 0)
            words = box.move_to(width=box.width - 46, x=box.x + 40)
            ui.text(words, server.partition("://")[2], 15, bold=is_chosen)
            if ui.button(cross, icon="cross", key=f"forget {server}", tip=tr("Forget this server")):
                self._attempt(partial(self._forget, server))

    def _show_player(self, ui: Ui, room: Rect) -> None:
        name, key = rows(room, 42, 8, 2)
        self._name.show(ui, name, placeholder=tr("Your name"))
        if ui.button(key, tr("My key"), tip=tr("Be the same player on another machine.")):
            self._attempt(lambda: self.app.push(KeyScreen(self.app, self._online)))

    def _show_address(self, ui: Ui, room: Rect) -> None:
        field, hint = self._address, tr("An invitation, or a server's address")
        is_entered = field.show(ui, room.move_to(width=room.width - 256), placeholder=hint)
        paste_box, go = columns(room.move_to(width=248, right=room.right), 2)
        if ui.button(paste_box, tr("Paste")):
            field.text = ""
            field.type(paste(self.app))
            ui.focus = tr("Go")
        why_not = "" if field.text.strip() else tr("Type an address first.")
        if ui.button(go, tr("Go"), why_not=why_not) or (is_entered and not why_not):
            self._attempt(self._go)

    def _show_server(self, ui: Ui, room: Rect, turner: Rect, watch: ServerWatch) -> None:
        listing, below = watch.listing, room.move_to(height=room.height - 52, bottom=room.bottom)
        for tab, box in zip(Tab, columns(room.move_to(height=42), len(Tab), 6), strict=True):
            count = len(tab.matches(listing)) if listing and tab in (Tab.MINE, Tab.OPEN) else 0
            label = f"{tr(tab.label)} ({count})" if count else tr(tab.label)
            if ui.button(box, label, key=tr(tab.label), on=tab is self._tab):
                self._tab, self._page = tab, 0
        if watch.trouble:
            _show_notice(ui, below, "danger", tr("That did not work"), sentence(watch.trouble))
        elif listing is None:
            _show_notice(ui, below, "globe", tr("Connecting"), watch.server)
        elif self._tab is Tab.RATINGS:
            self._show_ratings(ui, below, turner, listing)
        elif matches := self._tab.matches(listing):
            self._page = pager(ui, turner, self._page, len(matches), _MATCHES_A_PAGE)
            shown = matches[self._page * _MATCHES_A_PAGE :]
            for match, row in zip(shown, rows(below, 72, 8, _MATCHES_A_PAGE), strict=False):
                self._show_match(ui, row, match, watch)
        else:
            _show_notice(ui, below, "strike", tr("Nothing here"), tr(self._tab.if_empty))

    def _show_ratings(self, ui: Ui, room: Rect, turner: Rect, listing: Listing) -> None:
        ladders = {
            tr("People"): [player for player in listing.ratings if not player.bot],
            tr("Bots"): [player for player in listing.ratings if player.bot],
        }
        self._page = pager(ui, turner, self._page, max(map(len, ladders.values())), RATINGS_A_PAGE)
        for (title, players), column in zip(ladders.items(), columns(room, 2, 24), strict=True):
            draw_ladder(ui, column, title, players[self._page * RATINGS_A_PAGE :])
        note = tr("A match is rated if it is on one of the server's maps, with no chosen seed.")
        ui.text(room.move_to(height=20, bottom=room.bottom), note, 12, theme.DIM, "centre")

    def _show_match(self, ui: Ui, row: Rect, match: ListedMatch, watch: ServerWatch) -> None:
        draw_match(ui, row, match, button_room=200)
        main, key = Rect(row.right - 200, row.y + 14, 140, 44), match.game.hex()
        extra = Rect(main.right + 4, main.y, 44, 44)
        labels = {Standing.UNSEATED: tr("Join"), Standing.TO_MOVE: tr("Play")}
        label = tr("Result") if match.stage is MatchStage.OVER else labels.get(match.standing)
        is_due = match.standing is Standing.TO_MOVE
        if ui.button(main, label or tr("Look"), key=f"enter {key}", on=is_due):
            self._enter(watch.server, match.game)
        if match.stage is MatchStage.OVER:
            if ui.button(extra, icon="play", key=f"replay {key}", tip=tr("Watch replay")):
                self._enter(watch.server, match.game, ReplayFetch)
        elif match.may_cancel:
            if ui.button(extra, icon="bin", key=f"cancel {key}", tip=tr("Cancel this match")):
                ask(
                    self.app,
                    tr("Cancel this match?"),
                    tr("Its invitation will stop working."),
                    tr("Cancel it"),
                    partial(self._cancel, watch, match.game),
                )
        elif ui.button(extra, icon="people", key=f"copy {key}", tip=tr("Copy the invitation")):
            copy(self.app, match.invite, tr("The invitation is copied."))

    def _go(self) -> None:
        server, game = self._online.locate(self._address.text)

        def proceed() -> None:
            self._address.text = ""
            self._choose(server)
            if game:
                self._enter(server, game)

        if server in self._servers or not self._online.is_exposed(server):
            proceed()
            return
        warning = tr(
            "{server} is beyond your own network, and ws:// is not encrypted. Anyone on the way "
            "could read the match or take your seat. Ask for a wss:// address if there is one.",
            server=server,
        )
        ask(self.app, tr("Connect without encryption?"), warning, tr("Connect"), proceed)

    def _choose(self, server: str) -> None:
        self.watch, self._page = ServerWatch(self._online, server), 0
        self._servers = self._servers if server in self._servers else [server, *self._servers]
        self._attempt(lambda: self._online.remember(server))

    def _forget(self, server: str) -> None:
        self._online.forget(server)
        self._servers.remove(server)
        if self.watch and self.watch.server == server:
            self.watch = ServerWatch(self._online, self._servers[0]) if self._servers else None

    def _cancel(self, watch: ServerWatch, game: bytes) -> None:
        self._cancelling = self._online.cancel(watch.server, game)

    def _enter(
        self, server: str, game: bytes, kind: type[LobbyScreen | ReplayFetch] = LobbyScreen
    ) -> None:
        self._attempt(lambda: self.app.push(kind(self.app, self._online.enter(server, game))))

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except FoglineError as error:
            self.app.push(Dialog(self.app, tr("That did not work"), sentence(error)))


def _due(listing: Listing) -> set[bytes]:
    return {match.game for match in listing.mine if match.standing is Standing.TO_MOVE}


def _show_notice(ui: Ui, room: Rect, icon: str, heading: str, words: str) -> None:
    line = room.move_to(height=32, centery=room.centery - 6)
    ui.sprite(line.move(0, -78).move_to(height=72), f"icon/{icon}", 4, 0)
    ui.text(line, heading, theme.HEADING, align="centre", bold=True)
    below = Rect(0, line.bottom + 8, 600, 110).move_to(centerx=room.centerx)
    ui.paragraph(below, words, colour=theme.DIM, align="centre")
