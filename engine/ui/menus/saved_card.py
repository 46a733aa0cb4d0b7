"""What a save or a replay shows of itself in a list."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from engine.errors import FoglineError
from engine.play.lan.lobby import LanMatch
from engine.play.match import Match
from engine.play.record import HUMAN
from engine.play.storage.match_files import SAVE, read_replay, read_save
from engine.play.storage.saved_games import SavedGame
from engine.render.sprites.cast import Cast
from engine.render.sprites.recolour import Paints
from engine.render.stills import map_preview, view_preview
from engine.rules.model.unit import Side
from engine.ui.battle.hud import names
from engine.ui.i18n.translate import tr, tr_title
from engine.ui.menus.lineup.player_cards import player_name
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import Canvas, columns, rows

_KEPT_SIZE = 540, 300


class _Player(NamedTuple):
    colour: int
    name: str
    score: str
    has_won: bool


class SavedCard(NamedTuple):
    title: str
    standing: str
    """The result, or how far the match has got."""
    players: tuple[_Player, ...] = ()
    picture: Surface | None = None

    def show(self, ui: Canvas, room: Rect) -> None:
        picture = room.move_to(height=room.height - 96)
        ui.fill(picture, theme.WELL)
        if self.picture:
            ui.image(picture.inflate(-8, -6), self.picture)
        else:
            ui.sprite(picture, "icon/danger", 3, 0)
        line = Rect(room.x + 8, picture.bottom + 4, room.width - 16, 26)
        ui.text(line, self.title, 20, theme.GOLD, bold=True)
        ui.text(line.move(0, 22), self.standing, 14, theme.TEXT if self.picture else theme.BAD)
        across = 1 if len(self.players) < 3 else 2
        strips = rows(line.move(0, 48), 20, 0, 2)
        cells = (cell for strip in strips for cell in columns(strip, across, 12))
        for player, cell in zip(self.players, cells, strict=False):
            ink = theme.GOLD_LIT if player.has_won else theme.DIM
            ui.sprite(cell.move_to(width=16), f"emblem/{player.colour}", 2, player.colour)
            ui.text(Rect(cell.x + 22, cell.y, cell.width - 44, 20), player.name, theme.SMALL, ink)
            ui.text(cell, player.score, theme.LABEL, ink, "right", bold=True)


def read_card(kind: str, item: SavedGame, paints: Paints) -> SavedCard:
    try:
        match = read_save(item.path) if kind == SAVE else read_replay(item.path)
    except FoglineError:
        return SavedCard(item.path.stem, tr("Cannot be read"))
    cast = Cast(match.setup, match.record.seats, match.record.story)
    picture = _picture(match, cast, paints)
    size = picture.get_rect().fit((0, 0), _KEPT_SIZE).size
    return SavedCard(
        tr_title(match.setup.map.title),
        _standing(match, cast),
        tuple(_player(match, cast, side) for side in range(len(cast.seats))),
        pygame.transform.smoothscale(picture, size) if picture.width > size[0] else picture,
    )


def _picture(match: Match, cast: Cast, paints: Paints) -> Surface:
    """Of a match that is not over, it shows only what everyone at this window may know."""
    if match.is_over:
        return view_preview(match.view(None), cast, paints)
    seated = zip(match.setup.teams, cast.seats, strict=True)
    teams = {team for team, seat in seated if seat.control == HUMAN}
    if len(teams) == 1 and not isinstance(match, LanMatch):
        return view_preview(match.view(teams.pop()), cast, paints)
    return map_preview(match.view(None).land, paints)


def _standing(match: Match, cast: Cast) -> str:
    outcome, number = match.status.outcome, max(match.status.round, 1)
    if outcome is None:
        lan = isinstance(match, LanMatch)
        return tr("Round {round}", round=number) + f"  ·  {tr('LAN match')}" * lan
    if not outcome.winners:
        return tr("Drawn in round {round}", round=number)
    winner = names.team_name(cast, match.setup.teams[outcome.winners[0]])
    return tr("{side} won in round {round}", side=winner, round=number)


def _player(match: Match, cast: Cast, side: Side) -> _Player:
    seat, status, commanders = cast.seats[side], match.status, match.setup.commanders
    name = seat.name or player_name(seat.control)
    if len(commanders) == 2 and (commander := commanders[side]):
        name += f"  ·  {names.title(commander)}"
    score = "" if match.setup.map.objectives else str(status.scores[side])
    has_won = status.outcome is not None and side in status.outcome.winners
    return _Player(cast.colour(side), name, score, has_won)
