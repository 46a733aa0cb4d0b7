"""A hosted, autosaved command late in a very long match, beside one early in the same match.

Two random bots play at a headless host, with units that can do no harm. The time is that of every
thread, so it includes the writing. Each autosave must end holding its whole match.
"""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.play.lan.lobby import Terms
from engine.play.lineup import make_setup
from engine.play.storage.match_files import read_save
from engine.play.storage.saved_games import Autosaver
from engine.play.storage.writer import WRITER
from net.host.endpoint import Host
from net.host.hosted_game import HostedGame, Policy
from net.host.seating import Seating
from tests.bench.battlefields import nobody_at_home
from tests.bench.games import SEATS, generated
from tests.bench.harness import Figure, Options, agree, duration, race


def measure(options: Options) -> Iterator[Figure]:
    early, late = options.amount((200, 20_000), (5, 20))
    each, rounds = options.amount((100, 15), (5, 1))
    with nobody_at_home():
        # A fresh young match for each round, so that none is timed far beyond its early length.
        young = [_Hosted(seed, early) for seed in range(1, rounds + 1)]
        old, turns = _Hosted(0, late), iter(young)
        first, second = race(lambda: next(turns).play(each), partial(old.play, each), rounds=rounds)
        for hosted in old, *young:
            agree(
                "the autosave", read_save(hosted.autosaver.autosave).record.entries, hosted.entries
            )
    readings = {
        f"after {early:,}": duration(first.seconds / each),
        f"after {late:,}": duration(second.seconds / each),
    }
    ratio = second.seconds / first.seconds
    yield Figure("a hosted, autosaved command", ratio, "x as long", readings, at_most=1.2)


class _Hosted:
    def __init__(self, seed: int, commands: int) -> None:
        seating = Seating(_endless(), SEATS, Terms())
        game = HostedGame(bytes(8), seating, Policy("Bench", seed=seed), 0)
        self.autosaver = Autosaver()
        game.after_command.append(self.autosaver)
        game.start()
        self.entries = game.sequencer.match.record.entries
        self._host = Host(game, 0)
        self.play(commands)

    def play(self, commands: int) -> None:
        agree(
            "a command in each step",
            (self._host.step(0) for _ in range(commands)),
            [True] * commands,
        )
        WRITER.finish()


def _endless():
    setup = generated(16)
    harmless = (replace(kind, hp=99, attack=0, actions=()) for kind in setup.catalog.classes)
    tuning = replace(setup.catalog.tuning, mine_damage=0)
    catalog = replace(setup.catalog, classes=tuple(harmless), tuning=tuning)
    camps = tuple(replace(camp, squad=camp.squad * 2, budget=9999) for camp in setup.map.camps)
    gamemap = replace(setup.map, camps=camps, round_limit=999, target_score=9999)
    return make_setup(gamemap, catalog, SEATS)
