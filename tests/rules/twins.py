"""Making a state that differs from another only in what one team cannot know."""

from msgspec.structs import replace

from engine.grid.position import Facing, distance
from engine.rules.fog import witness
from engine.rules.mechanics.ledger import Ledger
from engine.rules.mechanics.mine_numbers import count_mines
from engine.rules.mechanics.vision import look, notice
from engine.rules.model.catalog import Action
from engine.rules.model.knowledge import NEUTRAL
from engine.rules.queries.options import legal_commands
from engine.rules.referee import apply


def twin(state, team, rng):
    """Hidden enemies get other places, classes and health, and all enemies other secrets.

    Unread mines move, and enemy commanders get other charges.
    """
    other = state.copy()
    land, view = state.land, state.view(team)
    taken = {unit.pos for unit in state.units.values()} | set(state.mines)
    by_decoys = land.grid.spread(land.grid.bits(u.pos for u in state.units.values() if u.decoy))
    hidden = land.walkable & ~view.visible & ~by_decoys
    free = [pos for pos in land.grid.positions(hidden) if pos not in taken]
    rng.shuffle(free)
    for unit in state.units.values():
        if unit.id not in view.units and free:
            kind = rng.choice([kind for kind in land.classes.values() if kind.price])
            changes = {"kind": kind.name, "hp": rng.randint(1, kind.hp), "pos": free.pop()}
            other.units[unit.id] = replace(unit, facing=rng.choice(list(Facing)), **changes)
    for unit in other.enemies(team):
        other.units[unit.id] = _with_other_secrets(other, unit, rng)
    for side, owner in enumerate(state.setup.teams):
        if owner != team and (commander := state.setup.commander(side)):
            other.charges[side] = rng.randint(0, commander.charge)

    unread = [pos for pos in land.grid if view.chart.number(pos) is None]
    unread = land.walkable & ~land.grid.surround(land.grid.everywhere & ~land.grid.bits(unread))
    standing = {unit.pos for unit in other.units.values()}
    spare = [
        p for p in land.grid.positions(unread) if p not in view.chart.mines and p not in standing
    ]
    other.mines = {pos: owner for pos, owner in state.mines.items() if pos not in spare}
    other.mines |= dict.fromkeys(rng.sample(spare, min(len(spare), 5)), NEUTRAL)
    for pos in land.grid:
        if view.chart.number(pos) is not None:
            assert count_mines(other, team, pos) == count_mines(state, team, pos)

    ledger = Ledger(other)
    for each in other.sights:
        look(ledger, each)
    for key in other.units:
        notice(ledger, key)
    return other


def _with_other_secrets(state, unit, rng):
    land, unit = state.land, replace(unit, stock=rng.randrange(4))
    if not land.has_decoys:
        return unit
    others = [one for one in state.soldiers() if one.id != unit.id]
    stood_beside = any(distance(one.pos, unit.pos) == 1 and one.side != unit.side for one in others)
    may_be_false = any(one.side == unit.side for one in others) and not stood_beside
    decoy = may_be_false and Action.DECOY in state.stats(unit).actions and not unit.decoy
    waiting = not decoy and state.stats(unit).is_armed and rng.random() < 0.5
    return replace(unit, uses=rng.randrange(3), waiting=waiting, decoy=decoy)


def unseen_commands(state, team, rng, most):
    """Some commands for the side to move, one after another, of which a team sees nothing."""
    state, commands = state.copy(), []
    side = state.status.side
    for _ in range(3 * most):
        command = rng.choice(legal_commands(state.view(state.setup.teams[side]), side))
        trial = state.copy()
        if len(commands) < most and not witness(state.view(team), apply(trial, command)):
            state = trial
            commands.append(command)
    return commands
