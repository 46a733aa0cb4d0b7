"""A seat's commander and squad, as cells in its row."""

from collections.abc import Sequence

from pygame import Rect

from engine.content.squad import Recruit, Squad
from engine.play.record import BY_LOT
from engine.rules.model.catalog import Catalog, Commander
from engine.rules.model.gamemap import Camp
from engine.rules.model.setup import buy
from engine.ui.battle.hud.names import title
from engine.ui.i18n.translate import tr
from engine.ui.menus.lineup.commander_cards import show_commander
from engine.ui.squads.recruiting import show_face
from engine.ui.toolkit import theme
from engine.ui.toolkit.widgets import Ui

_FACE, _MOST_FACES = 36, 12


def named(catalog: Catalog, wish: str) -> Commander | None:
    return next((commander for commander in catalog.commanders if commander.name == wish), None)


def commander_cell(
    ui: Ui, box: Rect, key: str, catalog: Catalog, wish: str, colour: int, may_change: bool = True
) -> bool:
    """True if the player asks for the cards."""
    if not catalog.commanders:
        ui.text(box, tr("None"), colour=theme.FAINT, align="centre")
        return False
    commander, face = named(catalog, wish), Rect(box.x + 6, box.y + 4, _FACE, box.height - 8)
    tip = "\n".join(commander_lines(catalog, wish))
    is_pressed = may_change and ui.button(box, key=key, tip=tip)
    if not may_change:
        ui.plate(box, theme.PANEL, theme.RAISED, bevel=False)
        ui.spot(box, key, focusable=False, tip=tip)
    name, words = tr("None"), Rect(face.right + 6, box.y, box.width - _FACE - 16, box.height)
    if commander:
        show_commander(ui, face, commander, colour)
        name = title(commander.name)
    elif wish == BY_LOT:
        ui.sprite(face, "icon/dice", 2, 0)
        name = tr("Random")
    else:
        words = box
    ui.text(words, name, 15, align="centre" if words is box else "left", bold=True)
    return is_pressed


def commander_lines(catalog: Catalog, wish: str) -> list[str]:
    """What a seat's choice means, in a line or two."""
    if commander := named(catalog, wish):
        return [tr(commander.about), f"{tr(commander.power_name)}: {tr(commander.power_about)}"]
    if wish == BY_LOT:
        return [tr("A commander is drawn by lot as the match begins.")]
    return [tr("No passive and no power.")]


def recruits_of(catalog: Catalog, camp: Camp, wish: str, squad: Squad | None) -> list[Recruit]:
    """Whom a seat will bring. Empty while that waits on the lots."""
    if squad:
        known = {kind.name for kind in catalog.classes}
        return [recruit for recruit in squad.recruits if recruit.kind in known]
    if commander := named(catalog, wish):
        return [*map(Recruit, buy(catalog, commander.squad, camp))]
    return [] if wish == BY_LOT and catalog.commanders else [*map(Recruit, camp.squad)]


def squad_name(catalog: Catalog, wish: str, squad: Squad | None) -> str:
    if squad:
        return squad.name
    is_led = named(catalog, wish) or (wish == BY_LOT and catalog.commanders)
    return tr("Commander's") if is_led else tr("Map's own")


def show_faces(ui: Ui, box: Rect, catalog: Catalog, squad: Sequence[Recruit], colour: int) -> None:
    """Centred in a row, overlapping if they must."""
    faces, size = squad[:_MOST_FACES], box.height
    step = min((box.width - size) // max(len(faces) - 1, 1), size)
    left = box.centerx - (step * (len(faces) - 1) + size) // 2
    for number, recruit in enumerate(faces):
        show_face(ui, Rect(left + number * step, box.y, size, size), catalog, recruit, colour)
