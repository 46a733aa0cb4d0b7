"""Setting up a match at this window."""

from dataclasses import dataclass
from pathlib import Path

from pygame import Rect

from engine.content.squad import Squad
from engine.content.unit_data import catalog_with, classic_catalog
from engine.errors import InputError
from engine.folders import home
from engine.play.lineup import fresh_seed, make_setup
from engine.play.match import Match
from engine.play.record import HUMAN, Seat
from engine.rules.model.gamemap import MAX_SIDES, GameMap
from engine.rules.model.setup import Setup
from engine.ui.i18n.translate import mark, tr
from engine.ui.input.bindings import Intent
from engine.ui.menus.local_match import local_battle
from engine.ui.menus.map_picker import MapPicker
from engine.ui.shell.app import App, Screen
from engine.ui.squads.saved_squads import saved_squads
from engine.ui.squads.squad_screen import SquadScreen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui

_PLAYERS = {
    HUMAN: mark("Human"),
    "easy": mark("Easy bot"),
    "normal": mark("Normal bot"),
    "hard": mark("Hard bot"),
    "rush": mark("Rushing bot"),
    "camp": mark("Camping bot"),
    "random": mark("Random bot"),
}
_SEED_DIGITS = 16


@dataclass
class _Chair:
    control: str
    team: int
    squad: Squad | None = None


class SkirmishScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._catalog = classic_catalog()
        self._units: Path | None = None
        self._unit_files = sorted((home() / "units").glob("*.toml"))
        self._picker = MapPicker(app, self._catalog)
        self._chairs = [_Chair("normal" if side else HUMAN, side) for side in range(MAX_SIDES)]
        self._sides = 2
        self._fog = True
        self._seed = Field(app, "seed", limit=_SEED_DIGITS)
        self._squads: list[Squad] | None = None

    def update(self, seconds: float) -> None:
        if self.app.top is not self:
            self._squads = None

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Skirmish"))
        before = self._picker.map
        self._picker.show(ui, ui.panel(body.move_to(width=590)), self._sides)
        gamemap = self._picker.map
        if gamemap and gamemap is not before:
            self._sides = len(gamemap.camps)
        right = body.move_to(width=598, right=body.right)
        self._show_seats(ui, ui.panel(right.move_to(height=340)), gamemap)
        self._show_options(ui, ui.panel(right.move_to(height=212, bottom=right.bottom)))
        if back_button(ui, foot):
            self.app.dismiss(self)
        start = foot.move_to(width=260, right=foot.right)
        if ui.button(start.move(-200, 0).move_to(width=190), tr("Edit squads")):
            budget = [gamemap.camps[0].budget] if gamemap and gamemap.camps[0].zone else []
            self.app.push(SquadScreen(self.app, self._catalog, *budget))
        if ui.button(start, tr("Start"), primary=True, intent=Intent.END_TURN):
            try:
                self._start()
            except InputError as error:
                ui.refusals.append(str(error))

    def _saved_squads(self) -> list[Squad]:
        if self._squads is None:
            self._squads = list(saved_squads(self._catalog)[0].values())
            for chair in self._chairs:
                same = (s for s in self._squads if chair.squad and s.name == chair.squad.name)
                chair.squad = next(same, None)
        return self._squads

    def _show_seats(self, ui: Ui, room: Rect, gamemap: GameMap | None) -> None:
        head, *lines = rows(room, 44, 12)
        fixed = gamemap is not None and bool(gamemap.objectives)
        counts = [self._sides] if fixed else range(2, MAX_SIDES + 1)
        tip = tr("For more sides than the map has, choose another or generate one.")
        self._sides = ui.choice(head, tr("Sides"), self._sides, counts, tip=tip)
        squads = [None, *self._saved_squads()]
        for side, (chair, line) in enumerate(zip(self._chairs[: self._sides], lines, strict=False)):
            line = line.move(0, 20)
            player = Rect(line.x + 34, line.y, 186, 44)
            team, squad = (
                Rect(player.right + 6, line.y, 128, 44),
                line.move_to(width=198, right=line.right),
            )
            ui.sprite(line.move_to(width=26), f"emblem/{side}", 3, side)
            chair.control = ui.choice(
                player, "", chair.control, list(_PLAYERS), _player_name, key=f"player {side}"
            )
            chair.team = ui.choice(
                team, "", chair.team, range(MAX_SIDES), _team_name, key=f"team {side}"
            )
            if gamemap and side < len(gamemap.camps) and not gamemap.camps[side].zone:
                ui.text(squad, tr("Set by the map"), colour=theme.FAINT, align="centre")
            else:
                chair.squad = ui.choice(
                    squad, "", chair.squad, squads, _squad_name, key=f"squad {side}"
                )
            for words, box in ((tr("Player"), player), (tr("Team"), team), (tr("Squad"), squad)):
                ui.text(
                    box.move(0, -24).move_to(height=22),
                    words * (side == 0),
                    12,
                    theme.DIM,
                    "centre",
                )

    def _show_options(self, ui: Ui, room: Rect) -> None:
        first, second, third = rows(room, 44, 12, 3)
        fog, rewind = columns(first, 2, 40)
        self._fog = ui.toggle(fog, tr("Fog"), self._fog)
        settings = self.app.settings
        tip = tr("Adds Rewind to the menu in matches against bots.")
        if ui.toggle(rewind, tr("Allow rewinding"), settings.rewind, tip=tip) != settings.rewind:
            settings.rewind ^= True
            self.app.keep_settings()
        self._seed.show(ui, second, tr("Seed, which places the mines"), tr("Random"))
        self._seed.text = "".join(char for char in self._seed.text if char in "0123456789")
        units = ui.choice(
            third, tr("Unit data"), self._units, [None, *self._unit_files], _file_name
        )
        if units != self._units:
            self._units, self._squads = units, None
            try:
                self._catalog = catalog_with(units)
                self._picker.use(self._catalog)
            except InputError as error:
                ui.refusals.append(str(error))

    def _line_up(self) -> tuple[Setup, list[Seat]]:
        catalog, gamemap = catalog_with(self._units), self._picker.map
        if gamemap is None:
            raise InputError(self._picker.fault)
        chairs = self._chairs[: self._sides]
        seats = [Seat(chair.control, squad=chair.squad) for chair in chairs]
        teams = [chair.team for chair in chairs]
        return make_setup(gamemap, catalog, seats, teams, fog=self._fog), seats

    def _start(self) -> None:
        setup, seats = self._line_up()
        seed = int(self._seed.text) if self._seed.text else fresh_seed()
        self.app.push(local_battle(self.app, Match.begin(setup, seed, seats)))


def _player_name(control: str) -> str:
    return tr(_PLAYERS[control])


def _team_name(team: int) -> str:
    return tr("Team {number}", number=team + 1)


def _squad_name(squad: Squad | None) -> str:
    return squad.name if squad else tr("Default")


def _file_name(path: Path | None) -> str:
    return path.stem if path else tr("Standard")
