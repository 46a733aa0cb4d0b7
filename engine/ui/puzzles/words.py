"""What a player is told about puzzles."""

from pygame import Rect

from engine.content.puzzles.puzzle import HARDEST, Kind
from engine.play.puzzles.session import PuzzleEnd
from engine.play.puzzles.tactics.motifs import Motif
from engine.ui.i18n.translate import mark
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import Canvas

GRADES = {1: mark("Easy"), 2: mark("Fair", "difficulty"), 3: mark("Hard"), 4: mark("Fiendish")}
AIMS = {
    Kind.TACTIC: mark("Fell every enemy in this one turn, and lose nobody."),
    Kind.MINEFIELD: mark(
        "Reach the banner. A number counts the mines on the eight tiles around it, "
        "and you never need to guess."
    ),
}
FAILURES = {
    PuzzleEnd.UNIT_LOST: mark("One of your own has fallen."),
    PuzzleEnd.MINE_TRODDEN: mark("That was a mine."),
    PuzzleEnd.OUT_OF_TIME: mark("The turn is over, and an enemy still stands."),
}
IDEAS = {
    Motif.NUDGE: mark("A shove does a friend no harm, and moves it a tile."),
    Motif.LIFT: mark("Someone needs a lift."),
    Motif.MINE: mark("Lay a mine, and then find a way to set it off."),
    Motif.DEMOLISH: mark("Something has to be brought down."),
    Motif.FIRE: mark("Forest burns."),
    Motif.OVERRUN: mark("A Rider need not stop where it strikes."),
    Motif.HERD: mark("An enemy would be easier to hit one tile further on."),
    Motif.FALL: mark("It is a long way down."),
    Motif.DROWN: mark("The water is deep."),
    Motif.COLLISION: mark("A shove hurts more with something in the way."),
    Motif.SPLASH: mark("One blast can catch two."),
    Motif.BEHIND: mark("Look at which way they face."),
    Motif.CHARGE: mark("A charge needs a straight run."),
    Motif.HEIGHT: mark("A blow from above lands harder."),
}


def draw_grade(ui: Canvas, right_middle: tuple[int, int], grade: int) -> None:
    for step in range(HARDEST):
        pip = Rect(0, 0, 10, 10).move_to(midright=right_middle).move(-13 * (HARDEST - 1 - step), 0)
        ui.fill(pip, theme.INK)
        ui.fill(
            pip.inflate(-2, -2),
            theme.GOLD if step < grade else theme.FAINT,
            255 if step < grade else 90,
        )
