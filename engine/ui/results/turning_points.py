"""The moments that decided a match, each a way into its replay."""

from collections.abc import Sequence

from pygame import Rect

from engine.play.tally import MOST_TURNING_POINTS, Deed, KeyMoment
from engine.render.sprites.cast import Cast
from engine.rules.model.events import Cause
from engine.ui.battle.hud import names
from engine.ui.i18n.translate import mark, tr
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

_DEEDS = {
    Deed.KILL: ("skull", mark("{doer} brought down {victim}")),
    Deed.BLAZE: ("beacon", mark("{side} seized the blaze")),
    Deed.POWER: ("crown", mark("{side} used {power}")),
    Deed.LEAD: ("trophy", mark("{side} took the lead for good")),
}


def show_turning_points(
    ui: Ui, room: Rect, points: Sequence[KeyMoment], cast: Cast
) -> KeyMoment | None:
    """Returns the one that the player asks to watch."""
    head, chosen = room.move_to(height=24), None
    ui.text(head, tr("What decided it"), theme.LABEL, theme.GOLD, bold=True)
    if not points:
        ui.text(room, tr("It was over before anything happened."), 14, theme.DIM, "centre")
        return None
    ui.text(head, tr("Choose one to watch it."), 12, theme.DIM, "right")
    height = (room.height - 24) // MOST_TURNING_POINTS - 3
    for number, point in enumerate(points):
        line = rows(room.move(0, 27), height, 3, MOST_TURNING_POINTS)[number]
        if ui.button(line, key=f"moment {number}"):
            chosen = point
        icon, colour = _DEEDS[point.deed][0], cast.colour(point.side)
        ui.sprite(Rect(line.x + 6, line.y, 26, height), f"emblem/{colour}", 2, colour)
        ui.sprite(Rect(line.x + 32, line.y, 22, height), f"icon/{icon}", 1, colour)
        ui.text(Rect(line.x + 60, line.y, line.width - 140, height), sentence(point, cast), 14)
        when = tr("Round {round}", round=point.round)
        ui.text(line.move(-12, 0), when, theme.SMALL, theme.DIM, "right")
    return chosen


def sentence(point: KeyMoment, cast: Cast) -> str:
    side = names.team_name(cast, cast.setup.teams[point.side])
    doer, victim = (one and names.unit_name(cast, one) for one in (point.doer, point.victim))
    phrase = _DEEDS[point.deed][1] if doer or not victim else mark("{victim} fell")
    commander = cast.setup.commander(point.side)
    power = commander and tr(commander.power_name)
    words = tr(phrase, power=power, side=side, doer=doer, victim=victim)
    if point.cause is None or point.cause is Cause.STRIKE:
        return words
    return f"{words} ({tr(names.CAUSES[point.cause])})"
