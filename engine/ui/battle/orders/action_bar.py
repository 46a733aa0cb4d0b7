"""The row of buttons from which a unit's action is chosen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.colour.palette import Light
from engine.rules.abilities.table import ABILITIES
from engine.rules.model.catalog import Action
from engine.rules.model.refusal import Refusal
from engine.rules.model.unit import Unit
from engine.ui.battle.hud.unit_card import ability_tip
from engine.ui.battle.orders.order_input import OrderInput
from engine.ui.battle.orders.plans import would_lie_in_wait
from engine.ui.i18n.translate import tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui

_PITCH = 106


class _Choice(NamedTuple):
    label: str
    icon: str
    act: Callable[[], None]
    is_obvious: bool
    tip: str = ""
    why_not: str = ""
    left: int | None = None
    """Of its uses or mines."""


def show_action_bar(ui: Ui, orders: OrderInput) -> bool:
    """True if a button was pressed."""
    choices = _choices(orders)
    bar, boxes = _lay_out(ui, len(choices))
    ui.panel(bar)
    for choice, box in zip(choices, boxes, strict=True):
        if _button(ui, box, choice):
            choice.act()
            return True
    return False


def action_box(ui: Ui, orders: OrderInput, action: Action | None) -> Rect:
    """Where the button is for one of the unit's actions, or with none for waiting."""
    last_first = _lay_out(ui, len(_choices(orders)))[1][::-1]
    return last_first[[None, *reversed(orders.aims)].index(action)]


def _lay_out(ui: Ui, count: int) -> tuple[Rect, list[Rect]]:
    bar = Rect(0, 0, count * _PITCH + 8, 72)
    bar.midbottom = ui.area.centerx, ui.area.bottom - 40
    return bar, columns(bar.inflate(-12, -12), count, 4)


def _choices(orders: OrderInput) -> list[_Choice]:
    plan, foes = orders.plan, orders.foes()
    assert plan is not None
    unit = plan.unit
    attacks = (act for act, at in orders.aims.items() if ABILITIES[act].harms and foes & {*at})
    obvious = next(attacks, None)
    walk = _Choice(tr("Move"), "move", orders.move, obvious is None, tr("Go there, and act later"))
    choices = [walk] * plan.moves
    for action, tiles in orders.aims.items():
        look, ability = ABILITY_LOOKS[action], ABILITIES[action]
        choices.append(
            _Choice(
                tr(look.label),
                look.icon,
                partial(orders.choose, action),
                action is obvious,
                ability_tip(orders.view.stats(unit), action),
                "" if tiles else _why_no_target(unit, action),
                unit.uses if ability.uses else unit.stock if ability.mines else None,
            )
        )
    if would_lie_in_wait(orders.view, unit):
        label, icon, tip = tr("Lie in wait"), "ambush", tr("Finish, watching a way you choose")
    else:
        label, icon, tip = tr("Wait"), "wait", tr("Finish, facing a way you choose")
    only_waits = not plan.moves and obvious is None and not orders.aims.get(Action.HEAL)
    return [*choices, _Choice(label, icon, orders.choose_facing, only_waits, tip)]


def _button(ui: Ui, box: Rect, choice: _Choice) -> bool:
    """Its icon is over its label, so that six fit between the panels."""
    label, why_not = choice.label, choice.why_not
    pressed = ui.button(
        box, key=label, primary=choice.is_obvious, why_not=why_not, tip=why_not or choice.tip
    )
    ink = theme.FAINT if why_not else theme.INK if choice.is_obvious else theme.TEXT
    light = Light.SPENT if why_not else Light.DAY
    ui.sprite(box.move_to(height=40), f"icon/{choice.icon}", 2, 0, light)
    ui.text(Rect(box.x + 4, box.y + 36, box.width - 8, 20), label, 14, ink, "centre", bold=True)
    if choice.left is not None:
        corner = Rect(box.x, box.y + 4, box.width - 8, 18)
        ui.text(corner, f"\N{MULTIPLICATION SIGN}{choice.left}", 14, ink, "right", bold=True)
    return pressed


def _why_no_target(unit: Unit, action: Action) -> str:
    if ABILITIES[action].mines > unit.stock:
        return tr(Refusal.NO_MINES_LEFT.value)
    if ABILITIES[action].uses > unit.uses:
        return tr(Refusal.NO_USES_LEFT.value)
    return tr(ABILITY_LOOKS[action].no_target)
