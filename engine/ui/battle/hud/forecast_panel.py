"""The exact result of the plan in hand, in words and numbers."""

from pygame import Rect

from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.colour.palette import RGB
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.combat import Blow
from engine.rules.mechanics.tile_effects import about_to_burn
from engine.rules.model.catalog import Action
from engine.rules.model.events import Cause
from engine.rules.model.world import View
from engine.rules.queries.deduction import known_hostile
from engine.ui.battle.hud import names
from engine.ui.battle.orders.danger import Peril
from engine.ui.battle.orders.plans import Preview, Toll, would_lie_in_wait
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

TOP = 78
"""Below the squad strip."""
_WIDTH = 520
_TERMS = (
    mark("attack"),
    mark("height"),
    mark("from behind"),
    mark("charge"),
    mark("against a flyer"),
    mark("armour"),
    mark("cover"),
)


Note = tuple[str, RGB]


def show_forecast(
    ui: Ui, display: TeamDisplay, outcome: Preview, waits: bool, peril: Peril | None
) -> None:
    """`waits` if the unit is choosing which way to face."""
    view = display.view
    notes = [*_action_notes(view, outcome), *_ground_notes(view, outcome)]
    if waits and would_lie_in_wait(view, outcome.plan.unit):
        notes.insert(0, (tr(names.LYING_IN_WAIT), theme.TEXT))
    if peril and peril.threats:
        notes.append(
            (
                names.peril_text(display.view, display.cast, peril),
                theme.BAD if peril.is_deadly else theme.CAUTION,
            )
        )
    show_toll(ui, display, outcome, notes)


def show_toll(ui: Ui, display: TeamDisplay, toll: Toll | None, said: list[Note]) -> None:
    view, cast = display.view, display.cast
    outcome = toll or Toll({}, {}, [], [], 0, 0)
    notes = [(line, ink) for note, ink in said for line in ui.lines(note, _WIDTH - 28, theme.SMALL)]
    if not outcome.changes and not notes:
        return
    widths = (ui.text_width(line, theme.SMALL) + 32 for line, _ in notes)
    box = Rect(
        0,
        TOP,
        _WIDTH if outcome.changes else max(widths),
        16 + 28 * len(outcome.changes) + 20 * len(notes),
    )
    box.centerx = ui.area.centerx
    ui.plate(box, theme.PANEL, theme.GOLD_DEEP if outcome.changes else theme.EDGE)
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
        ui.text(Rect(line.x + 180, line.y, 190, 28), why, theme.SMALL, theme.DIM, "right")
        ui.text(Rect(line.x + 370, line.y, 44, 28), f"{change:+}", 20, ink, "right", bold=True)
        ui.text(line, fate, 15, ink if key in outcome.kills else theme.TEXT, "right", bold=True)
    below = inside.move(0, 28 * len(outcome.changes))
    for (note, ink), line in zip(notes, rows(below, 20, 0), strict=False):
        ui.text(line, note, theme.SMALL, ink, "centre")


def toll_notes(view: View, toll: Toll, harms: bool = True) -> list[Note]:
    notes: list[Note] = [(tr("Your decoy is lost."), theme.CAUTION)] * bool(toll.unmasked)
    if harms and toll.unseen & ~view.visible:
        notes.append((tr("Partly in the fog: more may happen."), theme.CAUTION))
    return notes


def _action_notes(view: View, outcome: Preview) -> list[Note]:
    plan, notes = outcome.plan, []
    if plan.action is None or plan.target is None:
        return []
    if outcome.blow:
        answered = Cause.REPLY in outcome.causes.get(plan.unit.id, ())
        notes.append((_sum(outcome.blow) + ("" if answered else " · " + tr("no reply")), theme.DIM))
    if outcome.is_unearned:
        why = tr("Not from behind: it would see this move begin, and not at its back.")
        notes.append((why, theme.CAUTION))
    if note := ABILITY_LOOKS[plan.action].note:
        notes.append((tr(note), theme.DIM))
    if plan.action is Action.DETONATE and plan.target not in view.chart.mines:
        notes.append((tr("If the flag is right. If not, the shot is wasted."), theme.CAUTION))
    return notes + toll_notes(view, outcome, ABILITIES[plan.action].harms)


def _is_beside_a_mine(view: View, outcome: Preview) -> bool:
    """One that is known or flagged, where mines can be shot and the plan does not shoot it."""
    plan, marked = outcome.plan, {*view.chart.flags, *known_hostile(view)}
    beside = marked.intersection(view.land.grid.neighbours(plan.path[-1])) - {plan.target}
    return bool(beside) and Action.DETONATE in view.land.actions and not view.stats(plan.unit).flies


def _ground_notes(view: View, outcome: Preview) -> list[Note]:
    plan, grid, notes = outcome.plan, view.land.grid, []
    if grid.has(about_to_burn(view) | outcome.burns_next, plan.path[-1]):
        burn = tr("Fire will burn it here for {damage}.", damage=view.land.tuning.fire_damage)
        notes.append((burn, theme.BAD))
    if _is_beside_a_mine(view, outcome):
        burst = tr(
            "It stands beside a mine. A shot at that would deal it {damage}.",
            damage=view.land.tuning.mine_damage,
        )
        notes.append((burst, theme.CAUTION))
    if outcome.risky:
        warning = tr("Steps on tiles that may be mined: {count}", count=len(outcome.risky))
        notes.append((warning, theme.CAUTION))
    if any(map(view.chart.number, outcome.risky)):
        notes.append(
            (tr("A number on a triangle was only read. A mine may lie under it."), theme.BAD)
        )
    if not outcome.risky and outcome.unseen & grid.bits(plan.path):
        notes.append((tr("Into the fog: beware of ambush."), theme.CAUTION))
    return notes


def _sum(blow: Blow) -> str:
    terms = [f"{value:+} {tr(name)}" for name, value in zip(_TERMS, blow, strict=True) if value]
    return "  ".join(terms).removeprefix("+")
