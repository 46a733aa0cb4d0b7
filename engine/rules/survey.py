"""Keeping each team's chart up to date: swept tiles, mine numbers and known mines."""

from engine.grid.bitboard import RING, Bits
from engine.grid.position import Pos
from engine.rules import events as ev
from engine.rules.ledger import Ledger
from engine.rules.unit import Team, Unit
from engine.rules.world import State


def count_mines(state: State, team: Team, pos: Pos) -> int:
    """The mines hostile to a team on the eight tiles around one."""
    mines = state.mines
    if not mines:
        return 0
    return sum(mines.get(tile, team) != team for tile in state.land.grid.around(pos, RING))


def sweep(ledger: Ledger, team: Team, pos: Pos) -> None:
    """Notes that a tile holds no hostile mine, which also settles any flag on it."""
    chart = ledger.state.charts[team]
    if not chart.is_swept(pos):
        ledger.emit(ev.Swept(team, pos, count_mines(ledger.state, team, pos)))
    if pos in chart.flags:
        ledger.emit(ev.Flagged(team, pos, None))


def read_around(ledger: Ledger, unit: Unit) -> None:
    """A Scout's reading: the numbers of the tiles beside it, but not whether they are mined."""
    state = ledger.state
    if state.stats(unit).reads_mines:
        for pos in state.land.grid.neighbours(unit.pos):
            if state.land.terrain(pos).walkable:
                _read(ledger, state.team_of(unit), pos)


def resurvey(ledger: Ledger, team: Team, tiles: Bits) -> None:
    """Corrects what a team had noted about tiles that it can now see."""
    state = ledger.state
    chart = state.charts[team]
    if not (state.mines or chart.mines or chart.numbers):
        return
    for pos in state.land.grid.positions(tiles):
        if pos in chart.mines and chart.mines[pos] != state.mines.get(pos):
            ledger.emit(ev.MineGone(team, pos, chart.mines[pos]))
        if chart.number(pos) is not None:
            _read(ledger, team, pos)


def recount(ledger: Ledger, pos: Pos) -> None:
    """Updates the numbers in sight around a tile that has gained or lost a mine."""
    grid = ledger.state.land.grid
    ring = grid.bits(grid.around(pos, RING))
    for team, sight in ledger.state.sights.items():
        resurvey(ledger, team, ring & sight.visible)


def _read(ledger: Ledger, team: Team, pos: Pos) -> None:
    number = count_mines(ledger.state, team, pos)
    if number != ledger.state.charts[team].number(pos):
        ledger.emit(ev.NumberRead(team, pos, number))
