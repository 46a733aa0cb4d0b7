"""Deciding who is out and who has won."""

from collections.abc import Collection

from engine.rules.abilities.powers import end_power
from engine.rules.mechanics.blaze import blaze_holder, is_target_met, score_to_win
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.triggers import awaits_a_wave
from engine.rules.mechanics.vision import look
from engine.rules.model import events as ev
from engine.rules.model.gamemap import Goal, Objective
from engine.rules.model.state import State
from engine.rules.model.status import Ending, Outcome, Phase
from engine.rules.model.unit import Side, Team, UnitId, side_of

_LOSSES = frozenset({ev.Fell, ev.SideOut})


def withdraw(ledger: Ledger, side: Side, reason: Ending) -> None:
    state = ledger.state
    end_power(ledger, side)
    ledger.emit(ev.SideOut(side, reason))
    if state.status.phase is Phase.BATTLE:
        look(ledger, state.setup.teams[side])


def judge(ledger: Ledger) -> None:
    """Checks for all that one command can bring about. Losses come before any goal."""
    state = ledger.state
    objectives, team_of = state.setup.map.objectives, state.setup.teams
    if not objectives and _LOSSES.isdisjoint(map(type, ledger.events)):
        return
    if state.status.phase is Phase.OVER:
        return
    fallen = [event.unit for event in ledger.events if isinstance(event, ev.Fell)]
    for side in sorted({side_of(key) for key in fallen}):
        if _is_routed(state, side):
            withdraw(ledger, side, Ending.ROUT)
    for aim in objectives:
        if aim.goal is Goal.ESCORT and aim.unit in fallen and state.status.playing[aim.side]:
            withdraw(ledger, aim.side, Ending.LEADER)
    teams = _teams_left(state)
    pursued = [aim for aim in objectives if team_of[aim.side] in teams]
    if met := [aim for aim in pursued if _is_met(state, aim, fallen)]:
        _end_by(ledger, met)
    elif len(teams) < 2 or (objectives and not pursued):
        reason = [event.reason for event in ledger.events if isinstance(event, ev.SideOut)][-1]
        _end(ledger, teams, reason)


def judge_blaze(ledger: Ledger, side: Side) -> None:
    """A side that has just scored wins if that included the blaze and its team has enough."""
    state = ledger.state
    team = state.setup.teams[side]
    if blaze_holder(state) != side:
        return
    if state.score(team) >= score_to_win(state, team, state.status.round):
        _end(ledger, [team], Ending.BLAZE)


def claim(ledger: Ledger) -> None:
    state = ledger.state
    _end(ledger, [max(_teams_left(state), key=state.score)], Ending.SCORE)


def judge_round(ledger: Ledger) -> None:
    if ledger.state.setup.map.objectives:
        _judge_mission(ledger)
    else:
        _judge_skirmish(ledger)


def _judge_skirmish(ledger: Ledger) -> None:
    state = ledger.state
    gamemap, teams = state.setup.map, _teams_left(state)
    best = max(map(state.score, teams))
    if not is_target_met(state) and state.status.round < gamemap.round_limit:
        return
    leaders = [team for team in teams if state.score(team) == best]
    if len(leaders) == 1:
        _end(ledger, leaders, Ending.SCORE)
        return
    strengths = [sum(unit.hp for unit in state.members(team) if not unit.decoy) for team in leaders]
    top = max(strengths)
    _end(ledger, [leaders[strengths.index(top)]] * (strengths.count(top) == 1), Ending.STRENGTH)


def _judge_mission(ledger: Ledger) -> None:
    state = ledger.state
    gamemap, teams = state.setup.map, state.setup.teams
    met = []
    for number, aim in enumerate(gamemap.objectives):
        if aim.goal not in (Goal.SURVIVE, Goal.HOLD) or not state.status.playing[aim.side]:
            continue
        kept_up = aim.goal is Goal.SURVIVE or _holds(state, aim)
        rounds = state.status.progress[number] + 1 if kept_up else 0
        if rounds != state.status.progress[number]:
            ledger.emit(ev.Progressed(number, rounds))
        if rounds >= aim.rounds:
            met.append(aim)
    if met:
        _end_by(ledger, met)
    elif state.status.round >= gamemap.round_limit:
        challengers = {teams[aim.side] for aim in gamemap.objectives}
        _end(ledger, [team for team in _teams_left(state) if team not in challengers], Ending.TIME)


def _is_routed(state: State, side: Side) -> bool:
    """Attackers that come in waves are not beaten until the last one is."""
    if not state.status.playing[side] or any(u.side == side for u in state.soldiers()):
        return False
    return side == 0 or not awaits_a_wave(state, side)


def _is_met(state: State, aim: Objective, fallen: list[UnitId]) -> bool:
    if aim.goal is Goal.DEFEAT:
        return aim.unit in fallen
    if aim.goal not in (Goal.REACH, Goal.ESCORT) or state.status.phase is not Phase.BATTLE:
        return False
    return any(
        unit.pos in aim.tiles and (aim.goal is Goal.REACH or unit.id == aim.unit)
        for unit in state.members(state.setup.teams[aim.side])
        if not unit.decoy
    )


def _holds(state: State, aim: Objective) -> bool:
    """The team, and no other, has feet on the objective's tiles."""
    present = {
        state.team_of(unit)
        for unit in state.soldiers()
        if unit.pos in aim.tiles and not state.stats(unit).flies
    }
    return present == {state.setup.teams[aim.side]}


def _teams_left(state: State) -> list[Team]:
    pairs = zip(state.setup.teams, state.status.playing, strict=True)
    return sorted({team for team, playing in pairs if playing})


def _end_by(ledger: Ledger, met: list[Objective]) -> None:
    """Teams that win together draw."""
    teams, goal = {ledger.state.setup.teams[aim.side] for aim in met}, met[0].goal
    _end(
        ledger,
        teams if len(teams) == 1 else (),
        Ending.LEADER if goal is Goal.DEFEAT else Ending(goal),
    )


def _end(ledger: Ledger, teams: Collection[Team], reason: Ending) -> None:
    winners = tuple(side for side, team in enumerate(ledger.state.setup.teams) if team in teams)
    ledger.emit(ev.Ended(Outcome(winners, reason if winners else Ending.DRAW)))
