"""Before an expedition: choosing a commander, three soldiers, a level and a seed."""

from collections.abc import Callable
from datetime import date

from msgspec.structs import replace
from pygame import Rect

from engine.content.expedition.road import lay_road
from engine.content.expedition.rulebook import built_in_rulebook
from engine.content.expedition.soldier import Soldier, stats_of
from engine.content.generator import any_seed
from engine.content.squad import MAX_NAME
from engine.content.toml_file import one_line
from engine.play.expedition import files, steps
from engine.play.expedition.run import Run
from engine.rules.rng import MAX_SEED
from engine.ui.battle.hud.faces import show_face
from engine.ui.battle.hud.names import title
from engine.ui.battle.hud.unit_card import show_stats
from engine.ui.expedition.cards import gifts, show_notes, show_portrait
from engine.ui.expedition.journey import Journey
from engine.ui.expedition.words import IconLine
from engine.ui.i18n.translate import Plural, tr
from engine.ui.menus.lineup.commander_cards import show_commander
from engine.ui.shell.app import App, Screen
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui

_SIDE, _ACROSS = 376, 3


class MusterScreen(Screen):
    """`unfinished` is an expedition that setting out would end."""

    music = "title"

    def __init__(
        self,
        app: App,
        journey: Callable[[Run], Journey],
        seed: int | None,
        level: int | None,
        unfinished: Run | None,
    ) -> None:
        super().__init__(app)
        self._journey = journey
        self._unfinished = unfinished
        self._book = book = built_in_rulebook()
        self._finished = files.finished_expeditions()
        self._open = files.highest_open_level(self._finished, len(book.tables.levels))
        self._asked = level
        self.level = level or self._open
        self._seed_field = Field(app, "seed", limit=len(str(MAX_SEED)))
        self._deal(any_seed() if seed is None else seed)
        self._commander = book.catalog.commanders[self.seed % len(book.catalog.commanders)]

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Expedition"))
        aim = tr("Cross three regions, and light the last beacon.")
        ui.text(Rect(body.x + 210, body.y - 50, 760, 40), aim, 15, outline=True)
        side = body.move_to(width=_SIDE)
        self._show_commanders(ui, ui.panel(side.move_to(height=388), tr("Commander")))
        self._show_levels(ui, ui.panel(side.move_to(height=168, bottom=side.bottom)))
        table = body.move_to(width=body.width - _SIDE - 10, right=body.right)
        boxes = (box for row in rows(table, 250, 6, 2) for box in columns(row, _ACROSS, 6))
        for number, box in zip(range(len(self._candidates)), boxes, strict=False):
            self._show_candidate(ui, box, number)
        self._show_names(ui, table.move_to(height=46, bottom=table.bottom))
        self._show_foot(ui, foot)

    def _deal(self, seed: int) -> None:
        self.seed, self._seed_field.text = seed, str(seed)
        self._candidates = lay_road(self._book, seed)[0]
        self._chosen: dict[int, Field] = {}

    def _show_commanders(self, ui: Ui, room: Rect) -> None:
        everyone, best = self._book.catalog.commanders, self._finished
        for one, box in zip(
            everyone, columns(room.move_to(height=56), len(everyone), 0), strict=True
        ):
            won = max((f.level for f in best if f.won and f.commander == one.name), default=0)
            tip = title(one.name)
            if won:
                tip = tr("{name}: has won at level {level}", name=tip, level=won)
            if ui.button(box, key=f"lead {one.name}", on=one is self._commander, tip=tip):
                self._commander = one
            show_commander(ui, box.inflate(-8, -8), one, 0)
            if won:
                ui.icon(Rect(box.right - 20, box.bottom - 20, 18, 18), "trophy")
        one, frame = self._commander, Rect(room.x, room.y + 68, 104, 104)
        show_face(ui, frame, one, 0)
        line = Rect(frame.right + 12, frame.y, room.width - 116, 32)
        ui.text(line, title(one.name), 26, theme.GOLD, bold=True)
        ui.paragraph(line.move(0, 36).move_to(height=80), tr(one.about), 14)
        power = IconLine("power", tr(one.power_name), theme.GOLD_LIT, tr(one.power_about))
        rest = show_notes(ui, Rect(room.x, frame.bottom + 14, room.width, 90), [power])
        ui.text(
            rest.move(30, 0).move_to(height=20), tr("Wounds charge it."), theme.SMALL, theme.FAINT
        )

    def _show_levels(self, ui: Ui, room: Rect) -> None:
        levels, head = self._book.tables.levels, room.move_to(height=44)
        ui.text(
            head.move_to(width=head.width - 264), tr("Level"), theme.HEADING, theme.GOLD, bold=True
        )
        strip = head.move_to(width=260, right=head.right)
        for level, box in enumerate(columns(strip, len(levels), 4), start=1):
            locked = level > self._open and level != self._asked
            why_not = tr("Win at level {level} first.", level=level - 1) * locked
            label, icon = ("", "lock") if locked else (str(level), "")
            on = level == self.level
            if ui.button(box, label, key=f"level {level}", icon=icon, on=on, why_not=why_not):
                self.level = level
        terms = levels[self.level - 1]
        figures = tr(
            "After a battle, {mending}% of wounds mend. Retreats: {retreats}.",
            mending=terms.mending,
            retreats=terms.retreats,
        )
        words = Rect(room.x, head.bottom + 8, room.width, 42)
        height = ui.paragraph(words, tr(terms.about), 14)
        ui.paragraph(words.move(0, height + 2), figures, theme.SMALL, theme.DIM)

    def _show_candidate(self, ui: Ui, box: Rect, number: int) -> None:
        book, soldier, is_chosen = self._book, self._named(number), number in self._chosen
        stats = stats_of(book, soldier, self._commander.traits)
        if ui.button(box, key=f"candidate {number}", on=is_chosen):
            self._toggle(number)
        ui.fill(box.inflate(-12, -12), theme.PANEL)
        ui.fill(box.inflate(-12, -12), theme.GOLD, 34 * is_chosen)
        room = box.inflate(-28, -26)
        show_portrait(ui, frame := room.move_to(size=(104, 104)), book, soldier)
        ui.spot(frame, f"class {number}", focusable=False, tip=tr(stats.about))
        line = Rect(frame.right + 10, room.y, room.width - 114, 28)
        ui.text(line, soldier.name, theme.HEADING, theme.GOLD, bold=True)
        ui.text(line.move(0, 26), title(stats.name), 15)
        ui.icon(Rect(line.x, line.y + 58, 18, 18), "heart")
        ui.text(line.move(22, 53), str(stats.hp), 14, bold=True)
        if is_chosen:
            ui.sprite(Rect(line.right - 32, frame.bottom - 34, 32, 32), "icon/tick", 2, 0)
        show_stats(ui, Rect(room.x + 2, frame.bottom + 4, room.width, 26), stats)
        show_notes(ui, Rect(room.x, frame.bottom + 32, room.width, 98), gifts(book, soldier))

    def _toggle(self, number: int) -> None:
        """One too many takes the place of the first."""
        if not self._chosen.pop(number, None):
            self._chosen[number] = Field(self.app, f"name {number}", limit=MAX_NAME)
        if len(self._chosen) > self._book.terms.first_company:
            del self._chosen[next(iter(self._chosen))]

    def _named(self, number: int) -> Soldier:
        soldier, field = self._candidates[number], self._chosen.get(number)
        name = one_line(field.text) if field else ""
        return replace(soldier, recruit=replace(soldier.recruit, name=name or soldier.name))

    def _show_names(self, ui: Ui, strip: Rect) -> None:
        boxes, chosen = columns(strip, self._book.terms.first_company, 6), [*self._chosen.items()]
        for (number, field), box in zip(chosen, boxes, strict=False):
            field.show(ui, box, "", tr("Rename {name}", name=self._candidates[number].name))
        for box in boxes[len(chosen) :]:
            ui.plate(box, theme.WELL, theme.RAISED, 200, bevel=False)
            ui.text(box, tr("Choose a soldier"), 15, theme.DIM, "centre")

    def _show_foot(self, ui: Ui, foot: Rect) -> None:
        if back_button(ui, foot):
            self.app.dismiss(self)
        box, typed = Rect(foot.x + _SIDE + 10, foot.y, 267, foot.height), self._seed_field
        typed.show(ui, box, "", tr("Seed"))
        ui.text(box.move(-box.width - 10, 0), tr("Seed"), 18, align="right", bold=True)
        if ui.editing != typed.key and ui.active and typed.text != str(self.seed):
            digits = typed.text.strip()
            if digits.isdecimal() and int(digits) <= MAX_SEED:
                self._deal(int(digits))
            else:
                typed.text = str(self.seed)
                ui.refusals.append(tr("A seed is a whole number of up to 18 digits."))
        another, daily = box.move(273, 0).move_to(width=56), box.move(335, 0).move_to(width=205)
        if ui.button(another, icon="dice", key="another", tip=tr("Another road")):
            self._deal(any_seed())
        today = steps.daily_seed(date.today())
        tried = [one.won for one in self._finished if one.seed == today]
        icon = "trophy" if any(tried) else "skull" if tried else "compass"
        tip = tr("The same road and soldiers for everyone, today.")
        if ui.button(daily, tr("Daily road"), icon=icon, on=self.seed == today, tip=tip):
            self._deal(today)
        if ui.button(
            box.move_to(right=foot.right), tr("Set out"), primary=True, why_not=self._lack()
        ):
            if self._unfinished:
                warning = tr("The expedition that is under way ends, and counts as lost.")
                ask(self.app, tr("Set out anew?"), warning, tr("Set out"), self._set_out)
            else:
                self._set_out()

    def _lack(self) -> str:
        needed = self._book.terms.first_company
        if len(self._chosen) < needed:
            return tr(
                Plural("Choose {count} soldier first.", "Choose {count} soldiers first."),
                count=needed,
            )
        names = {self._named(number).name.casefold() for number in self._chosen}
        return tr("Two soldiers have the same name.") * (len(names) < needed)

    def _set_out(self) -> None:
        company = [*map(self._named, self._chosen)]
        run = steps.set_out(self._book, self.seed, self.level, self._commander.name, company)
        journey = self._journey(run)
        if self._unfinished:
            journey.take(steps.give_up(self._unfinished))
        journey.move_on(self, run)
