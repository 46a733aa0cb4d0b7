"""Two matches that look the same to side 0 and differ in as much else as they can."""

from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.ai.registry import BOTS
from engine.content.maps.library import open_map, skirmish_maps
from engine.content.maps.problems import squad_problem
from engine.content.squad import Recruit, Squad
from engine.content.unit_data import built_in_catalog
from engine.play.lineup import draw_lots, make_setup
from engine.play.record import Seat
from engine.rules.fog import witness
from engine.rules.model.commands import EndTurn, Flag
from engine.rules.model.refusal import RefusedError
from engine.rules.model.status import Phase
from engine.rules.referee import apply, start
from tests.rules.twins import unseen_commands

_STEPS = 90


class Script(NamedTuple):
    seed: int
    squad: Squad
    """Side 1's."""
    commands: list


class _Twin:
    def __init__(self, setup, seed, kinds, name):
        self.state, _ = start(setup, seed)
        self.script = Script(seed, Squad(name, tuple(Recruit(kind, name) for kind in kinds)), [])

    def outcome(self, *commands):
        """What side 0 would see of them. None if one is illegal, or they end the match."""
        trial, view = self.state.copy(), self.state.view(0)
        try:
            seen = [event for one in commands for event in witness(view, apply(trial, one))]
        except RefusedError:
            return None
        return None if trial.status.phase is Phase.OVER else seen

    def play(self, *commands):
        for command in commands:
            apply(self.state, command)
        self.script.commands.extend(commands)


def twin_matches(number, rules):
    """The set-up, its seats, and a script for each twin. The rules alone say what is hidden."""
    rng, catalog = Random(number), built_in_catalog(rules)
    gamemap = open_map(rng.choice(sorted(skirmish_maps(rules))), catalog)
    seats = [Seat("remote")] * 2
    setup, _ = draw_lots(make_setup(gamemap, catalog, seats, undo=False), seats, number)
    seats = [Seat("remote", commander=name) for name in setup.commanders] or seats
    one = _Twin(setup, rng.getrandbits(50), setup.squad(1), "A")
    kinds = _other_squad(one.state, rng)
    others = (_Twin(setup, rng.getrandbits(20), kinds, "Another name") for _ in count())
    other = next(twin for twin in others if twin.state.view(0) == one.state.view(0))
    bots = [BOTS[rng.choice(["normal", "rush", "easy"])](side, number) for side in (0, 1)]
    _deploy(one, other, bots, rng)
    for _ in range(_STEPS):
        side = one.state.status.side
        if side == 1 and rng.random() < 0.2:
            twin, pos = rng.choice([one, other]), rng.choice(gamemap.beacons)
            twin.play(Flag(1, pos, pos not in twin.state.charts[1].flags))
            twin.play(*unseen_commands(twin.state, 0, rng, rng.randrange(2)))
        command = bots[side].choose(one.state.view(side))
        if not (_play_alike(one, other, command) or _play_alike(one, other, EndTurn(side))):
            break
    return setup, seats, one.script, other.script


def _other_squad(state, rng):
    kinds, camp = state.setup.squad(1), state.setup.map.camps[1]
    swaps = (
        (*kinds[:place], kind, *kinds[place + 1 :])
        for place in rng.sample(range(len(kinds)), len(kinds))
        for kind in state.land.classes
        if kind != kinds[place]
    )
    return next(swap for swap in swaps if not squad_problem(state.land, camp, swap))


def _deploy(one, other, bots, rng):
    ours, theirs = (
        bot.deploy(one.state.view(bot.side), one.state.setup.squad(bot.side)) for bot in bots
    )
    placements = zip(theirs.placements, other.script.squad.kinds, strict=True)
    unlike = replace(theirs, placements=tuple(replace(p, kind=kind) for p, kind in placements))
    # Other ids show as soon as any unit does, which would leave little of the match to compare.
    if theirs.shuffle and rng.random() < 0.3:
        unlike = replace(unlike, shuffle=rng.getrandbits(8) + 1)
    one.play(ours, theirs)
    other.play(ours, unlike)
    assert one.state.view(0) == other.state.view(0)


def _play_alike(one, other, command):
    """The second twin may need no command, or two, to show the same as the first does in one."""
    seen = one.outcome(command)
    ways = [[command], *([[], [command, EndTurn(1)], [EndTurn(1)]] if command.side == 1 else [])]
    for commands in ways if seen is not None else ():
        if other.outcome(*commands) == seen:
            one.play(command)
            other.play(*commands)
            return True
    return False
