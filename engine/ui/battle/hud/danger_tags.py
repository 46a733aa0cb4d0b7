"""Danger in figures: over each enemy what it could deal, and in words what they add up to."""

from typing import NamedTuple

from pygame import Rect

from engine.render.board.projection import place_of
from engine.rules.model.unit import Unit
from engine.ui.battle.hud import names
from engine.ui.battle.orders.danger import Threats
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_FACE = (112, 18, 34)
_OVER_HEAD = 4.3
_NAMED = 4


class Peril(NamedTuple):
    unit: Unit
    threats: Threats

    @property
    def total(self) -> int:
        return sum(self.threats.values())

    @property
    def is_deadly(self) -> bool:
        return self.total >= self.unit.hp


def show_danger_tags(ui: Ui, display: TeamDisplay, peril: Peril) -> None:
    view, camera = display.view, display.board.camera
    for key, damage in peril.threats.items():
        head = place_of(view.land, view.units[key].pos).raised(_OVER_HEAD)
        tag = Rect(0, 0, 34 + ui.text_width(str(damage), 15, bold=True), 26)
        tag.center = ui.points(camera.window_point(head))
        ui.plate(tag, _FACE, theme.BAD, bevel=False)
        ui.icon(Rect(tag.x + 7, tag.y + 5, 16, 16), "strike")
        ui.text(tag.inflate(-16, 0), str(damage), 15, align="right", bold=True)


def peril_text(display: TeamDisplay, peril: Peril) -> str:
    units = display.view.units
    shares = [f"{names.title(units[key].kind)} {damage}" for key, damage in peril.threats.items()]
    who = ", ".join(shares[:_NAMED] + ["…"] * (len(shares) > _NAMED))
    if peril.is_deadly:
        words = mark("{unit} could fall here, to {total} damage: {who}.")
    else:
        words = mark("{unit} could take up to {total} here: {who}.")
    return tr(words, unit=names.unit_name(display.cast, peril.unit), total=peril.total, who=who)
