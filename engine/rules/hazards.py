"""What a team can tell about mines from its own view, without guessing."""

from engine.grid.bitboard import RING, Bits
from engine.grid.position import Pos
from engine.rules.world import View


def known_hostile(view: View) -> list[Pos]:
    return sorted(pos for pos, owner in view.chart.mines.items() if owner != view.team)


def unexplained(view: View, pos: Pos) -> int | None:
    """A tile's number less the hostile mines known around it; None if it was never read."""
    chart = view.chart
    number = chart.number(pos)
    if not number:
        return number
    around = view.land.grid.around(pos, RING)
    return number - sum(chart.mines.get(tile, view.team) != view.team for tile in around)


def is_proved_clear(view: View, pos: Pos) -> bool:
    """Whether a number in sight right now rules out any hostile mine on a tile."""
    chart, grid = view.chart, view.land.grid
    if chart.mines.get(pos, view.team) != view.team:
        return False
    # A known mine that is out of sight may have been lifted since, so it explains nothing.
    certain = {mine for mine in known_hostile(view) if view.sees(mine)}
    return any(
        (number := chart.number(tile)) is not None
        and view.sees(tile)
        and number == len(certain.intersection(grid.around(tile, RING)))
        for tile in grid.around(pos, RING)
    )


def suspects(view: View, trust_flags: bool = True) -> Bits:
    """The tiles in a minefield or beside a number that nothing has cleared yet.

    As in Minesweeper, a number clears its neighbours once all its mines are known or flagged.
    Finding those is for the player, and a wrong flag clears the wrong tiles.
    """
    land, chart = view.land, view.chart
    grid = land.grid
    candidates = set(grid.positions(land.minefields))
    for pos, number in chart.numbers.items():
        if number and unexplained(view, pos):
            around = grid.around(pos, RING)
            # A number beside a minefield is put down to the field while the field can explain it.
            if sum(grid.has(land.minefields, tile) for tile in around) < number:
                candidates.update(around)
    doubtful = grid.bits(candidates)
    guesses = chart.flags.keys() - chart.mines.keys() if trust_flags else set()
    cleared = grid.bits([*chart.mines, *chart.craters])
    for pos in grid.positions(grid.surround(doubtful)):
        if (missing := unexplained(view, pos)) is not None:
            around = grid.around(pos, RING)
            guessed = guesses.intersection(around) if missing else set()
            if missing == len(guessed):
                cleared |= grid.bits(tile for tile in around if tile not in guessed)
        if chart.is_swept(pos):
            cleared |= grid.bit(pos)
    return land.walkable & doubtful & ~cleared
