"""Choosing a map from pictures: a built-in one, the player's own, or one from the generator."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from pygame import Rect, Surface

from engine.content.generator import generate
from engine.content.maps.library import (
    DEFAULT_MAP,
    mission_maps,
    open_playable_map,
    skirmish_maps,
    user_maps,
)
from engine.errors import InputError
from engine.play.lineup import fresh_seed
from engine.render.colour.palette import Tint
from engine.render.sprites.recolour import Paints
from engine.render.stills import map_preview
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import land_of
from engine.ui.i18n.translate import Plural, tr, tr_message, tr_title
from engine.ui.menus.lineup.board_choice import BoardChoice
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.widgets import Ui

_GENERATED_SIZES = {2: 14, 3: 17, 4: 18}
_ACROSS, _DOWN = 4, 3
_CARDS = _ACROSS * _DOWN


class MapGallery(Screen):
    """Browsing here disturbs nobody: `take` hears only of the map that is chosen."""

    def __init__(self, app: App, choice: BoardChoice, take: Callable[[BoardChoice], None]) -> None:
        super().__init__(app)
        self._choice = choice
        self._take = take
        built_in = sorted(skirmish_maps(choice.catalog.rules), key=lambda name: name != DEFAULT_MAP)
        self._titles = {name: name for name in built_in}
        self._titles |= {str(path): name for name, path in user_maps().items()}
        self._titles |= {name: name for name in mission_maps()}
        """What to call each map if it cannot be opened, by the name that opens it."""
        self._names = list(self._titles)
        self._opened: dict[str, GameMap | InputError] = {}
        self._page = 0
        if choice.map_name in self._names:
            self._page = self._names.index(choice.map_name) // _CARDS
            self.focus = f"map {choice.map_name}"

    def update(self, seconds: float) -> None:
        """Opens one map a frame, so that the gallery answers at once and fills as it is watched."""
        if waiting := [name for name in self._shown() if name not in self._opened]:
            self._open(waiting[0])
            self.app.stir()

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Choose a map"), title_width=244)
        boxes = (box for row in rows(body, 180, 12, _DOWN) for box in columns(row, _ACROSS, 12))
        for name, box in zip(self._shown(), boxes, strict=False):
            self._show_card(ui, box, name)
            if ui.focus == f"map {name}" and isinstance(gamemap := self._opened.get(name), GameMap):
                about, facts = rows(Rect(body.x + 256, body.y - 52, 718, 0), 21, 0, 2)
                ui.plate(about.union(facts).inflate(12, 8), theme.INK, theme.RAISED, bevel=False)
                ui.text(about, tr_message(gamemap.about), theme.SMALL, align="centre")
                ui.text(facts, map_facts(gamemap), 12, theme.GOLD_LIT, "centre")
        if back_button(ui, foot):
            self.app.dismiss(self)
        strip = foot.move(170, 0).move_to(width=220)
        self._page = pager(ui, strip, self._page, len(self._names), _CARDS)
        fresh = foot.move_to(width=480, right=foot.right)
        words = fresh.move_to(width=300, right=fresh.x - 14)
        ui.text(words, tr("Or generate a new map for"), colour=theme.DIM, align="right")
        for (sides, size), box in zip(_GENERATED_SIZES.items(), columns(fresh, 3), strict=True):
            if ui.button(
                box, tr(Plural("{count} side", "{count} sides"), count=sides), icon="dice"
            ):
                seed = fresh_seed() % 1_000_000
                self._choose(generate(size, size, seed, sides, self._choice.catalog), None)

    def _shown(self) -> list[str]:
        return self._names[self._page * _CARDS :][:_CARDS]

    def _open(self, name: str) -> GameMap | InputError:
        if name not in self._opened:
            try:
                self._opened[name] = open_playable_map(name, self._choice.catalog)
            except InputError as error:
                self._opened[name] = error
        return self._opened[name]

    def _show_card(self, ui: Ui, box: Rect, name: str) -> None:
        gamemap, title = self._opened.get(name), ""
        is_chosen = name == self._choice.map_name
        if ui.button(box, key=f"map {name}", on=is_chosen):
            match self._open(name):
                case GameMap() as opened:
                    self._choose(opened, name)
                case error:
                    ui.refusals.append(tr_message(error))
        picture, label = Rect(box.x + 6, box.y + 6, box.width - 12, 138), box.inflate(-28, 0)
        label = label.move_to(height=32, bottom=box.bottom - 4)
        ui.fill(picture, theme.PANEL)
        if isinstance(gamemap, GameMap):
            title = tr_title(gamemap.title)
            ui.text(label, _kind(gamemap), 12, theme.DIM, "right")
            if ui.drawing:
                ui.image(picture.inflate(-8, -6), preview(gamemap, self._choice.catalog, ui.paints))
        elif gamemap:
            title = self._titles[name]
            ui.text(picture, tr("Cannot be played"), colour=theme.BAD, align="centre")
        ink = theme.GOLD_LIT if is_chosen else theme.TEXT
        ui.text(label.move_to(width=label.width - 70), title, 20, ink, bold=True)

    def _choose(self, gamemap: GameMap, name: str | None) -> None:
        self._take(replace(self._choice, map=gamemap, map_name=name))
        self.app.dismiss(self)


def map_facts(gamemap: GameMap) -> str:
    facts = [f"{gamemap.width} x {gamemap.height}", _kind(gamemap)]
    if not gamemap.objectives:
        facts.append(tr(Plural("{count} beacon", "{count} beacons"), count=len(gamemap.beacons)))
    if mines := sum(field.mines for field in gamemap.minefields):
        facts.append(tr(Plural("{count} mine", "{count} mines"), count=mines))
    return "  ·  ".join(facts)


def preview(gamemap: GameMap, catalog: Catalog, paints: Paints) -> Surface:
    return _preview(gamemap, catalog, paints, paints.tint())


@lru_cache(maxsize=_CARDS + 2)
def _preview(gamemap: GameMap, catalog: Catalog, paints: Paints, palette: Tint) -> Surface:
    return map_preview(land_of(gamemap, catalog), paints)


def _kind(gamemap: GameMap) -> str:
    return (
        tr("Scenario")
        if gamemap.objectives
        else tr(Plural("{count} side", "{count} sides"), count=len(gamemap.camps))
    )
