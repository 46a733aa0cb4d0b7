"""The actions and planes under the standard rules, held to the rules in random games."""

import random
from hashlib import sha256

import pytest

pytest.importorskip("pettingzoo")

import numpy as np
from msgspec.structs import replace

from engine.content.generator import generate
from engine.content.maps.map_writer import write_map
from engine.content.unit_data import built_in_catalog
from engine.env import env
from engine.env.planes import Channel, Owner, StandardChannel
from engine.env.simulator import Simulator
from engine.grid.position import FACINGS, unpack
from engine.rules.abilities.table import actions_by_name
from engine.rules.model.commands import Claim, Flag, Wait
from engine.rules.model.status import EffectKind
from engine.rules.queries.checks import refusal
from engine.rules.queries.options import legal_commands
from engine.rules.referee import apply
from tests.rules.twins import twin

CATALOG = built_in_catalog("standard")
LEADERS = [commander.name for commander in CATALOG.commanders]
VERBS = {"end", "wait", "move", "claim", "power", "power_at", "blaze", *actions_by_name()}


def verb_of(table, number):
    if number == 0:
        return "end"
    if number > table.slots * len(table.orders):
        return table.decisions[number - table.size][0]
    return table.orders[(number - 1) % len(table.orders)][0]


@pytest.fixture(scope="module")
def moments(tmp_path_factory):
    """The simulator, a state and the action then taken, from games on until every verb is used."""
    path = tmp_path_factory.mktemp("maps") / "small.toml"
    write_map(path, generate(12, 12, 1, 2, CATALOG), CATALOG)
    found, rng, played = [], random.Random(1), set()
    for seed in range(30):
        game = Simulator(str(path), None, True, "standard", (LEADERS * 10)[2 * seed : 2 * seed + 2])
        game.reset(seed, {})
        while not game.match.is_over:
            by_verb = {}
            for number in game.mask(game.match.status.side).nonzero()[0].tolist():
                by_verb.setdefault(verb_of(game.actions, number), []).append(number)
            new = [verb for verb in by_verb if verb not in played]
            usual = ["move"] if "move" in by_verb and rng.random() < 0.7 else list(by_verb)
            played.add(verb := rng.choice(new or usual))
            found.append((game, game.match._state.copy(), action := rng.choice(by_verb[verb])))
            game.play(action)
        if played >= VERBS:
            break
    return found


def seen_by(game, state, side):
    view = state.view(state.setup.teams[side])
    return game._planes.of(view, side)


def test_the_numbering_is_as_released():
    game = env(rules="standard")
    table, shape = game.unwrapped.actions, game.observation_space("side_0")["observation"].shape
    orders = sha256(repr(table.orders).encode()).hexdigest()[:16]
    assert (len(table.orders), orders, shape[2]) == (616, "d8e50be25494428a", 38)
    assert table.decisions[:4] == [
        ("claim", 0, 0),
        ("power", 0, 0),
        ("power_at", 0, 0),
        ("power_at", 1, 0),
    ]


def test_every_verb_gets_played(moments):
    assert {verb_of(game.actions, action) for game, _, action in moments} == VERBS


def test_the_mask_is_every_listed_command_with_any_facing_any_shot_and_a_claim(moments):
    for game, state, _ in moments[::37]:
        side = state.status.side
        view, offered = state.view(side), set()
        for number in game.actions.mask(view).nonzero()[0].tolist():
            *first, command = game.actions.commands(view, number)
            if first:
                assert first == [Flag(side, command.target, True)]
                apply(flagged := state.copy(), first[0])
                assert refusal(flagged.view(side), command) is None
            else:
                offered.add(command)
        listed = set(legal_commands(view, side))
        listed |= {replace(c, facing=to) for c in listed if isinstance(c, Wait) for to in FACINGS}
        assert offered == listed | (set() if refusal(view, Claim(side)) else {Claim(side)})


def test_a_shot_leaves_no_flag_behind(moments):
    assert not any(chart.flags for _, state, _ in moments for chart in state.charts.values())


def test_states_that_differ_only_in_the_fog_give_the_same_observation_and_mask(moments):
    rng, differed = random.Random(2), 0
    for game, state, _ in moments[::29]:
        side, table = state.status.side, game.actions
        other = twin(state, side, rng)
        assert np.array_equal(seen_by(game, other, side), seen_by(game, state, side))
        assert np.array_equal(table.mask(other.view(side)), table.mask(state.view(side)))
        differed += not np.array_equal(*(seen_by(game, one, 1 - side) for one in (state, other)))
    assert differed > 20


def test_a_decoy_is_marked_for_its_own_side_and_has_its_makers_slot_for_the_enemy(moments):
    game, state, decoy = next(
        (game, state, unit)
        for game, state, _ in moments
        for unit in state.units.values()
        if unit.decoy and unit.id in state.sights[1 - unit.side].seen
    )
    (x, y), real = unpack(decoy.pos), state.copy()
    real.units[decoy.id] = replace(decoy, decoy=False, uses=1, waiting=True)
    ours, theirs = (seen_by(game, state, side) for side in (decoy.side, 1 - decoy.side))
    assert ours[y, x, StandardChannel.DECOY] == 1
    assert theirs[y, x, [Channel.UNIT, Channel.SLOT]].tolist() == [Owner.ENEMY, decoy.recruit + 1]
    assert np.array_equal(theirs, seen_by(game, real, 1 - decoy.side))


def test_the_planes_show_the_match(moments):
    used = 0
    for game, state, _ in moments[::11]:
        status, side = state.status, state.status.side
        planes = seen_by(game, state, side)
        used |= planes.any(axis=(0, 1))

        def tiles(channel, planes=planes):
            return {x << 8 | y for y, x in np.argwhere(planes[..., channel]).tolist()}

        assert tiles(StandardChannel.BLAZE) == {status.blaze}
        assert tiles(StandardChannel.NEXT_BLAZE) == {status.next_blaze} - {None}
        for kind in EffectKind:
            covered = {pos for one in status.effects if one.kind is kind for pos in one.tiles}
            assert tiles(StandardChannel[kind.name]) == covered
        for pos, name in status.patches:
            assert CATALOG.terrain[planes[pos & 0xFF, pos >> 8, Channel.TERRAIN] - 1].name == name
        for unit in state.members(side):
            tile = planes[unit.pos & 0xFF, unit.pos >> 8]
            assert tile[Channel.SLOT] == unit.number + 1
            assert tile[StandardChannel.USES] == unit.uses
            held = {
                t.name
                for n, t in enumerate(CATALOG.traits)
                if tile[StandardChannel.TRAITS] >> n & 1
            }
            assert held == set(unit.traits)
        corner = planes[0, 0]
        assert corner[StandardChannel.CHARGE] == state.charges.get(side, 0)
        for prefix, whose in ("", side), ("RIVAL_", 1 - side):
            leader = LEADERS[corner[StandardChannel[f"{prefix}COMMANDER"]] - 1]
            assert leader == state.setup.commanders[whose]
            assert corner[StandardChannel[f"{prefix}POWER"]] == (whose in status.powers)
    assert [channel.name for channel in StandardChannel if not used[channel]] == []


def test_commanders_are_drawn_for_each_match_unless_named():
    def drawn(**settings):
        game, found = env(rules="standard", **settings), set()
        for seed in range(5):
            game.reset(seed=seed)
            found.add(game.observe("side_0")["observation"][0, 0, StandardChannel.COMMANDER])
        return found

    assert len(drawn()) > 1
    assert drawn(commanders=[LEADERS[1], "random"]) == {2}
    assert drawn(commanders=["none", "none"]) == {0}
