"""Choosing a map: a built-in one, one of the player's own, or a fresh one from the generator."""

from functools import lru_cache
from pathlib import Path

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
from engine.render.stills import map_preview
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import land_of
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_GENERATED_SIZES = {2: 14, 3: 17, 4: 18}


class MapPicker:
    def __init__(self, app: App, catalog: Catalog) -> None:
        self._app = app
        self._catalog = catalog
        built_in = skirmish_maps()
        self._paths: list[Path] = [built_in.pop(DEFAULT_MAP), *built_in.values()]
        self._paths += [*user_maps().values(), *mission_maps().values()]
        self._number = 0
        self._preview = lru_cache(maxsize=4)(self._draw_preview)
        self.map: GameMap | None = None
        self.fault = ""
        self._open()

    def use(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._open()

    def show(self, ui: Ui, room: Rect, sides: int) -> None:
        """`sides` is how many a generated map is made for."""
        head = room.move_to(width=room.width - 178, height=44)
        name = self.map.title if self.map else self._paths[self._number].stem
        number = ui.choice(
            head, "", self._number, range(len(self._paths)), lambda _: name, key="map"
        )
        if number != self._number:
            self._number = number
            self._open()
        if ui.button(head.move_to(width=170, right=room.right), tr("Generate"), icon="dice"):
            size = _GENERATED_SIZES[sides]
            self.map = generate(size, size, fresh_seed() % 1_000_000, sides, self._catalog)
        words = room.move_to(height=46, bottom=room.bottom - 22)
        picture = Rect(room.x, head.bottom + 4, room.width, words.top - head.bottom - 8)
        if self.map is None:
            ui.paragraph(picture.inflate(-40, -120), self.fault, colour=theme.BAD)
            return
        if ui.drawing:
            ui.image(picture, self._preview(self.map, self._app.paints.tint()))
        ui.paragraph(words, tr(self.map.about), align="centre")
        ui.text(
            room.move_to(height=22, bottom=room.bottom),
            _facts(self.map),
            theme.SMALL,
            theme.DIM,
            "centre",
        )

    def _open(self) -> None:
        try:
            self.map = open_playable_map(str(self._paths[self._number]), self._catalog)
        except InputError as error:
            self.map, self.fault = None, str(error)

    def _draw_preview(self, gamemap: GameMap, palette: object) -> Surface:
        return map_preview(land_of(gamemap, self._catalog), self._app.paints)


def _facts(gamemap: GameMap) -> str:
    facts = [f"{gamemap.width} x {gamemap.height}"]
    if gamemap.objectives:
        facts.append(tr("Scenario"))
    else:
        facts.append(tr("{count} sides", count=len(gamemap.camps)))
        facts.append(tr("{count} beacons", count=len(gamemap.beacons)))
    if mines := sum(field.mines for field in gamemap.minefields):
        facts.append(tr("{count} mines", count=mines))
    return "  ·  ".join(facts)
