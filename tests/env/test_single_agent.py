import pickle

import pytest

pytest.importorskip("pettingzoo")

from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

from engine.env import FoglineGymEnv, env
from engine.env.actions import END_TURN
from engine.env.planes import Channel
from engine.errors import InputError


@pytest.mark.filterwarnings("ignore:.*not having a spec")
@pytest.mark.parametrize(("rules", "mode"), [("classic", "rgb_array"), ("standard", "human")])
def test_gymnasium_accepts_it(rules, mode, monkeypatch):
    monkeypatch.setitem(FoglineGymEnv.metadata, "render_fps", 1000)
    with FoglineGymEnv(rules=rules, render_mode=mode) as game:
        check_env(game)
        assert pickle.loads(pickle.dumps(game)).render_mode == mode


def test_it_begins_as_the_same_side_does_in_pettingzoo():
    both = env(rules="standard")
    both.reset(seed=4)
    game = FoglineGymEnv(rules="standard")
    seen, _ = game.reset(seed=4)
    assert data_equivalence(seen, both.observe("side_0"), exact=True)
    assert (game.action_masks() == seen["action_mask"]).all()


@pytest.mark.parametrize("side", [0, 1])
def test_an_idle_agent_loses_to_a_bot_and_must_then_reset(side):
    game, rewards, over = FoglineGymEnv(opponent="rush", side=side, rules="standard"), [], False
    seen, _ = game.reset(seed=1)
    while not over:
        assert seen["action_mask"][END_TURN]
        seen, reward, over, _, info = game.step(END_TURN)
        rewards.append(reward)
    assert (set(rewards[:-1]), rewards[-1]) == ({0}, -1)
    assert info["reason"]
    with pytest.raises(ResetNeeded):
        game.step(END_TURN)


def test_an_action_outside_the_mask_ends_the_turn_and_says_so():
    game = FoglineGymEnv()
    seen, _ = game.reset(seed=1)
    seen, *_, info = game.step(seen["action_mask"].argmin())
    assert (seen["observation"][0, 0, Channel.ROUND], info) == (2, {"illegal": True})
    assert game.step(END_TURN)[-1] == {"illegal": False}
    with pytest.raises(ValueError, match="the actions are"):
        game.step(-1)


@pytest.mark.parametrize("opponent", ["random", "normal"])
def test_a_pickled_copy_keeps_its_opponents_mind(opponent):
    game = FoglineGymEnv(opponent=opponent, side=1, rules="standard")
    game.reset(seed=2)
    copy = pickle.loads(pickle.dumps(game))
    assert data_equivalence(copy.step(END_TURN), game.step(END_TURN), exact=True)
    assert copy._game.match.hash() == game._game.match.hash()


@pytest.mark.parametrize(
    ("settings", "words"), [({"opponent": "mine.py:Bot"}, "bot"), ({"side": 2}, "0 to 1")]
)
def test_a_bad_setting_is_named(settings, words):
    with pytest.raises(InputError, match=words):
        FoglineGymEnv(**settings)
