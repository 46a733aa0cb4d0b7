"""A soldier's choice of a perk, and the choice of who carries a find."""

from msgspec.structs import replace
from pygame import Rect

from engine.content.expedition.soldier import Soldier
from engine.play.expedition import steps
from engine.play.expedition.run import Run
from engine.render.scene import beat
from engine.ui.battle.hud.names import title
from engine.ui.battle.hud.unit_card import STATS
from engine.ui.expedition.cards import Pick, show_figure, side_by_side
from engine.ui.expedition.company import show_sheet
from engine.ui.expedition.journey import Journey
from engine.ui.expedition.words import trait_icon
from engine.ui.i18n.translate import mark, tr
from engine.ui.shell.app import Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.page import page
from engine.ui.toolkit.widgets import Ui

_SHEET = 340
_LABELS = {"heart": mark("Health"), **STATS}


class PerkScreen(Screen):
    music = "result"

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.app)
        self._journey = journey
        self._run = run = journey.run
        assert run.perk_chooser is not None
        self._soldier = run.soldiers[run.perk_chooser]
        self._hand = run.perk_choices(run.perk_chooser)
        self._pick = Pick()

    def show(self, ui: Ui) -> None:
        run, soldier = self._run, self._soldier
        body, foot = page(ui, tr("{name} rises", name=soldier.name))
        room = ui.panel(body.move_to(width=_SHEET))
        stand = room.move_to(height=150)
        ui.plate(stand, theme.WELL, theme.RAISED, bevel=False)
        show_figure(ui, stand, run, soldier, 4, beat(self.app.clock))
        for rank in range(len(soldier.perks)):
            ui.sprite(Rect(stand.x + 8, stand.y + 8 + 32 * rank, 32, 32), "icon/merit", 2, 0)
        show_sheet(ui, Rect(room.x, room.y + 160, room.width, room.height - 160), run, soldier)
        table = body.move_to(width=body.width - _SHEET - 12, right=body.right)
        for number, box in enumerate(columns(table, len(self._hand), 12)):
            self._show_perk(ui, self._pick.card(ui, box, number), self._hand[number])
        picked = None if self._pick.number is None else self._hand[self._pick.number]
        label = tr("Learn {perk}", perk=title(picked)) if picked else tr("Choose a perk")
        if self._pick.confirmed(ui, foot.move_to(width=340, right=foot.right), label) and picked:
            ui.sounds.append("charged")
            self._journey.move_on(self, steps.learn(run, picked))
        if _left(ui, foot):
            self.app.dismiss(self)

    def _show_perk(self, ui: Ui, room: Rect, name: str) -> None:
        run, soldier, trait = self._run, self._soldier, self._run.book.trait(name)
        crest = Rect(0, room.y + 48, 176, 176).move_to(centerx=room.centerx)
        ui.frame(crest, theme.GOLD_DEEP)
        ui.sprite(crest, f"icon/{trait_icon(trait)}", 8, 0)
        line = Rect(room.x, crest.bottom + 24, room.width, 36)
        ui.text(line, title(name), 28, theme.GOLD, "centre", bold=True)
        ui.rule(line.centerx, line.right - 30, line.bottom + 12)
        ui.rule(line.centerx + 10, line.left + 30, line.bottom + 12)
        words = Rect(room.x + 4, line.bottom + 28, room.width - 8, 150)
        ui.paragraph(words, tr(trait.about), 18, align="centre")
        after = replace(soldier, perks=(*soldier.perks, name))
        _show_changes(ui, room.inflate(-32, -12), run, soldier, after)


class FindScreen(Screen):
    music = "result"

    def __init__(self, journey: Journey) -> None:
        super().__init__(journey.app)
        self._journey = journey
        self._run = journey.run
        self._pick = Pick()

    def show(self, ui: Ui) -> None:
        run, number = self._run, self._pick.number
        trait = run.book.trait(run.spoils[0])
        body, foot = page(ui, tr("Who carries it?"))
        room = ui.panel(body.move_to(height=128), edge=theme.GOLD_DEEP)
        ui.sprite(room.move_to(width=104), f"icon/{trait_icon(trait)}", 6, 0)
        line = Rect(room.x + 120, room.y + 6, room.width - 120, 44)
        ui.text(line, title(trait.name), 32, theme.GOLD, bold=True)
        ui.text(line.move(0, 42), tr(trait.about), 17)
        table = Rect(body.x, body.y + 136, body.width, body.height - 136)
        boxes = side_by_side(table, len(run.living))
        for (key, soldier), box in zip(run.living.items(), boxes, strict=False):
            obstacle = steps.carry_obstacle(run, soldier)
            room = self._pick.card(ui, box, key, tr(obstacle) if obstacle else "").inflate(8, 0)
            show_sheet(ui, room.move_to(height=room.height - 56), run, soldier)
            if not obstacle:
                after = replace(soldier, finds=(*soldier.finds, trait.name))
                _show_changes(ui, room, run, soldier, after)
        give = foot.move_to(width=300, right=foot.right)
        name = "" if number is None else run.soldiers[number].name
        label = tr("Give it to {name}", name=name) if name else tr("Choose a soldier")
        if self._pick.confirmed(ui, give, label):
            self._journey.move_on(self, steps.hand_out(run, number))
        sell = tr("Sell it for {coins}", coins=run.book.terms.find_price)
        is_forced = all(steps.carry_obstacle(run, one) for one in run.living.values())
        box = give.move(-230, 0).move_to(width=220)
        if ui.button(box, sell, key="sell", icon="coin", primary=is_forced):
            if is_forced:
                self._sell()
            else:
                ask(self.app, f"{sell}?", tr("Nobody will carry it."), tr("Sell"), self._sell)
        if _left(ui, foot):
            self.app.dismiss(self)

    def _sell(self) -> None:
        self._journey.move_on(self, steps.hand_out(self._run, None))


def _left(ui: Ui, foot: Rect) -> bool:
    return ui.button(foot.move_to(width=200), tr("Save and leave")) or ui.backed_out()


def _show_changes(ui: Ui, room: Rect, run: Run, before: Soldier, after: Soldier) -> None:
    """The figures that differ, at the foot of the room."""
    old, new = (
        (s.hp, s.attack, s.reach[1], s.move, s.sight, s.armour)
        for s in map(run.stats, (before, after))
    )
    changed = [row for row in zip(_LABELS, old, new, strict=True) if row[1] != row[2]]
    lines = rows(room.move_to(y=room.bottom - 26 * len(changed)), 26, 0)
    for (icon, was, now), line in zip(changed, lines, strict=False):
        ui.icon(line.move_to(width=22), icon)
        ui.text(line.move(30, 0), tr(_LABELS[icon]), 15, theme.DIM)
        ink = theme.GOOD if now > was else theme.BAD
        ui.text(line, tr("{was} to {now}", was=was, now=now), 15, ink, "right", bold=True)
