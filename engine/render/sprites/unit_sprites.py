"""A figure's sprite, and where it stands."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from engine.render.board.projection import Projection
from engine.render.scene import Figure
from engine.render.sprites.recolour import Paints


class Posed(NamedTuple):
    figure: Figure
    image: Surface
    box: Rect
    """In pixels of art."""
    feet: tuple[int, int]

    def covers(self, point: tuple[int, int]) -> bool:
        if not self.box.collidepoint(point):
            return False
        pixel = self.image.get_at((point[0] - self.box.x, point[1] - self.box.y))
        return tuple(pixel) != self.image.get_colorkey()


def pose(paints: Paints, projection: Projection, figure: Figure) -> Posed:
    clip = f"{figure.pose}/{projection.shown(figure.facing).name.lower()}"
    name = paints.frame(f"unit/{known_look(paints, figure.look)}/{clip}", figure.frame)
    tint = paints.tint(projection.land.map.biome, figure.colour, figure.light)
    image, dx, dy = paints.stamp(name, tint, figure.looks)
    if figure.opacity < 255:
        image = faded(image, figure.opacity)
    x, y = projection.point(figure.place)
    return Posed(figure, image, Rect((x + dx, y + dy), image.size), (x, y))


def known_look(paints: Paints, look: str) -> str:
    """A class of the player's own that names no art is drawn as a Guard."""
    return look if paints.frames(f"unit/{look}/idle/south") else "guard"


@lru_cache(maxsize=128)
def faded(image: Surface, opacity: int) -> Surface:
    image = image.copy()
    image.set_alpha(opacity)
    return image
