"""From a run to its next battle, and from the battle's record back to the run."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from engine.ai.registry import GARRISON
from engine.content.campaign.story import Level, Person, Story
from engine.content.expedition.battlefield import COMPANY, ENEMY, lay_out
from engine.content.expedition.enemy import Fighter, enemy_of
from engine.content.expedition.road import Stop, Twist
from engine.play.expedition.run import Run
from engine.play.expedition.steps import amend_visit, granted
from engine.play.match import Match
from engine.play.record import HUMAN, Record, Seat
from engine.rules.model import events as ev
from engine.rules.model.setup import Setup
from engine.rules.model.unit import UnitId, side_of, unit_id

CAMPAIGN = "expedition"
"""The `Story.campaign` of every expedition battle."""


class Casualties(NamedTuple):
    """What a battle did, by the ids of the company's units."""

    won: bool
    rounds: int
    health: dict[UnitId, int]
    """What each had left at the end: 0 for the fallen."""
    kills: Counter[UnitId]
    victor: UnitId | None
    """Who felled the enemy's first unit, which is its leader if it has one."""


def battle_setup(run: Run, stop: Stop, about: str = "") -> Setup:
    """The battle at a stop of this region, were the company to fight it as it now is."""
    book, fight = run.book, stop.fight
    assert fight is not None
    company = [
        Fighter(one.recruit.kind, one.traits, one.name, run.health(one))
        for one in run.living.values()
    ]
    enemy = enemy_of(book, fight, run.enemy_percent)
    gamemap, triggers = lay_out(book, fight, run.stretch.region.biome, company, enemy)
    ours, theirs = gamemap.camps
    camps = ours, replace(theirs, traits=theirs.traits + run.hardship.foe_traits)
    gamemap = replace(gamemap, title=stop.title, about=about, camps=camps)
    return Setup(gamemap, book.catalog, (0, 1), triggers=triggers, commanders=(run.commander, None))


def begin_battle(run: Run, about: str = "", player: str = HUMAN) -> Match:
    """The garrison plays the enemy. It has no memory and no luck, so a reload changes nothing."""
    stop, fight = run.here, run.here.fight
    assert fight is not None
    setup = battle_setup(run, stop, about)
    people = [Person(soldier.recruit) for soldier in run.living.values()]
    people += [Person(fight.leader.who, foe=True)] if fight.leader else []
    hour = "night" if fight.twist is Twist.NIGHT else "dusk" if fight.leader else "day"
    story = Story(
        CAMPAIGN,
        fight.task,
        Level.NORMAL,
        tuple(people),
        before=(),
        during=((),) * len(setup.triggers),
        after=(),
        medals=(),
        lessons=(),
        hour=hour,
        tip="",
    )
    return Match.begin(setup, fight.seed, [Seat(player), Seat(GARRISON)], story)


def casualties_of(record: Record) -> Casualties:
    """A kill goes to the soldier who acted last in that command, and to nobody if none did."""
    posts = record.setup.map.camps[COMPANY].posts
    health = {unit_id(COMPANY, number): post.hp for number, post in enumerate(posts)}
    kills: Counter[UnitId] = Counter()
    won, rounds, victor = False, 1, None
    for entry in record.entries:
        actor = None
        for event in entry.events:
            match event:
                case ev.Acted(key) if key in health:
                    actor = key
                case ev.Hurt(key, damage) if key in health:
                    health[key] = max(health[key] - damage, 0)
                case ev.Healed(key, amount) if key in health:
                    health[key] += amount
                case ev.Fell(key) if side_of(key) == ENEMY and actor is not None:
                    kills[actor] += 1
                    victor = actor if key == unit_id(ENEMY, 0) else victor
                case ev.TurnBegan():
                    actor, rounds = None, event.round
                case ev.Ended(outcome):
                    won = COMPANY in outcome.winners
    return Casualties(won, rounds, health, kills, victor)


def after_battle(run: Run, record: Record) -> Run:
    """The run with the battle's wounds, deaths and merit, and then its prize or its cost."""
    stop, toll, numbers = run.here, casualties_of(record), list(run.living)
    assert stop.fight is not None
    soldiers, spoils = list(run.soldiers), run.spoils
    for key, number in enumerate(numbers):
        one, kills = soldiers[number], toll.kills[key]
        wounds = (run.stats(one).hp - toll.health[key]) * (100 - run.hardship.mending) // 100
        merit = one.merit + kills + run.book.terms.victory_merit * toll.won
        one = replace(one, wounds=wounds, merit=merit, kills=one.kills + kills)
        if not toll.health[key]:
            # Only those who keep the field can gather what the fallen carried.
            one, spoils = replace(one, fell_at=stop.title), spoils + one.finds * toll.won
        soldiers[number] = one
    deadliest = max(toll.kills, key=toll.kills.__getitem__, default=None)
    hero = toll.victor if stop.fight.leader else deadliest
    run = amend_visit(
        replace(run, soldiers=tuple(soldiers), spoils=spoils, alarm=0),
        is_done=True,
        won=toll.won,
        rounds=toll.rounds,
        fallen=tuple(number for number in numbers if soldiers[number].fell_at),
        hero=None if hero is None else numbers[hero],
    )
    return _with_outcome(run, toll.won)


def _with_outcome(run: Run, won: bool) -> Run:
    """Ends the run, or gives the prize, or spends a retreat."""
    fight = run.here.fight
    assert fight is not None
    if won and fight.leader and run.visits[-1].depth == len(run.road) - 1:
        return replace(run, won=True)
    if not run.living or (not won and (fight.leader or not run.retreats)):
        return replace(run, won=False)
    return granted(run, fight.prize) if won else replace(run, retreats=run.retreats - 1)
