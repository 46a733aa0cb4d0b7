"""The line that says what the next click or key would do."""

from engine.ui.battle.orders.order_input import OrderInput, Step
from engine.ui.i18n.translate import mark, tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device, Inputs

_CONFIRMS = {
    Step.IDLE: mark("Choose a unit"),
    Step.PATH: mark("A tile, an enemy, or itself to act here"),
    Step.CHOICE: mark("Choose"),
    Step.TARGET: mark("Confirm the target"),
    Step.FACING: mark("Face this way and finish"),
}


def back_caption(inputs: Inputs) -> str:
    return tr("Right click") if inputs.device is Device.MOUSE else inputs.caption(Intent.CANCEL)


def order_hints(inputs: Inputs, orders: OrderInput, is_on_foe: bool) -> list[tuple[str, str]]:
    step, plan, mouse = orders.step, orders.plan, inputs.device is Device.MOUSE
    confirm, back, words = inputs.confirm_caption(), back_caption(inputs), tr(_CONFIRMS[step])
    if step is Step.IDLE:
        flag = back if mouse else inputs.caption(Intent.FLAG)
        others = [] if mouse else [(inputs.caption(Intent.NEXT_UNIT), tr("Next unit"))]
        words = tr("Pin its danger zone, in red") if is_on_foe else words
        may_hide_mines = orders.view.setup.fog or orders.view.land.minefields
        others += [(flag, tr("Flag a mine"))] if may_hide_mines else []
        return [(confirm, words), *others]
    if step is Step.PATH and orders.is_quick:
        words = tr("A tile or an enemy at once, or itself to act here")
    elif step is Step.CHOICE and mouse and plan is not None and plan.moves:
        words = tr("The ghost to move, or an enemy to attack")
    return [(confirm, words), (back, tr("Back"))]
