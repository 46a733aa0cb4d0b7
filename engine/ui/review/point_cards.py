"""The turning points of a review, with what was found at the one that is open."""

from collections import Counter
from enum import Enum, auto

from pygame import Rect

from engine.play.review.review import TURNING_POINTS, Review, TurningPoint, Verdict
from engine.render.sprites.cast import Cast
from engine.rules.model.unit import Unit
from engine.ui.battle.hud.names import side_name, title
from engine.ui.battle.hud.score_panel import note_height
from engine.ui.i18n.translate import mark, tr
from engine.ui.review.curve import draw_number
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui

_CARD = 54
_VERDICTS = {
    Verdict.MISTAKE: (mark("A better turn was in sight"), theme.BAD),
    Verdict.FOG: (mark("The fog did it"), theme.MIST),
    Verdict.SOUND: (mark("Nothing clearly better"), theme.GOOD),
}


class Showing(Enum):
    OUTSET = auto()
    PLAYED = auto()
    BETTER = auto()


def show_points(
    ui: Ui, room: Rect, review: Review, cast: Cast, opened: TurningPoint | None, hidden: list[Unit]
) -> tuple[TurningPoint, Showing] | None:
    """Returns what the player asked to see. `hidden` is what the fog hid at the open one."""
    asked, y = None, room.y
    for number, point in enumerate(review.turning_points, start=1):
        card = Rect(room.x, y, room.width, _CARD)
        if ui.button(card, key=f"turning point {number}", on=point == opened):
            asked = point, Showing.OUTSET
        _draw_summary(ui, card, number, point, cast)
        y = card.bottom + 4
        if point == opened:
            y, showing = _show_findings(ui, room.move_to(y=y), point, cast, hidden)
            asked = (point, showing) if showing else asked
    if review.progress < 1:
        card = Rect(room.x, y, room.width, _CARD)
        ui.plate(card, theme.PANEL, theme.EDGE)
        number = len(review.turning_points) + 1
        words = tr("Weighing turn {number} of {count}…", number=number, count=TURNING_POINTS)
        ui.text(Rect(card.x + 14, card.y + 6, card.width - 28, 24), words, 14, theme.DIM)
        ui.bar(Rect(card.x + 14, card.y + 35, card.width - 28, 8), review.progress, theme.GOLD)
    return asked


def _draw_summary(ui: Ui, card: Rect, number: int, point: TurningPoint, cast: Cast) -> None:
    draw_number(ui, Rect(card.x + 10, card.centery - 13, 26, 26), number)
    line = Rect(card.x + 46, card.y + 6, card.width - 58, 22)
    who = tr("Round {round}: {side}", round=point.round, side=side_name(cast, point.side))
    ui.text(line.move_to(width=line.width - 56), who, 15, bold=True)
    ui.text(line, f"\u2212{point.swing:.0%}", 15, theme.CAUTION, "right", bold=True)
    words, ink = _VERDICTS[point.verdict]
    ui.text(line.move(0, 20), tr(words), theme.SMALL, ink)


def _show_findings(
    ui: Ui, room: Rect, point: TurningPoint, cast: Cast, hidden: list[Unit]
) -> tuple[int, Showing | None]:
    width, fog = room.width - 28, _fog_text(point, hidden)
    box = room.move_to(height=152 + note_height(ui, fog, width))
    ui.plate(box, theme.PANEL, theme.EDGE)
    line = Rect(box.x + 14, box.y + 8, width, 22)
    who = side_name(cast, point.side)
    ui.text(line, tr("By what {side} could see", side=who), 14, theme.GOLD, bold=True)
    other = tr("Better turn") if point.verdict is Verdict.MISTAKE else tr("Other turn")
    lines = (
        (Showing.PLAYED, tr("As played"), point.as_played),
        (Showing.BETTER, other, point.at_best),
    )
    asked = None
    for (showing, label, chance), spot in zip(
        lines, columns(Rect(line.x, line.bottom + 4, width, 44), 2, 6), strict=True
    ):
        if ui.button(spot, label, key=showing.name.lower()):
            asked = showing
        ui.text(
            spot.move(0, 38),
            tr("then {chance} to win", chance=f"{chance:.0%}"),
            theme.SMALL,
            align="centre",
        )
    line = line.move(0, 108)
    ui.text(line, tr("What the fog hid"), 14, theme.GOLD, bold=True)
    ui.paragraph(Rect(line.x, line.bottom + 2, width, box.bottom - line.bottom), fog, theme.SMALL)
    return box.bottom + 4, asked


def _fog_text(point: TurningPoint, hidden: list[Unit]) -> str:
    counts = Counter(title(unit.kind) for unit in hidden)
    kinds = ", ".join(kind if n == 1 else f"{kind} \u00d7{n}" for kind, n in counts.items())
    who = tr("Out of sight: {units}.", units=kinds) if kinds else tr("Every enemy was in sight.")
    harm = tr("Unseen enemies and mines then did {harm} damage.", harm=point.unseen_harm)
    return f"{who} {harm}" if point.unseen_harm else who
