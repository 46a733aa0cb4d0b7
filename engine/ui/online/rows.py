"""A match as a row in a list, and the tables of ratings."""

from collections.abc import Sequence
from functools import cache

from pygame import Rect

from engine.content.maps.library import open_map, skirmish_maps
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.play.online import ListedMatch, MatchStage, RatedPlayer, Standing
from engine.render.colour.palette import RGB
from engine.rules.model.gamemap import GameMap
from engine.ui.i18n.translate import tr, tr_title
from engine.ui.lan.phrases import span_text
from engine.ui.menus.lineup.board_panel import rules_name
from engine.ui.menus.lineup.map_gallery import preview
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

RATINGS_A_PAGE = 10


def draw_match(ui: Ui, row: Rect, match: ListedMatch, button_room: int) -> None:
    is_due = match.standing is Standing.TO_MOVE
    ui.plate(row, theme.WELL, theme.GOLD_DEEP if is_due else theme.RAISED, bevel=False)
    picture = Rect(row.x + 6, row.y + 4, 104, row.height - 8)
    if ui.drawing and (gamemap := _built_in(match.rules).get(match.map)):
        ui.image(picture, preview(gamemap, built_in_catalog(match.rules), ui.paints))
    else:
        ui.sprite(picture, "icon/map", 3, 0)
    state = Rect(row.right - button_room - 160, row.y + 10, 146, 26)
    words = Rect(picture.right + 12, state.y, state.x - picture.right - 18, 26)
    names = (name or "?" for name in match.players)
    players = f" {tr('v')} ".join(names) if any(match.players) else tr("Nobody has joined yet")
    ui.text(words, players, theme.LABEL, bold=True)
    ui.text(words.move(0, 24), _facts(match), theme.SMALL, theme.DIM)
    heading, ink = _state(match)
    ui.text(state, heading, theme.LABEL, ink, "right", bold=True)
    ui.text(state.move(0, 24), _progress(match), theme.SMALL, theme.DIM, "right")


def draw_ladder(ui: Ui, area: Rect, title: str, players: Sequence[RatedPlayer]) -> None:
    head, *lines = rows(area, 30, 3, RATINGS_A_PAGE + 1)
    ui.text(head, title, theme.LABEL, theme.GOLD, bold=True)
    ui.text(head.move(-84, 0), tr("Rating"), 12, theme.DIM, "right")
    ui.text(head.move(-10, 0), tr("Won"), 12, theme.DIM, "right")
    if not players:
        ui.text(lines[0], tr("Nobody yet."), colour=theme.FAINT)
    for player, line in zip(players, lines, strict=False):
        ink = theme.GOLD_LIT if player.is_yours else theme.TEXT
        ui.plate(line, theme.WELL, theme.GOLD_DEEP if player.is_yours else theme.WELL, bevel=False)
        ui.text(line.move_to(width=36), str(player.place), 14, theme.DIM, "right")
        name = Rect(line.x + 48, line.y, line.width - 190, line.height)
        is_plain = not player.bot or player.name.casefold().startswith(player.bot)
        ui.text(name, player.name if is_plain else f"{player.name}: {player.bot}", 15, ink)
        ui.text(line.move(-84, 0), str(player.rating), 15, ink, "right", bold=True)
        ui.text(line.move(-10, 0), f"{player.wins} / {player.matches}", 13, theme.DIM, "right")


def _state(match: ListedMatch) -> tuple[str, RGB]:
    if match.stage is MatchStage.OPEN and match.standing is Standing.TO_MOVE:
        return tr("Get ready"), theme.GOLD
    return {
        Standing.UNSEATED: (tr("Open", "a match that anyone may join"), theme.TEXT),
        Standing.WAITING: (tr("Waiting"), theme.DIM),
        Standing.TO_MOVE: (tr("Your turn"), theme.GOLD),
        Standing.WON: (tr("Victory"), theme.GOOD),
        Standing.LOST: (tr("Defeat"), theme.BAD),
        Standing.DREW: (tr("Draw"), theme.TEXT),
    }[match.standing]


def _progress(match: ListedMatch) -> str:
    if match.seconds_left is not None:
        return tr("{time} left", time=span_text(match.seconds_left))
    if match.stage is MatchStage.OPEN:
        return tr("Not begun")
    return tr("Round {number}", number=match.round) if match.round else tr("Deploying")


def _facts(match: ListedMatch) -> str:
    clock = tr("{time} a turn", time=span_text(match.clock)) if match.clock else tr("No clock")
    rated = tr("Rated") if match.is_rated else tr("Unrated")
    return "  ·  ".join([tr_title(match.map), rules_name(match.rules), clock, rated])


@cache
def _built_in(rules: str) -> dict[str, GameMap]:
    names = skirmish_maps(rules) if rules in RULE_SETS else ()
    maps = (open_map(name, built_in_catalog(rules)) for name in names)
    return {gamemap.title: gamemap for gamemap in maps}
