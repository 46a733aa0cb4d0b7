"""Makes the pictures in the README and the manual, by playing the real game with input events.

Run `python -m docs.pictures.make` from the top of the checkout. It needs the dev extra.
"""

import os
import tempfile
from itertools import cycle, groupby
from pathlib import Path

import pygame
from msgspec.structs import replace
from PIL import Image

from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.content.maps.library import DEFAULT_MAP, open_map
from engine.content.unit_data import built_in_catalog
from engine.grid.position import distance, pack
from engine.play.campaign.progress import Progress, progress_path
from engine.play.campaign.winning_line import follow, read_lines
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.rules.model import events as ev
from engine.rules.model.catalog import ATTACKS, STANDARD
from engine.rules.model.commands import Act, Flag, Move, NameBlaze
from engine.rules.model.gamemap import Minefield
from engine.ui.battle.orders.order_input import Step
from engine.ui.campaign.map_screen import CampaignMapScreen
from tests.kit import Game
from tests.ui.battles import opening
from tests.ui.players import MousePlayer

FOLDER = Path(__file__).parent
CATALOG = built_in_catalog(STANDARD)
DETAIL = (320, 70, 960, 600)
BOARD = (320, 150, 960, 550)
AWAY = (300, 142)
FRAME_SECONDS = 0.09
ORDERS = 5


def frame(player):
    return Image.frombytes("RGB", player.app.window.size, player.picture())


def keep(player, name, box=None):
    frame(player).crop(box).save(FOLDER / f"{name}.png", optimize=True)


def at_the_window(match):
    player = MousePlayer(opening(match))
    player.settle()
    player.wait(2)
    return player


def turns(record):
    """The first side's: how many commands come before each, and its moves and actions."""
    for side, run in groupby(enumerate(record.entries), lambda pair: pair[1].command.side):
        orders = [(n, entry) for n, entry in run if isinstance(entry.command, Move | Act)]
        if side == 0 and orders:
            yield orders[0][0], [entry for _, entry in orders]


def merit(view, entries):
    """An attack on an enemy in sight, and a kill, among many units round the blaze."""
    blows = [e.command for e in entries[:ORDERS] if isinstance(e.command, Act)]
    if not blows or blows[0].action not in ATTACKS or not view.unit_at(blows[0].target):
        return (False,)
    opens_well = isinstance(entries[0].command, Move) and entries[1].command == blows[0]
    opens_well &= entries[0].command.unit == blows[0].unit and view.status.blaze_namer != 0
    kills = sum(isinstance(event, ev.Fell) for e in entries[:ORDERS] for event in e.events)
    near = sum(distance(unit.pos, blows[0].target) <= 5 for unit in view.units.values())
    by_the_blaze = distance(blows[0].target, view.status.blaze) <= 4
    return opens_well, by_the_blaze, bool(kills), near + 2 * len(blows)


def thick_of_it():
    """Of several bots' games, the turn with the most to see, and what the bot did in it."""
    seats, found = [Seat("normal", commander=name) for name in ("sefa", "hask")], []
    setup = make_setup(open_map(DEFAULT_MAP, CATALOG), CATALOG, seats)
    for seed in range(16):
        played = Match.begin(setup, seed, seats)
        local_table(played).run()
        for number, entries in turns(played.record):
            match = Match.retold(played.record, number)
            found.append((merit(match.view(0), entries), match, entries))
    _, match, entries = max(found, key=lambda each: each[0])
    match.record = replace(match.record, seats=(replace(seats[0], control="human"), seats[1]))
    return match, [entry.command for entry in entries[:ORDERS]]


def battle_pictures():
    """Each order is held for a moment with its forecast, as a player would weigh it."""
    match, turn = thick_of_it()
    player, frames = at_the_window(match), []
    camera, walk, blow = player.battle.display.board.camera, *turn[:2]
    camera.centre_on(blow.target)
    camera.arrive()

    def film(seconds=FRAME_SECONDS):
        player.wait(FRAME_SECONDS)
        frames.append((frame(player), round(1000 * seconds)))

    for command in turn:
        unit = player.orders.view.units[command.unit]
        player.press(f"unit {unit.id}")
        while camera.is_gliding:
            player.wait(0.2)
        if isinstance(command, Move):
            for pos in command.path:
                player.point(pos)
            film(0.9)
            player.choose(command.path[-1])
            if command is walk:
                player.point(blow.target)
                keep(player, "battle")
            player.press("Move")
        else:
            if player.orders.step is Step.PATH:
                player.choose(unit.pos)
            player.press(ABILITY_LOOKS[command.action].label)
            player.point(command.target)
            film(2.2)
            player.choose(command.target)
        player.move_to(AWAY)
        film()
        while not player.battle.players.is_ready and match.status.side == 0:
            film()
    film(1.5)
    sample = Image.new("RGB", (1280, 720 * 3))
    for row, (image, _) in enumerate((frames[0], frames[len(frames) // 2], frames[-1])):
        sample.paste(image, (0, 720 * row))
    palette = sample.quantize(255)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f, _ in frames)
    times = [milliseconds for _, milliseconds in frames]
    first.save(FOLDER / "battle.gif", save_all=True, append_images=rest, duration=times, loop=0)


def drawn(picture, **terms):
    return Game(picture, seats=("human", "remote"), catalog=CATALOG, **terms)


def lesson(game, zoom=1):
    player = at_the_window(game.match)
    camera = player.battle.display.board.camera
    camera.zoom_by(zoom)
    camera.centre_on(pack(game.match.setup.map.width // 2, game.match.setup.map.height // 2))
    camera.arrive()
    camera.pan(0, -30 * zoom)
    return game, player


def standard_pictures():
    game = drawn("G! . . . .! \n . . % . . \n . . . . . \n . & . . . \n .! . . . g", fog=False)
    while game.status.blaze_namer is None:
        game.end_turn()
    game.turn_of(namer := game.status.blaze_namer)
    free = [pos for pos in game.match.setup.map.beacons[1:] if pos != game.status.blaze]
    game.play(NameBlaze(namer, free[0]))
    game.turn_of(0)
    keep(lesson(game, zoom=0)[1], "blaze", BOARD)

    game, player = lesson(drawn(". . . . . \n % % . . . \n % %A . . . \n . % . . . \n . . . . r"))
    for _ in range(2):
        player.choose(game.at("A"))
    player.press("Lie in wait")
    player.point(pack(2, 2))
    keep(player, "ambush", DETAIL)

    game = drawn(". . . . . \n . . . g . \n A . . * . \n . . . r .", fog=False)
    game.play(Flag(0, pack(3, 2), True))
    game, player = lesson(game)
    for _ in range(2):
        player.choose(game.at("A"))
    player.press("Shoot mine")
    player.point(pack(3, 2))
    keep(player, "detonate", DETAIL)

    woods = (
        ". . . % % % \n M . . % %a % \n . . . % % % \n . . . . . . \n H . . . . . \n G . . . . ."
    )
    game = drawn(woods, fog=False)
    game.act("M", "fire", (3, 1))
    game.act("H", "smoke", (2, 4))
    _, player = lesson(game, zoom=0)
    player.back()
    keep(player, "tricks", BOARD)


def rule_pictures():
    game, player = lesson(
        drawn(
            """
        1  1  .  .  %
        1G 1  &r .  .
        1  1  .  .  .
        %  .  .  A  .
        """
        )
    )
    player.choose(game.at("G"))
    player.point(pack(1, 1))
    player.choose(pack(1, 1))
    player.point(game.at("r"))
    keep(player, "combat", DETAIL)

    game, player = lesson(drawn("2 2 2 0 ~ \n 2G 2 2a 0 ~ \n 2 2 2 0 - \n 1 1 0 0 r"))
    player.choose(game.at("G"))
    player.choose(pack(1, 1))
    player.press("Shove")
    player.point(game.at("a"))
    keep(player, "shove", DETAIL)

    game, player = lesson(drawn(". . . % % \n . . r %a % \n M . . % . \n . . . . ."))
    player.choose(game.at("M"))
    player.choose(pack(1, 2))
    player.press("Blast")
    player.point(pack(3, 1))
    keep(player, "blast", DETAIL)

    game, player = lesson(
        drawn(
            ". . 2 . g . \n . . 2 . . . \n S . . . r . \n . % . # . . \n . . . # . . \n . . % . . ."
        ),
        zoom=0,
    )
    game.end_turn()
    game.move("r", "ss")
    game.end_turn()
    player.settle()
    player.wait(2)
    keep(player, "fog", BOARD)

    field = (Minefield(tuple(pack(x, y) for x in range(2, 5) for y in range(5)), 3),)
    ground = ". S . . . # g \n" + ". . . . . # . \n" * 4
    for seed in range(200):
        game = drawn(ground, minefields=field, seed=seed)
        if [pos for pos in game.match.view(None).mines if pos >> 8 == 2] == [pack(2, 1)]:
            break
    game.move("S", "ssss")
    game.play(Flag(0, pack(2, 1), True))
    game.end_turn(2)
    keep(at_the_window(game.match), "mines", BOARD)


def campaign_picture():
    campaign = read_campaign(BUILT_IN)
    progress = Progress(progress_path(campaign.id))
    for name, level in zip(campaign.missions[:8], cycle(Level), strict=False):
        mission = campaign.mission(name, level)
        progress.note(follow(mission, read_lines(mission.folder)[1][level]))
    keep(MousePlayer(lambda app: CampaignMapScreen(app, campaign, progress)), "campaign")


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOGLINE_HOME"] = home
        battle_pictures()
        rule_pictures()
        standard_pictures()
        campaign_picture()
    pygame.quit()
