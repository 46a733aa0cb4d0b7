"""Laying out a battle: the board, its panels, and the controls that fit the moment."""

from pygame import Rect

from engine.render.scene import Scene
from engine.rules.model.refusal import RefusedError
from engine.rules.model.unit import Unit
from engine.ui.battle.extension import Extension
from engine.ui.battle.hud.framing import is_opening
from engine.ui.battle.hud.panels import MARGIN, WIDTH, show_briefing, show_panels
from engine.ui.battle.hud.squad_strip import show_squads
from engine.ui.battle.hud.toolbar import (
    show_menu_button,
    show_orders_bar,
    show_placement_bar,
    show_waiting_bar,
    steer_or_skip,
)
from engine.ui.battle.local_players import LocalPlayers
from engine.ui.battle.orders.highlights import show_orders, show_threats
from engine.ui.i18n.translate import tr_message
from engine.ui.input.devices import Input
from engine.ui.toolkit.widgets import Ui


def show_battle(ui: Ui, players: LocalPlayers, extension: Extension) -> None:
    display, scene = players.watch.display, battle_scene(ui, players, extension)
    display.draw(ui, scene)
    show_panels(ui, display, _unit_of_interest(players), extension.show_heading)
    controller = players.controller
    planning = controller and (controller.unit or controller.side_orders.aiming)
    if is_opening(display) and not planning and not display.board.large_map:
        show_briefing(ui, display.view.setup)
    minimap = display.board.show_minimap(ui, scene)
    strip = Rect(WIDTH + 2 * MARGIN, MARGIN, minimap.left - WIDTH - 3 * MARGIN, 0)
    chosen = controller.unit if controller else None
    clicked = show_squads(ui, strip, display, chosen) if extension.leads_squad else None
    extension.show(ui, display)
    show_menu_button(ui)
    try:
        if clicked:
            _turn_to(ui, players, clicked)
        if not extension.show_controls(ui, players):
            _show_controls(ui, players, extension)
    except RefusedError as error:
        ui.refusals.append(tr_message(error))


def _turn_to(ui: Ui, players: LocalPlayers, unit: Unit) -> None:
    players.watch.display.board.camera.reveal(unit.pos)
    ui.sounds.append("select")
    controller = players.controller
    if controller and players.is_ready and unit.side == controller.orders.side:
        controller.choose(unit)


def battle_scene(ui: Ui, players: LocalPlayers, extension: Extension) -> Scene:
    display, placement = players.watch.display, players.placement
    controller = players.controller if players.is_ready else None
    pointed = display.board.cursor
    is_busy = controller and (controller.unit or pointed == controller.last_click)
    scene = display.scene(None if is_busy else pointed)
    if controller:
        controller.decorate(scene)
    elif players.controller and players.status.side == players.controller.orders.side:
        show_orders(scene, players.controller.orders, display.cast)
    if controller and (peril := controller.peril):
        show_threats(scene, display.view, peril.threats)
    elif pointed is not None and (unit := display.view.unit_at(pointed)):
        show_threats(scene, display.view, display.threats_to(unit))
    if placement and not display.view.status.fielded[placement.side]:
        placement.decorate(scene, display.cast, ui.paints.mode)
    extension.decorate(scene)
    return scene


def _unit_of_interest(players: LocalPlayers) -> Unit | None:
    """The one pointed at, or else the one being given orders, or else the last that was either."""
    display = players.watch.display
    units = [
        *display.view.units.values(),
        *(players.placement.units() if players.placement else ()),
    ]
    chosen = players.controller.unit if players.controller else None
    if unit := next((unit for unit in units if unit.pos == display.board.cursor), chosen):
        display.studied = unit.id
    return next((unit for unit in units if unit.id == display.studied), None)


def _show_controls(ui: Ui, players: LocalPlayers, extension: Extension) -> None:
    display, controller = players.watch.display, players.controller
    hints = extension.gives_hints and players.session.solo is not None
    if controller and players.is_ready:
        controller.show(ui)
        show_orders_bar(ui, display, controller, hints)
        controller.steer(ui)
    elif controller and players.status.side == controller.orders.side:
        # The buttons stay put while the player's own order plays out, but do nothing.
        done, ui.input = ui.input, Input()
        show_orders_bar(ui, display, controller, hints)
        ui.input = done
        steer_or_skip(ui, display)
    elif players.placement and players.is_ready:
        show_placement_bar(ui, display, players.placement, players.session.send)
    else:
        show_waiting_bar(ui, display, players.flag)
