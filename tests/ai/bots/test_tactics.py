"""Positions with one right answer."""

import pytest

from engine.ai.hint import next_order
from engine.ai.registry import find_bot
from engine.grid.position import distance, pack
from engine.rules.mechanics.movement import straight_run
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act, EndTurn, Move
from engine.rules.model.gamemap import Minefield
from tests.ai.boards import acts, board, changed, play_turn

ENEMY = 128


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_guard_shoves_an_enemy_into_deep_water(name):
    match = board("G..g~ ....~ ####~ g...~")
    assert acts(play_turn(match, name)) == [(Action.SHOVE, pack(3, 0))]
    assert ENEMY not in match.view(None).units


def test_a_rider_goes_round_to_get_its_run():
    match = board("...... ..R..d ...... ......")
    move, strike, *_ = play_turn(match)
    assert straight_run(move.path) >= match.setup.catalog.tuning.charge_run
    assert strike.action is Action.STRIKE


def test_blows_go_to_the_enemy_that_they_can_finish_together():
    match = changed(board("A..d ...d A..."), ENEMY + 1, hp=7)
    play_turn(match)
    assert list(match.view(None).units) == [0, 1, ENEMY]


def test_a_blast_catches_two_enemies_and_no_friend():
    match = board("....d M.... ....d")
    before = match.view(None).units
    play_turn(match)
    after = match.view(None).units
    assert [after[key].hp < before[key].hp for key in before] == [False, True, True]


def test_a_mage_fires_blind_at_a_beacon_that_was_just_taken():
    from_afar = board("M.......... .......*..d", fog=True)
    bot = find_bot("normal")(0, 0)
    from_afar.play(EndTurn(0))
    from_afar.play(Move(1, ENEMY, tuple(pack(x, 1) for x in (10, 9, 8, 7))))
    bot.observe(from_afar.play(EndTurn(1)).events)
    from_afar.play(bot.choose(from_afar.view(0)))
    assert ENEMY not in from_afar.view(0).units
    from_afar.play(bot.choose(from_afar.view(0)))
    medic = from_afar.view(None).units[ENEMY]
    assert medic.hp < from_afar.view(None).stats(medic).hp


def test_a_medic_heals_the_wounded():
    match = changed(board("D.G#g"), 1, hp=3)
    assert [action for action, _ in acts(play_turn(match))] == [Action.HEAL]


def test_a_sapper_mines_the_ground_at_a_beacon():
    match = board("P.*.......#g")
    ((action, target),) = acts(play_turn(match))
    assert action is Action.LAY
    assert distance(target, pack(2, 0)) <= 1


def test_a_sapper_lifts_the_mine_in_its_way_rather_than_tread_on_it():
    match = changed(board("P.......*#g", minefields=(Minefield((pack(1, 0),), 1),)), 0, stock=0)
    assert acts(play_turn(match)) == [(Action.PROBE, pack(1, 0))]


def test_a_unit_walks_round_a_mine():
    match = board("G.*#g ...##", minefields=(Minefield((pack(1, 0),), 1),))
    play_turn(match)
    assert match.status.holders == (0,)
    assert pack(1, 0) in match.view(None).mines


def test_a_kite_crosses_water_to_strike():
    assert acts(play_turn(board("K~~~.m"))) == [(Action.STRIKE, pack(5, 0))]


def test_a_dying_unit_keeps_out_of_reach_where_a_rusher_does_not():
    def gap(name):
        match = changed(board("....A......g*"), 0, hp=2)
        play_turn(match, name)
        return distance(*(unit.pos for unit in match.view(None).units.values()))

    guard = board("Gg").view(0).land.classes["guard"]
    assert gap("rush") <= guard.move + 1 < gap("normal")


def test_a_hint_is_a_move_with_its_action():
    match = board("G..g~ ....~ ####~ g...~")
    move, act = next_order(find_bot("hard")(0, 0), match.view(0))
    assert move.path[-1] == pack(2, 0)
    assert act == Act(0, 0, Action.SHOVE, pack(3, 0))
