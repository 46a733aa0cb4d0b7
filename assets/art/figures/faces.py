"""Eyes, mouths and spectacles are too small to model, so they are stamped from faces.toml."""

from functools import cache

from assets.art.glyphs.pixel_glyphs import drawings
from assets.art.raster.picture import Pixels, from_text
from engine.render.colour.palette import index

Stamps = dict[str, Pixels]
"""By the name of the feature that each is centred on."""

_SOURCE = drawings("faces")
_LEGEND = {mark: index(*colour) for mark, colour in _SOURCE["legend"].items()}


@cache
def stamps(size: str, name: str) -> Stamps:
    """A face or an accessory, at the size of a `unit` or a `portrait`. Empty if it has none."""
    return {at: from_text(text, _LEGEND) for at, text in _SOURCE[size].get(name, {}).items()}
