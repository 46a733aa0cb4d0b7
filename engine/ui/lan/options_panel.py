"""The lobby's options, which only the host can change."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace
from pygame import Rect

from engine.play.lan.interface import Controls
from engine.play.lan.lobby import CLOSED, Lobby
from engine.rules.model.unit import Team
from engine.ui.i18n.translate import tr
from engine.ui.lan.phrases import clock_text, team_label
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui

_T = TypeVar("_T")

_CLOCKS = 0, 30, 60, 90, 120, 180, 300


def show_terms(ui: Ui, area: Rect, lobby: Lobby, controls: Controls | None) -> None:
    terms, lines = lobby.terms, iter(columns(area, 3, 12))

    def option(label: str, value: _T, options: Sequence[_T], name: Callable[[_T], str]) -> _T:
        line = next(lines)
        ui.text(line.move(0, -6).move_to(height=20), label, 12, theme.DIM, "centre")
        box = line.move_to(height=40, bottom=line.bottom + 2)
        if controls:
            return ui.choice(box, "", value, options, name, key=label)
        ui.text(box, name(value), align="centre", bold=True)
        return value

    teams = sorted({chair.team for chair in lobby.chairs if chair.control != CLOSED})
    views: list[tuple[bool, Team | None]] = [
        (True, None),
        *((True, t) for t in teams),
        (False, None),
    ]
    fog = option(tr("Fog"), terms.fog, [True, False], lambda on: tr("On") if on else tr("Off"))
    clock = option(tr("Turn clock"), terms.clock, _CLOCKS, _clock_label)
    spectators, watched = option(
        tr("Spectators"), (terms.spectators, terms.watched), views, _view_label
    )
    chosen = replace(terms, fog=fog, clock=clock, spectators=spectators, watched=watched)
    if controls and chosen != terms:
        controls.set_terms(chosen)


def _clock_label(seconds: int) -> str:
    return clock_text(seconds) if seconds else tr("Off")


def _view_label(view: tuple[bool, Team | None]) -> str:
    admitted, team = view
    if not admitted:
        return tr("Not allowed")
    return tr("See everything") if team is None else tr("See as {team}", team=team_label(team))
