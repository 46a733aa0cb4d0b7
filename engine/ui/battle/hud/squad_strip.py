"""Along the top: the player's units with their health and readiness, and the enemies known."""

from functools import partial

from pygame import Rect

from engine.render.colour.palette import side_colour
from engine.render.scene_builder import MARKER_ROUNDS
from engine.render.sprites.cast import looks_of
from engine.render.sprites.unit_sprites import known_look
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.ui.battle.hud import names
from engine.ui.battle.hud.unit_card import show_health
from engine.ui.battle.orders.plans import has_chance
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_HEIGHT, _PITCH, _LEAST_FOR_FOES = 60, 48, 3


def show_squads(ui: Ui, room: Rect, display: TeamDisplay, chosen: Unit | None) -> Unit | None:
    """Returns the unit whose chip was clicked."""
    view, slots = display.view, (room.width - 12) // _PITCH
    sides = display.own_sides or [0 if view.team is None else view.setup.teams.index(view.team)]
    side = view.status.side if view.status.side in sides else sides[0]
    ours = [unit for unit in view.soldiers() if unit.side == side]
    foes = [*view.enemies(view.setup.teams[side]), *_lately_seen(view)]
    own_slots = min(len(ours), slots - min(len(foes), max(_LEAST_FOR_FOES, slots // 2)))
    if len(ours) > own_slots:
        ours.sort(key=lambda unit: unit.stage is Stage.DONE)
    foe_slots = min(len(foes), slots - own_slots)
    rightwards = range(room.left, room.right, _PITCH)[: max(own_slots, 0)]
    leftwards = range(room.right - _PITCH + 2, room.left, -_PITCH)[: max(foe_slots, 0)]
    clicked = None
    for units, lefts in ((ours, rightwards), (foes, leftwards[::-1])):
        boxes = [Rect(left, room.y, _PITCH - 2, _HEIGHT) for left in lefts]
        if boxes and len(units) > len(boxes):
            _show_more(ui, boxes.pop(), len(units) - len(boxes))
        for unit, box in zip(units, boxes, strict=False):
            is_chosen = chosen is not None and unit.id == chosen.id
            state = unit, is_chosen, display.playback.revision
            ui.show_kept(
                ("chip", *box), state, partial(_show_chip, ui, box, display, unit, is_chosen)
            )
            clicked = unit if ui.clicked(box) else clicked
    return clicked


def _lately_seen(view: View) -> list[Unit]:
    return [
        marker.unit
        for key, marker in sorted(view.sight.markers.items())
        if key not in view.units and view.status.round - marker.round <= MARKER_ROUNDS
    ]


def _show_chip(ui: Ui, box: Rect, display: TeamDisplay, unit: Unit, is_chosen: bool) -> Rect:
    view, cast, stats = display.view, display.cast, display.view.stats(unit)
    colour, (icon, state) = cast.colour(unit.side), _state(view, unit)
    tip = f"{names.unit_name(cast, unit)}, {unit.hp}/{stats.hp}. {state}"
    is_pointed = ui.spot(box, f"unit {unit.id}", focusable=False, tip=tip)
    if is_pointed:
        display.studied = unit.id
    edge = theme.TEXT if is_pointed else side_colour(colour, ui.paints.mode)
    ui.fill(box, theme.INK)
    ui.plate(box, theme.LIT if is_chosen else theme.PANEL, theme.GOLD if is_chosen else edge)
    face = Rect(box.x + 3, box.y + 3, box.width - 6, 34)
    portrait = f"portrait/{known_look(ui.paints, stats.look)}"
    ui.portrait(face, portrait, colour, looks_of(cast.recruit(unit)))
    if icon and (icon != "move" or not has_chance(view, unit)):
        ui.fill(face, theme.INK, 150)
    if icon:
        ui.icon(Rect(face.x, face.y + 1, 16, 16), icon)
    figures = Rect(face.x, face.bottom, face.width, 16)
    ui.fill(figures, theme.INK)
    ui.sprite(figures.move_to(width=18), f"gauge/class/{known_look(ui.paints, stats.look)}")
    ui.text(figures.move(-1, -1), str(unit.hp), 15, align="right", bold=True)
    show_health(ui, Rect(box.x + 4, figures.bottom + 1, box.width - 8, 3), unit, stats)
    return box


def _state(view: View, unit: Unit) -> tuple[str, str]:
    """An icon, unless there is nothing to remark on, and words."""
    if unit.id not in view.units:
        return "sight", tr("Last seen in round {round}.", round=view.sight.markers[unit.id].round)
    if unit.waiting:
        return "ambush", tr("It is lying in wait.")
    if unit.side != view.status.side or view.team not in (None, view.team_of(unit)):
        return "", ""
    return {
        Stage.READY: ("", tr("It can move and act.")),
        Stage.MOVED: ("move", tr("It can still act.")),
        Stage.DONE: ("tick", tr("It has had its go.")),
    }[unit.stage]


def _show_more(ui: Ui, box: Rect, count: int) -> None:
    ui.panel(box)
    ui.text(box, f"+{count}", 14, theme.DIM, "centre", bold=True)
