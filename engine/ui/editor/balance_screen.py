"""Bot games on the map in hand, to see whether it is fair."""

from time import monotonic

from pygame import Rect

from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import Table, local_table
from engine.render.colour.palette import side_colour
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.rules.model.status import Status
from engine.ui.i18n.translate import Plural, tr
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

GAMES = 60
BOT = "normal"

_THINKING = 0.04
"""Seconds of each frame given to the bots."""


class BalanceScreen(Screen):
    """The results fill in as games end, and it can be closed at any time."""

    opaque = False

    def __init__(self, app: App, gamemap: GameMap, catalog: Catalog) -> None:
        super().__init__(app)
        self.endings: list[Status] = []
        self._seats = [Seat(BOT)] * len(gamemap.camps)
        self._setup = make_setup(gamemap, catalog, self._seats)
        self._table = self._next_game()

    def update(self, seconds: float) -> None:
        deadline = monotonic() + _THINKING
        while len(self.endings) < GAMES:
            self.app.stir()
            if not self._table.tick():
                self.endings.append(self._table.match.status)
                self._table = self._next_game()
            if monotonic() > deadline:
                break

    def show(self, ui: Ui) -> None:
        sides, played = len(self._seats), len(self.endings)
        inside = ui.panel(ui.centred(620, 262 + 42 * sides), tr("Bot games"))
        lines = rows(inside, 34)
        ui.text(lines[0], tr("{played} of {games} played", played=played, games=GAMES))
        ui.bar(
            Rect(inside.x + 190, lines[0].centery - 3, inside.width - 190, 6),
            played / GAMES,
            theme.GOLD,
        )
        for side in range(sides):
            self._show_side(ui, lines[1 + side], side)
        if played:
            summary = tr(
                Plural(
                    "{draws} drawn; {rounds} round a game. Chance alone moves a share by up to "
                    "{doubt} points.",
                    "{draws} drawn; {rounds} rounds a game. Chance alone moves a share by up to "
                    "{doubt} points.",
                    by="rounds",
                ),
                draws=sum(not (end.outcome and end.outcome.winners) for end in self.endings),
                rounds=round(sum(end.round for end in self.endings) / played),
                # Two standard errors of a share near one half.
                doubt=round(100 / played**0.5),
            )
            ui.paragraph(
                lines[1 + sides].move_to(height=48).move(0, 6), summary, theme.SMALL, theme.DIM
            )
        close = Rect(0, 0, 180, 44).move_to(bottomright=inside.bottomright)
        if ui.button(close, tr("Close"), primary=True) or ui.backed_out():
            self.app.dismiss(self)

    def _show_side(self, ui: Ui, line: Rect, side: int) -> None:
        played = max(len(self.endings), 1)
        wins = sum(bool(end.outcome and side in end.outcome.winners) for end in self.endings)
        ui.sprite(line.move_to(width=24), f"emblem/{side}", 2, side)
        ui.text(line.move(32, 0), tr("Side {side}", side=side), bold=True)
        track = Rect(line.x + 110, line.centery - 8, 230, 16)
        ui.bar(track, wins / played, side_colour(side, ui.paints.mode))
        fair = track.x + track.width // len(self._seats)
        ui.fill(Rect(fair - 1, track.y - 3, 2, track.height + 6), theme.TEXT)
        tally = tr(
            "won {share}%, mean score {score}",
            share=round(100 * wins / played),
            score=round(sum(end.scores[side] for end in self.endings) / played),
        )
        ui.text(line, tally if self.endings else "", align="right")

    def _next_game(self) -> Table:
        return local_table(Match.begin(self._setup, len(self.endings), self._seats))
