"""The buttons in the bottom right corner, for each thing that the player may be doing."""

from collections.abc import Callable

from pygame import Rect

from engine.grid.position import Pos
from engine.rules.model.commands import Command
from engine.rules.model.status import Phase
from engine.ui.battle.hud import names
from engine.ui.battle.orders.controller import Controller
from engine.ui.battle.orders.squad_placement import SquadPlacement
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import mark, tr
from engine.ui.input.bindings import Intent
from engine.ui.shell.settings import QUICK_ORDERS
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_WIDTH = 299
_PITCH = 43
_DANGER_SLOT = 2


def show_menu_button(ui: Ui) -> None:
    """Leaves the intent for the screen, which owns the menu."""
    if tool(ui, 0, "menu", Intent.MENU, tr("Menu")):
        ui.input.intent = Intent.MENU


def show_orders_bar(ui: Ui, display: TeamDisplay, controller: Controller, hints: bool) -> None:
    idle, box = controller.orders.idle_units(), main_box(ui)
    end = box.move_to(width=box.width - 2 * _PITCH)
    if ui.button(end, tr("End turn"), intent=Intent.END_TURN, primary=not idle, focusable=False):
        controller.end_turn()
    _show_pace(ui, display, controller)
    if tool(ui, 5, "next", Intent.NEXT_UNIT, tr("Next unit")):
        controller.next_unit()
    if tool(ui, 4, "undo", Intent.UNDO, tr("Undo"), why_not=controller.why_no_undo()):
        controller.undo()
    if display.board.cursor is not None and ui.take(Intent.FLAG):
        controller.flag(display.board.cursor)
    if tool(ui, 3, "flag", Intent.FLAG, tr("Plant flags"), controller.flagging):
        controller.side_orders.reset()
        controller.flagging = not controller.flagging
    if hints and tool(ui, 6, "hint", Intent.HINT, tr("Hint"), controller.adviser.is_thinking):
        controller.adviser.ask()
    _show_lenses(ui, display)


def show_placement_bar(
    ui: Ui, display: TeamDisplay, placement: SquadPlacement, send: Callable[[Command], None]
) -> None:
    """Raises RefusedError for a unit put down outside its zone."""
    words = (
        tr("Pick a unit up to place it")
        if placement.held is None
        else tr("Put it down in your zone")
    )
    ui.hints((ui.area.centerx, ui.area.bottom - 22), [(ui.inputs.confirm_caption(), words)])
    if ui.button(
        main_box(ui), tr("Begin the battle"), intent=Intent.END_TURN, primary=True, focusable=False
    ):
        send(placement.command())
    elif (pos := display.board.steer(ui)) is not None:
        placement.click(pos)
        ui.sounds.append("select")
    elif placement.held is not None and ui.backed_out():
        placement.held = None


def show_waiting_bar(ui: Ui, display: TeamDisplay, flag: Callable[[Pos], None]) -> None:
    """While another side takes its turn."""
    status, box = display.view.status, main_box(ui)
    ui.panel(box)
    waited_for = ", ".join(names.side_name(display.cast, side) for side in status.awaited())
    words = mark("Waiting for {side}") if status.phase is Phase.DEPLOY else mark("{side}'s turn")
    words = tr(words, side=waited_for) if waited_for else ""
    ui.text(box.inflate(-16, 0), words, colour=theme.DIM, align="centre")
    _show_lenses(ui, display)
    if display.board.cursor is not None and ui.take(Intent.FLAG):
        flag(display.board.cursor)
    if steer_or_skip(ui, display):
        ui.refusals.append(tr("It is not your turn."))


def steer_or_skip(ui: Ui, display: TeamDisplay) -> bool:
    """Choosing a tile skips what is being shown. True if there was nothing to skip."""
    chose = display.board.steer(ui) is not None
    if not display.playback.is_busy:
        return chose
    ui.hints((ui.area.centerx, ui.area.bottom - 22), [(ui.inputs.confirm_caption(), tr("Skip"))])
    if chose:
        ui.sounds += display.playback.skip()
    return False


def _show_pace(ui: Ui, display: TeamDisplay, controller: Controller) -> None:
    """Leaves the intent to watch again for the screen."""
    main = main_box(ui)
    recap, quick = (_slot(ui, n).move_to(y=main.y, height=main.height) for n in (1, 0))
    why_not = "" if display.recap.start else tr("No enemy turn has been shown yet.")
    tip = tr("Watch the enemy's turn again")
    if ui.button(
        recap, icon="back", intent=Intent.RECAP, tip=tip, why_not=why_not, focusable=False
    ):
        ui.input.intent = Intent.RECAP
    is_on, tip = controller.orders.is_quick, tr(QUICK_ORDERS)
    if ui.button(quick, key="Quick orders", icon="quick", tip=tip, on=is_on, focusable=False):
        controller.toggle_quick_orders()


def _show_lenses(ui: Ui, display: TeamDisplay) -> None:
    display.all_danger ^= tool(
        ui, _DANGER_SLOT, "danger", Intent.DANGER, tr("Danger zones"), display.all_danger
    )
    display.log_open ^= tool(ui, 1, "log", Intent.LOG, tr("Battle log"), display.log_open)


def danger_box(ui: Ui) -> Rect:
    return _slot(ui, _DANGER_SLOT)


def _slot(ui: Ui, number: int) -> Rect:
    """Slots count from the right."""
    return Rect(ui.area.right - 53 - _PITCH * number, ui.area.bottom - 108, 41, 40)


def main_box(ui: Ui) -> Rect:
    return Rect(ui.area.right - _WIDTH - 12, ui.area.bottom - 64, _WIDTH, 52)


def tool(
    ui: Ui, slot: int, icon: str, intent: Intent, tip: str, on: bool = False, why_not: str = ""
) -> bool:
    return ui.button(
        _slot(ui, slot), icon=icon, intent=intent, tip=tip, on=on, why_not=why_not, focusable=False
    )
