"""Makes the pictures in the README and the manual, by playing the real game with input events.

Run `python -m docs.pictures.make` from the top of the checkout. It needs the dev extra.
"""

import os
import tempfile
from itertools import cycle, takewhile
from pathlib import Path

import pygame
from msgspec.structs import replace
from PIL import Image

from engine.content.campaign.folder import BUILT_IN, read_campaign
from engine.content.campaign.story import Level
from engine.content.maps.library import DEFAULT_MAP, open_map
from engine.content.unit_data import classic_catalog
from engine.grid.position import pack
from engine.play.campaign.progress import Progress, progress_path
from engine.play.campaign.winning_line import follow, read_lines
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.rules.model.commands import Act, Flag, Move
from engine.rules.model.gamemap import Minefield
from engine.ui.campaign.map_screen import CampaignMapScreen
from tests.kit import Game
from tests.ui.battles import opening
from tests.ui.players import MousePlayer

FOLDER = Path(__file__).parent
DETAIL = (320, 0, 960, 600)
AWAY = (100, 40)


def frame(player):
    return Image.frombytes("RGB", player.app.window.size, player.picture())


def keep(player, name, box=None):
    frame(player).crop(box).save(FOLDER / f"{name}.png", optimize=True)


def at_the_window(match):
    player = MousePlayer(opening(match))
    player.settle()
    player.wait(2)
    return player


def thick_of_it():
    """Of several bots' games, the turn with the most to see, and what the bot did in it."""
    catalog, bots, best = classic_catalog(), [Seat("normal")] * 2, None
    setup = make_setup(open_map(DEFAULT_MAP, catalog), catalog, bots)
    for seed in range(12):
        played = Match.begin(setup, seed, bots)
        local_table(played).run()
        commands = [entry.command for entry in played.record.entries]
        for number in range(3, min(len(commands), 90)):
            if commands[number].side == 0 and commands[number - 1].side == 1:
                match = Match.retold(played.record, number)
                turn = list(takewhile(lambda c: isinstance(c, Move | Act), commands[number:]))
                view, blows = match.view(0), sum(isinstance(c, Act) for c in turn)
                opens_well = [type(c) for c in turn[:2]] == [Move, Act] and view.unit_at(
                    turn[1].target
                )
                merit = bool(opens_well), len(view.units) + blows + min(len(view.chart.numbers), 3)
                best = max(best or (merit, match, turn), (merit, match, turn), key=lambda b: b[0])
    _, match, turn = best
    match.record = replace(match.record, seats=(Seat("human"), bots[1]))
    return match, turn


def battle_pictures():
    match, turn = thick_of_it()
    player, frames = at_the_window(match), []
    camera = player.battle.display.board.camera
    player.choose(match.view(0).units[turn[0].unit].pos)
    player.point(turn[1].target)
    keep(player, "battle")
    player.back()

    def film(count):
        for _ in range(count):
            player.wait(0.07)
            frames.append(frame(player).resize((640, 360), Image.Resampling.BOX))

    for command in turn[:6]:
        camera.arrive()
        player.carry_out(command)
        player.move_to(AWAY)
        film(1)
        while not player.battle.players.is_ready:
            film(1)
    film(8)
    palette = frames[len(frames) // 2].quantize(255)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames)
    first.save(FOLDER / "battle.gif", save_all=True, append_images=rest, duration=70, loop=0)


def lesson(picture, zoom=1):
    game = Game(picture, seats=("human", "remote"))
    player = at_the_window(game.match)
    camera = player.battle.display.board.camera
    camera.zoom_by(zoom)
    camera.pan(0, 30)
    return game, player


def rule_pictures():
    game, player = lesson(
        """
        1  1  .  .  %
        1G 1  &r .  .
        1  1  .  .  .
        %  .  .  A  .
        """
    )
    player.choose(game.at("G"))
    player.point(pack(1, 1))
    player.choose(pack(1, 1))
    player.point(game.at("r"))
    keep(player, "combat", DETAIL)

    game, player = lesson("2 2 2 0 ~ \n 2G 2 2a 0 ~ \n 2 2 2 0 - \n 1 1 0 0 r")
    player.choose(game.at("G"))
    player.choose(pack(1, 1))
    player.press("Shove")
    player.point(game.at("a"))
    keep(player, "shove", DETAIL)

    game, player = lesson(". . . % % \n . . r %a % \n M . . % . \n . . . . .")
    player.choose(game.at("M"))
    player.choose(pack(1, 2))
    player.press("Blast")
    player.point(pack(3, 1))
    keep(player, "blast", DETAIL)

    game, player = lesson(
        ". . 2 . g . \n . . 2 . . . \n S . . . r . \n . % . # . . \n . . . # . . \n . . % . . .",
        zoom=0,
    )
    game.end_turn()
    game.move("r", "ss")
    game.end_turn()
    player.settle()
    player.wait(2)
    keep(player, "fog", (320, 150, 960, 550))

    field = (Minefield(tuple(pack(x, y) for x in range(2, 5) for y in range(5)), 3),)
    ground = ". S . . . # g \n" + ". . . . . # . \n" * 4
    for seed in range(200):
        game = Game(ground, seats=("human", "remote"), minefields=field, seed=seed)
        if [pos for pos in game.match.view(None).mines if pos >> 8 == 2] == [pack(2, 1)]:
            break
    game.move("S", "ssss")
    game.play(Flag(0, pack(2, 1), True))
    game.end_turn(2)
    keep(at_the_window(game.match), "mines", (320, 150, 960, 550))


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
        campaign_picture()
    pygame.quit()
