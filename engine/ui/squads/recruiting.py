"""The parts of every screen on which units are hired or dressed."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from pygame import Rect

from engine.content.squad import Recruit
from engine.grid.position import FACINGS
from engine.render.sprites.cast import looks_of
from engine.render.sprites.unit_sprites import known_look
from engine.render.sprites.wardrobe import CHOICES
from engine.rules.model.catalog import Catalog, UnitClass
from engine.rules.rng import Rng
from engine.ui.battle.hud.names import title
from engine.ui.battle.hud.unit_card import show_stats
from engine.ui.i18n.translate import Plural, mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, rows
from engine.ui.toolkit.page import pager
from engine.ui.toolkit.picker import Card, swatches
from engine.ui.toolkit.widgets import Ui

ROWS = 8
_T = TypeVar("_T")
_BARE = CHOICES["headgear"].index("Bare")
_PARTS = {
    "skin": mark("Skin"),
    "hair": mark("Hair"),
    "headgear": mark("Headgear"),
    "accessory": mark("Accessory"),
}


def class_of(catalog: Catalog, recruit: Recruit) -> UnitClass:
    return next(kind for kind in catalog.classes if kind.name == recruit.kind)


def show_face(ui: Ui, box: Rect, catalog: Catalog, recruit: Recruit, colour: int = 0) -> None:
    look = known_look(ui.paints, class_of(catalog, recruit).look)
    ui.portrait(box, f"portrait/{look}", colour, looks_of(recruit))


def show_roster(
    ui: Ui, room: Rect, catalog: Catalog, recruits: Sequence[Recruit], chosen: int
) -> int:
    """Returns which is chosen now. The page shown is the chosen one's."""
    page = chosen // ROWS
    listed = list(enumerate(recruits))[page * ROWS :]
    for (number, recruit), line in zip(listed, rows(room, 52, 4, ROWS), strict=False):
        if ui.button(line, key=f"recruit {number}", on=number == chosen):
            chosen = number
        show_face(ui, Rect(line.x + 6, line.y + 2, 48, 48), catalog, recruit)
        ui.text(Rect(line.x + 64, line.y, 160, 52), recruit.name or title(recruit.kind), bold=True)
        ui.text(line.move(-14, 0), title(recruit.kind) * bool(recruit.name), 12, theme.DIM, "right")
    strip = room.move_to(height=34, bottom=room.bottom)
    turned = pager(ui, strip, page, len(recruits), ROWS, "roster")
    return chosen if turned == page else turned * ROWS


def show_model(ui: Ui, room: Rect, catalog: Catalog, recruit: Recruit, clock: float) -> Rect:
    """A portrait, a turning figure and the class's numbers. Returns the room left below."""
    stats = class_of(catalog, recruit)
    frame, stand = room.move_to(size=(200, 200)), Rect(room.x + 208, room.y, 130, 200)
    for box in (frame, stand):
        ui.plate(box, theme.WELL, theme.RAISED, bevel=False)
    show_face(ui, frame.inflate(-8, -8), catalog, recruit)
    facing = FACINGS[int(clock / 1.6 + 1) % 4].name.lower()
    clip = f"unit/{known_look(ui.paints, stats.look)}/idle/{facing}"
    ui.sprite(stand, ui.paints.frame(clip, int(clock * 5)), 3, 0, looks=looks_of(recruit))
    words = Rect(stand.right + 12, room.y, room.right - stand.right - 12, 28)
    ui.text(words, title(recruit.kind), 20, theme.GOLD, bold=True)
    ui.text(words.move(0, 26), tr("{hp} hp", hp=stats.hp), 14, theme.DIM)
    ui.paragraph(words.move(0, 56).move_to(height=144), tr(stats.about), theme.SMALL)
    show_stats(ui, Rect(room.x + 4, frame.bottom + 4, room.width, 28), stats)
    return Rect(room.x, frame.bottom + 38, room.width, room.bottom - frame.bottom - 38)


def choose_looks(ui: Ui, room: Rect, catalog: Catalog, recruit: Recruit) -> Recruit:
    def draw(dressed: Recruit, ui: Ui, box: Rect) -> None:
        show_face(ui, box, catalog, dressed)

    for (part, label), line in zip(_PARTS.items(), rows(room, 48, 2), strict=False):
        ui.text(line.move_to(width=100), tr(label), colour=theme.DIM)
        # A helm would hide what is being chosen.
        model = recruit if part == "headgear" else replace(recruit, headgear=_BARE)
        cards = [
            Card(number, tr(option), partial(draw, replace(model, **{part: number})))
            for number, option in enumerate(CHOICES[part])
        ]
        strip = Rect(line.x + 106, line.y, len(cards) * 56 - 4, line.height)
        worn = getattr(recruit, part) % len(cards)
        recruit = replace(recruit, **{part: swatches(ui, strip, part, worn, cards)})
    return recruit


def squad_card(
    value: _T, name: str, catalog: Catalog, recruits: Sequence[Recruit], colour: int = 0
) -> Card[_T]:
    def draw(ui: Ui, box: Rect) -> None:
        cells = (cell for row in rows(box.move(0, 3), 48, 0, 2) for cell in columns(row, 4, 0))
        for recruit, cell in zip(recruits, cells, strict=False):
            show_face(ui, cell.inflate(48 - cell.width, 0), catalog, recruit, colour)
        if not recruits:
            ui.sprite(box, "icon/dice", 4, colour)

    price = sum(class_of(catalog, recruit).price for recruit in recruits)
    return Card(
        value,
        name,
        draw,
        tr(Plural("{count} point", "{count} points"), count=price) if recruits else "",
    )


def shuffled(recruit: Recruit, rng: Rng) -> Recruit:
    return replace(recruit, **{part: rng.below(len(CHOICES[part])) for part in _PARTS})


class Market:
    """The classes for hire, and what is left to spend on them."""

    def __init__(self, catalog: Catalog, kinds: Sequence[UnitClass], budget: int) -> None:
        self._catalog = catalog
        self._kinds = kinds
        self._budget = budget
        self._page = 0

    def show(self, ui: Ui, room: Rect, hired: Sequence[Recruit], full: str = "") -> Recruit | None:
        """Returns whoever has just been hired. `full` says why nobody can be."""
        catalog, budget = self._catalog, self._budget
        spent = sum(class_of(catalog, recruit).price for recruit in hired)
        head, recruit = room.move_to(height=26), None
        ui.text(head, tr("Hire"), 20, theme.GOLD, bold=True)
        points = tr(
            Plural("{spent} of {budget} point", "{spent} of {budget} points", by="budget"),
            spent=spent,
            budget=budget,
        )
        ui.text(head, points, 14, theme.BAD if spent > budget else theme.TEXT, "right")
        ui.bar(Rect(room.x, room.y + 32, room.width, 6), spent / max(budget, 1), theme.GOLD)
        lines = rows(room.move(0, 50), 52, 4, ROWS)
        for kind, line in zip(self._kinds[self._page * ROWS :], lines, strict=False):
            dear = spent + kind.price > budget
            why_not = tr("Not enough points. Dismiss someone first.") if dear else full
            if ui.button(line, key=f"hire {kind.name}", why_not=why_not, tip=tr(kind.about)):
                recruit = Recruit(kind.name)
            show_face(ui, Rect(line.x + 6, line.y + 2, 48, 48), catalog, Recruit(kind.name))
            ink, gold = (theme.DIM, theme.FAINT) if why_not else (theme.TEXT, theme.GOLD)
            ui.text(line.move(64, 0), title(kind.name), colour=ink, bold=True)
            ui.text(line.move(-16, 0), str(kind.price), 18, gold, "right", bold=True)
        strip = room.move_to(height=34, bottom=room.bottom)
        self._page = pager(ui, strip, self._page, len(self._kinds), ROWS, "hiring")
        return recruit
