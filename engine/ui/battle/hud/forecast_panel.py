"""The exact result of the plan in hand, in words and numbers."""

from pygame import Rect

from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.colour.palette import RGB
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.combat import Blow
from engine.rules.model.events import Cause
from engine.rules.model.world import View
from engine.ui.battle.hud import names
from engine.ui.battle.orders.plans import Preview
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

_WIDTH = 480
_TERMS = (
    mark("attack"),
    mark("height"),
    mark("from behind"),
    mark("charge"),
    mark("against a flyer"),
    mark("armour"),
    mark("cover"),
)


def show_forecast(ui: Ui, display: TeamDisplay, outcome: Preview) -> None:
    view, cast = display.view, display.cast
    notes = [
        (line, ink)
        for note, ink in _notes(view, outcome)
        for line in ui.lines(note, _WIDTH - 28, theme.SMALL)
    ]
    if not outcome.changes and not notes:
        return
    box = Rect(0, 12, _WIDTH, 16 + 28 * len(outcome.changes) + 20 * len(notes))
    box.centerx = ui.area.centerx
    ui.plate(box, theme.PANEL, theme.GOLD_DEEP if outcome.changes else theme.EDGE, 240)
    inside = box.inflate(-28, -16)
    for (key, change), line in zip(outcome.changes.items(), rows(inside, 28, 0), strict=False):
        unit = view.units[key]
        colour = cast.colour(unit.side)
        is_good = (change > 0) == (view.team_of(unit) == view.team)
        ink = theme.GOOD if is_good else theme.BAD
        causes = [c for c in outcome.causes.get(key, ()) if c not in (Cause.STRIKE, Cause.BLAST)]
        why = ", ".join(tr(names.CAUSES[cause]) for cause in dict.fromkeys(causes))
        fate = tr("Falls") if key in outcome.kills else f"{unit.hp} » {unit.hp + change}"
        ui.sprite(line.move_to(width=18), f"emblem/{colour}", 2, colour)
        ui.text(Rect(line.x + 26, line.y, 150, 28), names.unit_name(cast, unit), bold=True)
        ui.text(Rect(line.x + 180, line.y, 150, 28), why, theme.SMALL, theme.DIM, "right")
        ui.text(Rect(line.x + 330, line.y, 44, 28), f"{change:+}", 20, ink, "right", bold=True)
        ui.text(line, fate, 15, ink if key in outcome.kills else theme.TEXT, "right", bold=True)
    below = inside.move(0, 28 * len(outcome.changes))
    for (note, ink), line in zip(notes, rows(below, 20, 0), strict=False):
        ui.text(line, note, theme.SMALL, ink, "centre")


def _notes(view: View, outcome: Preview) -> list[tuple[str, RGB]]:
    plan, notes = outcome.plan, []
    aimed = plan.target is not None
    if outcome.blow:
        answered = Cause.REPLY in outcome.causes.get(plan.unit.id, ())
        notes.append((_sum(outcome.blow) + ("" if answered else " · " + tr("no reply")), theme.DIM))
    action = plan.action if aimed else None
    if action is not None and not outcome.changes and (note := ABILITY_LOOKS[action].note):
        notes.append((tr(note), theme.DIM))
    if outcome.risky:
        warning = tr("Steps on tiles that may be mined: {count}", count=len(outcome.risky))
        notes.append((warning, theme.CAUTION))
    if any(map(view.chart.number, outcome.risky)):
        notes.append(
            (tr("A number on a triangle was only read. A mine may lie under it."), theme.BAD)
        )
    if outcome.unseen and (aimed or not outcome.risky):
        blind = action is not None and ABILITIES[action].harms
        fog = (
            tr("Partly in the fog: more may happen.")
            if blind
            else tr("Into the fog: beware of ambush.")
        )
        notes.append((fog, theme.CAUTION))
    return notes


def _sum(blow: Blow) -> str:
    terms = [f"{value:+} {tr(name)}" for name, value in zip(_TERMS, blow, strict=True) if value]
    return "  ".join(terms).removeprefix("+")
