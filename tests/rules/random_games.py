"""Whole random games on every built-in map, with flags, undo and resigning mixed in."""

import os
import random
from itertools import cycle, islice

from engine.ai.bots.random_bot import RandomBot
from engine.content.maps.library import mission_maps, open_map, skirmish_maps
from engine.content.unit_data import built_in_catalog
from engine.rules.model.catalog import CLASSIC, STANDARD
from engine.rules.model.commands import Flag, Resign, Undo
from engine.rules.model.setup import Setup
from engine.rules.model.status import Phase
from engine.rules.queries.checks import refusal
from engine.rules.queries.options import legal_commands

SOAK = os.environ.get("FOGLINE_SOAK") == "1"


def _line_ups(rules):
    catalog = built_in_catalog(rules)
    for name in skirmish_maps(rules) | mission_maps():
        gamemap = open_map(name, catalog)
        sides = len(gamemap.camps)
        for seats in [sides] if gamemap.objectives else range(2, sides + 1):
            yield name, tuple(range(seats))
        if sides > 2:
            yield name, (0, 1, 0, 1)[:sides]


def games(count):
    """The arguments for so many games, going round every map, number of sides and rule set."""
    found = []
    for odd, rules in enumerate((CLASSIC, STANDARD)):
        line_ups = list(_line_ups(rules))
        chosen = islice(cycle(line_ups), count // 2 or len(line_ups))
        found += [(name, teams, 2 * n + odd) for n, (name, teams) in enumerate(chosen)]
    return found


def setup_for(name, teams, seed):
    """Odd seeds play the standard rules, with commanders."""
    catalog, rng = built_in_catalog(STANDARD if seed % 2 else CLASSIC), random.Random(seed)
    commanders = tuple(rng.choice(catalog.commanders).name for _ in teams if catalog.commanders)
    fog = seed % 11 != 10
    return Setup(open_map(name, catalog), catalog, teams, fog, commanders=commanders)


class Wild:
    """The random bot in every seat, made keener to fight and given odd whims."""

    def __init__(self, setup, seed):
        self._rng = random.Random(seed)
        self._bots = [RandomBot(side, seed * 4 + side) for side in range(len(setup.teams))]

    def command(self, state):
        rng, teams = self._rng, state.setup.teams
        side = rng.choice(state.status.awaited())
        view = state.view(teams[side])
        if state.status.phase is Phase.DEPLOY:
            return self._bots[side].deploy(view, self._squad(view, side))
        anyone, roll = rng.randrange(len(teams)), rng.random()
        pos = rng.choice(list(state.land.grid))
        whim = Resign(anyone) if roll < 0.001 else Flag(anyone, pos, True) if roll < 0.03 else None
        if whim and refusal(state.view(teams[anyone]), whim) is None:
            return whim
        if view.checkpoints and roll < 0.3:
            return Undo(side)
        if roll > 0.8 and (foes := {foe.pos for foe in view.enemies(teams[side])}):
            attacks = [c for c in legal_commands(view, side) if getattr(c, "target", None) in foes]
            if attacks:
                return rng.choice(attacks)
        return self._bots[side].choose(view)

    def _squad(self, view, side):
        camp = view.setup.map.camps[side]
        for_hire = [kind for kind in view.setup.catalog.classes if kind.price]
        squad, left = [], camp.budget
        for kind in self._rng.choices(for_hire, k=len(camp.squad)):
            if kind.price <= left:
                squad.append(kind.name)
                left -= kind.price
        return squad
