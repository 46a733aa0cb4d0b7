"""The pieces that an expedition's screens share: notes, soldiers, and a choice among cards."""

from collections.abc import Iterable

from pygame import Rect

from engine.content.expedition.rulebook import Rulebook
from engine.content.expedition.soldier import Soldier
from engine.play.expedition.run import Run
from engine.render.colour.palette import Light
from engine.render.sprites.cast import looks_of
from engine.ui.expedition.words import IconLine, trait_note
from engine.ui.i18n.translate import tr
from engine.ui.squads.recruiting import show_face
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns, line_height
from engine.ui.toolkit.widgets import Ui

_LINE = 26
CONFIRM = "confirm"


def show_notes(ui: Ui, room: Rect, notes: Iterable[IconLine], spelt: bool = True) -> Rect:
    """One under another. Unless `spelt` out, a tip waits to be pointed at. Returns the rest."""
    y = room.y
    for note in notes:
        line = Rect(room.x, y, room.width, _LINE)
        ui.icon(Rect(line.x, y + 1, 24, 24), note.icon)
        ui.text(Rect(line.x + 30, y, line.width - 30, _LINE), note.text, 15, note.ink, bold=True)
        y += _LINE
        if spelt and note.tip:
            words = Rect(line.x + 30, y - 2, line.width - 30, room.bottom - y + 2)
            y += ui.paragraph(words, note.tip, theme.SMALL, theme.DIM) + 1
        elif note.tip:
            ui.spot(line, f"note {line.topleft}", tip=note.tip)
    return Rect(room.x, y, room.width, room.bottom - y)


def notes_height(ui: Ui, width: int, notes: Iterable[IconLine]) -> int:
    """When they are spelt out."""
    tips = (len(ui.lines(n.tip, width - 30, theme.SMALL)) * bool(n.tip) for n in notes)
    return sum(_LINE + lines * line_height(theme.SMALL) + 1 for lines in tips)


def side_by_side(room: Rect, count: int) -> list[Rect]:
    """A column for each soldier, in the middle of the room if they are few."""
    return columns(room.inflate(-room.width * max(4 - count, 0) // 4, 0), count, 6)


def gifts(book: Rulebook, soldier: Soldier) -> list[IconLine]:
    """Its perks, then its finds."""
    perks = [trait_note(book.trait(name)) for name in soldier.perks]
    return perks + [trait_note(book.trait(name), theme.GOLD_LIT) for name in soldier.finds]


def show_portrait(ui: Ui, frame: Rect, book: Rulebook, soldier: Soldier) -> None:
    ui.plate(frame, theme.WELL, theme.RAISED, bevel=False)
    show_face(ui, frame.inflate(-8, -8), book.catalog, soldier.recruit)
    if soldier.fell_at:
        ui.fill(frame.inflate(-6, -6), theme.INK, 150)
        ui.icon(Rect(frame.right - 28, frame.bottom - 28, 24, 24), "skull")


def show_figure(ui: Ui, box: Rect, run: Run, soldier: Soldier, zoom: int, frame: int) -> None:
    clip = f"unit/{run.stats(soldier).look}/idle/east"
    ui.sprite(box, ui.paints.frame(clip, frame), zoom, 0, Light.DAY, looks_of(soldier.recruit))


def show_health(ui: Ui, strip: Rect, run: Run, soldier: Soldier) -> None:
    health, whole = run.health(soldier), run.stats(soldier).hp
    bar = Rect(strip.x + 1, strip.centery - 4, strip.width - 48, 8)
    ui.bar(bar, health / whole, theme.GOOD if health * 5 > whole * 2 else theme.BAD)
    ui.text(strip, f"{health}/{whole}", theme.SMALL, align="right", bold=True)


def show_merit(ui: Ui, strip: Rect, run: Run, soldier: Soldier) -> None:
    """On the way to its next perk."""
    marks, rank = (0, *run.book.terms.ranks), run.rank(soldier)
    if rank == len(marks) - 1:
        share, words = 1.0, tr("Top")
    else:
        gained, needed = soldier.merit - marks[rank], marks[rank + 1] - marks[rank]
        share, words = gained / needed, f"{gained}/{needed}"
    ui.bar(Rect(strip.x + 1, strip.centery - 2, strip.width - 48, 4), share, theme.GOLD)
    ui.text(strip, words, theme.SMALL, theme.GOLD, "right")


class Pick:
    """One card is picked, and then confirmed, since no choice here can be taken back."""

    def __init__(self, number: int | None = None) -> None:
        self.number = number

    def card(self, ui: Ui, box: Rect, number: int, why_not: str = "", tip: str = "") -> Rect:
        """Returns the room inside it."""
        is_picked = number == self.number
        if ui.button(box, key=f"card {number}", on=is_picked, why_not=why_not, tip=tip):
            self.number, ui.focus = number, CONFIRM
        ui.fill(box.inflate(-12, -12), theme.WELL if why_not else theme.PANEL)
        if is_picked:
            ui.fill(box.inflate(-12, -12), theme.GOLD, 34)
        return box.inflate(-32, -26)

    def confirmed(self, ui: Ui, box: Rect, label: str) -> bool:
        why_not = tr("Pick one first.") if self.number is None else ""
        return ui.button(box, label, key=CONFIRM, primary=not why_not, why_not=why_not)
