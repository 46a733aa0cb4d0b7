from msgspec.structs import replace

from engine.rules.mechanics.deployment import enlist
from engine.rules.model.catalog import Action
from engine.rules.model.gamemap import Post
from tests.kit import modded, standard_game

TRAITS = """
[trait.tough]
changes = { hp = 2, range = 1 }
[trait.winged]
classes = ["archer"]
changes = { flies = true, move = 99, sight = -99, range = -99 }
actions = ["heal"]
"""


def test_a_class_holds_a_trait_on_every_side(tmp_path):
    catalog = modded(tmp_path, TRAITS + '[class.guard]\ntraits = ["tough"]')
    game = standard_game("G A g", catalog=catalog)
    assert [game[letter].hp for letter in "GAg"] == [16, 8, 16]


def test_a_side_holds_a_trait(tmp_path):
    game = standard_game("G . g A", catalog=modded(tmp_path, TRAITS), traits=("tough",))
    assert [game[letter].hp for letter in "GAg"] == [16, 10, 14]
    game.act("G", "strike", "g")
    assert game["g"].hp == 11


def test_one_unit_holds_a_trait(tmp_path):
    view = standard_game("G . g", catalog=modded(tmp_path, TRAITS)).view(None)
    post = Post("guard", 256, 0)
    held = [enlist(view, 1, one, 256).hp for one in (post, replace(post, traits=("tough",)))]
    assert held == [14, 16]


def test_a_trait_keeps_to_its_classes_and_within_the_limits(tmp_path):
    game = standard_game("G A g", catalog=modded(tmp_path, TRAITS), traits=("winged",))
    guard, archer = (game.view().stats(game[letter]) for letter in "GA")
    assert (archer.flies, archer.move, archer.sight, archer.reach) == (True, 20, 1, (2, 2))
    assert (Action.HEAL in archer.actions, guard.flies) == (True, False)


def test_a_trait_held_in_several_ways_counts_once(tmp_path):
    catalog = modded(tmp_path, TRAITS + '[class.archer]\ntraits = ["tough"]')
    game = standard_game("A . g", catalog=catalog, traits=("tough",) * 9)
    assert game.view().stats(game["A"]).reach == (2, 4)
