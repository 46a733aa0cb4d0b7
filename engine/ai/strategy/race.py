"""How the race for points stands."""

from engine.ai.evaluate.situation import Situation


def pressure(situation: Situation) -> int:
    """In per cent: none if the team would win were no beacon to change hands again, and full if
    taking two beacons from its rival right now would only just be enough.
    """
    view = situation.view
    setup, status = view.setup, view.status
    income = {team: 0 for side, team in enumerate(setup.teams) if status.playing[side]}
    for pos, side in zip(setup.map.beacons, status.holders, strict=True):
        if side is not None:
            income[setup.teams[side]] += situation.beacon_weight(pos)
    rounds = setup.map.round_limit - status.round
    for team, points in income.items():
        if points:
            rounds = min(rounds, -((view.score(team) - setup.map.target_score) // points))
    rounds = max(rounds, 1)
    final = {team: view.score(team) + points * rounds for team, points in income.items()}
    deficit = 1 - final.pop(situation.team) + max(final.values())
    if deficit <= 0 and income[situation.team]:
        return 0
    return min(max(100 * deficit // (4 * rounds), 1) + 100 // rounds, 100)
