"""Each side's chance of winning, as a turn begins: a softmax over a few measures of each team."""

import tomllib
from functools import cache
from math import exp, log, sqrt

from engine.folders import ASSETS
from engine.grid.position import Pos, distance
from engine.rules.mechanics.blaze import beacon_points, income, is_target_met, match_point
from engine.rules.model.catalog import STANDARD
from engine.rules.model.unit import Team, Unit
from engine.rules.model.world import World

WEIGHTS_FILE = ASSETS / "chances.toml"


def chances(world: World) -> tuple[float, ...]:
    """By side. Allies have the same, and a draw is shared out among the teams."""
    teams, outcome = world.setup.teams, world.status.outcome
    if outcome:
        odds = dict.fromkeys([teams[side] for side in outcome.winners] or teams, 1.0)
    else:
        weights = _weights().get(world.setup.catalog.rules) or _weights()[STANDARD]
        sums = {
            team: sum(weights[name] * value for name, value in each.items())
            for team, each in measures(world).items()
        }
        odds = {team: exp(total - max(sums.values())) for team, total in sums.items()}
    return tuple(odds.get(team, 0) / sum(odds.values()) for team in teams)


def measures(world: World) -> dict[Team, dict[str, float]]:
    """The model's inputs by name, for each team that still plays.

    Each is split between `NAME_early` and `NAME_late`, by how near the match is to its end.
    A mission has no points, so it is judged by strength alone.
    """
    setup, status = world.setup, world.status
    gamemap, sides = setup.map, [side for side, is_in in enumerate(status.playing) if is_in]
    teams = sorted({setup.teams[side] for side in sides})
    round_points = max(sum(beacon_points(world, pos) for pos in gamemap.beacons), 1)
    rounds_left = float(gamemap.round_limit - status.round)
    if not gamemap.objectives:
        lacking = max(gamemap.target_score - max(map(world.score, teams)), 0)
        wait = 0.5 if status.blaze is None else 1.5  # The blaze has to be taken, and then held.
        to_target = wait + lacking * len(teams) / round_points
        rounds_left = 0 if is_target_met(world) else min(rounds_left, to_target)
    late = 2 / (2 + rounds_left)
    found = {}
    for team in teams:
        own = [side for side in sides if setup.teams[side] == team]
        units = [unit for unit in world.members(team) if not unit.decoy]
        banked = world.score(team) + sum(income(world, s) for s in own if s > status.side)
        gain = sum(income(world, side) for side in own)
        held = [
            p for p, holder in zip(gamemap.beacons, status.holders, strict=True) if holder in own
        ]
        plain = {
            "strength": log(1 + sum(_might(world, unit) for unit in units)),
            "units": log(1 + len(units)),
            "points": banked / round_points / sqrt(rounds_left + 0.05),
            "income": gain / round_points * min(rounds_left, 1),
            "at_target": min((banked + gain) / max(gamemap.target_score, 1), 1) ** 8,
            "match_point": float(match_point(world) in own),
            "blaze": float(status.blaze in held and rounds_left > 0),
            "at_blaze": _presence(world, units, status.blaze) * min(rounds_left, 1),
            "at_next_blaze": _presence(world, units, status.next_blaze) * min(rounds_left, 1),
            "to_move": float(status.side in own) * min(rounds_left, 1),
        }
        found[team] = {f"{name}_early": value * (1 - late) for name, value in plain.items()}
        found[team] |= {f"{name}_late": value * late for name, value in plain.items()}
    return found


def _might(world: World, unit: Unit) -> int:
    stats = world.stats(unit)
    return (unit.hp + 4) * (stats.attack + stats.armour + stats.reach[1])


def _presence(world: World, units: list[Unit], beacon: Pos | None) -> float:
    if beacon is None:
        return 0
    return log(1 + sum(_might(world, u) / (3 + distance(u.pos, beacon)) for u in units))


@cache
def _weights() -> dict[str, dict[str, float]]:
    return tomllib.loads(WEIGHTS_FILE.read_text("utf-8"))
