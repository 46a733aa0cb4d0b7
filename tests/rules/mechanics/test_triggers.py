"""A mission's triggers, which fire inside the rules."""

import pytest

from engine.grid.position import Facing, pack
from engine.play.match import Match
from engine.rules.model import events as ev
from engine.rules.model.commands import Undo
from engine.rules.model.gamemap import Post
from engine.rules.model.refusal import RefusedError
from engine.rules.model.script import Arrival, Cue, Trigger
from engine.rules.queries.forecast import forecast
from tests.kit import Game

FIELD = "G . . . . . . . . s"
LATECOMER = 255


def wave(x, y=0):
    return (Arrival(LATECOMER, Post("guard", pack(x, y), Facing.WEST)),)


def latecomer(game, team=None):
    return game.view(team).units.get(LATECOMER)


def test_a_round_trigger_fires_once_as_its_round_begins():
    game = Game(FIELD, triggers=[Trigger(Cue.ROUND, round=2, arrivals=wave(8))])
    game.end_turn()
    assert latecomer(game) is None
    game.end_turn()
    assert latecomer(game).pos == pack(8, 0)
    game.end_turn(4)
    assert game.status.fired == (0,)


def test_a_tile_is_reached_by_stopping_on_it_and_not_by_passing():
    triggers = [Trigger(Cue.REACHED, tiles=(pack(x, 0),)) for x in (1, 2)]
    game = Game(FIELD, triggers=triggers)
    game.move("G", "ee")
    assert game.status.fired == (1,)


def test_a_trigger_for_one_unit_ignores_the_others():
    game = Game(
        "G . . . . . . . . s\nS . . . . . . . . .",
        triggers=[Trigger(Cue.REACHED, tiles=(pack(1, 0), pack(1, 1)), unit=1)],
    )
    game.move("G", "e")
    assert game.status.fired == ()
    game.move("S", "e")
    assert game.status.fired == (0,)


def test_a_sighting_fires_a_trigger():
    game = Game("G . . . . s", triggers=[Trigger(Cue.SEEN)])
    assert game.status.fired == ()
    game.move("G", "ee")
    assert game.status.fired == (0,)


def test_reinforcements_for_the_last_to_fall_come_before_the_rout():
    game = Game("G s ~ .", triggers=[Trigger(Cue.DOWN, unit=128, arrivals=wave(3))])
    game.act("G", "shove", "s")
    assert (game["s"], game.match.is_over, latecomer(game).side) == (None, False, 1)


def test_a_side_is_not_routed_while_a_wave_is_on_its_way():
    game = Game("G s ~ .", triggers=[Trigger(Cue.ROUND, round=3, arrivals=wave(3))])
    game.act("G", "shove", "s")
    while game.status.round < 3:
        game.end_turn()
    assert (game.match.is_over, latecomer(game).pos) == (False, pack(3, 0))


def test_standing_on_the_gate_keeps_nobody_out():
    game = Game(FIELD, triggers=[Trigger(Cue.ROUND, round=2, arrivals=wave(0))])
    game.end_turn(2)
    assert latecomer(game).pos == pack(1, 0)


def test_reinforcements_in_the_fog_are_not_shown():
    game = Game(FIELD, triggers=[Trigger(Cue.ROUND, round=2, arrivals=wave(8))])
    game.end_turn(2)
    assert latecomer(game, team=0) is None
    assert not any(isinstance(event, ev.Arrived | ev.Spotted) for event in game.news(0))


def test_a_trigger_can_be_neither_foreseen_nor_undone():
    trap = Trigger(Cue.REACHED, tiles=(pack(1, 0),), arrivals=wave(2))
    game = Game("K . . s", triggers=[trap])
    assert LATECOMER not in forecast(game.view(), game.route("K", "e")).view.units
    game.move("K", "ee")
    game.play(Undo(0))
    game.move("K", "e")
    with pytest.raises(RefusedError):
        game.play(Undo(0))


def test_after_a_rewind_a_trigger_fires_again_in_the_same_way():
    game = Game(FIELD, triggers=[Trigger(Cue.ROUND, round=2, arrivals=wave(8))])
    game.end_turn(2)
    rewound, last = Match.retold(game.match.record, 1), game.match.record.entries[1]
    assert rewound.status.fired == ()
    assert rewound.play(last.command) == last
