"""How the race for points stands."""

from engine.ai.evaluate.situation import Situation
from engine.rules.mechanics.blaze import match_point, next_blaze_round

_HORIZON = 30
"""Rounds. A longer match is judged as it would stand then."""


def pressure(situation: Situation) -> int:
    """In per cent: none if the team would win were no beacon to change hands again, and full if
    taking two beacons from its rival right now would only just be enough.
    """
    view = situation.view
    setup, status = view.setup, view.status
    if (finisher := match_point(view)) is not None:
        return 100 * (setup.teams[finisher] != situation.team)
    scores = {
        team: view.score(team) for side, team in enumerate(setup.teams) if status.playing[side]
    }
    holders = zip(setup.map.beacons, status.holders, strict=True)
    held = {pos: setup.teams[side] for pos, side in holders if side is not None}
    rounds = 0
    while not rounds or (status.round + rounds < setup.map.round_limit and rounds < _HORIZON):
        rounds += 1
        blaze = status.blaze if status.round + rounds < next_blaze_round(view) else None
        for pos, team in held.items():
            scores[team] += view.land.tuning.blaze_points if pos == blaze else 1
        if max(scores.values()) >= setup.map.target_score:
            break
    deficit = 1 - scores.pop(situation.team) + max(scores.values())
    if deficit <= 0 and situation.team in held.values():
        return 0
    share = min(100 * deficit // (4 * rounds) + 100 // rounds, 100)
    # Squared, since a squad that hurries before it must is caught apart.
    return max(share**2 // 100, 1)
