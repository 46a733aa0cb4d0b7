"""What must hold after every command of any game. FOGLINE_SOAK=1 plays 2,000 of each rule set."""

import random
import typing
from hashlib import blake2b
from itertools import takewhile

import pytest

from engine.grid.position import distance
from engine.rules.fog import LOOKS, witness
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act, Move, Undo
from engine.rules.model.knowledge import FLAGGED, MINE
from engine.rules.model.land import land_at
from engine.rules.model.refusal import RefusedError
from engine.rules.model.state import State
from engine.rules.model.status import EffectKind, Phase
from engine.rules.queries.checks import refusal
from engine.rules.queries.deduction import is_beyond_doubt, is_proved_clear, suspects
from engine.rules.queries.forecast import forecast
from engine.rules.queries.options import legal_commands
from engine.rules.reducer import REDUCERS, advance
from engine.rules.referee import apply, start
from engine.rules.serial.codec import decode, encode
from engine.rules.serial.hashing import canonical_bytes, state_hash
from engine.rules.serial.snapshot import Snapshot, restore, snapshot
from tests.rules.random_games import SOAK, Wild, games, setup_for
from tests.rules.twins import twin


def test_every_event_says_what_it_changes_and_how_it_looks_through_fog():
    assert set(REDUCERS) == set(LOOKS) == set(typing.get_args(ev.Event))


@pytest.mark.parametrize(("name", "teams", "seed"), games(4000) if SOAK else games(0)[::3])
def test_a_whole_random_game(name, teams, seed):
    setup = setup_for(name, teams, seed)
    state, opening = start(setup, seed)
    views = {team: State.blank(setup).view(team) for team in (None, *sorted(set(teams)))}
    for view in views.values():
        witness(view, opening)
    players, prefix = Wild(setup, seed), short(encode(setup), 16)
    while state.status.phase is not Phase.OVER:
        command = players.command(state)
        team, before = teams[command.side], state.copy()
        events = apply(state, command)
        for view in views.values():
            check_news(view, events)
            assert view == state.view(view.team)
        check_board(state)
        assert state_hash(state) == short(prefix + canonical_bytes(state), 8)
        if state.status.phase is Phase.BATTLE:
            check_knowledge(state, team)
        if isinstance(command, Act):
            check_forecast(before, command, events)
    reread = restore(setup, decode(encode(snapshot(state)), Snapshot))
    assert state_hash(reread) == state_hash(state)


def short(data, size):
    return blake2b(data, digest_size=size).digest()


def check_news(view, events):
    """The old view and the filtered events give the new view, and mention nothing hidden."""
    replayed = view.copy()
    for event in witness(view, events):
        advance(replayed, event)
        if view.team is None:
            continue
        assert getattr(event, "team", view.team) == view.team
        if isinstance(event, ev.Stepped | ev.Pushed):
            unit = replayed.units[event.unit]
            assert replayed.team_of(unit) == view.team or unit.exposed or replayed.sees(event.pos)
    assert replayed == view


def check_board(state):
    units = list(state.units.values())
    assert len({unit.pos for unit in units}) == len(units)
    assert state.land.differences(land_at(state.setup, state.status)) == 0
    for unit in units:
        assert unit.uses >= 0 <= unit.stock
        assert state.land.can_stand(state.land.stats(unit), unit.pos)
        assert 0 < unit.hp <= state.stats(unit).hp
        assert state.status.playing[unit.side]
        team = state.team_of(unit)
        assert state.stats(unit).flies or unit.decoy or state.mines.get(unit.pos, team) == team


def check_knowledge(state, team):
    view, land = state.view(team), state.land
    flares = (one for one in state.status.effects if one.kind is EffectKind.FLARE)
    lit = {pos for one in flares if state.setup.teams[one.side] == team for pos in one.tiles}
    for enemy in state.enemies(team):
        eyes = [unit for unit in view.members(team) if not unit.decoy]
        watched = enemy.pos in lit or any(
            land.grid.has(land.sight(land.stats(u), u.pos), enemy.pos) for u in eyes
        )
        assert (enemy.id in view.units) == (watched or enemy.exposed or not state.setup.fog)
    chart = view.chart
    assert view.mines == {}
    assert all(chart.marks[pos] & MINE for pos in chart.mines)
    assert all(chart.marks[pos] & FLAGGED for pos in chart.flags)
    hostile = [pos for pos, owner in state.mines.items() if owner != team]
    assert not any(is_proved_clear(view, pos) for pos in hostile)
    assert not any(is_beyond_doubt(view, pos) for pos in land.grid.positions(suspects(view)))
    for pos in {*chart.numbers, *(unit.pos for unit in view.members(team))}:
        if view.sees(pos) and chart.number(pos) is not None:
            (x, y), around = divmod(pos, 256), [divmod(mine, 256) for mine in hostile]
            assert chart.number(pos) == sum(max(abs(x - a), abs(y - b)) == 1 for a, b in around)


def check_forecast(before, command, events):
    """Exact, unless it says that it is not, or an unknown mine or a decoy comes into it."""
    view = before.view(before.setup.teams[command.side])
    ahead = forecast(view, command)
    if not ahead.unseen and not any(
        isinstance(event, ev.MineBurst | ev.Unmasked) for event in events
    ):
        assert blows(ahead.events) == blows(witness(view.copy(), events))


def blows(events):
    """Those of the command itself, and not of a fire that moves on as the next turn begins."""
    own = takewhile(lambda event: not isinstance(event, ev.TurnBegan), events)
    return [event for event in own if isinstance(event, ev.Hurt | ev.Healed | ev.Pushed | ev.Fell)]


@pytest.mark.parametrize(("name", "teams", "seed"), games(400 if SOAK else 0)[::3])
def test_states_that_differ_only_in_the_fog_look_and_answer_the_same(name, teams, seed):
    setup, rng = setup_for(name, teams, seed), random.Random(seed)
    state, _ = start(setup, seed)
    players, differed = Wild(setup, seed), 0
    while state.status.phase is not Phase.OVER and state.status.round < 12:
        due = not differed or rng.random() < 0.12
        if state.status.phase is Phase.BATTLE and not state.checkpoints and due:
            team = teams[state.status.side]
            other = twin(state, team, rng)
            differed += state_hash(other) != state_hash(state)
            assert other.view(team) == state.view(team)
            assert encode(other.view(team).units) == encode(state.view(team).units)
            for command in probes(state.view(team), rng):
                check_same_answer(state, other, team, command)
        apply(state, players.command(state))
    assert differed


def probes(view, rng):
    """Legal commands, and near misses that would be the way to feel out the fog."""
    side = view.status.side
    legal = legal_commands(view, side)
    yield from rng.sample(legal, min(len(legal), 6))
    for unit in (unit for unit in view.units.values() if unit.side == side):
        near = [pos for pos in view.land.grid if distance(pos, unit.pos) <= 3]
        yield Act(
            side, unit.id, rng.choice([*view.stats(unit).actions, Action.STRIKE]), rng.choice(near)
        )
        path = [unit.pos]
        for _ in range(rng.randint(1, 5)):
            path.append(rng.choice(view.land.grid.neighbours(path[-1])))
        yield Move(side, unit.id, tuple(path))


def check_same_answer(state, other, team, command):
    results = []
    for world in (state.copy(), other.copy()):
        view = world.view(team)
        try:
            seen = witness(view, apply(world, command))
        except RefusedError as error:
            results.append((error.reason, None))
        else:
            undoable = refusal(view, Undo(command.side)) is None
            # Whatever can be taken back must have taught nothing, so it must look the same in both.
            could_have_been = any(isinstance(event, ev.Checkpointed) for event in seen)
            results.append((None, seen if undoable else could_have_been))
    assert results[0] == results[1]
