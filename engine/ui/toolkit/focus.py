"""Moving between widgets with keys or a pad."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect


class Spot(NamedTuple):
    """A widget as it was last laid out."""

    key: str
    rect: Rect
    focusable: bool
    tip: str = ""


def neighbour(spots: Sequence[Spot], start: Spot, way: tuple[int, int]) -> Spot:
    """The nearest widget that way, favouring those in line. Past the last comes the first."""
    dx, dy = way

    def ahead(spot: Spot) -> int:
        a, b = start.rect, spot.rect
        return (b.centerx - a.centerx) * dx + (b.centery - a.centery) * dy

    def effort(spot: Spot) -> tuple[float, int]:
        a, b = start.rect, spot.rect
        if dx:
            aside, drift = max(a.top - b.bottom, b.top - a.bottom, -1) + 1, abs(a.y - b.y)
        else:
            aside, drift = max(a.left - b.right, b.left - a.right, -1) + 1, abs(a.x - b.x)
        return ahead(spot) + (8 if dx else 0.3) * aside + (aside > 0) * 20, drift

    clear = (start.rect.width if dx else start.rect.height) // 2
    onward = [spot for spot in spots if ahead(spot) > clear]
    return min(onward or spots, key=effort)
