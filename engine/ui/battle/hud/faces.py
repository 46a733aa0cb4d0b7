"""A commander's portrait, framed in its side's colour."""

from pygame import Rect

from engine.render.colour.palette import side_colour
from engine.render.sprites.unit_sprites import known_look
from engine.render.sprites.wardrobe import Looks
from engine.rules.model.catalog import Commander
from engine.ui.toolkit import theme
from engine.ui.toolkit.canvas import Canvas


def show_face(canvas: Canvas, frame: Rect, commander: Commander, colour: int) -> None:
    canvas.plate(frame, theme.RAISED, side_colour(colour, canvas.paints.mode), bevel=False)
    portrait = f"portrait/{known_look(canvas.paints, commander.look)}"
    canvas.portrait(frame.inflate(-8, -8), portrait, colour, Looks(*commander.looks))
