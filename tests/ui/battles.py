from engine.play.session.local import LocalSession
from engine.play.table import local_table
from engine.ui.battle.battle_screen import BattleScreen
from tests.kit import Game
from tests.ui.players import MousePlayer


def opening(match):
    """Bots think in this process, so that each frame is the same on every run."""
    return lambda app: BattleScreen(app, LocalSession(match, local_table, app.platform.storage))


def battle(picture, kind=MousePlayer, settings=None, seats=("human", "remote"), **terms):
    """A player at the start of a drawn game. The test plays the remote seat through the game."""
    game = Game(picture, seats=seats, **terms)
    player = kind(opening(game.match), **settings or {})
    player.settle()
    return player, game
