from functools import cache

from engine.play.review.review import reviewing
from engine.rules.model.commands import EndTurn, Resign
from tests.kit import CATALOG, STANDARD_CATALOG, Game

CATALOGS = {"classic": CATALOG, "standard": STANDARD_CATALOG}


@cache
def thrown_match(rules):
    """Side 0 has the stronger squad and the first blow, but passes and then resigns."""
    picture = """
        G . a .
        R . . .
    """
    game = Game(picture, seats=("human", "remote"), catalog=CATALOGS[rules], round_limit=3)
    game.play(EndTurn(0))
    game.act("a", "strike", "G")
    game.play(Resign(0))
    return game.match.record


@cache
def steps_of(rules):
    return list(reviewing(thrown_match(rules)))


def reviewed(rules):
    return steps_of(rules)[-1]
