"""The numbers and flags of a class that only traits use, each with and without it."""

import pytest

from engine.rules.model.refusal import RefusedError
from engine.rules.model.unit import Stage
from tests.kit import modded, standard_game


@pytest.fixture
def both(tmp_path):
    """The same match twice: plain, and with side 0 holding a trait of these changes."""

    def games(changes, picture):
        catalog = modded(tmp_path, f"[trait.knack]\nchanges = {{ {changes} }}")
        return [standard_game(picture, catalog=catalog, traits=held) for held in ((), ("knack",))]

    return games


@pytest.mark.parametrize(
    ("changes", "picture", "more"),
    [
        ("back_bonus = 3", "S g>", 3),
        ("back_bonus = 3", "S g", 0),
        ("height_bonus = 2", "1S g", 2),
        ("height_bonus = 2", "S g", 0),
        ("pierces = true", "S &g", 2),
        ("knocks_back = true", "S g #", 2),
    ],
)
def test_it_deals_more(both, changes, picture, more):
    plain, gifted = games = both(changes, picture)
    for game in games:
        game.act("S", "strike", "g")
    assert plain["g"].hp - gifted["g"].hp == more


@pytest.mark.parametrize(
    ("changes", "picture", "less"),
    [("cover_bonus = 2", "&S g", 2), ("cover_bonus = 2", "S g", 0), ("alert = true", "S< g", 2)],
)
def test_it_takes_less(both, changes, picture, less):
    plain, gifted = games = both(changes, picture)
    for game in games:
        game.end_turn()
        game.act("g", "strike", "S")
    assert gifted["S"].hp - plain["S"].hp == less


def test_a_reply_bonus_is_not_halved(both):
    plain, gifted = games = both("reply_bonus = 3", "S g")
    for game in games:
        game.end_turn()
        game.act("g", "strike", "S")
    assert plain["g"].hp - gifted["g"].hp == 3


@pytest.mark.parametrize("changes", ["swift = true", "knocks_back = true", "drain = 9"])
def test_it_comes_out_of_an_exchange_unhurt(both, changes):
    plain, gifted = games = both(changes, "S g .")
    whole = plain["S"].hp
    for game in games:
        game.act("S", "strike", "g")
    assert plain["S"].hp < gifted["S"].hp == whole


def test_recovery_comes_as_the_turn_begins(both):
    plain, gifted = games = both("recovery = 1", "S g")
    for game in games:
        game.act("S", "strike", "g")
    assert gifted["S"].hp == plain["S"].hp
    gifted.end_turn()
    assert gifted["S"].hp == plain["S"].hp + 1


def test_a_silent_shot_leaves_the_archer_hidden(both):
    games = both("silent = true", "%A . g")
    for game in games:
        game.act("A", "strike", "g")
    assert [game.sees("A", team=1) for game in games] == [True, False]


def test_a_relentless_unit_acts_again_only_after_a_kill(both):
    _, game = both("relentless = true, attack = 6", "a G g\nS . .")
    game.act("G", "strike", "a")
    assert (game["a"], game["G"].stage) == (None, Stage.MOVED)
    game.act("G", "strike", "g")
    assert game["G"].stage is Stage.DONE


def test_a_blind_blast_tells_nothing_by_what_it_gains(both):
    _, game = both("relentless = true, attack = 20", "M . . %a\nS . . %g")
    assert not game.sees("a")
    game.act("M", "blast", "a")
    assert (game["a"], game["M"].stage) == (None, Stage.DONE)


def test_a_steadfast_unit_is_not_shoved_into_the_water(both):
    games = both("steadfast = true", "~ S g\n. A .")
    for game in games:
        game.end_turn()
        game.act("g", "shove", "S")
    assert [game["S"] is not None for game in games] == [False, True]


def test_an_alert_unit_ambushes_behind_itself(both):
    plain, gifted = games = both("alert = true", "%A< . . . . g")
    for game in games:
        game.end_turn()
        game.move("g", "ww")
    assert gifted["g"].hp < plain["g"].hp


def test_a_sure_footed_unit_pays_one_for_forest_but_cannot_swim(both):
    plain, gifted = both("sure_footed = true", "G % % % % g\n~ . . . . .")
    for game, steps in (plain, "eeee"), (gifted, "s"):
        with pytest.raises(RefusedError):
            game.move("G", steps)
    gifted.move("G", "eeee")
    assert gifted["G"].pos == gifted.at((4, 0))
