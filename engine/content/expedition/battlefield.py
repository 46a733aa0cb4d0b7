"""A fight as a mission: who stands where, with what orders, and what wins it."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from engine.content.expedition.enemy import Fighter
from engine.content.expedition.ground import Ground, ground_for
from engine.content.expedition.road import Fight, Twist
from engine.content.expedition.rulebook import Rulebook, Task
from engine.grid.position import Facing, Pos, bearing, distance
from engine.rules.model.gamemap import Camp, GameMap, Goal, Objective, Orders, Post
from engine.rules.model.script import Arrival, Cue, Trigger
from engine.rules.model.unit import MAX_SQUAD, unit_id
from engine.rules.rng import Rng

ENVOY_NAME = "The Envoy"
COMPANY, ENEMY = 0, 1
ENVOY, NIGHTFALL = "envoy", "nightfall"

_PACE = 4
"""What a walker covers in a round."""
_HEAD_START = 3
"""How far out from its camp the company starts."""
_CLEARANCE = 7
"""No enemy starts within this march of the company."""
_SECOND_WAVE = 3
"""The round in which the rest of the enemy arrives."""


class Battlefield(NamedTuple):
    map: GameMap
    triggers: tuple[Trigger, ...]


def fight_ground(book: Rulebook, fight: Fight, biome: str) -> Ground:
    return ground_for(book.catalog, fight.seed, biome, fight.twist is Twist.MINES)


def lay_out(
    book: Rulebook, fight: Fight, biome: str, company: Sequence[Fighter], enemy: Sequence[Fighter]
) -> Battlefield:
    """The company are the first units of side 0, in their order."""
    ground = fight_ground(book, fight, biome)
    layout = _Layout(book, fight, ground, company)
    layout.arrange(enemy)
    night = (NIGHTFALL,) if fight.twist is Twist.NIGHT else ()
    camps = tuple(Camp((), (), 0, posts=tuple(side), traits=night) for side in layout.posts)
    gamemap = replace(
        ground.map, camps=camps, objectives=tuple(layout.objectives), round_limit=layout.rounds
    )
    return Battlefield(gamemap, tuple(layout.triggers))


class _Layout:
    """`_home` is where the company gathers, and `_lair` where the enemy does."""

    def __init__(
        self, book: Rulebook, fight: Fight, ground: Ground, company: Sequence[Fighter]
    ) -> None:
        self.posts: tuple[list[Post], list[Post]] = [], []
        self.objectives: list[Objective] = []
        self.triggers: list[Trigger] = []
        self._terms = book.tables.tasks[fight.task]
        self.rounds = self._terms.rounds
        self._fight, self._ground, self._rng = fight, ground, Rng(fight.seed)
        self._free = self._rng.shuffled(ground.from_near)
        self._middle = min(self._free, key=self._off_centre)
        # A round's march out from its camp, or the first two rounds would hold nothing else.
        ahead = (pos for pos, cost in ground.from_near.items() if cost <= _HEAD_START)
        self._home = min(ahead, key=ground.from_far.__getitem__)
        self._lair = min(ground.far, key=ground.from_near.__getitem__)
        if fight.task is Task.SURVIVE:
            self._home = self._middle
        self._muster(company)
        self._march = ground.marches(post.pos for post in self.posts[COMPANY])

    def arrange(self, enemy: Sequence[Fighter]) -> None:
        plans: dict[Task, Callable[[Sequence[Fighter]], None]] = {
            Task.ROUT: self._rout,
            Task.HOLD: self._hold,
            Task.REACH: self._reach,
            Task.ESCORT: self._escort,
            Task.SURVIVE: self._survive,
            Task.HUNT: self._hunt,
            Task.INTERCEPT: self._intercept,
            Task.LEADER: self._hunt,
        }
        plans[self._fight.task](enemy)

    def _rout(self, enemy: Sequence[Fighter]) -> None:
        """They all come on, so that the battle never ends in a search."""
        self._post_near(self._lair, enemy, Orders.HUNT)
        self._aim(Objective(Goal.ROUT, COMPANY), self._lair)

    def _hold(self, enemy: Sequence[Fighter]) -> None:
        first, second = _halves(enemy)
        self._post_near(self._lair, first, Orders.HUNT)
        self._wave(_SECOND_WAVE, second, self._lair)
        tiles = self._patch(self._middle)
        self._aim(Objective(Goal.HOLD, COMPANY, tiles, rounds=self._terms.count), self._middle)

    def _reach(self, enemy: Sequence[Fighter]) -> None:
        banner = max(self._ground.far, key=self._march.__getitem__)
        # The sentry stands beside it, since on it there would be no way in but a kill.
        self._free.remove(banner)
        self._post_near(banner, enemy[:1], Orders.GUARD)
        self._picket(enemy[1:])
        self._aim(Objective(Goal.REACH, COMPANY, (banner,)), banner)

    def _escort(self, enemy: Sequence[Fighter]) -> None:
        rear = max(self.posts[COMPANY], key=lambda post: self._ground.from_far[post.pos])
        envoy = unit_id(COMPANY, len(self.posts[COMPANY]))
        pos = self._take(rear.pos, self._free)
        self.posts[COMPANY].append(Post(ENVOY, pos, bearing(pos, self._lair), ENVOY_NAME))
        self._picket(enemy)
        self._aim(Objective(Goal.ESCORT, COMPANY, self._patch(self._lair), envoy), self._lair)

    def _survive(self, enemy: Sequence[Fighter]) -> None:
        first, second = _halves(enemy)
        self._post_near(self._lair, first, Orders.HUNT)
        self._wave(_SECOND_WAVE - 1, second, max(self._ground.near, key=self._march.__getitem__))
        self.objectives.append(Objective(Goal.SURVIVE, COMPANY, rounds=self.rounds))
        # With nothing to defend, the way to win would be to hide in the fog.
        camp = self._patch(self._middle)
        self.objectives.append(Objective(Goal.HOLD, ENEMY, camp, rounds=self._terms.count))

    def _hunt(self, enemy: Sequence[Fighter]) -> None:
        leader = self._fight.leader
        self._post_near(self._lair, enemy[:1], Orders.HUNT if leader else Orders.GUARD)
        if leader:
            self._post_near(self._lair, enemy[1:], Orders.HUNT)
        else:
            self._picket(enemy[1:])
        self._aim(Objective(Goal.DEFEAT, COMPANY, unit=unit_id(ENEMY, 0)), self._lair)
        if leader and leader.calls:
            for number in range(2, self.rounds, 2):
                self._wave(number, [Fighter(leader.calls)], self._lair)

    def _intercept(self, enemy: Sequence[Fighter]) -> None:
        """The way out is as far from the runner as a tile can be that the company reaches first."""
        start = max(self._ground.far, key=self._march.__getitem__)
        self._post_near(start, enemy[:1], Orders.RUN)
        runs = self._ground.marches([self.posts[ENEMY][0].pos])
        nearby = (pos for pos in self._free if _PACE <= self._march[pos] <= 2 * _PACE)
        way_out, runner = max(nearby, key=runs.__getitem__), unit_id(ENEMY, 0)
        self.posts[ENEMY][0] = replace(self.posts[ENEMY][0], route=(way_out,))
        self._post_near(self._lair, enemy[1:], Orders.HUNT)
        self._aim(Objective(Goal.DEFEAT, COMPANY, unit=runner), start)
        self.objectives.append(Objective(Goal.ESCORT, ENEMY, (way_out,), runner))

    def _muster(self, company: Sequence[Fighter]) -> None:
        """The healthiest stand nearest to the enemy."""
        tiles = [self._take(self._home, self._free) for _ in company]
        tiles.sort(key=self._ground.from_far.__getitem__)
        ranks = sorted(range(len(company)), key=lambda number: -company[number].hp)
        for number, one in enumerate(company):
            pos = tiles[ranks.index(number)]
            self.posts[COMPANY].append(_post(one, pos, bearing(pos, self._lair), Orders.HUNT))

    def _aim(self, objective: Objective, place: Pos) -> None:
        """Sets the objective, and allows the rounds that the march to its place takes."""
        self.objectives.append(objective)
        self.rounds += ceil(self._march[place] / _PACE)

    def _picket(self, enemy: Sequence[Fighter]) -> None:
        """Posts guards in twos, along the ways from one camp to the other."""
        ground = self._ground
        on_the_way = [
            pos
            for pos in self._clear_of_company()
            if ground.from_near[pos] + ground.from_far[pos] <= ground.crossing + _PACE
        ]
        for first in range(0, len(enemy), 2):
            place = self._rng.choice(on_the_way or [self._lair])
            self._post_near(place, enemy[first : first + 2], Orders.GUARD)

    def _post_near(self, place: Pos, enemy: Sequence[Fighter], orders: Orders) -> None:
        for one in enemy:
            pos = self._take(place, self._clear_of_company())
            self.posts[ENEMY].append(_post(one, pos, bearing(pos, self._home), orders))

    def _wave(self, in_round: int, enemy: Sequence[Fighter], place: Pos) -> None:
        """Those who arrive later are numbered down from the highest number that a unit has."""
        last = MAX_SQUAD - 1 - sum(len(trigger.arrivals) for trigger in self.triggers)
        posts = (_post(one, place, bearing(place, self._middle), Orders.HUNT) for one in enemy)
        arrivals = tuple(Arrival(unit_id(ENEMY, last - n), post) for n, post in enumerate(posts))
        if arrivals:
            self.triggers.append(Trigger(Cue.ROUND, round=in_round, arrivals=arrivals))

    def _clear_of_company(self) -> list[Pos]:
        """The free tiles that are not too near the company, or else the furthest that there is."""
        least = min(_CLEARANCE, max(self._march[pos] for pos in self._free))
        return [pos for pos in self._free if self._march[pos] >= least]

    def _take(self, place: Pos, tiles: Iterable[Pos]) -> Pos:
        """The nearest of the tiles to a place. It is then no longer free."""
        pos = min(tiles, key=self._ground.marches([place]).__getitem__)
        self._free.remove(pos)
        return pos

    def _patch(self, centre: Pos) -> tuple[Pos, ...]:
        ways = self._ground.marches([centre])
        return tuple(pos for pos, cost in ways.items() if distance(pos, centre) <= 1 and cost <= 2)

    def _off_centre(self, pos: Pos) -> int:
        return max(self._ground.from_near[pos], self._ground.from_far[pos])


def _post(one: Fighter, pos: Pos, facing: Facing, orders: Orders) -> Post:
    return Post(one.kind, pos, facing, one.name, one.hp, orders, traits=one.traits)


def _halves(enemy: Sequence[Fighter]) -> tuple[Sequence[Fighter], Sequence[Fighter]]:
    return enemy[::2], enemy[1::2]
