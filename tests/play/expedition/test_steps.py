from datetime import date

import pytest
from msgspec.structs import replace

from engine.content.expedition.road import Offer
from engine.content.expedition.rulebook import Bargain
from engine.play.expedition import steps
from engine.play.expedition.run import Due
from engine.play.expedition.steps import Obstacle
from tests.play.expedition.runs import BOOK, amended, at_first_stop, new_run


def test_a_price_is_paid_and_what_cannot_be_paid_is_refused():
    run = at_first_stop("pedlar")
    offer = run.here.offers[0]
    price = -offer.bargain.coins
    assert steps.offer_obstacle(replace(run, coins=price - 1), offer) is Obstacle.COINS
    after = steps.take_offer(replace(run, coins=price), offer)
    assert (after.coins, after.spoils, after.due) == (0, (offer.find,), Due.FIND)


def test_a_shop_sells_each_thing_once_and_any_other_halt_ends_with_one():
    shop, camp = (replace(at_first_stop(sort), coins=50) for sort in ("pedlar", "camp"))
    shop, camp = (steps.take_offer(run, run.here.offers[0]) for run in (shop, camp))
    assert (shop.due, camp.due) == (Due.HALT, Due.ROAD)
    assert steps.open_offers(shop, shop.here) == list(shop.here.offers[1:])


def test_a_price_in_health_never_kills_and_rest_stops_at_whole():
    run = at_first_stop("camp")
    hurt = steps.granted(run, Offer(Bargain(health=-100)))
    assert [hurt.health(one) for one in hurt.soldiers] == [1, 1, 1]
    assert steps.granted(hurt, Offer(Bargain(health=100))).soldiers == run.soldiers


def test_a_full_company_hires_nobody_and_is_paid_for_a_recruit_that_it_won():
    run = at_first_stop("inn")
    offer = run.here.offers[0]
    full = replace(run, soldiers=run.soldiers[:1] * BOOK.terms.largest_company, coins=50)
    assert steps.offer_obstacle(full, offer) is Obstacle.FULL
    won = steps.granted(full, replace(offer, bargain=Bargain(recruit=True)))
    assert (won.soldiers, won.coins) == (full.soldiers, 50 + BOOK.terms.find_price)


def test_each_rank_offers_three_new_perks_that_the_road_taken_does_not_change():
    run = amended(new_run(), 1, merit=BOOK.terms.ranks[-1])
    assert run.perk_choices(1) == replace(run, coins=40, alarm=25).perk_choices(1)
    for _ in BOOK.terms.ranks:
        assert (
            run.due,
            run.perk_chooser,
            len({*run.perk_choices(1)} - {*run.soldiers[1].perks}),
        ) == (
            Due.PERK,
            1,
            3,
        )
        run = steps.learn(run, run.perk_choices(1)[2])
    assert run.due is Due.ROAD


@pytest.mark.parametrize(
    ("held", "obstacle"),
    [((), None), (BOOK.finds[:1], Obstacle.TWICE), (BOOK.finds[1:3], Obstacle.HANDS)],
)
def test_who_can_carry_a_find(held, obstacle):
    run = replace(amended(new_run(), 0, finds=held), spoils=BOOK.finds[:1])
    assert steps.carry_obstacle(run, run.soldiers[0]) is obstacle
    assert steps.hand_out(run, 1).soldiers[1].finds == BOOK.finds[:1]
    assert steps.hand_out(run, None).coins == run.coins + BOOK.terms.find_price


def test_the_daily_seed_is_the_date():
    assert steps.daily_seed(date(2031, 2, 9)) == 20310209
