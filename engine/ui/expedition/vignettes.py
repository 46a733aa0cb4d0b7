"""The small scenes behind a halt, a perk and the closing page."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from engine.content.maps.layers import bare_map
from engine.content.squad import Recruit
from engine.grid.position import Facing, bearing, pack
from engine.play.expedition.run import Run
from engine.render.board.projection import place_of
from engine.ui.expedition.diorama import Diorama
from engine.ui.shell.app import App
from engine.ui.toolkit.widgets import Ui


class _Set(NamedTuple):
    ground: str
    """Seven rows of seven terrain symbols."""
    props: dict[str, tuple[int, int]]


_HEIGHTS = "3332211 3221111 3211111 2111111 2111111 1111111 1111111"
_CENTRE = pack(3, 3)
_COMPANY = (2, 4), (4, 5), (5, 3), (3, 5), (5, 4), (1, 5), (5, 5)
_STRANGERS = (3, 2), (4, 2)
SETS = {
    "camp": _Set(
        "fff.fff ff....f f...... f...... ....... f...... .......",
        {"campfire": (3, 3), "tent": (2, 2), "chest": (4, 1)},
    ),
    "inn": _Set("fffhhhf ff.hhh. f...=.. ....=.. ======= f...... .......", {"cart": (1, 3)}),
    "cart": _Set(
        "fffff.f ff....f f...... ======= ....... f...... .......",
        {"cart": (2, 3), "chest": (5, 1)},
    ),
    "ruin": _Set("ff#rr.f f##r..f #rr.r.. r...... f...... f...... .......", {"chest": (3, 3)}),
    "beacon": _Set(
        "fff.f.f f.....f f.r.... ...=... f..=... ...=... ...=...", {"beacon/unlit": (3, 3)}
    ),
    "spring": _Set("ffff..f ff.:::f f.:--:. f.:--:. ...::.. f...... .......", {}),
    "triumph": _Set(
        "fff.f.f f.....f f.r.... ...=... f..=... ...=... ...=...", {"beacon/lit": (3, 3)}
    ),
    "grave": _Set(
        "fff.fff ff.r..f f.r.... f...... ....... f...... .......",
        {"tent": (4, 1), "goal": (3, 3)},
    ),
}


class Vignette:
    def __init__(self, app: App, run: Run, name: str) -> None:
        self._set = SETS[name]
        names = {terrain.symbol: terrain.name for terrain in run.book.catalog.terrain}
        rows = [[names[symbol] for symbol in row] for row in self._set.ground.split()]
        heights = [
            [
                0 if ground == "shallows" else int(level)
                for ground, level in zip(row, levels, strict=True)
            ]
            for row, levels in zip(rows, _HEIGHTS.split(), strict=True)
        ]
        gamemap = replace(bare_map("", rows, heights), biome=run.stretch.region.biome)
        self._diorama = Diorama(app, run.book, gamemap)
        self._company = [soldier.recruit for soldier in run.living.values()]

    def draw(self, ui: Ui, room: Rect, strangers: Sequence[Recruit] = ()) -> None:
        diorama, scene = self._diorama, self._diorama.scene()
        for name, tile in self._set.props.items():
            scene.uprights[pack(*tile)].append(diorama.prop(name))
        for who, tile in zip(self._company, _COMPANY, strict=False):
            scene.figures.append(diorama.figure(who, pack(*tile), bearing(pack(*tile), _CENTRE)))
        for who, tile in zip(strangers, _STRANGERS, strict=False):
            scene.figures.append(diorama.figure(who, pack(*tile), Facing.SOUTH, colour=2))
        diorama.aim(ui, place_of(diorama.land, _CENTRE).raised(1), room)
        diorama.draw(ui, scene)
