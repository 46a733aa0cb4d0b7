"""Every choice between battles. Each takes a run and returns the next, with no chance in it."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum

from msgspec.structs import replace

from engine.content.expedition.road import Offer, Stop, lay_road
from engine.content.expedition.rulebook import Rulebook
from engine.content.expedition.soldier import Soldier
from engine.play.expedition.run import Due, Run, Visit


class Obstacle(StrEnum):
    COINS = "You have too few coins."
    RETREATS = "You have no retreat to give up."
    TAKEN = "You have taken that already."
    FULL = "The company is full."
    HANDS = "This soldier can carry no more."
    TWICE = "This soldier has one already."


def daily_seed(day: date) -> int:
    """The date's own digits, so that it can be told to a friend."""
    return int(f"{day:%Y%m%d}")


def set_out(
    book: Rulebook, seed: int, level: int, commander: str, company: Sequence[Soldier]
) -> Run:
    hardship = book.tables.levels[level - 1]
    _, road = lay_road(book, seed)
    return Run(
        book, seed, level, commander, road, tuple(company), hardship.coins, hardship.retreats
    )


def travel(run: Run, stop: Stop) -> Run:
    assert run.due is Due.ROAD
    assert stop in run.ways_on
    return replace(run, visits=(*run.visits, Visit(run.depth, run.stretch.stops.index(stop))))


def offer_obstacle(run: Run, offer: Offer) -> Obstacle | None:
    if run.due is Due.HALT and offer in run.visits[-1].taken:
        return Obstacle.TAKEN
    if offer.recruit and run.is_full:
        return Obstacle.FULL
    if run.retreats + offer.bargain.retreats < 0:
        return Obstacle.RETREATS
    return Obstacle.COINS if run.coins + offer.bargain.coins < 0 else None


def take_offer(run: Run, offer: Offer) -> Run:
    """It ends the halt, unless that is a shop with more that could be bought."""
    halt = run.here.halt
    assert halt is not None
    assert offer in run.here.offers
    assert not offer_obstacle(run, offer)
    run = granted(run, offer)
    return run if halt.is_shop and open_offers(run, run.here) else walk_on(run)


def open_offers(run: Run, stop: Stop) -> list[Offer]:
    return [offer for offer in stop.offers if not offer_obstacle(run, offer)]


def walk_on(run: Run) -> Run:
    assert run.due is Due.HALT
    return amend_visit(run, is_done=True)


def actual_prize(run: Run, prize: Offer) -> Offer:
    """A recruit for whom there is no room leaves the price of a find instead."""
    if not (prize.recruit and run.is_full):
        return prize
    coins = prize.bargain.coins + run.book.terms.find_price
    return Offer(replace(prize.bargain, recruit=False, coins=coins), prize.find)


def granted(run: Run, offer: Offer) -> Run:
    """The run with all that an offer or a prize gives and takes."""
    offer = actual_prize(run, offer)
    bargain, soldiers = offer.bargain, list(run.soldiers)
    for number, soldier in run.living.items():
        full = run.stats(soldier).hp
        points = (full * abs(bargain.health) + 50) // 100
        wounds = soldier.wounds + points if bargain.health < 0 else soldier.wounds - points
        wounds = min(max(wounds, 0), full - 1)
        soldiers[number] = replace(soldier, wounds=wounds, merit=soldier.merit + bargain.merit)
    return replace(
        amend_visit(run, taken=(*run.visits[-1].taken, offer)),
        soldiers=(*soldiers, offer.recruit) if offer.recruit else tuple(soldiers),
        coins=run.coins + bargain.coins,
        retreats=run.retreats + bargain.retreats,
        alarm=run.alarm + bargain.alarm,
        spoils=(*run.spoils, offer.find) if offer.find else run.spoils,
    )


def learn(run: Run, perk: str) -> Run:
    number = run.perk_chooser
    assert number is not None
    assert perk in run.perk_choices(number)
    return _amend_soldier(run, number, perks=(*run.soldiers[number].perks, perk))


def carry_obstacle(run: Run, soldier: Soldier) -> Obstacle | None:
    """Why a soldier cannot be given the first of the spoils."""
    if run.spoils[0] in soldier.finds:
        return Obstacle.TWICE
    return Obstacle.HANDS if len(soldier.finds) >= run.book.terms.finds_each else None


def hand_out(run: Run, number: int | None) -> Run:
    """Gives the first of the spoils to a soldier, or with none, sells it."""
    rest = replace(run, spoils=run.spoils[1:])
    if number is None:
        return replace(rest, coins=run.coins + run.book.terms.find_price)
    assert not carry_obstacle(run, run.living[number])
    return _amend_soldier(rest, number, finds=(*run.soldiers[number].finds, run.spoils[0]))


def give_up(run: Run) -> Run:
    return replace(run, won=False)


def amend_visit(run: Run, **facts: object) -> Run:
    """The run with these fields of its latest visit replaced."""
    return replace(run, visits=(*run.visits[:-1], replace(run.visits[-1], **facts)))


def _amend_soldier(run: Run, number: int, **changes: object) -> Run:
    soldiers = list(run.soldiers)
    soldiers[number] = replace(soldiers[number], **changes)
    return replace(run, soldiers=tuple(soldiers))
