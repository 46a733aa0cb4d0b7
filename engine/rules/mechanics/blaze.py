"""The blazing beacon: which it is, who names the next, and what the beacons score."""

from engine.grid.position import Pos, distance
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.setup import Setup
from engine.rules.model.status import Phase
from engine.rules.model.unit import Side, Team
from engine.rules.model.world import World
from engine.rules.rng import Rng, derive_seed

WARNING_ROUNDS = 2
"""How long before it blazes the next beacon is named."""


def has_blaze(setup: Setup) -> bool:
    gamemap = setup.map
    return (
        bool(setup.catalog.tuning.blaze_points)
        and len(set(gamemap.beacons)) > 1
        and not gamemap.objectives
    )


def light_first(ledger: Ledger, seed: int) -> None:
    """Among several teams the seed picks the second too, or one seat would choose who fights."""
    if has_blaze(setup := ledger.state.setup):
        rng, beacons = Rng(derive_seed(seed)), setup.map.beacons
        first = rng.choice(beacons)
        second = rng.choice([pos for pos in beacons if pos != first])
        ledger.emit(ev.BlazeMoved(first, second if len(set(setup.teams)) > 2 else None))


def next_blaze_round(world: World) -> int:
    """The round in which the blaze next moves."""
    period = world.land.tuning.blaze_rounds
    return (max(world.status.round, 1) - 1) // period * period + period + 1


def begin_round(ledger: Ledger, this_round: int) -> None:
    """Before the round's first turn, so that every side scores the same blaze in it."""
    state = ledger.state
    status, period = state.status, state.land.tuning.blaze_rounds
    if status.next_blaze is not None and this_round > 1 and (this_round - 1) % period == 0:
        ledger.emit(ev.BlazeMoved(status.next_blaze))
    moves_in = this_round + WARNING_ROUNDS
    is_due = (moves_in - 1) % period == 0 and moves_in <= state.setup.map.round_limit
    if status.blaze is not None and is_due and state.status.next_blaze is None:
        playing = [side for side, is_in in enumerate(status.playing) if is_in]
        # Between equals it is the later seat, which has the worse of moving second.
        last = min(reversed(playing), key=lambda side: state.score(state.setup.teams[side]))
        ledger.emit(ev.BlazeDue(last))


def name_by_default(ledger: Ledger, side: Side) -> None:
    """As a side's turn ends, if the namer has let its chance go."""
    status = ledger.state.status
    namer = status.blaze_namer
    if namer is not None and (namer == side or not status.playing[namer]):
        ledger.emit(ev.BlazeNamed(namer, default_blaze(ledger.state, namer)))


def default_blaze(world: World, side: Side) -> Pos:
    """The beacon nearest the side's zone, out of those that it holds if there are any."""
    gamemap, camp = world.setup.map, world.setup.map.camps[side]
    home = [*camp.zone, *(post.pos for post in camp.posts)]
    ranked = (
        (holder != side, sum(distance(pos, tile) for tile in home), pos)
        for pos, holder in zip(gamemap.beacons, world.status.holders, strict=True)
        if pos != world.status.blaze
    )
    return min(ranked)[-1]


def beacon_points(world: World, beacon: Pos) -> int:
    return world.land.tuning.blaze_points if beacon == world.status.blaze else 1


def income(world: World, side: Side) -> int:
    """What a side scores as its turn begins."""
    holdings = zip(world.setup.map.beacons, world.status.holders, strict=True)
    return sum(beacon_points(world, pos) for pos, holder in holdings if holder == side)


def next_income(world: World, side: Side) -> int:
    """What a side will score as its next turn begins, allowing for a move of the blaze first."""
    status = world.status
    if status.blaze is None or _next_turn(world, side) < next_blaze_round(world):
        return income(world, side)
    holdings = zip(world.setup.map.beacons, status.holders, strict=True)
    return sum(holder == side and pos != status.next_blaze for pos, holder in holdings)


def _next_turn(world: World, side: Side) -> int:
    """The round in which it begins."""
    return world.status.round + (side <= world.status.side)


def blaze_holder(world: World) -> Side | None:
    status = world.status
    if status.blaze is None:
        return None
    return status.holders[world.setup.map.beacons.index(status.blaze)]


def score_to_win(world: World, team: Team, this_round: int) -> int:
    """What a team needs as it scores the blaze: the target, and all that any rival has.

    A rival's points are counted to the end of the round, or the earlier seat would gain by it.
    """
    best = _scores(world)
    for side, member in enumerate(world.setup.teams):
        if world.status.playing[side]:
            best[member] += income(world, side) * (this_round + 1 - _next_turn(world, side))
    return max([world.setup.map.target_score, *(n for other, n in best.items() if other != team)])


def match_point(world: World) -> Side | None:
    """The side that wins as its next turn begins, unless a beacon is taken from it first."""
    status, gamemap, holder = world.status, world.setup.map, blaze_holder(world)
    if holder is None or status.phase is not Phase.BATTLE:
        return None
    scores_in = _next_turn(world, holder)
    is_in_time = scores_in < next_blaze_round(world) and scores_in <= gamemap.round_limit
    team = world.setup.teams[holder]
    then = world.score(team) + income(world, holder)
    return holder if is_in_time and then >= score_to_win(world, team, scores_in) else None


def is_target_met(world: World) -> bool:
    """Whether points have made this round the last. With a blaze they never do by themselves."""
    best = max(_scores(world).values(), default=0)
    return world.status.blaze is None and best >= world.setup.map.target_score


def is_decided(world: World) -> bool:
    """Whether no rival could catch the leader, even with every beacon."""
    status, setup = world.status, world.setup
    rounds = setup.map.round_limit - status.round
    if sum(status.scores) <= world.land.tuning.blaze_points * rounds:
        return False  # The blaze alone would make up any lead.
    best = _scores(world)
    # A view passes through the moment between the last side going out and the end.
    if status.blaze is None or status.phase is not Phase.BATTLE or len(best) < 2:
        return False
    lead = best.pop(max(best, key=best.__getitem__))
    most = sum(beacon_points(world, pos) for pos in setup.map.beacons)
    for side, team in enumerate(setup.teams):
        if team in best and status.playing[side]:
            best[team] += most * rounds + (income(world, side) if side > status.side else 0)
    return max(best.values()) < lead


def _scores(world: World) -> dict[Team, int]:
    """Of the teams that are still playing."""
    sides = zip(world.setup.teams, world.status.playing, strict=True)
    return {team: world.score(team) for team, playing in sides if playing}
