"""Buying a squad, and naming and dressing its units. Changes are saved as they are left."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect

from engine.content.layers import DEFAULT_BUDGET, DEFAULT_SQUAD
from engine.content.squad import MAX_NAME, Recruit, Squad, write_squad
from engine.errors import FoglineError
from engine.grid.position import FACINGS
from engine.play.lineup import fresh_seed
from engine.render.cast import looks_of
from engine.render.figures import known_look
from engine.render.wardrobe import CHOICES
from engine.rules.catalog import Catalog
from engine.rules.rng import Rng
from engine.ui import theme
from engine.ui.app import App, Screen
from engine.ui.barracks import new_squad_path, saved_squads
from engine.ui.battle.names import title
from engine.ui.battle.panels import show_stats
from engine.ui.canvas import columns, rows
from engine.ui.fields import Field
from engine.ui.screens.dialog import ask
from engine.ui.screens.page import back_button, page, pager
from engine.ui.widgets import Ui
from engine.ui.words import mark, tr

_PARTS = {
    "skin": mark("Skin"),
    "hair": mark("Hair"),
    "headgear": mark("Headgear"),
    "accessory": mark("Accessory"),
}
_ROWS = 8


class SquadScreen(Screen):
    def __init__(self, app: App, catalog: Catalog, budget: int = DEFAULT_BUDGET) -> None:
        super().__init__(app)
        self._catalog = catalog
        self._classes = {kind.name: kind for kind in catalog.classes if kind.price}
        self._budget = budget
        self._rng = Rng(fresh_seed())
        self._squad_name = Field(app, "squad name", limit=MAX_NAME)
        self._unit_name = Field(app, "unit name", limit=MAX_NAME)
        self._hire_page = self._roster_page = self._chosen = 0
        self._saved, faults = saved_squads(catalog)
        for fault in faults:
            app.toasts.warn(fault)
        self._open(next(iter(self._saved), None))

    @property
    def squad(self) -> Squad:
        return Squad(self._squad_name.text.strip() or tr("My squad"), tuple(self._recruits))

    def show(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Squads"))
        roster = body.move_to(width=340)
        hiring = body.move_to(width=300, right=body.right)
        self._show_roster(ui, ui.panel(roster))
        self._show_recruit(ui, ui.panel(Rect(roster.right + 12, body.y, 536, body.height)))
        self._show_hiring(ui, ui.panel(hiring))
        self._show_files(ui, foot)
        if back_button(ui, foot):
            self.app.dismiss(self)

    def close(self) -> None:
        self._keep()

    def _open(self, path: Path | None) -> None:
        kinds = [kind for kind in DEFAULT_SQUAD if kind in self._classes] or list(self._classes)[:1]
        squad = self._saved[path] if path else Squad(tr("My squad"), tuple(map(Recruit, kinds)))
        self._path, self._as_opened = path, squad
        self._recruits, self._squad_name.text = list(squad.recruits), squad.name
        self._choose(0)

    def _keep(self) -> None:
        if self.squad == self._as_opened:
            return
        try:
            write_squad(path := self._path or new_squad_path(), self.squad)
        except FoglineError as error:
            self.app.toasts.warn(str(error))
        else:
            self._path, self._saved[path], self._as_opened = path, self.squad, self.squad

    def _choose(self, number: int) -> None:
        self._chosen, self._roster_page = number, number // _ROWS
        self._unit_name.text = self._recruits[number].name

    def _portrait(self, recruit: Recruit) -> str:
        return f"portrait/{known_look(self.app.paints, self._classes[recruit.kind].look)}"

    def _show_roster(self, ui: Ui, room: Rect) -> None:
        self._squad_name.show(ui, room.move_to(height=40), placeholder=tr("Squad name"))
        first = self._roster_page * _ROWS
        lines = rows(room.move(0, 50), 52, 4, _ROWS)
        for (number, recruit), line in zip(
            list(enumerate(self._recruits))[first:], lines, strict=False
        ):
            if ui.button(line, key=f"recruit {number}", on=number == self._chosen):
                self._choose(number)
            ui.portrait(
                Rect(line.x + 6, line.y + 2, 48, 48), self._portrait(recruit), 0, looks_of(recruit)
            )
            ui.text(
                Rect(line.x + 64, line.y, 160, 52), recruit.name or title(recruit.kind), bold=True
            )
            ui.text(
                line.move(-14, 0), title(recruit.kind) * bool(recruit.name), 12, theme.DIM, "right"
            )
        strip = room.move_to(height=34, bottom=room.bottom)
        self._roster_page = pager(
            ui, strip, self._roster_page, len(self._recruits), _ROWS, "roster"
        )

    def _show_recruit(self, ui: Ui, room: Rect) -> None:
        recruit = self._recruits[self._chosen]
        stats, looks = self._classes[recruit.kind], looks_of(recruit)
        frame, stand = room.move_to(size=(200, 200)), Rect(room.x + 208, room.y, 130, 200)
        for box in (frame, stand):
            ui.plate(box, theme.WELL, theme.RAISED, bevel=False)
        ui.portrait(frame.inflate(-8, -8), self._portrait(recruit), 0, looks)
        facing = FACINGS[int(self.app.clock / 1.6 + 1) % 4].name.lower()
        clip = f"unit/{known_look(ui.paints, stats.look)}/idle/{facing}"
        ui.sprite(stand, ui.paints.frame(clip, int(self.app.clock * 5)), 3, 0, looks=looks)
        words = Rect(stand.right + 12, room.y, room.right - stand.right - 12, 28)
        ui.text(words, title(recruit.kind), 20, theme.GOLD, bold=True)
        ui.text(words.move(0, 26), tr("{hp} hp", hp=stats.hp), 14, theme.DIM)
        ui.paragraph(words.move(0, 56).move_to(height=144), tr(stats.about), theme.SMALL)
        show_stats(ui, Rect(room.x + 4, frame.bottom + 4, room.width, 28), stats)

        line = iter(rows(Rect(room.x, frame.bottom + 38, room.width, 0), 40, 8))
        self._unit_name.show(ui, next(line), tr("Name"), title(recruit.kind))
        recruit = replace(recruit, name=self._unit_name.text.strip())
        for part, label in _PARTS.items():
            options = [tr(option) for option in CHOICES[part]]
            worn = getattr(recruit, part) % len(options)
            picked = ui.choice(
                next(line), tr(label), worn, range(len(options)), options.__getitem__
            )
            recruit = replace(recruit, **{part: picked})
        shuffle, dismiss = columns(room.move_to(height=44, bottom=room.bottom), 2)
        if ui.button(shuffle, tr("Shuffle"), icon="dice"):
            recruit = replace(
                recruit, **{part: self._rng.below(len(CHOICES[part])) for part in _PARTS}
            )
        self._recruits[self._chosen] = recruit
        alone = tr("A squad needs at least one unit.") if len(self._recruits) == 1 else ""
        if ui.button(dismiss, tr("Dismiss"), icon="cross", why_not=alone):
            del self._recruits[self._chosen]
            self._choose(min(self._chosen, len(self._recruits) - 1))

    def _show_hiring(self, ui: Ui, room: Rect) -> None:
        spent = sum(self._classes[recruit.kind].price for recruit in self._recruits)
        head = room.move_to(height=26)
        ui.text(head, tr("Hire"), 20, theme.GOLD, bold=True)
        ink = theme.BAD if spent > self._budget else theme.TEXT
        ui.text(
            head,
            tr("{spent} of {budget} points", spent=spent, budget=self._budget),
            14,
            ink,
            "right",
        )
        ui.bar(Rect(room.x, room.y + 32, room.width, 6), spent / max(self._budget, 1), theme.GOLD)
        kinds = list(self._classes.values())
        for kind, line in zip(
            kinds[self._hire_page * _ROWS :], rows(room.move(0, 50), 52, 4, _ROWS), strict=False
        ):
            dear = (
                tr("Not enough points. Dismiss someone first.")
                if spent + kind.price > self._budget
                else ""
            )
            if ui.button(line, key=f"hire {kind.name}", why_not=dear, tip=tr(kind.about)):
                self._recruits.append(Recruit(kind.name))
                self._choose(len(self._recruits) - 1)
            ui.portrait(Rect(line.x + 6, line.y + 2, 48, 48), self._portrait(Recruit(kind.name)), 0)
            ui.text(
                line.move(64, 0),
                title(kind.name),
                colour=theme.DIM if dear else theme.TEXT,
                bold=True,
            )
            ui.text(
                line.move(-16, 0),
                str(kind.price),
                18,
                theme.FAINT if dear else theme.GOLD,
                "right",
                True,
            )
        strip = room.move_to(height=34, bottom=room.bottom)
        self._hire_page = pager(ui, strip, self._hire_page, len(kinds), _ROWS, "hiring")

    def _show_files(self, ui: Ui, foot: Rect) -> None:
        def name(path: Path | None) -> str:
            return self.squad.name if path is None or path == self._path else self._saved[path].name

        paths = [*self._saved, *[None] * (self._path is None)]
        picked = ui.choice(
            Rect(foot.x + 352, foot.y, 536, 48), "", self._path, paths, name, key="squad"
        )
        new, delete = columns(foot.move_to(width=300, right=foot.right), 2)
        fresh = ui.button(new, tr("New"), icon="plus")
        if fresh or picked != self._path:
            self._keep()
            self._open(None if fresh else picked)
        if ui.button(delete, tr("Delete"), icon="cross"):
            ask(self.app, tr("Delete it for good?"), self.squad.name, tr("Delete"), self._delete)

    def _delete(self) -> None:
        if self._path:
            with suppress(OSError):
                self._path.unlink()
                del self._saved[self._path]
        self._open(next(iter(self._saved), None))
