"""From deployment to the result screen, by input events alone."""

from functools import cache

import pytest
from msgspec.structs import replace

from engine.ai.registry import BOTS
from engine.grid.position import FACINGS, pack
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.storage.saved_games import saved_games
from engine.play.table import local_table
from engine.rules.model.commands import EndTurn, Flag, Wait
from engine.rules.model.gamemap import Camp
from engine.rules.model.setup import Setup
from engine.ui.battle.orders.squad_placement import SquadPlacement
from engine.ui.input.bindings import Intent
from engine.ui.menus.title import TitleScreen
from engine.ui.results.result_screen import ResultScreen
from engine.ui.shell.settings import Speed
from tests.kit import CATALOG, drawn_map
from tests.ui.battles import opening
from tests.ui.players import KeyboardPlayer, MinimapPlayer, MousePlayer, PadPlayer

PICTURE = """
    1  1  1  .  .! .
    1  %  .  .  .  .
    .  .  &  .! *  .
    .! .  .  -  .  .
    .  .  .  .  %  .
    ~  .  .  .  .  .
"""
SWAP = pack(4, 5), pack(3, 5)


def new_match():
    near = Camp((pack(3, 5), pack(4, 5), pack(5, 5), pack(5, 4)), ("guard", "archer", "mage"), 30)
    far = Camp((pack(0, 0), pack(1, 0)), ("scout", "medic"), 30)
    gamemap, _ = drawn_map(PICTURE, camps=(near, far), target_score=5, round_limit=6)
    return Match.begin(Setup(gamemap, CATALOG, (0, 1)), 5, [Seat("human"), Seat("rush")])


@cache
def script():
    """What the human will do, and the hash that it leads to, worked out with no window."""
    match, commands = new_match(), []
    table, adviser = local_table(match), BOTS["normal"](0, 1)
    placement = SquadPlacement(match.view(0), 0, match.squad(0))
    for pos in SWAP:
        placement.click(pos)
    table.run()
    match.play(placement.command())
    while not match.is_over:
        view = match.view(0)
        command = adviser.choose(view)
        if isinstance(command, Flag):
            command = EndTurn(0)
        if isinstance(command, Wait):
            pos = view.units[command.unit].pos
            ways = (
                way
                for way in (command.facing, *FACINGS)
                if view.land.grid.step(pos, way) is not None
            )
            command = replace(command, facing=next(ways))
        commands.append(command)
        match.play(command)
        table.run()
    return commands, match.hash()


@pytest.mark.parametrize(
    ("kind", "speed"),
    [
        (MousePlayer, Speed.OFF),
        (MinimapPlayer, Speed.NORMAL),
        (KeyboardPlayer, Speed.FAST),
        (PadPlayer, Speed.NORMAL),
    ],
)
def test_each_device_and_animation_speed_wins_the_same_match(kind, speed):
    commands, final_hash = script()
    match = new_match()
    player = kind(opening(match), animations=speed)
    player.settle()
    for pos in SWAP:
        player.choose(pos)
    player.do(Intent.END_TURN, "Begin the battle")
    for command in commands:
        player.settle()
        player.carry_out(command)
    player.until(lambda: isinstance(player.top, ResultScreen))

    assert match.hash() == final_hash
    assert player.top.heading == "Victory"
    assert (len(saved_games("replay")), saved_games("save")) == (1, [])
    player.wait(1)
    player.press("Title")
    assert isinstance(player.top, TitleScreen)
