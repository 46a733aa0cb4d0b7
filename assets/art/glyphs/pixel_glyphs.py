"""Icons, emblems and digits, which are drawn pixel by pixel in the TOML files here."""

import tomllib
from pathlib import Path
from typing import Any

import numpy as np

from assets.art.raster.picture import (
    OUTLINE,
    Mask,
    Picture,
    Pictures,
    Pixels,
    from_text,
    layered,
    outlined,
    spread,
)
from engine.render.colour.palette import index
from engine.render.scenery.neighbourhood import AROUND

_DIGIT_COLOURS = (
    index("steel", 3),
    *(index("number", n) for n in range(6)),
    index("gold", 4),
    index("linen", 5),
    index("linen", 3),
)


def pictures() -> Pictures:
    source = drawings("glyphs")
    legend = {mark: index(*colour) for mark, colour in source["legend"].items()}
    icons = drawings("game_icons") | drawings("trick_icons") | drawings("menu_icons")
    for name, text in icons.items():
        yield f"icon/{name}", Picture(outlined(_centred(from_text(text, legend), 16)), (0, 0))
    for kind, shapes in drawings("gauge_glyphs").items():
        for name, rows in shapes.items():
            pixels = from_text("\n".join(rows.split()), {"#": index("linen", 5)})
            yield f"gauge/{kind}/{name}", Picture(pixels, (0, 0))
    for number, text in enumerate(source["emblems"]):
        yield f"emblem/{number}", Picture(outlined(_centred(from_text(text, legend), 9)), (4, 4))
    for number, text in enumerate(source["digits"]):
        figure = np.pad(from_text(text, {"#": _DIGIT_COLOURS[number]}), 1)
        # A digit sits on any terrain, so its outline is closed at the corners too.
        backing = spread(figure > 0, *AROUND)
        yield f"digit/{number}", Picture(layered((backing, OUTLINE), (figure > 0, figure)), (3, 4))
        plain = from_text(text, {"#": index("linen", 5)})
        yield f"gauge/figure/{number}", Picture(plain, (0, 0))
        yield f"reading/doubt/{number}", _on_a_triangle(figure > 0, "fire")
        yield f"reading/clear/{number}", _on_a_triangle(figure > 0, "steel")
        yield f"blaze/next/{number}", _countdown(figure > 0)


def drawings(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def _on_a_triangle(figure: Mask, material: str) -> Picture:
    """A Scout's reading differs from a swept number in shape, and is dark on light."""
    rows, columns = np.mgrid[-1:15, -9:10]
    sign = (abs(columns) <= rows * 0.62 + 0.7) & (rows >= 0) & (rows < 14)
    digit = np.pad(figure, [(6, 1), (6, 6)])
    pixels = layered((sign, index(material, 4)), (sign & (rows == 13), index(material, 3)))
    return Picture(outlined(np.where(digit, OUTLINE, pixels).astype(np.uint8)), (9, 10))


def _countdown(figure: Mask) -> Picture:
    """The rounds until a beacon blazes, on a tag with a flame, so that it is no mine number."""
    flame = from_text("...#... ..##... ..###.# .###### ###.### ##...## .##.##.", {"#": 1}) > 0
    rows, columns = np.mgrid[-1:16, -9:10]
    tag = (rows >= 0) & (abs(columns) <= np.where(rows < 11, 8, 13 - rows))
    pixels = layered(
        (tag, index("fire", 3)),
        ((abs(rows - 5) < 5) & (abs(columns) < 8), OUTLINE),
        (np.pad(flame, [(3, 7), (3, 9)]), index("fire", 3)),
        (np.pad(figure, [(2, 6), (10, 2)]), index("linen", 5)),
    )
    return Picture(outlined(pixels), (9, 16))


def _centred(pixels: Pixels, size: int) -> Pixels:
    spare = [size - length for length in pixels.shape]
    return np.pad(pixels, [(room // 2, room - room // 2) for room in spare])
