"""The lobby's options, which only the host can change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from pygame import Rect

from engine.play.lan.interface import Room
from engine.play.lan.lobby import CLOSED, Lobby, Terms
from engine.rules.model.unit import Team
from engine.ui.i18n.translate import tr
from engine.ui.lan.phrases import clock_text, team_label
from engine.ui.lan.seat_table import own_chair
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import columns
from engine.ui.toolkit.widgets import Ui

_T = TypeVar("_T")

_CLOCKS = 0, 30, 60, 90, 120, 180, 300


def show_terms(ui: Ui, area: Rect, lobby: Lobby, room: Room) -> None:
    terms, controls = lobby.terms, None if lobby.playing else room.controls
    lines = iter(columns(area.move_to(height=52), 4, 12))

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
    sealed = option(tr("Secrets"), terms.sealed, [False, True], _secrets_label)
    clock = option(tr("Turn clock"), terms.clock, _CLOCKS, _clock_label)
    spectators, watched = option(
        tr("Spectators"), (terms.spectators, terms.watched), views, partial(_view_label, sealed)
    )
    chosen = replace(
        terms, fog=fog, sealed=sealed, clock=clock, spectators=spectators, watched=watched
    )
    if controls and chosen != terms:
        controls.set_terms(chosen)
    note = area.move_to(height=38, bottom=area.bottom + 6)
    if terms.sealed and terms.spectators and (chair := own_chair(room)):
        note.width -= 220
        switch = Rect(note.right + 24, note.y + 2, 196, 32)
        tip = tr("Spectators see your team's view only if everyone in it agrees.")
        if ui.toggle(switch, tr("Share my view"), chair.shares, tip=tip) != chair.shares:
            room.share(not chair.shares)
    ink = theme.CAUTION if terms.seeded else theme.DIM
    ui.paragraph(note, _who_sees_what(terms, room), theme.SMALL, ink)


def _who_sees_what(terms: Terms, room: Room) -> str:
    if room.state.invite and not terms.seeded:
        return tr(
            "Each player is sent only what their team sees, and checks it all at the end. "
            "The server holds the whole match, so whoever runs it could look."
        )
    if not terms.sealed:
        return tr(
            "Every player's machine holds the whole match, so a modified game could see through "
            "the fog. If the host is lost, any player can take over."
        )
    if terms.seeded:
        return tr(
            "Sealed, but its maker chose the seed, and so can work out where the mines are. "
            "Each player is sent only what their team sees."
        )
    return tr(
        "Each guest is sent only what their team sees, and checks it all at the end. "
        "The host's machine holds the whole match, so a host who plays could look."
    )


def _secrets_label(is_sealed: bool) -> str:
    return tr("Sealed") if is_sealed else tr("On trust")


def _clock_label(seconds: int) -> str:
    return clock_text(seconds) if seconds else tr("Off")


def _view_label(is_sealed: bool, view: tuple[bool, Team | None]) -> str:
    admitted, team = view
    if not admitted:
        return tr("Not allowed")
    if team is None:
        return tr("By consent") if is_sealed else tr("See everything")
    return tr("See as {team}", team=team_label(team))
