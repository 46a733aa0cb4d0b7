"""Makes the pictures in the README and the manual, by playing the real game with input events.

Run `python -m docs.pictures.make` from the top of the checkout. It needs the dev extra.
"""

import os
import tempfile
from itertools import cycle
from pathlib import Path

import pygame
from PIL import Image

from docs.pictures.fight import thick_of_it
from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.content.unit_data import built_in_catalog
from engine.grid.position import pack
from engine.play.campaign.progress import Progress, progress_path
from engine.play.campaign.winning_line import follow, read_lines
from engine.render.animation.ability_looks import ABILITY_LOOKS
from engine.rules.model.catalog import STANDARD
from engine.rules.model.commands import Flag, Move, NameBlaze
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


def frame(player):
    return Image.frombytes("RGB", player.app.window.size, player.picture())


def keep(player, name, box=None):
    frame(player).crop(box).save(FOLDER / f"{name}.png", optimize=True)


def at_the_window(match):
    player = MousePlayer(opening(match))
    player.settle()
    player.wait(2)
    return player


def battle_pictures():
    """Each order is held for a moment with its forecast, as a player would weigh it."""
    match, turn = thick_of_it()
    player, frames = at_the_window(match), []
    camera, walk, blow = player.battle.display.board.camera, *turn[:2]

    def hold_the_camera():
        """A viewer who does not steer it would lose their place if it moved."""
        camera.centre_on(blow.target)
        camera.arrive()

    def film(seconds=FRAME_SECONDS):
        player.wait(FRAME_SECONDS)
        hold_the_camera()
        frames.append((frame(player), round(1000 * seconds)))

    for command in turn:
        unit = player.orders.view.units[command.unit]
        player.press(f"unit {unit.id}")
        hold_the_camera()
        if isinstance(command, Move):
            for pos in command.path:
                player.point(pos)
            film(1.1)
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
        while not player.battle.players.is_ready or player.battle.display.narrator.is_moving:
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
