import pytest
from msgspec.structs import replace

from engine.content.maps.library import mission_maps, open_map
from engine.content.maps.problems import problems, squad_problem
from engine.content.squad import Recruit, Squad
from engine.content.unit_data import built_in_catalog
from engine.errors import InputError
from engine.play.lineup import Length, draw_lots, make_setup, with_budget, with_length
from engine.play.record import Seat, squad_of
from engine.rules.model.land import land_of

CATALOG = built_in_catalog("standard")
NAMES = [commander.name for commander in CATALOG.commanders]
MAP = open_map("millford", CATALOG)


def drawn(seats, seed, entrants=None, catalog=CATALOG):
    return draw_lots(make_setup(MAP, catalog, seats), seats, seed, entrants)


def test_the_seed_draws_every_commander_and_never_one_twice():
    draws = [drawn([Seat("human"), Seat("easy")], seed)[0].commanders for seed in range(60)]
    assert {first for first, _ in draws} == {second for _, second in draws} == set(NAMES)
    assert all(first != second for first, second in draws)


def test_a_named_commander_keeps_its_own_squad_and_is_not_drawn_for_another():
    for seed in range(20):
        setup, seats = drawn([Seat("easy", commander=NAMES[0]), Seat("easy")], seed)
        assert setup.commanders[0] == NAMES[0] != setup.commanders[1]
        assert seats[0].squad is None


def test_a_bot_trades_one_unit_and_a_person_or_a_chosen_squad_none():
    squads = set()
    for seed in range(40):
        setup, seats = drawn([Seat("human"), Seat("easy")], seed)
        kinds = squad_of(setup, seats, 1)
        assert seats[0].squad is None
        assert sum(a != b for a, b in zip(kinds, setup.squad(1), strict=True)) == 1
        assert squad_problem(land_of(MAP, CATALOG), MAP.camps[1], kinds) is None
        squads.add(kinds)
    assert len(squads) > 2 * len(NAMES)
    own = Squad("Own", (Recruit("guard"),))
    assert drawn([Seat("easy", squad=own), Seat("easy")], 1)[1][0].squad == own


def test_an_entrant_draws_the_same_in_either_seat():
    seats = [Seat("easy"), Seat("normal")]
    for seed in range(10):
        setup, seated = drawn(seats, seed, (0, 1))
        swapped, reseated = drawn(seats[::-1], seed, (1, 0))
        assert (setup.commanders, seated) == (swapped.commanders[::-1], reseated[::-1])


def test_nothing_is_drawn_under_classic_or_for_a_seat_that_wants_nobody():
    seats = [Seat("easy")] * 2
    setup, seated = drawn(seats, 1, catalog=built_in_catalog("classic"))
    assert (setup.commanders, setup.rules_version, seated) == ((), 1, seats)
    assert drawn([Seat("easy", commander="none")] * 2, 1)[0].commanders == ()


def test_length_scales_the_target_and_the_rounds_but_not_a_mission():
    gamemap = replace(MAP, target_score=30, round_limit=12)
    scaled = [with_length(gamemap, length) for length in Length]
    assert [(m.target_score, m.round_limit) for m in scaled] == [(20, 8), (30, 12), (45, 18)]
    with pytest.raises(InputError, match="its length is fixed"):
        with_length(open_map(next(iter(mission_maps())), CATALOG), Length.LONG)


@pytest.mark.parametrize("factor", [0.5, 2, 10])
def test_any_budget_leaves_a_playable_map_with_a_squad_to_match(factor):
    budget = int(MAP.camps[0].budget * factor)
    gamemap = with_budget(MAP, CATALOG, budget)
    assert not problems(gamemap, CATALOG)
    assert {camp.budget for camp in gamemap.camps} == {budget}
    assert (len(gamemap.camps[0].squad) > len(MAP.camps[0].squad)) == (factor > 1)
