"""Eyes, mouths and spectacles are too small to model, so they are stamped from faces.toml."""

from functools import cache

from assets.art.glyphs.pixel_glyphs import drawings
from assets.art.raster.picture import Pixels, from_text
from engine.render.colour.palette import index

Stamps = dict[str, Pixels]
"""By the name of the feature that each is centred on."""

_SOURCE = drawings("faces")
_BUSTS = drawings("bust_faces")
_LEGEND = {mark: index(*colour) for mark, colour in _SOURCE["legend"].items()}


@cache
def stamps(size: str, name: str) -> Stamps:
    """A face or an accessory, for a `unit`, a `portrait` or a `bust`. Empty if it has none."""
    drawn = _assembled(name) if size == "bust" else _SOURCE[size].get(name, {})
    return {at: from_text(text, _LEGEND) for at, text in drawn.items()}


def _assembled(name: str) -> dict[str, str]:
    rows: dict[str, str] = {}
    for part in _BUSTS["faces"].get(name, ()):
        for at, text in _BUSTS["parts"][part].items():
            rows[at] = f"{rows.get(at, '')} {text}"
    return rows
