"""Whole random games, six a side with fog and undo on, for the rows that time commands."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.ai.bots.random_bot import RandomBot
from engine.content.generator import generate
from engine.content.unit_data import built_in_catalog
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.setup import Setup
from engine.rules.model.status import Phase
from engine.rules.referee import apply, start
from engine.rules.rng import derive_seed
from engine.rules.serial.hashing import state_hash

SEATS = (Seat("random"), Seat("random"))


class Played(NamedTuple):
    commands: int
    hash: bytes


def generated(size: int) -> Setup:
    catalog = built_in_catalog(CLASSIC)
    return make_setup(generate(size, size, 1, 2, catalog), catalog, SEATS)


def by_the_rules(setup: Setup, seed: int) -> Played:
    """The bot chooses from a fresh fogged view, and the referee checks and applies its command."""
    state, _ = start(setup, seed)
    bots = [RandomBot(side, derive_seed(seed, side)) for side in range(len(SEATS))]
    commands = 0
    while state.status.phase is Phase.DEPLOY:
        side = state.status.awaited()[0]
        apply(state, bots[side].deploy(state.view(side), setup.map.camps[side].squad))
        commands += 1
    while state.status.phase is Phase.BATTLE:
        side = state.status.side
        apply(state, bots[side].choose(state.view(side)))
        commands += 1
    return Played(commands, state_hash(state))


def at_a_table(setup: Setup, seed: int) -> Played:
    """The same game as a real match: each command also hashed, recorded and fed to both teams."""
    match = Match.begin(setup, seed, SEATS)
    local_table(match).run()
    return Played(len(match.record.entries), match.hash())


def commands_in(games: Iterable[Played]) -> int:
    return sum(game.commands for game in games)
