"""Keeping each team's chart up to date: swept tiles, mine numbers and known mines."""

from functools import lru_cache

from engine.grid.bitboard import Bits, Grid
from engine.grid.position import Pos
from engine.rules.mechanics.ledger import Ledger
from engine.rules.model import events as ev
from engine.rules.model.state import State
from engine.rules.model.unit import Team, Unit


def count_mines(state: State, team: Team, pos: Pos) -> int:
    """The mines hostile to a team on the eight tiles around one."""
    mines, count = state.mines, 0
    for tile in state.land.grid.ring(pos):
        if tile in mines and mines[tile] != team:
            count += 1
    return count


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
    chart, grid = state.charts[team], state.land.grid
    # Anywhere else, a tile was never read, or read zero and still would.
    tiles &= _near(grid, *state.mines) | _among(grid, *chart.numbers, *chart.mines)
    for pos in grid.positions(tiles):
        if pos in chart.mines and chart.mines[pos] != state.mines.get(pos):
            ledger.emit(ev.MineGone(team, pos, chart.mines[pos]))
        if chart.number(pos) is not None:
            _read(ledger, team, pos)


def recount(ledger: Ledger, pos: Pos) -> None:
    """Updates the numbers in sight around a tile that has gained or lost a mine."""
    grid = ledger.state.land.grid
    ring = grid.ring_bits(pos)
    for team, sight in ledger.state.sights.items():
        resurvey(ledger, team, ring & sight.visible)


@lru_cache(maxsize=16)
def _among(grid: Grid, *tiles: Pos) -> Bits:
    return grid.bits(tiles)


@lru_cache(maxsize=16)
def _near(grid: Grid, *tiles: Pos) -> Bits:
    return grid.surround(grid.bits(tiles))


def _read(ledger: Ledger, team: Team, pos: Pos) -> None:
    number = count_mines(ledger.state, team, pos)
    if number != ledger.state.charts[team].number(pos):
        ledger.emit(ev.NumberRead(team, pos, number))
