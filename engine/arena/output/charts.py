"""The report's pictures, as inline SVG."""

from collections.abc import Mapping, Sequence
from html import escape

from engine.grid.position import Pos, unpack
from engine.rules.model.land import Land

COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#7f3c8d")
"""Okabe and Ito's, mostly, which stay apart for the colour-blind."""
_WIDTH, _HEIGHT, _LEFT, _BOTTOM, _MARGIN = 460, 260, 40, 36, 12
_MOST_POINTS = 200
_TICKS = 4


def colour(entrant: int) -> str:
    return COLOURS[entrant % len(COLOURS)]


def line_chart(lines: Mapping[int, Sequence[float]], first: int, top: int, x_label: str) -> str:
    """A line for each entrant, with x counted from `first` and y from 0 to at least `top`."""
    top = -(-max(top, 1) // _TICKS) * _TICKS
    span = -(-max(*map(len, lines.values()), 2) // _TICKS) * _TICKS

    def place(x: float, y: float) -> tuple[float, float]:
        across, up = _WIDTH - _LEFT - _MARGIN, _HEIGHT - _BOTTOM - _MARGIN
        return round(_LEFT + across * x / span, 1), round(_MARGIN + up * (1 - y / top), 1)

    parts = [
        f'<text x="{_WIDTH // 2}" y="{_HEIGHT - 3}" text-anchor="middle">{escape(x_label)}</text>'
    ]
    for tick in range(_TICKS + 1):
        x, y = place(span * tick / _TICKS, top * tick / _TICKS)
        parts += [
            f'<path d="M{_LEFT} {y}H{_WIDTH - _MARGIN}" stroke="#dde1e6"/>',
            f'<text x="{_LEFT - 6}" y="{y + 4}" text-anchor="end">{top * tick // _TICKS}</text>',
            f'<text x="{x}" y="{_HEIGHT - 20}" text-anchor="middle">{span * tick // _TICKS}</text>',
        ]
    for entrant, values in lines.items():
        stride = len(values) // _MOST_POINTS + 1
        kept = [n for n in range(len(values)) if n % stride == 0 or n == len(values) - 1]
        points = " ".join("{},{}".format(*place(first + n, values[n])) for n in kept)
        parts.append(f'<polyline points="{points}" stroke="{colour(entrant)}"/>')
    return _svg(_WIDTH, _HEIGHT, x_label, parts)


def heat_map(land: Land, counts: Mapping[Pos, int], tint: str, label: str) -> str:
    """The map from above, with its beacons, and each tile tinted by its count."""
    grid = land.grid
    layers = {
        "#c9dcc0": land.concealing,
        "#9db4c8": grid.bits(pos for pos in grid if land.terrain(pos).drowns),
        "#6b7078": grid.bits(pos for pos in grid if land.terrain(pos).blocks_sight),
    }
    parts = [f'<rect width="{grid.width}" height="{grid.height}" fill="#f1efe8"/>']
    parts += [_tiles(grid.positions(tiles), f'fill="{fill}"') for fill, tiles in layers.items()]
    most = max(counts.values(), default=1)
    shades: dict[int, list[Pos]] = {}
    for pos, count in sorted(counts.items()):
        shades.setdefault(-(-count * 16 // most), []).append(pos)
    parts += [
        _tiles(tiles, f'fill="{tint}" opacity="{shade / 18:.2f}"')
        for shade, tiles in shades.items()
    ]
    radius = max(grid.width, grid.height, 16) / 55
    parts += [
        f'<circle cx="{x}.5" cy="{y}.5" r="{radius:.2f}" fill="#ffd23f" stroke="#222" '
        f'stroke-width="{radius / 4:.2f}"/>'
        for x, y in map(unpack, land.map.beacons)
    ]
    return _svg(grid.width, grid.height, label, parts)


def _tiles(tiles: Sequence[Pos], paint: str) -> str:
    squares = "".join(f"M{x} {y}h1v1h-1z" for x, y in map(unpack, tiles))
    return f'<path d="{squares}" {paint} shape-rendering="crispEdges"/>'


def _svg(width: int, height: int, label: str, parts: Sequence[str]) -> str:
    opening = f'<svg viewBox="0 0 {width} {height}" role="img" aria-label="{escape(label)}">'
    return f"{opening}{''.join(parts)}</svg>"
