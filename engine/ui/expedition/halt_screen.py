"""A camp, an inn or a meeting by the road: one offer to take, or none."""

from pygame import Rect

from engine.content.expedition.road import Offer
from engine.play.expedition import steps
from engine.render.colour.palette import Hour
from engine.ui.expedition.cards import Pick, gifts, show_notes, show_portrait
from engine.ui.expedition.company import STRIP_HEIGHT, show_company, show_purse
from engine.ui.expedition.journey import Journey
from engine.ui.expedition.vignettes import Vignette
from engine.ui.expedition.words import offer_notes
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.widgets import Ui

_OFFERS = 560


class HaltScreen(Screen):
    music = "result"

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.app)
        self._journey = journey
        self._run = run = journey.run
        assert run.here.halt is not None
        self._halt = run.here.halt
        self.hour = {"camp": Hour.NIGHT, "inn": Hour.DUSK}.get(self._halt.scene, Hour.DAY)
        self._vignette = Vignette(self.app, run, self._halt.scene)
        self._pick = Pick()

    def show(self, ui: Ui) -> None:
        run, offers, sheet = self._run, self._run.here.offers, ui.centred(1256, 696)
        body = sheet.move_to(height=sheet.height - STRIP_HEIGHT - 10)
        stage = body.move_to(width=body.width - _OFFERS)
        strangers = [
            offer.recruit.recruit
            for offer in offers
            if offer.recruit and offer not in run.visits[-1].taken
        ]
        self._vignette.draw(ui, stage.move(0, 50), strangers)
        words = stage.inflate(-56, -24).move_to(height=48)
        ui.text(words, tr(self._halt.title), 42, theme.GOLD, bold=True)
        ui.paragraph(words.move(0, 54).move_to(height=76), tr(self._halt.text), 17)
        column = body.move_to(width=_OFFERS, right=body.right)
        show_purse(ui, column.topright, run)
        rule = tr("Take any") if self._halt.is_shop else tr("Take one")
        ui.text(column.move_to(height=42), rule, theme.HEADING, theme.DIM, bold=True)
        height = min((column.height - 50) // len(offers) - 8, 176)
        for number, box in enumerate(rows(column.move(0, 50), height, 8, len(offers))):
            self._show_offer(ui, box, number, offers[number])
        foot = sheet.move_to(height=STRIP_HEIGHT, bottom=sheet.bottom)
        show_company(ui, foot.move_to(width=914), self.app, run)
        self._show_ways_on(ui, foot.move_to(width=332, right=foot.right))

    def _show_offer(self, ui: Ui, box: Rect, number: int, offer: Offer) -> None:
        run, obstacle = self._run, steps.offer_obstacle(self._run, offer)
        why_not = tr(obstacle) if obstacle else ""
        notes, perks = (
            offer_notes(run, offer),
            gifts(run.book, offer.recruit) if offer.recruit else [],
        )
        # There is room to spell out only one perk.
        room = self._pick.card(ui, box, number, why_not, notes[0].tip * (len(perks) > 1))
        frame = Rect(0, 0, 104, 104).move_to(midleft=room.midleft)
        room = Rect(frame.right + 14, room.y, room.width - 118, room.height)
        label, head = tr(offer.bargain.label), room.move_to(height=28)
        if offer.recruit:
            show_portrait(ui, frame, run.book, offer.recruit)
            perks = [perk._replace(tip=perk.tip * (len(perks) == 1)) for perk in perks]
            label, notes = notes[0].text, [*perks, *notes[1:]]
        else:
            ui.plate(frame, theme.WELL, theme.RAISED, bevel=False)
            ui.sprite(frame, f"icon/{notes[0].icon}", 5, 0)
        ui.text(head, label, theme.HEADING, theme.FAINT if why_not else theme.GOLD, bold=True)
        ui.text(room.move_to(height=20, bottom=room.bottom), why_not, 12, theme.CAUTION, "right")
        show_notes(ui, room.move(0, 32), notes)

    def _show_ways_on(self, ui: Ui, room: Rect) -> None:
        run, number = self._run, self._pick.number
        offer = None if number is None else run.here.offers[number]
        label = tr(offer.bargain.label) if offer else tr("Choose")
        if self._pick.confirmed(ui, room.move_to(height=46), label) and offer:
            self._journey.move_on(self, steps.take_offer(run, offer))
        strip = room.move_to(size=(163, 34), bottomleft=room.bottomleft)
        if ui.button(strip, tr("Save and leave")) or ui.backed_out():
            self.app.dismiss(self)
        if ui.button(strip.move_to(right=room.right), tr("Walk on")):
            if run.visits[-1].taken or not steps.open_offers(run, run.here):
                self._walk_on()
            else:
                warning = tr("You take nothing, and cannot come back.")
                ask(self.app, tr("Walk on?"), warning, tr("Walk on"), self._walk_on)

    def _walk_on(self) -> None:
        self._journey.move_on(self, steps.walk_on(self._run))
