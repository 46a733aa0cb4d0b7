"""The buttons in the bottom right corner, for each thing that the player may be doing."""

from collections.abc import Callable

from pygame import Rect

from engine.grid.position import Pos
from engine.rules.model.commands import Command
from engine.rules.model.status import Phase
from engine.ui.battle.hud import names
from engine.ui.battle.orders.controller import Commander
from engine.ui.battle.orders.squad_placement import Muster
from engine.ui.battle.team_display import Outlook
from engine.ui.i18n.translate import mark, tr
from engine.ui.input.bindings import Intent
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_WIDTH = 299
_DANGER_SLOT = 2


def show_menu_button(ui: Ui) -> None:
    """Leaves the intent for the screen, which owns the menu."""
    if _tool(ui, 0, "menu", Intent.MENU, tr("Menu")):
        ui.input.intent = Intent.MENU


def show_orders_bar(ui: Ui, outlook: Outlook, commander: Commander, hints: bool) -> None:
    idle = commander.orders.idle_units()
    if ui.button(
        main_box(ui), tr("End turn"), intent=Intent.END_TURN, primary=not idle, focusable=False
    ):
        commander.end_turn()
    if _tool(ui, 5, "next", Intent.NEXT_UNIT, tr("Next unit")):
        commander.next_unit()
    if _tool(ui, 4, "undo", Intent.UNDO, tr("Undo"), why_not=commander.why_no_undo()):
        commander.undo()
    if outlook.board.cursor is not None and ui.take(Intent.FLAG):
        commander.flag(outlook.board.cursor)
    commander.flagging ^= _tool(ui, 3, "flag", Intent.FLAG, tr("Plant flags"), commander.flagging)
    if hints and _tool(ui, 6, "hint", Intent.HINT, tr("Hint"), commander.is_thinking):
        commander.ask_for_hint()
    _show_lenses(ui, outlook)


def show_muster_bar(
    ui: Ui, outlook: Outlook, muster: Muster, send: Callable[[Command], None]
) -> None:
    """Raises RefusedError for a unit put down outside its zone."""
    words = (
        tr("Pick a unit up to place it") if muster.held is None else tr("Put it down in your zone")
    )
    ui.hints((ui.area.centerx, ui.area.bottom - 22), [(ui.inputs.confirm_caption(), words)])
    if ui.button(
        main_box(ui), tr("Begin the battle"), intent=Intent.END_TURN, primary=True, focusable=False
    ):
        send(muster.command())
    elif (pos := outlook.board.steer(ui)) is not None:
        muster.click(pos)
        ui.sounds.append("select")
    elif muster.held is not None and ui.backed_out():
        muster.held = None


def show_waiting_bar(ui: Ui, outlook: Outlook, flag: Callable[[Pos], None]) -> None:
    """While another side takes its turn."""
    status, box = outlook.view.status, main_box(ui)
    ui.panel(box)
    waited_for = ", ".join(names.side_name(outlook.cast, side) for side in status.awaited())
    words = mark("Waiting for {side}") if status.phase is Phase.DEPLOY else mark("{side}'s turn")
    words = tr(words, side=waited_for) if waited_for else ""
    ui.text(box.inflate(-16, 0), words, colour=theme.DIM, align="centre")
    _show_lenses(ui, outlook)
    if outlook.board.cursor is not None and ui.take(Intent.FLAG):
        flag(outlook.board.cursor)
    if steer_or_skip(ui, outlook):
        ui.refusals.append(tr("It is not your turn."))


def steer_or_skip(ui: Ui, outlook: Outlook) -> bool:
    """Choosing a tile skips what is being shown. True if there was nothing to skip."""
    chose = outlook.board.steer(ui) is not None
    if not outlook.playback.is_busy:
        return chose
    ui.hints((ui.area.centerx, ui.area.bottom - 22), [(ui.inputs.confirm_caption(), tr("Skip"))])
    if chose:
        ui.sounds += outlook.playback.skip()
    return False


def _show_lenses(ui: Ui, outlook: Outlook) -> None:
    outlook.all_danger ^= _tool(
        ui, _DANGER_SLOT, "danger", Intent.DANGER, tr("Danger zones"), outlook.all_danger
    )
    outlook.log_open ^= _tool(ui, 1, "log", Intent.LOG, tr("Battle log"), outlook.log_open)


def danger_box(ui: Ui) -> Rect:
    return _slot(ui, _DANGER_SLOT)


def _slot(ui: Ui, number: int) -> Rect:
    """Slots count from the right."""
    return Rect(ui.area.right - 53 - 43 * number, ui.area.bottom - 108, 41, 40)


def main_box(ui: Ui) -> Rect:
    return Rect(ui.area.right - _WIDTH - 12, ui.area.bottom - 64, _WIDTH, 52)


def _tool(
    ui: Ui, slot: int, icon: str, intent: Intent, tip: str, on: bool = False, why_not: str = ""
) -> bool:
    return ui.button(
        _slot(ui, slot), icon=icon, intent=intent, tip=tip, on=on, why_not=why_not, focusable=False
    )
