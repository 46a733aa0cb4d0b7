"""A walk through the main screens in any language, and what is wrong with the text on each."""

from contextlib import ExitStack
from functools import partial
from unittest.mock import patch

from pygame import Rect

from engine.content.puzzles.library import shipped
from engine.content.puzzles.puzzle import Kind
from engine.content.puzzles.puzzle_file import read_puzzle
from engine.play.bots.link import InlineLink
from engine.play.jobs import InlineJob
from engine.ui.expedition.opening import expedition_screen
from engine.ui.i18n.translate import tr
from engine.ui.lan.game_list import LanScreen
from engine.ui.lan.lobby_screen import LobbyScreen
from engine.ui.menus.local_match import local_battle
from engine.ui.puzzles.attempt import Attempt
from engine.ui.puzzles.puzzle_screen import PuzzleScreen
from engine.ui.results.result_screen import ResultScreen
from engine.ui.shell import navigation
from engine.ui.shell.platform import DESKTOP
from engine.ui.shell.settings import Speed
from tests.kit import standard_game
from tests.net.field import line_up
from tests.ui.battles import opening
from tests.ui.lan.window import lan
from tests.ui.players import MousePlayer


def tour(language):
    """Yields each screen's name and the player who is looking at it."""
    platform = DESKTOP._replace(run_bot=InlineLink, run_job=InlineJob)
    player = MousePlayer(None, platform, language=language, animations=Speed.OFF)
    yield "title", player
    for part in _menus, _matches, _journeys:
        for name in part(player):
            player.wait()
            yield name, player


def _open(player, opener):
    player.app.go_home()
    player.wait()
    player.app.push(opener(player.app))
    player.wait()
    player.wait()


def _menus(player):
    for name in "settings", "skirmish", "puzzles", "history", "saves", "squads", "editor", "drills":
        _open(player, getattr(navigation, name))
        yield name
    for opener, key in (
        (navigation.settings, tr("Keys and gamepad")),
        (navigation.skirmish, tr("Change")),
        (navigation.skirmish, "player 0"),
        (navigation.skirmish, "commander 0"),
        (navigation.editor, tr("Menu")),
    ):
        _open(player, opener)
        player.press(key)
        yield f"{opener.__name__}-{type(player.top).__name__}"
    _open(player, navigation.guide)
    for number, tab in enumerate(
        ["Rules", "Tactics", "Tricks", "Commanders", "Classes", "Terrain"]
    ):
        player.press(tr(tab))
        yield f"guide-{number}"
    _open(player, lambda app: navigation.online(app, lambda: lan("Ann")))
    yield "online"
    network = lan("Ann")
    _open(player, lambda app: LanScreen(app, network))
    yield "lan"
    _open(player, lambda app: LobbyScreen(app, network.host(*line_up("human,remote", None))))
    yield "lobby"


def _matches(player):
    game = standard_game("G . r . .\nA . . . s", seats=("human", "remote"))
    _open(player, opening(game.match))
    player.settle()
    player.choose(game["A"].pos)
    player.point(game["r"].pos)
    yield "battle"
    player.back()
    player.press(tr("Menu"))
    yield "battle-menu"
    game = standard_game("G . r ~", seats=("human", "normal"))
    game.move("G", "e")
    game.act("G", "shove", "r")
    _open(player, lambda app: local_battle(app, game.match))
    player.until(lambda: isinstance(player.top, ResultScreen))
    player.wait(1)
    yield "result"
    player.press(tr("Watch replay"))
    yield "replay"
    for kind in Kind:
        path = shipped(kind)[0]
        _open(player, lambda app, path=path: PuzzleScreen(app, Attempt(app, read_puzzle(path), "")))
        player.settle()
        yield f"puzzle-{kind}"


def _journeys(player):
    _open(player, navigation.drills)
    player.press("mines")
    player.wait(9)
    yield "drill-dialogue"
    player.press(tr("Skip"))
    player.settle()
    yield "drill-lesson"
    _open(player, navigation.campaign)
    yield "campaign"
    _open(player, lambda app: expedition_screen(app, 1, None))
    yield "expedition-muster"
    player.press("candidate 0", "candidate 1", "candidate 2", tr("Set out"))
    yield "expedition-road"


def faults(player):
    """Text that is cut short, runs out of its box or the window, or collides with something."""
    ui, boxes, lines, found = player.app.ui, [], [], []

    def box(rect, *_, **__):
        if ui.active:
            boxes.append(rect := ui.pixels(rect))
            if any(ui.pixels(spot.rect) == rect for spot in ui.spots[-1:]):
                found.extend(f"under a button: {t}" for ink, t in lines if rect.colliderect(ink))
            lines[:] = [(ink, text) for ink, text in lines if not rect.colliderect(ink)]

    def line(room, text, size, face, colour, align, outline):
        if not ui.active or not text:
            return
        width = ui.fonts.width(text, size, face)
        ink = Rect(0, 0, min(width, room.width), size * 0.7).move_to(center=room.center)
        ink.x = {"left": room.x, "centre": ink.x, "right": room.right - ink.width}[align]
        start = ink.move(-1, 0).midright if align == "right" else ink.midleft
        around = next((b for b in boxes[::-1] if b.collidepoint(start)), ui.surface.get_rect())
        if width > room.width:
            found.append(f"cut short: {text}")
        elif ink.left < max(around.left, 0) or ink.right > min(around.right, ui.surface.width):
            found.append(f"out of its box: {text}")
        found.extend(f"{text} lies over {other}" for at, other in lines if at.colliderect(ink))
        lines.append((ink, text))

    ui.kept.clear()
    with ExitStack() as stack:
        for name, spy in ("plate", box), ("frame", box), ("_draw_line", line):
            stack.enter_context(patch.object(ui, name, partial(_both, spy, getattr(ui, name))))
        player.wait(0, draw=True)
    return found


def _both(spy, real, *arguments, **options):
    spy(*arguments, **options)
    real(*arguments, **options)
