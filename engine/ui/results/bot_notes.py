"""What a bot said of a command in a replay: its words, and the tiles that it marked."""

from collections.abc import Sequence
from itertools import cycle

from pygame import Rect

from engine.ai.bot import Note
from engine.render.board import decals
from engine.render.scene import Pattern, Scene, Wash
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import rows
from engine.ui.toolkit.widgets import Ui

_WASHES = (
    Wash((255, 220, 90), 150, pattern=Pattern.TILES),
    Wash((120, 230, 255), 200, pattern=Pattern.DASHES),
    Wash((255, 140, 230), 235, pattern=Pattern.RINGS),
)
_WIDTH, _LINE, _KEY = 560, 20, 42


def mark_noted_tiles(scene: Scene, notes: Sequence[Note]) -> None:
    grid = scene.land.grid
    for note, wash in _keyed(notes):
        if wash:
            scene.washes.append((grid.bits(pos for pos in note.tiles if pos in grid), wash))


def show_notes(ui: Ui, room: Rect, notes: Sequence[Note]) -> None:
    """At the top of the room, each beside the mark on its tiles."""
    box = room.move_to(width=min(_WIDTH, room.width), centerx=room.centerx)
    lines = [
        (line, wash, not number)
        for note, wash in _keyed(notes)
        for number, line in enumerate(ui.lines(note.text, box.width - 28 - _KEY, theme.SMALL))
    ][: ui.area.height // 3 // _LINE]
    if not lines:
        return
    box.height = 20 + _LINE * len(lines)
    ui.panel(box)
    places = rows(box.inflate(-28, -20), _LINE, 0, len(lines))
    for (line, wash, is_first), row in zip(lines, places, strict=True):
        if wash and is_first:
            ui.image(row.move_to(width=_KEY - 6), decals.wash(wash, ()).image)
        words = row.move_to(width=row.width - _KEY, right=row.right)
        ui.text(words, line, theme.SMALL, wash.colour if wash else theme.TEXT)


def _keyed(notes: Sequence[Note]) -> list[tuple[Note, Wash | None]]:
    washes = cycle(_WASHES)
    return [(note, next(washes) if note.tiles else None) for note in notes]
