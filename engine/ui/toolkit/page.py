"""What the full-window menus share: a backdrop, a heading and a way back."""

from pygame import Rect

from engine.ui.i18n.translate import tr
from engine.ui.input.bindings import Intent
from engine.ui.input.devices import Device
from engine.ui.toolkit import theme
from engine.ui.toolkit.backdrop import backdrop
from engine.ui.toolkit.widgets import Ui


def clear(ui: Ui) -> None:
    if ui.drawing:
        ui.surface.blit(backdrop(ui.surface.size, ui.paints), (0, 0))


def page(ui: Ui, title: str, title_width: int = 1200) -> tuple[Rect, Rect]:
    """Returns the room for the body, and the strip for buttons below it."""
    clear(ui)
    sheet = ui.centred(1200, 680)
    ui.text(sheet.move_to(size=(title_width, 48)), title, theme.TITLE, theme.GOLD, bold=True)
    foot = sheet.move_to(height=48, bottom=sheet.bottom)
    if ui.inputs.device is not Device.MOUSE:
        caption = ui.inputs.caption
        hints = [(caption(Intent.CONFIRM), tr("Choose")), (caption(Intent.CANCEL), tr("Back"))]
        ui.hints((sheet.right - 100, sheet.y + 26), hints)
    return Rect(sheet.x, sheet.y + 56, sheet.width, 564), foot


def back_button(ui: Ui, foot: Rect) -> bool:
    return ui.button(foot.move_to(width=160), tr("Back")) or ui.backed_out()


def pager(ui: Ui, box: Rect, number: int, count: int, per_page: int, key: str = "page") -> int:
    """The page of a long list to show, which the mouse wheel turns too."""
    pages = max(-(-count // per_page), 1)
    number = min(max(number - ui.input.wheel, 0), pages - 1)
    if pages == 1:
        return 0

    def name(page: int) -> str:
        return tr("Page {page} of {pages}", page=page + 1, pages=pages)

    return ui.choice(box, "", number, range(pages), name, key=key)
