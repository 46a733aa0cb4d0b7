"""The panel from which a tool and its settings are chosen."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TypeVar

import pygame
from pygame import Rect, Surface

from engine.content.maps.layers import USUAL_PERCENT
from engine.content.maps.symmetry import Symmetry
from engine.grid.footing import MAX_HEIGHT
from engine.render.colour.palette import Tint
from engine.render.scenery.tile_sprites import dress
from engine.render.sprites.recolour import Paints
from engine.render.sprites.unit_sprites import known_look
from engine.rules.model.gamemap import MAX_SIDES
from engine.ui.battle.hud.names import title
from engine.ui.editor.drawing import Drawing
from engine.ui.editor.stamps import STAMPS
from engine.ui.editor.tools import Brush, Slope, Tool, Toolset
from engine.ui.i18n.translate import mark, tr
from engine.ui.input.bindings import Intent
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui

WIDTH = 264

_T = TypeVar("_T")
_GAP = 4
_PAGE = 12
"""Choices shown at once. A player's own data may have more."""
_PERCENTS = (15, USUAL_PERCENT, 30, 40)
_ICONS = dict(
    zip(
        Tool,
        ("map", "plus", "dice", "flag", "beacon", "lay", "armour", "cross", "select"),
        strict=True,
    )
)
_ADVICE = {
    Tool.TERRAIN: mark("Water sinks to height 0."),
    Tool.HEIGHT: mark("Most units climb 1. A ridge 2 high blocks sight."),
    Tool.STAMP: mark("Stamps stand on the height you click."),
    Tool.ZONE: mark("Where a side places its squad. With symmetry, the images go to the others."),
    Tool.BEACON: mark("A skirmish needs three or more. Spread them out."),
    Tool.MINES: mark("Each match places the mines anew. Fields 3 or more deep play best."),
    Tool.UNIT: mark("Click a unit again to turn it."),
    Tool.ERASE: mark("Removes zones, beacons, mines and units."),
    Tool.SELECT: mark(
        "Drag out a rectangle, or choose two corners. Take hold of it to move it, with all that "
        "stands on it. Ctrl+C, Ctrl+X and Ctrl+V work with any tool in hand."
    ),
}
_SYMMETRIES = {
    Symmetry.NONE: mark("No symmetry"),
    Symmetry.HALF_TURN: mark("Half turn"),
    Symmetry.MIRROR_X: mark("Mirror x"),
    Symmetry.MIRROR_Y: mark("Mirror y"),
    Symmetry.DIAGONAL: mark("Diagonal"),
    Symmetry.FOUR_MIRRORS: mark("Four mirrors"),
    Symmetry.QUARTER_TURN: mark("Quarter turn"),
}


class Toolbox:
    """Laid out afresh in each pass, from the top down."""

    def __init__(self, ui: Ui, frame: Rect, toolset: Toolset, drawing: Drawing) -> None:
        self._ui, self._toolset, self._land = ui, toolset, drawing.land
        self._draft = drawing.draft
        ui.panel(frame)
        self._room = frame.inflate(-24, -24)

    def show(self) -> None:
        ui, toolset = self._ui, self._toolset
        self._tools()
        self._settings()
        if toolset.tool.is_brushed:
            toolset.brush = self._choose(
                tr("Brush"), toolset.brush, list(Brush), 4, tr, Intent.FLAG
            )
        self._clipboard()
        if toolset.tool is not Tool.SELECT:
            self._symmetry()
        ui.paragraph(self._room.move(0, 12), tr(_ADVICE[toolset.tool]), theme.SMALL, theme.DIM)

    def _tools(self) -> None:
        ui, toolset, tools = self._ui, self._toolset, list(Tool)
        for number, (tool, box) in enumerate(zip(tools, self._cells(9, 3, 52), strict=True), 1):
            keyed = ui.input.letter == str(number)
            chosen = tool is toolset.tool
            if ui.button(box, key=tool.value, on=chosen, focusable=False) or keyed:
                toolset.tool = tool
            ui.sprite(box.move_to(height=36), f"icon/{_ICONS[tool]}", 2, 0)
            ui.text(box.move_to(height=16).move(5, 3), str(number), 10, theme.FAINT)
            label = box.move_to(height=20, bottom=box.bottom - 2)
            ui.text(label, tr(tool), 11, theme.GOLD_LIT if chosen else theme.TEXT, "centre", True)
        if ui.take(Intent.DANGER):
            toolset.tool = _after(toolset.tool, tools)

    def _settings(self) -> None:
        toolset, catalog, step = self._toolset, self._land.catalog, Intent.NEXT_UNIT
        match toolset.tool:
            case Tool.TERRAIN:
                names = [terrain.name for terrain in catalog.terrain]
                toolset.terrain = self._pictured(
                    tr("Terrain"), toolset.terrain, names, self._terrain
                )
            case Tool.HEIGHT:
                levels: list[int | Slope] = [*Slope, *range(MAX_HEIGHT + 1)]
                toolset.height = self._choose(
                    tr("Height"), toolset.height, levels, 2, _worded, step
                )
            case Tool.STAMP:
                toolset.stamp = self._choose(
                    tr("Stamp"), toolset.stamp, STAMPS, 2, lambda s: tr(s.label), step
                )
                toolset.turns = self._choose(
                    tr("Turn", "rotate"),
                    toolset.turns,
                    range(4),
                    4,
                    lambda n: f"{90 * n}°",
                    Intent.FLAG,
                )
            case Tool.ZONE:
                self._sides(step)
            case Tool.MINES:
                toolset.percent = self._choose(
                    tr("Mined"), toolset.percent, _PERCENTS, 4, "{}%".format, step
                )
            case Tool.UNIT:
                names = [kind.name for kind in catalog.classes]
                toolset.kind = self._pictured(tr("Class"), toolset.kind, names, self._unit)
                self._sides(Intent.FLAG)

    def _clipboard(self) -> None:
        ui, toolset, selection = self._ui, self._toolset, self._toolset.selection
        no_area = "" if selection.area else tr("Select some tiles first.")
        no_clip = "" if selection.clipboard else tr("Copy or cut something first.")
        for label, chord, intent, why_not, act in (
            (tr("Copy"), "c", Intent.NEXT_UNIT, no_area, partial(selection.copy, self._draft)),
            (tr("Cut"), "x", Intent.END_TURN, no_area, partial(selection.cut, self._draft)),
            (tr("Paste"), "v", Intent.FLAG, no_clip, selection.paste),
        ):
            is_asked = ui.input.chord == chord
            if toolset.tool is Tool.SELECT:
                box = self._cells(1, 1, 40)[0].move(0, 6)
                is_asked |= ui.button(box, label, intent=intent, why_not=why_not, focusable=False)
            if is_asked and why_not:
                ui.refusals.append(why_not)
            elif is_asked:
                toolset.tool = Tool.SELECT
                act()

    def _sides(self, intent: Intent) -> None:
        ui, toolset = self._ui, self._toolset
        toolset.side = self._heading(tr("Side"), toolset.side, range(MAX_SIDES), intent)
        for side, box in enumerate(self._cells(MAX_SIDES, MAX_SIDES, 34)):
            if ui.button(box, key=f"side {side}", on=side == toolset.side, focusable=False):
                toolset.side = side
            ui.sprite(box.move(-10, 0), f"emblem/{side}", 2, side)
            ui.text(box.move(13, 0), str(side), align="centre", bold=True)

    def _symmetry(self) -> None:
        ui, toolset = self._ui, self._toolset
        box = self._room.move_to(height=36, bottom=self._room.bottom)
        self._room.height -= box.height + 8
        options = [symmetry for symmetry in _SYMMETRIES if symmetry.suits(self._land.grid)]
        if toolset.symmetry not in options:
            toolset.symmetry = Symmetry.NONE
        label, is_on = tr(_SYMMETRIES[toolset.symmetry]), toolset.symmetry is not Symmetry.NONE
        if ui.button(box, label, key="symmetry", intent=Intent.END_TURN, on=is_on, focusable=False):
            toolset.symmetry = _after(toolset.symmetry, options)

    def _choose(
        self,
        heading: str,
        value: _T,
        options: Sequence[_T],
        across: int,
        name: Callable[[_T], str],
        intent: Intent,
    ) -> _T:
        value = self._heading(heading, value, options, intent)
        for option, box in zip(options, self._cells(len(options), across, 32), strict=True):
            key = f"{heading} {name(option)}"
            if self._ui.button(box, name(option), key=key, on=option == value, focusable=False):
                value = option
        return value

    def _pictured(
        self, heading: str, value: str, names: list[str], picture: Callable[[str, int], Surface]
    ) -> str:
        ui = self._ui
        value = self._heading(heading, value, names, Intent.NEXT_UNIT)
        first = names.index(value) // _PAGE * _PAGE
        page, across = names[first : first + _PAGE], 3 if len(names) < 10 else 4
        for name, box in zip(page, self._cells(len(page), across, 78), strict=True):
            if ui.button(box, key=name, on=name == value, focusable=False):
                value = name
            if ui.drawing:
                image = picture(name, max(int(ui.scale + 0.5), 1))
                ui.surface.blit(image, image.get_rect(center=ui.pixels(box.move(0, -8)).center))
            label = box.move_to(height=18, bottom=box.bottom - 2).inflate(-4, 0)
            ui.text(label, title(name), 11, theme.TEXT, "centre")
        if len(names) > _PAGE and ui.button(self._cells(1, 1, 26)[0], tr("More"), focusable=False):
            return names[first + _PAGE if first + _PAGE < len(names) else 0]
        return value

    def _terrain(self, name: str, factor: int) -> Surface:
        paints, land = self._ui.paints, self._land
        look = next(terrain.look for terrain in land.catalog.terrain if terrain.name == name)
        return _swatch(paints, paints.tint(land.map.biome), look, factor)

    def _unit(self, name: str, factor: int) -> Surface:
        paints = self._ui.paints
        sprite = f"unit/{known_look(paints, self._land.classes[name].look)}/idle/south/0"
        return paints.enlarged(sprite, paints.tint(colour=self._toolset.side), factor).image

    def _heading(self, heading: str, value: _T, options: Sequence[_T], intent: Intent) -> _T:
        """Names a group of choices and the key that steps through them."""
        ui, line = self._ui, self._cells(1, 1, 26)[0].move(0, 2)
        ui.text(line, heading, theme.SMALL, theme.GOLD, bold=True)
        if caption := ui.inputs.caption(intent):
            ui.keycap((line.right - ui.text_width(caption, 11, True) - 12, line.centery), caption)
        return _after(value, options) if ui.take(intent) else value

    def _cells(self, count: int, across: int, height: int) -> list[Rect]:
        """Takes so many boxes from the top of the room that is left."""
        boxes: list[Rect] = []
        while len(boxes) < count:
            boxes += columns(self._room.move_to(height=height), across, _GAP)
            self._room.y += height + _GAP
            self._room.height -= height + _GAP
        return boxes[:count]


def _after(value: _T, options: Sequence[_T]) -> _T:
    return options[(options.index(value) + 1) % len(options)]


def _worded(level: int | Slope) -> str:
    return tr(level) if isinstance(level, Slope) else str(level)


@lru_cache(maxsize=64)
def _swatch(paints: Paints, tint: Tint, look: str, factor: int) -> Surface:
    """A tile as it would lie among its like, with its props."""
    around = "road" if look in ("bridge", "wall", "house") else look
    ground, props = dress(0, 0, lambda x, y: (around if x or y else look, 0), tint.biome)
    stamp = paints.layered((*ground, *props), tint)
    image = Surface((48, 48), pygame.SRCALPHA)
    image.blit(stamp.image, (24 + stamp.dx, (35 if stamp.dy < -20 else 26) + stamp.dy))
    return pygame.transform.scale_by(image, factor)
