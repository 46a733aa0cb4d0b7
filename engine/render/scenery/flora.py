"""What grows in each biome, and where on its tile it stands."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.render.scenery.neighbourhood import Neighbourhood, Piece

PROP_VARIANTS = 4


class _Flora(NamedTuple):
    tall: str
    broad: str
    low: str
    litter: tuple[str, ...]
    """What lies on grass."""


_FLORA = {
    "meadow": _Flora("pine", "oak", "bush", ("tuft", "flowers", "tuft", "flowers", "pebbles")),
    "autumn": _Flora("birch", "oak", "bare", ("leaves", "tuft", "leaves", "toadstools")),
    "desert": _Flora("palm", "cactus", "agave", ("scrub", "bones", "scrub", "pebbles")),
    "snow": _Flora("fir", "fir", "bare", ("drift", "twigs", "drift", "pebbles")),
}
# Trees keep to the back and the flanks, so that a unit in the forest stays in view.
_GROVES = (
    (("tall", 1, -7), ("broad", -12, 0), ("tall", 12, 1)),
    (("broad", -2, -6), ("tall", 12, -1), ("tall", -12, 1)),
    (("tall", -7, -4), ("broad", 11, -1), ("low", -12, 2)),
    (("tall", 6, -4), ("tall", -11, -1), ("low", 12, 2)),
)
_LITTER_SPOTS = ((-12, 0), (12, 1), (-4, -5), (6, -4))


def trees(site: Neighbourhood, biome: str) -> Iterator[Piece]:
    for salt, (build, dx, dy) in enumerate(_GROVES[site.pick(len(_GROVES))], start=1):
        kind = getattr(_FLORA[biome], build)
        yield Piece(f"tree/{kind}/{site.pick(PROP_VARIANTS, salt)}", dx, dy)


def stumps(site: Neighbourhood) -> Iterator[Piece]:
    """Each is where its tree stood."""
    for salt, (_, dx, dy) in enumerate(_GROVES[site.pick(len(_GROVES))], start=1):
        yield Piece(f"litter/stump/{site.pick(PROP_VARIANTS, salt)}", dx, dy)


def litter(site: Neighbourhood, biome: str) -> Iterator[Piece]:
    """Something small on about one tile in three, clear of the centre where numbers go."""
    if site.pick(3, 1):
        return
    kinds = {"grass": _FLORA[biome].litter, "sand": ("pebbles",), "shallows": ("reeds",)}[site.look]
    name = f"litter/{kinds[site.pick(len(kinds), 3)]}/{site.pick(PROP_VARIANTS, 4)}"
    yield Piece(name, *_LITTER_SPOTS[site.pick(len(_LITTER_SPOTS), 2)])
