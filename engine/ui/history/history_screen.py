"""The Record page: matches, wins, a rating, expeditions and puzzles."""

from datetime import date
from itertools import pairwise

from pygame import Rect

from engine.content.puzzles.library import shipped
from engine.content.puzzles.puzzle import Kind
from engine.errors import FoglineError
from engine.play.expedition.files import finished_expeditions
from engine.play.history.figures import SETTLED, is_rated, ratings, results_by
from engine.play.history.matches import Fate, MatchHistory, PastMatch
from engine.play.record import HUMAN, REMOTE
from engine.play.storage.match_files import REPLAY
from engine.play.storage.saved_games import saved_games
from engine.ui.battle.hud.names import title
from engine.ui.history.tables import FATES, WINS_ROWS, draw_cells, draw_rating, draw_wins
from engine.ui.i18n.translate import mark, tr, tr_message, tr_title
from engine.ui.menus.load_screen import open_saved_game
from engine.ui.puzzles.list_screen import solved_so_far
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.widgets import Ui

_TABS = MATCHES, WINS, EXPEDITIONS = mark("Matches"), mark("Wins"), mark("Expeditions")
_ROWS = 9


class HistoryScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._matches = matches = _matches(app)
        self._ratings = ratings(matches)
        changes = (f"{after - before:+}" for before, after in pairwise(self._ratings))
        self._lines = [(one, next(changes) if is_rated(one) else "") for one in matches][::-1]
        self._wins = {
            tr("By map"): results_by(matches, lambda one: [tr_title(one.map)]),
            tr("By commander"): results_by(matches, lambda one: [title(one.commander)]),
            tr("By opponent"): results_by(matches, _opponents),
        }
        self._replays = {item.path.name: item for item in saved_games(REPLAY)}
        self._expeditions = finished_expeditions()
        self._solved = solved_so_far(app)
        self._puzzles = [path.stem for kind in Kind for path in shipped(kind)]
        self._tab = MATCHES
        self._page = 0

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Record"))
        tiles = columns(body.move_to(height=116), 4, 12)
        for box, (icon, heading, figure, note) in zip(tiles, self._totals(), strict=True):
            inside = ui.panel(box)
            ui.sprite(inside.move_to(width=48, height=60), f"icon/{icon}", 3, 0)
            words = Rect(inside.x + 60, inside.y - 4, inside.width - 60, 22)
            ui.text(words, heading, 14, theme.DIM)
            ui.text(
                words.move(0, 22).move_to(height=42), figure, theme.TITLE, theme.GOLD, bold=True
            )
            ui.text(
                inside.move_to(height=20, bottom=inside.bottom + 2), note, theme.SMALL, theme.DIM
            )
        room = body.move_to(height=body.height - 128, bottom=body.bottom)
        shows = {MATCHES: self._show_matches, WINS: self._show_wins, EXPEDITIONS: self._show_runs}
        count, per_page = shows[self._tab](ui, room)
        for tab, box in zip(_TABS, columns(foot.inflate(-600, 0), len(_TABS)), strict=True):
            if ui.button(box, tr(tab), on=tab == self._tab):
                self._tab, self._page = tab, 0
        spot = foot.move_to(width=240, right=foot.right)
        self._page = pager(ui, spot, self._page, count, per_page)
        if back_button(ui, foot):
            self.app.dismiss(self)

    def _totals(self) -> list[tuple[str, str, str, str]]:
        def share(part: int, whole: int) -> str:
            return tr("{part} of {all}", part=part, all=whole)

        fates, runs, solved = [m.result for m in self._matches], self._expeditions, self._solved
        rated, best = len(self._ratings) - 1, max((one.level for one in runs if one.won), default=0)
        settling = tr("Still settling. Rated matches: {count}.", count=rated)
        settled = tr("Your best is {rating}.", rating=max(self._ratings))
        others = tr(
            "Drawn: {drawn}. Lost: {lost}.",
            drawn=fates.count(Fate.DRAWN),
            lost=fates.count(Fate.LOST),
        )
        level = tr("Highest level won: {level}.", level=best) if best else tr("None won yet.")
        streak = tr(
            "Daily streak: {now}, at best {best}.",
            now=solved.streak(date.today()),
            best=solved.best_streak,
        )
        puzzles = share(sum(map(solved.has, self._puzzles)), len(self._puzzles))
        return [
            (
                "trophy",
                tr("Rating"),
                str(self._ratings[-1]),
                settled if rated >= SETTLED else settling,
            ),
            ("strike", tr("Matches won"), share(fates.count(Fate.WON), len(fates)), others),
            ("compass", tr("Expeditions won"), share(sum(r.won for r in runs), len(runs)), level),
            ("puzzle", tr("Puzzles solved"), puzzles, streak),
        ]

    def _show_matches(self, ui: Ui, room: Rect) -> tuple[int, int]:
        draw_rating(ui, room.move_to(width=392, right=room.right), self._ratings)
        empty = "" if self._lines else tr("Every skirmish that you finish is listed here.")
        lines = _list(ui, room.move_to(width=room.width - 404), "strike", empty)
        shown = enumerate(self._lines[self._page * _ROWS :])
        for (number, (one, change)), line in zip(shown, lines, strict=False):
            replay = self._replays.get(one.replay)
            why_not = "" if replay else tr("Its replay has been deleted.")
            if ui.button(line, key=f"match {number}", why_not=why_not) and replay:
                open_saved_game(self.app, REPLAY, replay)
            word, ink = FATES[one.result]
            against = tr("v {names}", names=", ".join(_opponents(one)))
            cells = [
                (80, tr(word), ink),
                (160, tr_title(one.map), theme.TEXT),
                (100, title(one.commander), theme.DIM),
            ]
            draw_cells(ui, line, [*cells, (200, against, theme.TEXT), (60, change, ink)])
            ui.text(line.move(-14, 0), f"{one.ended:%Y-%m-%d}", 14, theme.DIM, "right")
        return len(self._lines), _ROWS

    def _show_wins(self, ui: Ui, room: Rect) -> tuple[int, int]:
        for (heading, table), box in zip(self._wins.items(), columns(room, 3, 12), strict=True):
            draw_wins(ui, box, heading, table[self._page * WINS_ROWS :] or table)
        return max(map(len, self._wins.values())), WINS_ROWS

    def _show_runs(self, ui: Ui, room: Rect) -> tuple[int, int]:
        runs = self._expeditions
        lines = _list(
            ui, room, "compass", "" if runs else tr("Every expedition that ends is listed here.")
        )
        for one, line in zip(runs[self._page * _ROWS :], lines, strict=False):
            ui.plate(line, theme.WELL, theme.RAISED, bevel=False)
            word, ink = FATES[Fate.WON if one.won else Fate.LOST]
            cells = [
                (80, tr(word), ink),
                (120, tr("Level {level}", level=one.level), theme.TEXT),
                (130, title(one.commander), theme.TEXT),
                (150, tr("Battles: {count}", count=one.battles), theme.DIM),
                (290, tr("Ended in {region}", region=tr(one.region)), theme.DIM),
                (250, tr("Seed {seed}", seed=one.seed), theme.DIM),
            ]
            draw_cells(ui, line, cells)
            ui.text(line.move(-14, 0), f"{one.ended:%Y-%m-%d}", 14, theme.DIM, "right")
        return len(runs), _ROWS


def _list(ui: Ui, box: Rect, icon: str, empty: str) -> list[Rect]:
    inside = ui.panel(box)
    if empty:
        ui.sprite(inside.move(0, -36), f"icon/{icon}", 4, 0)
        ui.text(inside.move(0, 24), empty, colour=theme.DIM, align="centre")
    return rows(inside, 40, 5, _ROWS)


def _opponents(match: PastMatch) -> list[str]:
    return [tr("People") if one in (HUMAN, REMOTE) else title(one) for one in match.against]


def _matches(app: App) -> list[PastMatch]:
    try:
        return MatchHistory.read().matches
    except FoglineError as error:
        app.toasts.warn(tr_message(error))
        return []
