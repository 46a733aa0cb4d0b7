"""Laying out a battle: the board, its panels, and the controls that fit the moment."""

from engine.render.scene import Scene
from engine.rules.model.refusal import RefusedError
from engine.rules.model.unit import Unit
from engine.ui.battle.extension import Extra
from engine.ui.battle.hud.panels import show_briefing, show_panels
from engine.ui.battle.hud.toolbar import (
    show_menu_button,
    show_muster_bar,
    show_orders_bar,
    show_waiting_bar,
    steer_or_skip,
)
from engine.ui.battle.local_players import Sitting
from engine.ui.i18n.translate import tr
from engine.ui.input.devices import Input
from engine.ui.toolkit.widgets import Ui


def show_battle(ui: Ui, sitting: Sitting, extra: Extra, hints: bool) -> None:
    outlook, scene = sitting.watch.outlook, _scene(ui, sitting)
    extra.decorate(scene)
    outlook.draw(ui, scene)
    show_panels(ui, outlook, _unit_of_interest(sitting))
    planning = sitting.commander and sitting.commander.unit
    if sitting.status.round <= 1 and not planning and not outlook.board.large_map:
        show_briefing(ui, outlook.view.setup.map)
    outlook.board.show_minimap(ui, scene)
    extra.show(ui, outlook)
    show_menu_button(ui)
    try:
        _show_controls(ui, sitting, hints)
    except RefusedError as error:
        ui.refusals.append(tr(str(error)))


def _scene(ui: Ui, sitting: Sitting) -> Scene:
    outlook, muster = sitting.watch.outlook, sitting.muster
    commander = sitting.commander if sitting.is_ready else None
    pointed = outlook.board.cursor
    is_busy = commander and (commander.unit or pointed == commander.last_click)
    scene = outlook.scene(None if is_busy else pointed)
    if commander:
        commander.decorate(scene)
    if muster and not outlook.view.status.fielded[muster.side]:
        muster.decorate(scene, outlook.cast, ui.paints.mode)
    return scene


def _unit_of_interest(sitting: Sitting) -> Unit | None:
    """The one pointed at, or else the one being given orders."""
    outlook = sitting.watch.outlook
    units = [*outlook.view.units.values(), *(sitting.muster.units() if sitting.muster else ())]
    chosen = sitting.commander.unit if sitting.commander else None
    return next((unit for unit in units if unit.pos == outlook.board.cursor), chosen)


def _show_controls(ui: Ui, sitting: Sitting, hints: bool) -> None:
    outlook, commander = sitting.watch.outlook, sitting.commander
    if commander and sitting.is_ready:
        commander.show(ui)
        show_orders_bar(ui, outlook, commander, hints)
        commander.steer(ui)
    elif commander and sitting.status.side == commander.orders.side:
        # The buttons stay put while the player's own order plays out, but do nothing.
        done, ui.input = ui.input, Input()
        show_orders_bar(ui, outlook, commander, hints)
        ui.input = done
        steer_or_skip(ui, outlook)
    elif sitting.muster and sitting.is_ready:
        show_muster_bar(ui, outlook, sitting.muster, sitting.hands.send)
    else:
        show_waiting_bar(ui, outlook, sitting.flag)
