"""Searches bots' games for a turn that a stranger can follow, to show in the README."""

from itertools import groupby, takewhile

from msgspec.structs import replace

from engine.content.maps.library import DEFAULT_MAP, open_map
from engine.content.unit_data import built_in_catalog
from engine.grid.position import distance, pack, unpack
from engine.play.lineup import make_setup
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.table import local_table
from engine.rules.model import events as ev
from engine.rules.model.catalog import ATTACKS, STANDARD, Action
from engine.rules.model.commands import Act, Move, Wait

GAMES = 150
ORDERS = 6
COMMANDERS = ("bram", "hask"), ("hask", "tamsin"), ("tamsin", "bram")


def thick_of_it():
    """A match with a human to move, and the orders that the bot gave there."""
    found = [
        (merit(match.view(0), entries), match, entries)
        for record in map(played, range(GAMES))
        for match, entries in openings(record)
    ]
    _, match, entries = max(found, key=lambda each: each[0])
    first, second = match.record.seats
    match.record = replace(match.record, seats=(replace(first, control="human"), second))
    return match, [entry.command for entry in entries]


def played(seed):
    catalog = built_in_catalog(STANDARD)
    seats = [Seat("normal", commander=name) for name in COMMANDERS[seed % len(COMMANDERS)]]
    match = Match.begin(make_setup(open_map(DEFAULT_MAP, catalog), catalog, seats), seed, seats)
    local_table(match).run()
    return match.record


def openings(record):
    """Each of the first side's turns that begins with a walk and a blow, and its first orders."""
    for side, run in groupby(enumerate(record.entries), lambda pair: pair[1].command.side):
        orders = [(n, entry) for n, entry in run if isinstance(entry.command, Move | Act | Wait)]
        if side != 0 or not orders:
            continue
        start = orders[0][0]
        plain = takewhile(is_plain, record.entries[start : orders[-1][0] + 1])
        entries = [entry for entry in plain if not isinstance(entry.command, Wait)][:ORDERS]
        while entries and not isinstance(entries[-1].command, Act):
            entries.pop()
        match [entry.command for entry in entries[:2]]:
            case [Move() as walk, Act(action=Action.STRIKE) as blow] if walk.unit == blow.unit:
                match = Match.retold(record, start)
                if match.status.blaze_namer != 0 and match.view(0).unit_at(blow.target):
                    yield match, entries


def is_plain(entry):
    """A trick or a power would need explaining, and the last order would end the turn."""
    command = entry.command
    is_simple = command.action in ATTACKS if isinstance(command, Act) else True
    goes_on = not any(isinstance(event, ev.TurnBegan | ev.Ended) for event in entry.events)
    return isinstance(command, Move | Act | Wait) and is_simple and goes_on


def merit(view, entries):
    """Two squads round the blaze, each unit in plain view, and blows that stay in the picture."""
    middle, gamemap = entries[1].command.target, view.setup.map
    near = [unit for unit in view.soldiers() if distance(unit.pos, middle) <= 5]
    ours = sum(unit.side == 0 for unit in near)
    commands = [entry.command for entry in entries]
    places = [view.units[command.unit].pos for command in commands]
    places += [c.path[-1] if isinstance(c, Move) else c.target for c in commands]
    taken = {*(unit.pos for unit in near), commands[0].path[-1]}
    fells = [any(isinstance(event, ev.Fell) for event in entry.events) for entry in entries]
    return (
        3 * min(ours, len(near) - ours)
        + 2 * len(near)
        - distance(middle, pack(gamemap.width // 2, gamemap.height // 2))
        - 3 * sum(unit.decoy for unit in view.units.values())
        + 3 * sum(isinstance(command, Act) for command in commands)
        + 4 * fells[1]
        + 12 * any(fells)
        + 4 * (distance(middle, view.status.blaze) <= 4)
        - 3 * sum(pack(x + 1, y + 1) in taken for x, y in map(unpack, taken))
        - 6 * sum(distance(pos, middle) > 6 for pos in places)
        - 6 * len(view.status.effects)
    )
