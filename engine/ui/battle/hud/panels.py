"""The panels around the board: the score, the unit and tile pointed at, and the log."""

from collections.abc import Callable, Iterator

from pygame import Rect

from engine.grid.position import Pos
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.render.colour.palette import side_colour
from engine.render.sprites.cast import Cast, looks_of
from engine.render.sprites.unit_sprites import known_look
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.blaze import beacon_points, has_blaze, next_blaze_round
from engine.rules.mechanics.tile_effects import about_to_burn
from engine.rules.model.catalog import UnitClass
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.ui.battle.hud import names
from engine.ui.battle.hud.commander_panel import show_commanders
from engine.ui.battle.hud.score_panel import print_height, show_score
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height, rows
from engine.ui.toolkit.widgets import Ui

MARGIN = 12
WIDTH = 300
_CARD_TEXT = 162
_TRAITS_SPELT_OUT = 3
STATS = {
    "strike": mark("Attack"),
    "range": mark("Range"),
    "move": mark("Move"),
    "sight": mark("Sight"),
    "armour": mark("Armour"),
}


def show_panels(
    ui: Ui,
    display: TeamDisplay,
    unit: Unit | None,
    heading: Callable[[Ui, Rect, TeamDisplay], int] = show_score,
) -> None:
    view, cast, cursor = display.view, display.cast, display.board.cursor
    room = Rect(MARGIN, MARGIN, WIDTH, 0)
    top = show_commanders(ui, room.move_to(y=heading(ui, room, display)), display)
    bottom = ui.area.bottom - MARGIN
    if unit:
        bottom = _show_unit(ui, bottom, view, cast, unit).top - 6
    if cursor is not None:
        bottom = _show_tile(ui, bottom, display, cursor).top - 6
    if display.log_open:
        _show_log(ui, Rect(MARGIN, top, WIDTH, min(bottom - top, 236)), display)


def show_briefing(ui: Ui, setup: Setup) -> None:
    """How to win, for the first round."""
    gamemap = setup.map
    aim = tr(
        "End a turn on a beacon to take it. Each scores a point a turn. Once a side has {score}, "
        "the round is played out, and the highest score wins.",
        score=gamemap.target_score,
    )
    if has_blaze(setup):
        aim = tr(
            "End a turn on a beacon to take it. Each scores a point a turn, and the blazing one "
            "{points}. When a leader on {score} or more scores the blaze, that round is the last.",
            points=setup.catalog.tuning.blaze_points,
            score=gamemap.target_score,
        )
    text = tr(gamemap.about) if gamemap.objectives else aim
    height = min(len(ui.lines(text, 520, 14)), 3) * line_height(14)
    box = Rect(0, MARGIN, 552, height + 18).move_to(centerx=ui.area.centerx + 52)
    if text:
        ui.plate(box, theme.PANEL, theme.EDGE, 240)
        ui.paragraph(box.inflate(-32, -18), text, 14, align="centre")


def show_stats(ui: Ui, strip: Rect, stats: UnitClass) -> None:
    near, far = stats.reach
    figures = {
        "strike": str(stats.attack),
        "range": str(far) if near == far else f"{near}-{far}",
        "move": str(stats.move),
        "sight": str(stats.sight),
    }
    if stats.armour:
        figures["armour"] = str(stats.armour)
    x = strip.x
    for icon, figure in figures.items():
        ui.icon(Rect(x, strip.y, 16, strip.height), icon)
        ui.text(Rect(x + 18, strip.y, 30, strip.height), figure, 14, bold=True)
        x += 23 + ui.text_width(figure, 14, bold=True)


def _show_unit(ui: Ui, bottom: int, view: View, cast: Cast, unit: Unit) -> Rect:
    stats, colour, recruit = view.stats(unit), cast.colour(unit.side), cast.recruit(unit)
    facts = ", ".join([names.title(unit.kind)] * bool(recruit.name) + [*_conditions(view, unit)])
    told, traits = print_height(ui, facts, _CARD_TEXT), _traits(view, unit)
    upper, lower = max(98 + told, 124), print_height(ui, traits, WIDTH - 24)
    box = Rect(MARGIN, 0, WIDTH, upper + lower).move_to(bottom=bottom)
    ui.plate(box, theme.PANEL, theme.EDGE, 240)
    frame = Rect(box.x + 10, box.y + 10, 104, 104)
    ui.plate(frame, theme.RAISED, side_colour(colour, ui.paints.mode), bevel=False)
    portrait = f"portrait/{known_look(ui.paints, stats.look)}"
    ui.portrait(frame.inflate(-8, -8), portrait, colour, looks_of(recruit))
    name, health, figures, note = rows(Rect(frame.right + 10, box.y + 10, _CARD_TEXT, 0), 26, 0, 4)
    ui.text(name, names.unit_name(cast, unit), 17, bold=True)
    share = unit.hp / stats.hp
    ui.bar(
        Rect(health.x, health.centery - 5, 112, 10), share, theme.GOOD if share > 0.4 else theme.BAD
    )
    ui.text(health, f"{unit.hp}/{stats.hp}", 14, align="right", bold=True)
    show_stats(ui, figures, stats)
    ui.paragraph(note.move(0, 2).move_to(height=told), facts, theme.SMALL, theme.DIM)
    foot = Rect(box.x + 12, box.y + upper - 7, WIDTH - 24, lower)
    ui.paragraph(foot, traits, theme.SMALL, theme.GOLD)
    return box


def _conditions(view: View, unit: Unit) -> Iterator[str]:
    if unit.decoy:
        yield tr("A decoy: enemies take it for real")
        return
    if unit.waiting:
        yield tr("Lying in wait")
    elif unit.side == view.status.side and unit.stage is not Stage.READY:
        yield tr("Moved") if unit.stage is Stage.MOVED else tr("Done")
    if unit.exposed:
        yield tr("Seen by all")
    if unit.replied:
        yield tr("No reply left")
    if unit.stock:
        yield tr("Mines: {count}", count=unit.stock)
    for action in view.stats(unit).actions if unit.uses else ():
        if ABILITIES[action].uses:
            yield f"{tr(ABILITY_LOOKS[action].label)}: {unit.uses}"


def _traits(view: View, unit: Unit) -> str:
    """Many are only named, or the card would reach the panels above it."""
    held = (view.land.traits[name] for name in dict.fromkeys(view.stats(unit).traits + unit.traits))
    traits = [trait for trait in held if trait.affects(unit.kind)]
    if len(traits) > _TRAITS_SPELT_OUT:
        return ", ".join(names.title(trait.name) for trait in traits)
    return "\n".join(": ".join(filter(None, (names.title(t.name), tr(t.about)))) for t in traits)


def _show_tile(ui: Ui, bottom: int, display: TeamDisplay, pos: Pos) -> Rect:
    view = display.view
    terrain = view.land.terrain(pos)
    facts = [tr("Height {height}", height=view.land.height(pos))]
    facts += [tr("Cover {cover}", cover=terrain.cover)] if terrain.cover else []
    facts += [tr("Conceals")] if terrain.conceals else []
    facts += [] if terrain.walkable else [tr("Impassable")]
    notes = [
        line
        for note in _tile_notes(display, pos)
        for line in ui.lines(note, WIDTH - 28, theme.SMALL)
    ]
    height = line_height(theme.SMALL)
    box = Rect(MARGIN, 0, WIDTH, 36 + height * len(notes)).move_to(bottom=bottom)
    ui.plate(box, theme.PANEL, theme.EDGE, 240)
    head = Rect(box.x + 14, box.y + 6, WIDTH - 28, 24)
    ui.text(head, names.ground_name(view.land, pos), 15, bold=True)
    ui.text(head, " · ".join(facts), 12, theme.DIM, "right")
    for note, line in zip(notes, rows(head.move(0, 23), height, 0, len(notes)), strict=True):
        ui.text(line, note, theme.SMALL, theme.CAUTION)
    return box


def _tile_notes(display: TeamDisplay, pos: Pos) -> Iterator[str]:
    view, cast = display.view, display.cast
    gamemap, chart = view.setup.map, view.chart
    if pos in gamemap.beacons:
        holder = view.status.holders[gamemap.beacons.index(pos)]
        free = tr("Beacon: end a turn here to take it")
        yield free if holder is None else tr("Beacon of {side}", side=names.side_name(cast, holder))
    yield from _lasting_notes(view, cast, pos)
    for field in gamemap.minefields:
        if pos in field.tiles:
            gone = len(set(chart.craters).intersection(field.tiles))
            yield tr("Minefield of {count} mines, {gone} found", count=field.mines, gone=gone)
    if view.land.grid.has(display.playback.scene_builder.doubts()[0], pos):
        yield tr("May be mined")
    if (owner := view.mines.get(pos, chart.mines.get(pos))) is not None:
        laid = owner != NEUTRAL
        yield tr("Mine laid by {side}", side=names.team_name(cast, owner)) if laid else tr("Mine")
    if number := chart.number(pos):
        yield tr("Mines on the eight tiles around: {count}", count=number)
        if not chart.is_swept(pos):
            yield tr("Only read by a Scout: nobody has stood here")
    if pos in chart.flags:
        yield tr("Flagged by {side}", side=names.side_name(cast, chart.flags[pos]))
    for _, marker in sorted(view.sight.markers.items()):
        if marker.unit.pos == pos:
            name = names.unit_name(cast, marker.unit)
            yield tr("{unit} was here in round {round}", unit=name, round=marker.round)


def _lasting_notes(view: View, cast: Cast, pos: Pos) -> Iterator[str]:
    status = view.status
    if pos == status.blaze:
        yield tr("Blazing: it scores {points}", points=beacon_points(view, pos))
    if pos == status.next_blaze:
        yield tr("It blazes from round {round}", round=next_blaze_round(view))
    for effect in status.effects:
        if pos in effect.tiles:
            yield tr(names.EFFECTS[effect.kind], side=names.side_name(cast, effect.side))
    if view.land.grid.has(about_to_burn(view), pos):
        yield tr("Burns for {damage} when the fire moves on", damage=view.land.tuning.fire_damage)


def _show_log(ui: Ui, box: Rect, display: TeamDisplay) -> None:
    height = line_height(theme.SMALL)
    most = max((box.height - 18) // height, 1)
    entries = list(display.narrator.log)[-most:] or [(tr("Nothing yet."), theme.DIM)]
    latest = [
        (line, ink) for text, ink in entries for line in ui.lines(text, WIDTH - 28, theme.SMALL)
    ][-most:]
    ui.panel(box.move_to(height=len(latest) * height + 18))
    lines = rows(box.inflate(-28, -18), height, 0)
    for (text, colour), line in zip(latest, lines, strict=False):
        ui.text(line, text, theme.SMALL, colour)
