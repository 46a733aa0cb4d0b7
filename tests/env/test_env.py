import pickle
from functools import partial

import pytest

pytest.importorskip("pettingzoo")

from msgspec.structs import replace
from pettingzoo.test import api_test, render_test, seed_test

from engine.content.generator import generate
from engine.content.maps.map_writer import write_map
from engine.content.unit_data import built_in_catalog
from engine.env import FoglineEnv, env
from engine.env.actions import END_TURN
from engine.env.planes import Channel, Owner
from engine.errors import InputError
from engine.rules.model.catalog import CLASSIC

# PettingZoo gives this advice about every masked environment that is not one of its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
under_each_rule_set = pytest.mark.parametrize("rules", ["classic", "standard"])


def started(**settings):
    game = env(**settings)
    game.reset(seed=1)
    return game


@under_each_rule_set
def test_api(rules):
    api_test(env(rules=rules), num_cycles=400)


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@under_each_rule_set
def test_api_with_four_sides_in_teams(tmp_path, rules):
    catalog = built_in_catalog(CLASSIC)
    write_map(tmp_path / "four.toml", generate(16, 16, 1, 4, catalog), catalog)
    game = env(map_name=str(tmp_path / "four.toml"), teams=(0, 1, 0, 1), rules=rules)
    api_test(game, num_cycles=40)


@under_each_rule_set
def test_seed(rules):
    seed_test(partial(env, rules=rules), num_cycles=60)


@under_each_rule_set
def test_render(rules, monkeypatch):
    monkeypatch.setitem(FoglineEnv.metadata, "render_fps", 1000)
    render_test(partial(env, rules=rules))


@under_each_rule_set
def test_a_pickled_copy_plays_on_as_the_original_does(rules):
    def play(game, steps):
        seen = []
        for _ in game.agent_iter(steps):
            observation = game.last()[0]
            seen.append(observation["observation"].tobytes())
            legal = observation["action_mask"].nonzero()[0]
            game.step(legal[len(seen) * 7919 % len(legal)])
        return seen

    game = started(rules=rules)
    play(game, 60)
    copy = pickle.loads(pickle.dumps(game))
    assert play(copy, 30) == play(game, 30)
    copy.reset()
    game.reset()
    assert play(copy, 5) == play(game, 5)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rules": "standrad"}, "rule set"),
        ({"render_mode": "ansi"}, "render mode"),
        ({"rules": "standard", "commanders": ["bram"]}, "2 sides"),
        ({"rules": "standard", "commanders": ["bram", "nemo"]}, "nemo"),
        ({"commanders": ["bram", "odo"]}, "no commanders"),
    ],
)
def test_a_bad_setting_is_named(settings, words):
    with pytest.raises(InputError, match=words):
        env(**settings)


def test_the_winner_gains_what_the_loser_loses(tmp_path):
    catalog = built_in_catalog(CLASSIC)
    gamemap = generate(12, 12, 1, 2, catalog)
    camps = tuple(replace(camp, head_start=side) for side, camp in enumerate(gamemap.camps))
    write_map(tmp_path / "uneven.toml", replace(gamemap, camps=camps), catalog)
    game, rewards = started(map_name=str(tmp_path / "uneven.toml")), {}
    for agent in game.agent_iter():
        _, rewards[agent], terminated, _, _ = game.last(observe=False)
        game.step(None if terminated else END_TURN)
    assert rewards == {"side_0": -1, "side_1": 1}


def test_an_action_moves_its_unit_by_its_offset():
    game = started()
    before = game.observe("side_0")
    orders = game.unwrapped.actions.orders
    action = next(n for n in before["action_mask"].nonzero()[0][1:] if orders[n - 1][0] == "move")
    game.step(action)

    def first_unit(seen):
        planes = seen["observation"]
        ys, xs = ((planes[..., Channel.SLOT] == 1) & (planes[..., Channel.UNIT] == 1)).nonzero()
        return xs[0], ys[0]

    (x, y), (_, dx, dy) = first_unit(before), orders[action - 1]
    assert first_unit(game.observe("side_0")) == (x + dx, y + dy)


def test_nothing_can_be_had_before_a_reset():
    game = env()
    assert str(game) == "fogline_v0"
    with pytest.raises(AttributeError, match="before reset"):
        assert game.agent_selection
    with pytest.raises(AssertionError, match="reset"):
        game.step(END_TURN)


def test_a_masked_action_is_refused():
    game = started()
    mask = game.observe("side_0")["action_mask"]
    for action in mask.argmin(), len(mask), -len(mask), None:
        with pytest.raises(ValueError, match="mask"):
            game.step(action)
    assert not game.observe("side_1")["action_mask"].any()


@pytest.mark.parametrize("fog", [True, False])
def test_enemies_show_only_where_they_are_seen(fog):
    planes = started(fog=fog).observe("side_0")["observation"]
    enemies = planes[..., Channel.UNIT] == Owner.ENEMY
    assert planes[..., Channel.VISIBLE][enemies].all()
    assert (enemies.sum() == (planes[..., Channel.UNIT] == Owner.OWN).sum()) != fog


def test_the_picture_follows_the_agent_to_move():
    game = started(render_mode="rgb_array")
    first = game.render()
    game.step(END_TURN)
    assert (first.ndim, first.shape[2], first.dtype.name) == (3, 3, "uint8")
    assert (first != game.render()).any()
