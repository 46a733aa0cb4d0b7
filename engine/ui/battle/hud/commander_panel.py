"""The commanders: the player's own with its power, and a line for each of the others."""

from pygame import Rect

from engine.rules.abilities.powers import is_power_ready
from engine.rules.model.catalog import Commander
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Side
from engine.ui.battle.hud import names
from engine.ui.battle.hud.faces import show_face
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

_OWN_HEIGHT, _LINE = 102, 22


def show_commanders(ui: Ui, room: Rect, display: TeamDisplay) -> int:
    """At the top of the room. Returns where the room that is left begins."""
    setup = display.view.setup
    led = {side: one for side in range(len(setup.teams)) if (one := setup.commander(side))}
    if not led:
        return room.top
    state = room, display.playback.revision
    return ui.show_kept("commanders", state, lambda: _show_panel(ui, room, display, led)).bottom + 6


def _show_panel(ui: Ui, room: Rect, display: TeamDisplay, led: dict[Side, Commander]) -> Rect:
    status = display.view.status
    ours = (side for side in display.own_sides if side in led)
    own = min(ours, key=lambda side: side != status.side, default=None)
    others, top = [side for side in led if side != own], _OWN_HEIGHT * (own is not None)
    box = room.move_to(height=top + _LINE * len(others) + 20)
    ui.panel(box)
    inside = box.inflate(-28, -20)
    if own is not None:
        _show_own(ui, inside, display, own, led[own])
    for side, line in zip(others, rows(inside.move(0, top), _LINE, 0), strict=False):
        _show_other(ui, line, display, side, led[side])
    return box


def _show_own(ui: Ui, inside: Rect, display: TeamDisplay, side: Side, commander: Commander) -> None:
    """Its button leaves the intent for whoever has the controls."""
    view, charge = display.view, display.view.charges.get(side, 0)
    show_face(ui, inside.move_to(size=(56, 56)), commander, display.cast.colour(side))
    words = Rect(inside.x + 64, inside.y - 2, inside.width - 64, 22)
    ui.text(words, names.title(commander.name), 15, bold=True)
    in_force, is_ready = side in view.status.powers, is_power_ready(view, side)
    state = tr("In force") if in_force else f"{charge}/{commander.charge}"
    ui.text(words, state, theme.SMALL, theme.GOLD if in_force or is_ready else theme.DIM, "right")
    ui.paragraph(words.move(0, 22).move_to(height=36), tr(commander.about), 12, theme.DIM)
    button = Rect(inside.x, inside.y + 62, inside.width, 36)
    how = tr("Wounds and conceded points charge it.")
    why_not = "" if is_ready else f"{tr(Refusal.NOT_CHARGED.value)} {how}"
    why_not = tr(Refusal.POWER_IN_USE.value) if in_force else why_not
    if ui.button(
        button,
        tr(commander.power_name),
        icon="power",
        intent=Intent.POWER,
        primary=is_ready,
        why_not=why_not if view.status.side == side else tr(Refusal.NOT_YOUR_TURN.value),
        tip=f"{tr(commander.power_about)} {how}",
        focusable=False,
    ):
        ui.input.intent = Intent.POWER
    gauge = Rect(button.x + 48, button.bottom - 7, button.width - 96, 3)
    if not is_ready:
        ui.bar(gauge, charge / commander.charge, theme.GOLD)


def _show_other(ui: Ui, line: Rect, display: TeamDisplay, side: Side, commander: Commander) -> None:
    """Never its charge, which would tell of wounds in the fog."""
    colour, power = display.cast.colour(side), tr(commander.power_name)
    tip = f"{tr(commander.about)} {power}: {tr(commander.power_about)}"
    ui.spot(line, f"commander {side}", focusable=False, tip=tip)
    ui.sprite(line.move_to(width=22), f"emblem/{colour}", 2, colour)
    ui.text(line.move(30, 0).move_to(width=80), names.title(commander.name), 14, theme.DIM)
    in_force = side in display.view.status.powers
    words = tr("{power}: in force", power=power) if in_force else power
    ui.text(line, words, theme.SMALL, theme.CAUTION if in_force else theme.DIM, "right")
