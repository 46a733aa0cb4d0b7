"""`python -m tests.ai.belief.fit [GAMES]` prints the `ODDS` of whereabouts.py, and their score."""

import sys
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from engine.ai.belief.guessed_states import unseen_enemies
from engine.ai.belief.whereabouts import ODDS, Clues, Company, clues, company
from engine.ai.bots.personalities import NormalBot
from engine.ai.evaluate.situation import Situation
from engine.content.maps.library import skirmish_maps
from engine.content.unit_data import built_in_catalog
from engine.rules.fog import witness
from engine.rules.referee import apply, start
from engine.rules.rng import Rng
from tests.balance.games import Entrant, Spec, map_for, setup_for

NAMES = Clues._fields + Company._fields
_SIZES = [len(ODDS[name]) for name in NAMES]
_ONE_IN = 12
"""The share of commands before which a bot is asked where its enemies are."""
_PASSES = 25
_PRIOR = 0.5


def hiding_places(seed):
    """For each enemy that was unseen in one game: every tile's clues, and the true tile's."""
    rules, rng = "classic" if seed % 5 == 0 else "standard", Rng(seed)
    duels = [name for name in skirmish_maps(rules) if len(map_for(rules, name).camps) == 2]
    commanders = [one.name for one in built_in_catalog(rules).commanders] or [None]
    entrants = tuple(Entrant(commander=rng.choice(commanders)) for _ in range(2))
    setup = setup_for(Spec(rules, rng.choice(duels), entrants, seed))
    state, _ = start(setup, seed)
    bots = [NormalBot(side, seed + side) for side in (0, 1)]
    views, found = [state.view(team) for team in setup.teams], []
    while not state.status.outcome:
        bot = bots[state.status.awaited()[0]]
        view = views[bot.side].copy()
        if not state.status.round:
            command = bot.deploy(view, setup.squad(bot.side))
        else:
            bot.memory.trails.look(view)
            command = bot.choose(view)
            if not rng.below(_ONE_IN):
                found += _samples(Situation(view, bot.side, bot.memory, set()), state)
        events = apply(state, command)
        for each, seen in zip(bots, views, strict=True):
            each.observe(witness(seen, events))
    return found


def _samples(situation, state):
    truth = {unit.number: unit.pos for unit in state.enemies(situation.team) if not unit.decoy}
    friends = [foe.pos for foe in situation.foes]
    for unit in unseen_enemies(situation):
        tiles = clues(situation.view, situation.memory.trails, unit)
        rows = {
            pos: signs + company(pos, friends) for pos, signs in tiles.items() if pos not in friends
        }
        if (pos := truth.get(unit.number)) in rows:
            friends.append(pos)
            yield np.array(list(rows.values()), np.int8), rows[pos]


def weight(tables, rows):
    return np.prod([table[column] for table, column in zip(tables, rows.T, strict=True)], 0)


def chances(tables, rows, owners):
    weights = weight(tables, rows)
    return weights / np.bincount(owners, weights)[owners]


def stacked(samples):
    owners = np.repeat(range(len(samples)), [len(rows) for rows, _ in samples])
    return np.concatenate([rows for rows, _ in samples]), owners


def fit(samples):
    """Scales each row in turn, until every clue is expected as often as it was true."""
    (rows, owners), truths = stacked(samples), np.array([truth for _, truth in samples])
    tables = [np.ones(size) for size in _SIZES]
    for _ in range(_PASSES):
        for n, table in enumerate(tables):
            expected = np.bincount(rows[:, n], chances(tables, rows, owners), len(table))
            seen = np.bincount(truths[:, n], minlength=len(table))
            table *= (seen + _PRIOR) / (expected + _PRIOR)
    # Only the odds within one kind of trail are ever compared.
    ways = tables[0].reshape(-1, 6)
    ways /= ways.max(1, keepdims=True)
    return [np.maximum(np.rint(100 * table / table.max()), 1).astype(int) for table in tables]


def surprise(tables, samples):
    """The mean log loss."""
    tables = [np.array(table, float) for table in tables]
    shares = [weight(tables, np.array(true)) / weight(tables, rows).sum() for rows, true in samples]
    return -np.mean(np.log(shares))


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 400
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(hiding_places, range(count)))
    held_out = [sample for game in games[::7] for sample in game]
    del games[::7]
    fitted = fit([sample for game in games for sample in game])
    print({name: tuple(table.tolist()) for name, table in zip(NAMES, fitted, strict=True)})
    evenly = [np.ones(size) for size in _SIZES]
    print(f"log loss {surprise(fitted, held_out):.2f}, evenly {surprise(evenly, held_out):.2f}")
