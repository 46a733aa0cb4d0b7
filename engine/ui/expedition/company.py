"""The company: a strip along the foot of a screen, and the page that it opens."""

from pygame import Rect

from engine.content.expedition.soldier import Soldier
from engine.play.expedition.run import Run
from engine.ui.battle.hud.faces import show_face
from engine.ui.battle.hud.names import title
from engine.ui.battle.hud.unit_card import show_stats
from engine.ui.expedition import cards
from engine.ui.i18n.translate import tr
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.widgets import Ui

STRIP_HEIGHT = 84


def show_company(ui: Ui, strip: Rect, app: App, run: Run) -> None:
    boxes = columns(strip, run.book.terms.largest_company, 6)
    for (number, soldier), box in zip(run.living.items(), boxes, strict=False):
        names = ", ".join(title(name) for name in soldier.traits)
        if ui.button(box, key=f"soldier {number}", tip=f"{title(soldier.recruit.kind)}: {names}"):
            app.push(CompanyScreen(app, run))
        ui.fill(box.inflate(-8, -8), theme.PANEL)
        cards.show_portrait(ui, Rect(box.x + 4, box.y + 4, 56, 56), run.book, soldier)
        line = Rect(box.x + 64, box.y + 5, box.width - 73, 20)
        ui.text(line, soldier.name, 15, bold=True)
        cards.show_health(ui, line.move(0, 19), run, soldier)
        cards.show_merit(ui, line.move(0, 35), run, soldier)
        for place, note in enumerate(cards.gifts(run.book, soldier)):
            ui.icon(Rect(box.x + 8 + 22 * place, box.bottom - 24, 18, 18), note.icon)


def show_purse(ui: Ui, corner: tuple[int, int], run: Run) -> None:
    """What the company has in common, up to a corner at its top right."""
    retreats = tr("Retreats. A lost battle takes one, and with none left it ends the expedition.")
    figures = [("coin", str(run.coins), tr("Coins")), ("undo", str(run.retreats), retreats)]
    if run.alarm:
        figures.append(("bell", f"{run.alarm:+}%", tr("The enemy's strength in the next battle")))
    right, top = corner
    for icon, figure, tip in figures:
        box = Rect(0, top, 56 + ui.text_width(figure, 18, bold=True), 42).move_to(right=right)
        ui.spot(box, f"purse {icon}", focusable=False, tip=tip)
        ui.plate(box, theme.PANEL, theme.EDGE, 240, bevel=False)
        ui.sprite(box.move(4, 0).move_to(width=36), f"icon/{icon}", 2, 0)
        ui.text(box.move(-12, 0), figure, 18, align="right", bold=True)
        right = box.left - 6


def show_sheet(ui: Ui, room: Rect, run: Run, soldier: Soldier) -> None:
    """All about one soldier, in a column. Gifts are spelt out if there is room."""
    frame = room.move_to(size=(104, 104))
    cards.show_portrait(ui, frame, run.book, soldier)
    line = Rect(frame.right + 8, room.y, room.width - 112, 24)
    ui.text(line, soldier.name, 20, theme.GOLD, bold=True)
    ui.text(line.move(0, 26), title(soldier.recruit.kind), 14, theme.DIM)
    cards.show_health(ui, line.move(0, 54), run, soldier)
    cards.show_merit(ui, line.move(0, 76), run, soldier)
    show_stats(ui, Rect(room.x, frame.bottom + 4, room.width, 26), run.stats(soldier))
    rest = Rect(room.x, frame.bottom + 36, room.width, room.bottom - frame.bottom - 36)
    notes = cards.gifts(run.book, soldier)
    cards.show_notes(ui, rest, notes, cards.notes_height(ui, rest.width, notes) <= rest.height)


class CompanyScreen(Screen):
    def __init__(self, app: App, run: Run) -> None:
        super().__init__(app)
        self._run = run

    def show(self, ui: Ui) -> None:
        run, leader = self._run, self._run.leader
        body, foot = page(ui, tr("{name}'s company", name=title(leader.name)))
        boxes = cards.side_by_side(body, len(run.living))
        for soldier, box in zip(run.living.values(), boxes, strict=False):
            ui.panel(box)
            show_sheet(ui, box.inflate(-24, -28), run, soldier)
        show_face(ui, frame := Rect(foot.x + 180, foot.y - 4, 56, 56), leader, 0)
        line = Rect(frame.right + 12, foot.y, foot.right - frame.right - 12, 24)
        ui.text(line, tr(leader.about), 14, outline=True)
        power = f"{tr(leader.power_name)}: {tr(leader.power_about)}"
        ui.text(line.move(0, 24), power, 14, theme.GOLD_LIT, outline=True)
        if back_button(ui, foot):
            self.app.dismiss(self)
