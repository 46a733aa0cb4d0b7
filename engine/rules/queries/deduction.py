"""What a team can tell about mines from its own view, without guessing."""

from engine.grid.bitboard import Bits
from engine.grid.position import Pos
from engine.rules.model.knowledge import SWEPT
from engine.rules.model.world import View


def known_hostile(view: View) -> list[Pos]:
    return sorted([pos for pos, owner in view.chart.mines.items() if owner != view.team])


def unexplained(view: View, pos: Pos) -> int | None:
    """A tile's number less the hostile mines known around it; None if it was never read."""
    chart = view.chart
    number = chart.number(pos)
    if not number:
        return number
    around = view.land.grid.ring(pos)
    return number - sum(chart.mines.get(tile, view.team) != view.team for tile in around)


def is_proved_clear(view: View, pos: Pos) -> bool:
    """Whether a number in sight right now rules out any hostile mine on a tile."""
    chart, grid, visible = view.chart, view.land.grid, view.visible
    if chart.mines.get(pos, view.team) != view.team:
        return False
    # A known mine that is out of sight may have been lifted since, so it explains nothing.
    certain = {mine for mine in known_hostile(view) if grid.has(visible, mine)}
    for tile in grid.ring(pos):
        number = chart.number(tile)
        if number is None or not grid.has(visible, tile):
            continue
        if number == len(certain.intersection(grid.ring(tile))):
            return True
    return False


def is_beyond_doubt(view: View, pos: Pos) -> bool:
    """A quick answer for most tiles: no flag, mine, minefield or number has a bearing on it."""
    chart, land = view.chart, view.land
    if pos in chart.flags or pos in chart.mines:
        return False
    near_a_number = not chart.numbers.keys().isdisjoint(land.grid.ring(pos))
    return not (near_a_number or land.grid.has(land.minefields, pos)) or chart.is_swept(pos)


def suspects(view: View, trust_flags: bool = True) -> Bits:
    """The tiles in a minefield or beside a number that nothing has cleared yet.

    As in Minesweeper, a number clears its neighbours once all its mines are known or flagged.
    Finding those is for the player, and a wrong flag clears the wrong tiles.
    """
    land, chart = view.land, view.chart
    grid, doubtful = land.grid, land.minefields
    hostile, known = grid.bits(known_hostile(view)), grid.bits(chart.mines)
    guesses = grid.bits(chart.flags) & ~known if trust_flags else 0
    swept = chart.marks.having(SWEPT)
    cleared = known | grid.bits(chart.craters) | grid.surround(swept & ~grid.bits(chart.numbers))
    for pos, number in chart.numbers.items():
        around = grid.ring_bits(pos)
        missing = number and number - (around & hostile).bit_count()
        if not missing:
            cleared |= around
            continue
        if missing == (around & guesses).bit_count():
            cleared |= around & ~guesses
        # A number beside a minefield is put down to the field while the field can explain it.
        if (around & land.minefields).bit_count() < number:
            doubtful |= around
    return land.walkable & doubtful & ~(cleared | swept)
