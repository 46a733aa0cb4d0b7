"""Choosing a commander from cards."""

from collections.abc import Callable

from pygame import Rect

from engine.content.squad import Recruit
from engine.play.record import BY_LOT, NOBODY
from engine.render.colour.palette import side_colour
from engine.render.sprites.unit_sprites import known_look
from engine.render.sprites.wardrobe import Looks
from engine.rules.model.catalog import Catalog, Commander
from engine.rules.model.gamemap import Camp
from engine.rules.model.setup import buy
from engine.ui.battle.hud.names import title
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App, Screen
from engine.ui.squads.recruiting import show_face
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import back_button, page, pager
from engine.ui.toolkit.widgets import Ui

_ACROSS, _DOWN = 3, 2
_CARDS = _ACROSS * _DOWN
_FACE, _MOST_FACES = 48, 7


class CommanderCards(Screen):
    is_question = True

    def __init__(
        self,
        app: App,
        catalog: Catalog,
        camp: Camp,
        colour: int,
        chosen: str,
        take: Callable[[str], None],
    ) -> None:
        super().__init__(app)
        self._catalog = catalog
        self._camp = camp
        self._colour = colour
        self._chosen = chosen
        self._take = take
        names = [commander.name for commander in catalog.commanders]
        self._page = names.index(chosen) // _CARDS if chosen in names else 0
        self.focus = f"lead {chosen}"

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Choose a commander"))
        everyone = self._catalog.commanders
        boxes = (box for row in rows(body, 276, 12, _DOWN) for box in columns(row, _ACROSS, 12))
        for commander, box in zip(everyone[self._page * _CARDS :], boxes, strict=False):
            self._button(ui, box, commander.name)
            self._show_card(ui, box, commander)
        if back_button(ui, foot):
            self.app.dismiss(self)
        strip = foot.move(170, 0).move_to(width=220)
        self._page = pager(ui, strip, self._page, len(everyone), _CARDS)
        advice = tr("Wounds and conceded points charge a power.")
        ui.text(Rect(strip.right + 6, foot.y, 400, 48), advice, theme.SMALL, theme.DIM, "right")
        nobody, by_lot = columns(foot.move_to(width=392, right=foot.right), 2)
        self._button(ui, nobody, NOBODY, tr("No commander"))
        self._button(ui, by_lot, BY_LOT, tr("Random"), "dice")

    def _button(self, ui: Ui, box: Rect, name: str, label: str = "", icon: str = "") -> None:
        if ui.button(box, label, key=f"lead {name}", icon=icon, on=name == self._chosen):
            self._take(name)
            self.app.dismiss(self)

    def _show_card(self, ui: Ui, box: Rect, commander: Commander) -> None:
        ui.fill(box.inflate(-12, -12), theme.PANEL)
        room = box.inflate(-32, -28)
        frame = room.move_to(size=(104, 104))
        ui.plate(frame, theme.WELL, side_colour(self._colour, ui.paints.mode), bevel=False)
        show_commander(ui, frame.inflate(-8, -8), commander, self._colour)
        words = Rect(frame.right + 14, room.y, room.width - 118, 32)
        ui.text(words, title(commander.name), 24, theme.GOLD, bold=True)
        ui.paragraph(words.move(0, 36).move_to(height=68), tr(commander.about), 15)
        power = Rect(room.x, frame.bottom + 8, room.width, 24)
        name = tr("Power: {name}", name=tr(commander.power_name))
        ui.text(power.move_to(width=power.width - 80), name, theme.LABEL, theme.GOLD_LIT, bold=True)
        charge = tr("Charge {count}", count=commander.charge)
        ui.text(power, charge, 12, theme.DIM, "right")
        ui.paragraph(power.move(0, 26).move_to(height=44), tr(commander.power_about), 14, theme.DIM)
        if self._camp.zone:
            self._show_squad(ui, room.move_to(height=_FACE + 14, bottom=room.bottom + 2), commander)

    def _show_squad(self, ui: Ui, strip: Rect, commander: Commander) -> None:
        kinds = buy(self._catalog, commander.squad, self._camp)
        counts = {kind: kinds.count(kind) for kind in kinds}
        step = min(strip.width // min(len(counts) or 1, _MOST_FACES), 72)
        for place, (kind, count) in enumerate(list(counts.items())[:_MOST_FACES]):
            cell = Rect(strip.x + place * step, strip.y, step, strip.height)
            frame = Rect(0, cell.y, _FACE, _FACE).move_to(centerx=cell.centerx)
            ui.fill(frame, theme.WELL)
            show_face(ui, frame, self._catalog, Recruit(kind), self._colour)
            name = cell.move_to(height=14, bottom=cell.bottom)
            words = f"{title(kind)} x{count}" if count > 1 else title(kind)
            ui.text(name, words, 11, theme.GOLD_LIT if count > 1 else theme.DIM, "centre")


def show_commander(ui: Ui, box: Rect, commander: Commander, colour: int) -> None:
    look = known_look(ui.paints, commander.look)
    ui.portrait(box, f"portrait/{look}", colour, Looks(*commander.looks))
