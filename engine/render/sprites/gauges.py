"""A unit's gauge: its side, class, exact health, facing and state, on one small plate."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from engine.grid.position import Facing
from engine.render.board.decals import INK
from engine.render.colour.palette import RGB, Mode, nearest, side_colour
from engine.render.colour.rgb import brightness, mix
from engine.render.scene import Gauge
from engine.render.sprites.atlas import Atlas
from engine.render.sprites.recolour import Stamp

_HEIGHT, _CREST = 9, 9
_WHITE, _GREY, _GOLD = (255, 255, 255), (176, 180, 200), (255, 220, 94)
_LOSS, _GAIN = (255, 122, 108), (126, 240, 140)
_WARNING = (168, 20, 44)
_MARKS = {"beacon": (255, 140, 30), "waiting": (206, 150, 255)}
"""In white, a flame would read as one more digit."""
_PALE = 0.68
"""A side's colour that is brighter than this needs a dark crest."""


@lru_cache(maxsize=256)
def glyph(atlas: Atlas, name: str, colour: RGB) -> Surface:
    shape = pygame.mask.from_surface(atlas.sprite(f"gauge/{name}").image)
    image = shape.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    inked = image.get_bounding_rect()
    return image.subsurface(inked.x, 0, inked.width, image.height)


@lru_cache(maxsize=512)
def gauge_stamp(
    atlas: Atlas, gauge: Gauge, look: str, colour: int, facing: Facing, mode: Mode
) -> Stamp:
    """Placed by its middle. A unit that has acted has its crest unlit, and a tick."""
    ink, side = nearest(INK, mode), side_colour(colour, mode)
    glyphs = [
        glyph(atlas, name, nearest(shade, mode))
        for name, shade in _legend(gauge, colour, facing, mode)
    ]
    image = Surface((_CREST + 2 + sum(each.width + 1 for each in glyphs), _HEIGHT), pygame.SRCALPHA)
    pygame.draw.rect(image, ink, image.get_rect(), border_radius=2)
    if "done" in gauge.marks:
        image.fill(side, (1, 1, 1, _HEIGHT - 2))
        crest = nearest(mix(side, _WHITE, 0.3), mode)
    else:
        image.fill(side, (1, 1, _CREST, _HEIGHT - 2))
        crest = ink if brightness(side) > _PALE else nearest(_WHITE, mode)
    image.blit(glyph(atlas, f"class/{look}", crest), (2 + ("done" in gauge.marks), 1))
    _blit_row(image, glyphs, _CREST + 2)
    stamp = Stamp(image, -image.width // 2, -(_HEIGHT // 2))
    if gauge.threat:
        stamp = stamp._replace(image=_with_threat(atlas, image, gauge.threat, mode))
    return _framed(stamp, nearest(_GOLD, mode)) if gauge.is_chosen else stamp


def _with_threat(atlas: Atlas, plate: Surface, damage: int, mode: Mode) -> Surface:
    """A tab on the end, in a colour of its own so that it is not taken for health."""
    ink = nearest(INK, mode)
    names = "mark/threat", *(f"figure/{digit}" for digit in str(damage))
    glyphs = [glyph(atlas, name, nearest(_WHITE, mode)) for name in names]
    tab = Rect(plate.width - 1, 0, 3 + sum(each.width + 1 for each in glyphs), _HEIGHT)
    image = Surface(tab.bottomright, pygame.SRCALPHA)
    pygame.draw.rect(image, ink, tab, border_radius=2)
    image.fill(nearest(_WARNING, mode), tab.inflate(-2, -2))
    image.blit(plate, (0, 0))
    _blit_row(image, glyphs, tab.x + 2)
    return image


def _blit_row(image: Surface, glyphs: list[Surface], x: int) -> None:
    for each in glyphs:
        image.blit(each, (x, (_HEIGHT - each.height) // 2))
        x += each.width + 1


def _framed(stamp: Stamp, colour: RGB) -> Stamp:
    image = Surface(stamp.image.get_rect().inflate(2, 2).size, pygame.SRCALPHA)
    pygame.draw.rect(image, colour, image.get_rect(), border_radius=2)
    image.blit(stamp.image, (1, 1))
    return Stamp(image, stamp.dx - 1, stamp.dy - 1)


def _legend(gauge: Gauge, colour: int, facing: Facing, mode: Mode) -> Iterator[tuple[str, RGB]]:
    """The glyphs after the crest, from left to right."""
    text = _GREY if "done" in gauge.marks else _WHITE
    yield from ((f"figure/{digit}", text) for digit in str(gauge.hp))
    if gauge.change:
        coming = _GAIN if gauge.change > 0 else _LOSS
        yield "mark/becomes", coming
        yield from ((f"figure/{digit}", coming) for digit in str(gauge.hp + gauge.change))
    yield f"facing/{facing.name.lower()}", _GOLD
    # Where colour alone may not tell the sides apart, their emblems do.
    if mode is not Mode.FULL:
        yield f"mark/side{colour}", _WHITE
    yield from ((f"mark/{mark}", _MARKS.get(mark, text)) for mark in gauge.marks)
