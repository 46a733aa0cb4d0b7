"""Maps in the Moving AI Lab's `.map` format."""

from pathlib import Path

from engine.content.maps.layers import bare_map
from engine.errors import InputError
from engine.grid.position import MAX_SIZE
from engine.rules.model.gamemap import GameMap
from engine.text_file import read_text

# The format's swamp (S) is open ground; its water (W) cannot be entered from land.
_TERRAIN = dict.fromkeys(".GS", "grass") | dict.fromkeys("@OTW", "wall")


def read_movingai(path: Path) -> GameMap:
    """The ground alone: open tiles as grass and obstacles as wall, all at height 0."""
    numbered = enumerate(read_text(path).split("\n"), start=1)
    lines = ((number, line.strip().upper()) for number, line in numbered if line.strip())
    size: dict[str, int] = {}
    for number, line in lines:
        key, *values = line.lower().split()
        if key == "map":
            break
        if key in ("width", "height"):
            size[key] = _extent(f"{path}, line {number}: {key}", values)
        elif key != "type":
            raise InputError(f"{path}, line {number}: expected 'type', 'height', 'width' or 'map'")
    if len(size) < 2:
        raise InputError(f"{path}: is not a Moving AI map: it needs 'height' and 'width' lines")

    rows = [_row(f"{path}, line {number}", line, size["width"]) for number, line in lines]
    if len(rows) != size["height"]:
        raise InputError(f"{path}: has {len(rows)} rows, but its height is {size['height']}")
    return bare_map(path.stem, rows)


def _extent(place: str, values: list[str]) -> int:
    text = " ".join(values)
    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MAX_SIZE):
        raise InputError(f"{place} must be from 1 to {MAX_SIZE}, not {text[:20]!r}")
    return int(text)


def _row(place: str, line: str, width: int) -> list[str]:
    if len(line) != width:
        raise InputError(f"{place}: this row has {len(line)} tiles, but the width is {width}")
    if strange := set(line) - _TERRAIN.keys():
        raise InputError(f"{place}: {min(strange)!r} is not one of {' '.join(_TERRAIN)}")
    return [_TERRAIN[symbol] for symbol in line]
