"""Whole expeditions played by a bot, with plain good sense for the choices between battles."""

from collections.abc import Callable

from engine.ai.bot import Bot
from engine.content.expedition.battlefield import COMPANY
from engine.content.expedition.road import Offer, Stop, lay_road
from engine.content.expedition.rulebook import Rulebook
from engine.play.campaign.attempt import seated
from engine.play.expedition import steps
from engine.play.expedition.battles import after_battle, begin_battle
from engine.play.expedition.run import Due, Run
from engine.play.record import STAND_IN, Record
from engine.play.sources import BotSource
from engine.rules.rng import Rng, derive_seed

_RECRUIT, _FIND, _RETREAT, _BATTLE = 16, 9, 4, 3
"""In coins: what a recruit, a find and a retreat are worth, and what a battle costs."""


def play_run(
    book: Rulebook,
    seed: int,
    level: int,
    bot: type[Bot],
    watch: Callable[[Run], object] = lambda run: None,
) -> Run:
    """The commander, the company and the perks are drawn by lot. `watch` sees every step."""
    rng = Rng(derive_seed(seed, level))
    company = rng.shuffled(lay_road(book, seed)[0])[: book.terms.first_company]
    run = steps.set_out(book, seed, level, rng.choice(book.catalog.commanders).name, company)
    while run.due is not Due.NOTHING:
        watch(run)
        run = after_battle(run, fight(run, bot)) if run.due is Due.BATTLE else _choose(run, rng)
    return run


def fight(run: Run, bot: type[Bot]) -> Record:
    match = begin_battle(run, player=STAND_IN)
    seated(match, BotSource(bot(COMPANY, match.record.seed), ())).run()
    return match.record


def _choose(run: Run, rng: Rng) -> Run:
    if run.due is Due.ROAD:
        return steps.travel(run, max(run.ways_on, key=lambda stop: _stop_worth(run, stop)))
    if run.due is Due.HALT:
        offer = _best_offer(run, run.here)
        return steps.take_offer(run, offer) if offer else steps.walk_on(run)
    if run.due is Due.PERK and run.perk_chooser is not None:
        return steps.learn(run, rng.choice(run.perk_choices(run.perk_chooser)))
    able = [number for number, one in run.living.items() if not steps.carry_obstacle(run, one)]
    return steps.hand_out(run, rng.choice(able) if able else None)


def _stop_worth(run: Run, stop: Stop) -> int:
    if stop.fight:
        danger = stop.fight.strength * 100 // run.book.tables.tasks[stop.fight.task].strength
        return _offer_worth(run, stop.fight.prize) - _BATTLE * danger // len(run.living) // 2
    offer = _best_offer(run, stop)
    return _offer_worth(run, offer) if offer else 0


def _best_offer(run: Run, stop: Stop) -> Offer | None:
    able = [offer for offer in steps.open_offers(run, stop) if _offer_worth(run, offer) > 0]
    return max(able, key=lambda offer: _offer_worth(run, offer), default=None)


def _offer_worth(run: Run, offer: Offer) -> int:
    bargain, after = offer.bargain, steps.granted(run, offer) if run.visits else run
    mended = sum(one.wounds - after.soldiers[n].wounds for n, one in run.living.items())
    return (
        bargain.coins
        + mended * 2 // 3
        + bargain.merit * len(run.living) // 2
        - bargain.alarm // 4
        + _RETREAT * bargain.retreats
        + _FIND * bargain.find
        + _RECRUIT * (bargain.recruit and not run.is_full)
    )
