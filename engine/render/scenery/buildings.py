"""Chooses the sprite for a tile of wall or house, so that neighbours join into buildings."""

from engine.render.scenery.neighbourhood import AROUND, Neighbourhood, TileAt, footprint

ROOFS = ("tile", "slate", "thatch")
FRONTS = 3
"""A door to the east, a door to the south, or windows only."""

_PLOT_LENGTH = 3
_PLOT_DEPTH = 2
_LONGEST_ROW = 48


def wall(site: Neighbourhood) -> str:
    return f"wall/{footprint(site.level_with('wall'))}"


def house(site: Neighbourhood, tile_at: TileAt) -> str:
    """A large block is split into plots, since one vast roof would not look like a town."""
    neighbours = site.level_with("house")
    plot = _plot(site.x, site.y, tile_at)
    mask = sum(
        1 << bit
        for bit, (dx, dy) in enumerate(AROUND)
        if neighbours >> bit & 1 and _plot(site.x + dx, site.y + dy, tile_at) == plot
    )
    roof = ROOFS[sum(plot) % 2] if footprint(mask) else "thatch"
    # A cottage of one tile has nowhere else to put its door.
    return f"house/{roof}/{footprint(mask)}/{site.pick(FRONTS if mask else FRONTS - 1, 1)}"


def _plot(x: int, y: int, tile_at: TileAt) -> tuple[int, int]:
    """Which plot of its block a tile is in, counted from the block's west and north edges."""
    here = tile_at(x, y)
    steps = range(_LONGEST_ROW)
    west = next((n for n in steps if tile_at(x - n - 1, y) != here), x)
    north = next((n for n in steps if tile_at(x, y - n - 1) != here), y)
    return west // _PLOT_LENGTH, north // _PLOT_DEPTH
