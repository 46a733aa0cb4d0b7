"""Checking what a host sends, before the rules or a screen rely on it."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.content.maps.problems import problems
from engine.play.lan.lobby import Board, LanMatch
from engine.play.match import Match
from engine.play.record import Record
from engine.play.storage.verify import MismatchError, verify
from engine.rules.model import events as ev
from engine.rules.model.land import Land
from engine.rules.model.state import State
from engine.rules.model.status import Status
from engine.rules.model.unit import MAX_SQUAD, Unit, side_of
from engine.rules.model.world import View, World
from engine.rules.serial.snapshot import Snapshot
from net.protocol.framing import ProtocolError
from net.protocol.messages import Briefing, Roster

_ALWAYS_CHECKED = ev.Charged, ev.TraitsChanged, ev.Restored, ev.Undone
"""Events after which the whole view is checked, even though they leave the status as it was."""


@contextmanager
def distrusting(what: str) -> Iterator[None]:
    """The rules take their data to be consistent, and a host's need not be."""
    try:
        yield
    except (LookupError, ValueError, ArithmeticError, AssertionError) as error:
        raise ProtocolError(f"sent {what} that does not fit together") from error


def vet_board(board: Board) -> None:
    with distrusting("a map"):
        if max(board.map.terrain.unpacked()) >= len(board.map.legend):
            raise ProtocolError("sent a map with tiles that are not in its legend")
        found = problems(board.map, board.catalog)
    if found:
        raise ProtocolError(f"sent a map that cannot be played: {found[0]}")


def vet_roster(roster: Roster) -> None:
    if any(side >= len(roster.lobby.chairs) for side in roster.sides):
        raise ProtocolError("gave out a seat that its lobby does not have")


def vet_match(record: Record, saved: Snapshot, roster: Roster) -> LanMatch:
    setup, terms = record.setup, roster.lobby.terms
    vet_board(Board(setup.map, setup.catalog))
    sides = len(setup.teams)
    is_seated = len(roster.hosting.claims) == sides <= len(roster.lobby.chairs)
    is_watchable = not terms.spectators or terms.watched in (None, *setup.teams)
    if not is_seated or not is_watchable or any(side >= sides for side in roster.sides):
        raise ProtocolError("sent a match that does not fit its lobby")
    if not _fits(saved, State.blank(setup)):
        raise ProtocolError("sent a position that does not fit its map")
    match = LanMatch.resume(record, saved)
    match.hosting = roster.hosting
    return match


def vet_briefing(briefing: Briefing, roster: Roster) -> None:
    setup, sides = briefing.setup, roster.sides
    vet_board(Board(setup.map, setup.catalog))
    if not (
        len(briefing.seats) == len(setup.teams) <= len(roster.lobby.chairs)
        and briefing.team in (None, *setup.teams)
        and len(sides) <= 1
        and all(side < len(setup.teams) and setup.teams[side] == briefing.team for side in sides)
    ):
        raise ProtocolError("sent a match that does not fit its lobby")


def event_fits(event: ev.Event, view: View, before: Status, blank: View) -> bool:
    """Whether an event left a view that can be drawn. `before` is the status that it had."""
    tiles = (getattr(event, name, None) for name in ("pos", "target"))
    if not all(pos is None or pos in view.land.grid for pos in tiles):
        return False
    if isinstance(event, ev.Arrived | ev.Spotted):
        return _unit_fits(event.unit, view.land) and 0 <= event.unit.side < len(view.setup.teams)
    return (view.status is before and not isinstance(event, _ALWAYS_CHECKED)) or _fits(view, blank)


def follows_from_history(match: Match) -> bool:
    try:
        with distrusting("a history"):
            verify(match.record)
            return Match.retold(match.record, len(match.record.entries)).hash() == match.hash()
    except MismatchError:
        return False


def _fits(saved: Snapshot | World, blank: World) -> bool:
    """Whether every side, tile and name in a position exists in its set-up's `blank` one."""
    land, status, sides = blank.land, saved.status, range(len(blank.setup.teams))
    tallies = "fielded", "playing", "scores", "holders", "progress"
    named = [status.side, *(side for side in status.holders if side is not None)]
    named += [*(status.outcome.winners if status.outcome else ()), *map(side_of, saved.units)]
    named += [*saved.charges, *(effect.side for effect in status.effects)]
    named += [] if status.blaze_namer is None else [status.blaze_namer]
    units = [*saved.units.items()]
    units += [(key, m.unit) for sight in saved.sights.values() for key, m in sight.markers.items()]
    size = land.map.width, land.map.height
    return (
        all(len(getattr(status, name)) == len(getattr(blank.status, name)) for name in tallies)
        and all(side in sides for side in named)
        and saved.sights.keys() == saved.charts.keys() == blank.sights.keys()
        and all((c.marks.width, c.marks.height) == size for c in saved.charts.values())
        and all(pos in land.grid for pos in saved.mines)
        and all(unit.id == key and _unit_fits(unit, land) for key, unit in units)
        and all(side in sides and blank.setup.commander(side) for side in status.powers)
        and all(charge >= 0 for charge in saved.charges.values())
        and _ground_fits(status, land)
    )


def _unit_fits(unit: Unit, land: Land) -> bool:
    return (
        unit.kind in land.classes
        and set(unit.traits) <= land.traits.keys()
        and all(pos in land.grid for pos in (unit.pos, unit.origin) if pos is not None)
        and 0 <= unit.number < MAX_SQUAD
        and unit.uses >= 0
        and all(side_of(key) == unit.side for key in unit.decoy_ids)
    )


def _ground_fits(status: Status, land: Land) -> bool:
    terrains = {terrain.name for terrain in land.catalog.terrain}
    return (
        {status.blaze, status.next_blaze} <= {None, *land.map.beacons}
        and all(pos in land.grid and name in terrains for pos, name in status.patches)
        and all(pos in land.grid for effect in status.effects for pos in effect.tiles)
    )
