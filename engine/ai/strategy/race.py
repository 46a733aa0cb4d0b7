"""How the race for points stands."""

from engine.ai.evaluate.situation import Situation
from engine.grid.position import Pos
from engine.rules.mechanics.blaze import next_move
from engine.rules.model.world import View

_HORIZON = 30
"""Rounds. A longer match is judged as it would stand then."""


def pressure(situation: Situation) -> int:
    """In per cent: none if the team would win were no beacon to change hands again, and full if
    taking two beacons from its rival right now would only just be enough.
    """
    view = situation.view
    setup, status = view.setup, view.status
    scores = {
        team: view.score(team) for side, team in enumerate(setup.teams) if status.playing[side]
    }
    holders = zip(setup.map.beacons, status.holders, strict=True)
    held = {pos: setup.teams[side] for pos, side in holders if side is not None}
    rounds = 0
    while not rounds or (status.round + rounds < setup.map.round_limit and rounds < _HORIZON):
        rounds += 1
        blaze = _blaze_in(view, status.round + rounds)
        for pos, team in held.items():
            scores[team] += view.land.tuning.blaze_points if pos == blaze else 1
        leader = max(scores, key=scores.__getitem__)
        if scores[leader] >= setup.map.target_score and (
            blaze is None or held.get(blaze) == leader
        ):
            break
    deficit = 1 - scores.pop(situation.team) + max(scores.values())
    if deficit <= 0 and situation.team in held.values():
        return 0
    share = min(100 * deficit // (4 * rounds) + 100 // rounds, 100)
    # Squared, since a squad that hurries before it must is caught apart.
    return max(share**2 // 100, 1)


def _blaze_in(view: View, this_round: int) -> Pos | None:
    """None where there is no blaze, or it is yet to be named."""
    moves = next_move(view)
    if this_round < moves:
        return view.status.blaze
    return view.status.next_blaze if this_round < moves + view.land.tuning.blaze_rounds else None
