"""The panels around the board: the score, the unit and tile pointed at, and the log."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from engine.grid.position import Pos
from engine.render.sprites.cast import Cast
from engine.rules.mechanics.blaze import beacon_points, has_blaze, next_blaze_round
from engine.rules.mechanics.tile_effects import about_to_burn
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.model.setup import Setup
from engine.rules.model.unit import Unit
from engine.rules.model.world import View
from engine.ui.battle.hud import names
from engine.ui.battle.hud.commander_panel import show_commanders
from engine.ui.battle.hud.forecast_panel import TOP
from engine.ui.battle.hud.score_panel import show_score
from engine.ui.battle.hud.unit_card import show_unit_card
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import Plural, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height, rows
from engine.ui.toolkit.widgets import Ui

MARGIN = 12
WIDTH = 300


def show_panels(
    ui: Ui,
    display: TeamDisplay,
    unit: Unit | None,
    heading: Callable[[Ui, Rect, TeamDisplay], int] = show_score,
) -> None:
    cursor = display.board.cursor
    room = Rect(MARGIN, MARGIN, WIDTH, 0)
    top = show_commanders(ui, room.move_to(y=heading(ui, room, display)), display)
    bottom = ui.area.bottom - MARGIN
    if unit:
        bottom = show_unit_card(ui, room.move_to(bottom=bottom), display, unit).top - 6
    if cursor is not None:
        state = bottom, cursor, display.playback.revision
        bottom = (
            ui.show_kept("tile", state, partial(_show_tile, ui, bottom, display, cursor)).top - 6
        )
    if display.log_open:
        show_log(ui, Rect(MARGIN, top, WIDTH, min(bottom - top, 236)), display)


def show_briefing(ui: Ui, setup: Setup) -> None:
    """How to win, for the first round."""
    if setup.map.about or not setup.map.objectives:
        ui.show_kept("briefing", None, partial(_show_aim, ui, setup))


def _show_aim(ui: Ui, setup: Setup) -> Rect:
    gamemap = setup.map
    aim = tr(
        "End a turn on a beacon to take it. Each scores a point a turn. Once a side has {score}, "
        "the round is played out, and the highest score wins.",
        score=gamemap.target_score,
    )
    if has_blaze(setup):
        aim = tr(
            "End a turn on a beacon to take it. Each scores a point a turn, and the blazing one "
            "{points}. To win, score the blaze with {score} points or more, and no rival ahead.",
            points=setup.catalog.tuning.blaze_points,
            score=gamemap.target_score,
        )
    text = tr(gamemap.about) if gamemap.objectives else aim
    height = min(len(ui.lines(text, 520, 14)), 3) * line_height(14)
    box = Rect(0, TOP, 552, height + 18).move_to(centerx=ui.area.centerx + 52)
    ui.fill(box, theme.INK)
    ui.plate(box, theme.PANEL, theme.EDGE)
    ui.paragraph(box.inflate(-32, -18), text, 14, align="centre")
    return box


def _show_tile(ui: Ui, bottom: int, display: TeamDisplay, pos: Pos) -> Rect:
    view = display.view
    terrain = view.land.terrain(pos)
    facts = [tr("Height {height}", height=view.land.height(pos))]
    facts += [tr("Cover {cover}", cover=terrain.cover)] if terrain.cover else []
    facts += [tr("Conceals")] if terrain.conceals else []
    facts += [] if terrain.walkable else [tr("Impassable")]
    notes = [
        line
        for note in dict.fromkeys(_tile_notes(display, pos))
        for line in ui.lines(note, WIDTH - 28, theme.SMALL)
    ]
    height = line_height(theme.SMALL)
    box = Rect(MARGIN, 0, WIDTH, 36 + height * len(notes)).move_to(bottom=bottom)
    ui.fill(box, theme.INK)
    ui.plate(box, theme.PANEL, theme.EDGE)
    # It must not take the pointer from the tile that it tells of.
    if not ui.hovering(box):
        ui.spot(box, "tile", focusable=False, tip=_ground_tip(view, pos))
    head = Rect(box.x + 14, box.y + 6, WIDTH - 28, 24)
    ui.text(head, names.ground_name(view.land, pos), 15, bold=True)
    ui.text(head, " · ".join(facts), 12, theme.DIM, "right")
    for note, line in zip(notes, rows(head.move(0, 23), height, 0, len(notes)), strict=True):
        ui.text(line, note, theme.SMALL, theme.CAUTION)
    return box


def _ground_tip(view: View, pos: Pos) -> str:
    terrain, bonus = view.land.terrain(pos), view.land.tuning.height_bonus
    tips = [tr("A blow from higher ground does {bonus} more.", bonus=bonus)]
    tips += [tr("Cover takes {cover} off each blow.", cover=terrain.cover)] * bool(terrain.cover)
    return " ".join(tips + [tr("Hides a unit from all but its neighbours.")] * terrain.conceals)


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
            yield tr(
                Plural(
                    "Minefield of {count} mine, {gone} found",
                    "Minefield of {count} mines, {gone} found",
                ),
                count=field.mines,
                gone=gone,
            )
    if view.land.grid.has(display.playback.scene_builder.doubts()[0], pos):
        yield tr("May be mined")
    if (owner := view.mines.get(pos, chart.mines.get(pos))) is not None:
        laid = owner != NEUTRAL
        yield (
            tr("Mine laid by {side}", side=names.team_name(cast, owner))
            if laid
            else tr("Mine", "explosive")
        )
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


def show_log(ui: Ui, box: Rect, display: TeamDisplay) -> None:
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
