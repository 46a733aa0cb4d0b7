"""Buying a squad, and naming and dressing its units. Changes are saved as they are left."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect

from engine.content.maps.layers import DEFAULT_BUDGET, DEFAULT_SQUAD
from engine.content.squad import MAX_NAME, Recruit, Squad, write_squad
from engine.errors import FoglineError
from engine.play.lineup import fresh_seed
from engine.rules.model.catalog import Catalog
from engine.rules.rng import Rng
from engine.ui.battle.hud.names import title
from engine.ui.i18n.translate import tr, tr_message
from engine.ui.shell.app import App, Screen
from engine.ui.squads.recruiting import (
    Market,
    choose_looks,
    show_model,
    show_roster,
    shuffled,
    squad_card,
)
from engine.ui.squads.saved_squads import new_squad_path, saved_squads
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.dialog import ask
from engine.ui.toolkit.page import back_button, page
from engine.ui.toolkit.picker import Picker
from engine.ui.toolkit.text_field import Field
from engine.ui.toolkit.widgets import Ui


class SquadScreen(Screen):
    def __init__(self, app: App, catalog: Catalog, budget: int = DEFAULT_BUDGET) -> None:
        super().__init__(app)
        self._catalog = catalog
        self._classes = {kind.name: kind for kind in catalog.classes if kind.price}
        self._market = Market(catalog, list(self._classes.values()), budget)
        self._rng = Rng(fresh_seed())
        self._squad_name = Field(app, "squad name", limit=MAX_NAME)
        self._unit_name = Field(app, "unit name", limit=MAX_NAME)
        self._chosen = 0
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
        if hired := self._market.show(ui, ui.panel(hiring), self._recruits):
            self._recruits.append(hired)
            self._choose(len(self._recruits) - 1)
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
            self.app.toasts.warn(tr_message(error))
        else:
            self._path, self._saved[path], self._as_opened = path, self.squad, self.squad

    def _choose(self, number: int) -> None:
        self._chosen = number
        self._unit_name.text = self._recruits[number].name

    def _show_roster(self, ui: Ui, room: Rect) -> None:
        self._squad_name.show(ui, room.move_to(height=40), placeholder=tr("Squad name"))
        room = room.move_to(height=room.height - 50, bottom=room.bottom)
        chosen = show_roster(ui, room, self._catalog, self._recruits, self._chosen)
        if chosen != self._chosen:
            self._choose(chosen)

    def _show_recruit(self, ui: Ui, room: Rect) -> None:
        recruit = self._recruits[self._chosen]
        room = show_model(ui, room, self._catalog, recruit, self.app.clock)
        self._unit_name.show(ui, room.move_to(height=40), tr("Name"), title(recruit.kind))
        recruit = replace(recruit, name=self._unit_name.text.strip())
        recruit = choose_looks(ui, room.move(0, 45), self._catalog, recruit)
        shuffle, dismiss = columns(room.move_to(height=44, bottom=room.bottom), 2)
        if ui.button(shuffle, tr("Shuffle"), icon="dice"):
            recruit = shuffled(recruit, self._rng)
        self._recruits[self._chosen] = recruit
        alone = tr("A squad needs at least one unit.") if len(self._recruits) == 1 else ""
        if ui.button(dismiss, tr("Dismiss"), icon="cross", why_not=alone):
            del self._recruits[self._chosen]
            self._choose(min(self._chosen, len(self._recruits) - 1))

    def _show_files(self, ui: Ui, foot: Rect) -> None:
        others, new, delete = columns(foot.move_to(width=560, right=foot.right), 3)
        if ui.button(others, tr("All squads"), icon="people"):
            self._keep()
            listed = self._saved | {self._path: self.squad}
            cards = [squad_card(p, s.name, self._catalog, s.recruits) for p, s in listed.items()]
            self.app.push(Picker(self.app, tr("Squads"), cards, self._path, self._switch))
        if ui.button(new, tr("New"), icon="plus"):
            self._keep()
            self._open(None)
        if ui.button(delete, tr("Delete"), icon="bin"):
            ask(self.app, tr("Delete it for good?"), self.squad.name, tr("Delete"), self._delete)

    def _switch(self, path: Path | None) -> None:
        if path != self._path:
            self._open(path)

    def _delete(self) -> None:
        if self._path:
            with suppress(OSError):
                self._path.unlink()
                del self._saved[self._path]
        self._open(next(iter(self._saved), None))
