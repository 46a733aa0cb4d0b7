"""What a bot said of a command in a replay: its words, and the tiles that it marked."""

from collections.abc import Sequence
from itertools import cycle

from pygame import Rect

from engine.ai.bot import Note
from engine.render.scene import Pattern, Scene, Wash
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

_WASHES = (
    Wash((255, 220, 90), 70, pattern=Pattern.TILES),
    Wash((120, 230, 255), 160, pattern=Pattern.DOTS),
    Wash((255, 140, 230), 160, pattern=Pattern.RINGS),
)
_WIDTH, _LINE = 520, 20


def mark_noted_tiles(scene: Scene, notes: Sequence[Note]) -> None:
    grid = scene.land.grid
    for note, wash in zip(notes, cycle(_WASHES)):
        scene.washes.append((grid.bits(pos for pos in note.tiles if pos in grid), wash))


def show_notes(ui: Ui, notes: Sequence[Note]) -> None:
    """Each in the colour of its tiles."""
    lines = [
        (line, wash.colour if note.tiles else theme.TEXT)
        for note, wash in zip(notes, cycle(_WASHES))
        for line in ui.lines(note.text, _WIDTH - 28, theme.SMALL)
    ][: ui.area.height // 2 // _LINE]
    if not lines:
        return
    box = Rect(0, 12, _WIDTH, 16 + _LINE * len(lines)).move_to(centerx=ui.area.centerx)
    ui.panel(box)
    for (line, ink), row in zip(lines, rows(box.inflate(-28, -16), _LINE, 0), strict=False):
        ui.text(row, line, theme.SMALL, ink)
