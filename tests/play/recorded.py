"""Finished matches to save, replay and damage."""

from engine.play.match import Match
from engine.play.record import Seat
from engine.rules.serial.snapshot import restore
from tests.rules.random_games import Wild, setup_for


def played(name="millford", teams=(0, 1), seed=1, commands=10_000):
    setup = setup_for(name, teams, seed)
    match, players = Match.begin(setup, seed, [Seat("random")] * len(teams)), Wild(setup, seed)
    while not match.is_over and len(match.record.entries) < commands:
        match.play(players.command(restore(setup, match.snapshot())))
    return match
