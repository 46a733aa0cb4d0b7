import re
from pathlib import Path

import pytest

pytest.importorskip("pettingzoo")

from msgspec.structs import replace
from pettingzoo.test import api_test, seed_test

from engine.content.generator import generate
from engine.content.maps.map_writer import write_map
from engine.content.unit_data import classic_catalog
from engine.env import env
from engine.env.actions import END_TURN
from engine.env.planes import Channel, Owner

# PettingZoo gives this advice about every masked environment that is not one of its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


def started(**settings):
    game = env(**settings)
    game.reset(seed=1)
    return game


def test_api():
    api_test(env(), num_cycles=400)


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_api_with_four_sides_in_teams(tmp_path):
    catalog = classic_catalog()
    write_map(tmp_path / "four.toml", generate(16, 16, 1, 4, catalog), catalog)
    api_test(env(map_name=str(tmp_path / "four.toml"), teams=(0, 1, 0, 1)), num_cycles=40)


def test_seed():
    seed_test(env, num_cycles=60)


def test_the_documented_loop_plays_to_the_end():
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(from engine.env .*?)```", manual, re.DOTALL)[1], names)
    assert names["terminated"]
    assert not names["game"].agents


def test_the_winner_gains_what_the_loser_loses(tmp_path):
    catalog = classic_catalog()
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


def test_a_masked_action_is_refused():
    game = started()
    with pytest.raises(ValueError, match="mask"):
        game.step(int(game.observe("side_0")["action_mask"].argmin()))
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
