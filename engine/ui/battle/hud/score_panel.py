"""The round, the score or the objectives, the blaze, and what will end the match."""

from pygame import Rect

from engine.render.colour.palette import RGB, side_colour
from engine.render.sprites.cast import Cast
from engine.rules.mechanics.blaze import has_blaze, is_decided, match_point, next_income
from engine.rules.model.status import Phase
from engine.rules.model.unit import Team
from engine.rules.model.world import View
from engine.rules.queries.ending import last_round
from engine.ui.battle.hud import names
from engine.ui.battle.team_display import TeamDisplay
from engine.ui.i18n.translate import Plural, tr
from engine.ui.input.bindings import Intent
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import line_height, rows
from engine.ui.toolkit.widgets import Ui

_BUTTON = 36


def show_score(ui: Ui, room: Rect, display: TeamDisplay) -> int:
    """At the top of the room. Returns where the room that is left begins."""
    state = room, display.playback.revision
    return ui.show_kept("score", state, lambda: _show_panel(ui, room, display)).bottom + 6


def _show_panel(ui: Ui, room: Rect, display: TeamDisplay) -> Rect:
    view, cast, width = display.view, display.cast, room.width - 28
    gamemap = view.setup.map
    count = len(gamemap.objectives) or len(set(view.setup.teams))
    notes, decision = _notes(display), _decision(display)
    heights = [note_height(ui, text, width) for text, _ in notes]
    box = room.move_to(height=46 + 30 * count + sum(heights) + (_BUTTON + 4) * bool(decision))
    ui.panel(box)
    _show_standing(ui, rows(box.inflate(-28, -16), 30, 0, 1 + count), view, cast)
    y = box.y + 36 + 30 * count
    for (text, ink), height in zip(notes, heights, strict=True):
        y += ui.paragraph(Rect(box.x + 14, y, width, height), text, theme.SMALL, ink)
    button = Rect(box.x + 10, y + 4, box.width - 20, _BUTTON)
    # The intent is left for whoever has the controls.
    if decision and ui.button(
        button, decision, icon="blaze", intent=Intent.BLAZE, primary=True, focusable=False
    ):
        ui.input.intent = Intent.BLAZE
    return box


def note_height(ui: Ui, text: str, width: int) -> int:
    """Of small print, wrapped."""
    return len(ui.lines(text, width, theme.SMALL)) * line_height(theme.SMALL) if text else 0


def _notes(display: TeamDisplay) -> list[tuple[str, RGB]]:
    view, cast = display.view, display.cast
    is_last = last_round(view) is not None or match_point(view) is not None
    ending = names.ending_text(view), theme.CAUTION if is_last else theme.DIM
    needs_blaze = has_blaze(view.setup) and not is_last
    leader = max(view.setup.teams, key=view.score)
    if needs_blaze and view.score(leader) >= view.setup.map.target_score:
        who = names.team_name(cast, leader)
        ending = tr("{side} needs only the blaze to win.", side=who), theme.CAUTION
    blaze = names.blaze_text(view, cast, display.own_sides), theme.GOLD
    return [note for note in (blaze, ending) if note[0]]


def _decision(display: TeamDisplay) -> str:
    status = display.view.status
    if status.phase is not Phase.BATTLE or status.side not in display.own_sides:
        return ""
    if status.blaze_namer == status.side:
        return tr("Name the blaze")
    return tr("End the match") if is_decided(display.view) else ""


def _show_standing(ui: Ui, lines: list[Rect], view: View, cast: Cast) -> None:
    gamemap, status = view.setup.map, view.status
    teams = [] if gamemap.objectives else sorted(set(view.setup.teams))
    heading = tr("Round {round} of {limit}", round=status.round, limit=gamemap.round_limit)
    ui.text(lines[0], tr("Deployment") if status.phase is Phase.DEPLOY else heading, bold=True)
    tip = tr(
        "Each side has a turn in a round. Round {limit} is the last.", limit=gamemap.round_limit
    )
    ui.spot(lines[0], "round", focusable=False, tip=tip)
    ui.text(lines[0], names.ending_heading(view), 15, theme.CAUTION, "right", bold=True)
    for team, line in zip(teams, lines[1:], strict=False):
        _show_team(ui, line, view, cast, team)
    for aim, done, line in zip(gamemap.objectives, status.progress, lines[1:], strict=False):
        colour = cast.colour(aim.side)
        ui.sprite(line.move_to(width=18), f"emblem/{colour}", 2, colour)
        words = names.objective_text(view, aim, done)
        ui.text(Rect(line.x + 26, line.y, line.width - 26, 30), words, 14, theme.GOLD)


def _show_team(ui: Ui, line: Rect, view: View, cast: Cast, team: Team) -> None:
    status, teams, colour = view.status, view.setup.teams, cast.team_colour(team)
    sides = [side for side, member in enumerate(teams) if member == team]
    playing = any(status.playing[side] for side in sides)
    to_move = status.phase is Phase.BATTLE and teams[status.side] == team
    ink = theme.TEXT if to_move else theme.DIM if playing else theme.FAINT
    score, coming = view.score(team), sum(next_income(view, side) for side in sides)
    ui.sprite(line.move_to(width=18), f"emblem/{colour}", 2, colour)
    ui.text(Rect(line.x + 26, line.y, 108, 30), names.team_name(cast, team), 14, ink, bold=to_move)
    share = score / max(view.setup.map.target_score, 1)
    ui.bar(Rect(line.x + 138, line.centery - 4, 78, 8), share, side_colour(colour, ui.paints.mode))
    ui.text(Rect(line.x + 216, line.y, 30, 30), str(score), colour=ink, align="right", bold=True)
    ui.text(line, f"+{coming}" if coming else "", theme.SMALL, theme.GOLD, "right")
    tip = tr(
        Plural(
            "{score} point of {target}. Its beacons add {coming} as its next turn begins.",
            "{score} points of {target}. Its beacons add {coming} as its next turn begins.",
        ),
        score=score,
        target=view.setup.map.target_score,
        coming=coming,
    )
    ui.spot(line, f"score {team}", focusable=False, tip=tip)
