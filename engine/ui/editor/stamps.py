"""Ready-made pieces of ground."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ui.i18n.translate import mark

_TERRAIN = {".": "grass", "=": "road", ":": "sand", "b": "bridge", "f": "forest", "r": "ruins"}
_TERRAIN |= {"-": "shallows", "~": "water", "#": "wall", "h": "house"}


class StampTile(NamedTuple):
    dx: int
    dy: int
    terrain: str
    rise: int
    """Above the tile that the stamp is put on."""


class GroundStamp(NamedTuple):
    label: str
    rows: tuple[str, ...]
    """Each tile is a terrain and a height, on ground that is 1 high; `__` leaves it alone."""

    def spots(self, quarter_turns: int) -> Iterator[StampTile]:
        for y, row in enumerate(self.rows):
            tiles = row.split()
            for x, (symbol, height) in enumerate(map(tuple, tiles)):
                dx, dy = x - len(tiles) // 2, y - len(self.rows) // 2
                for _ in range(quarter_turns):
                    dx, dy = -dy, dx
                if symbol != "_":
                    yield StampTile(dx, dy, _TERRAIN[symbol], int(height) - 1)


STAMPS = (
    GroundStamp(mark("Hill"), ("__ .2 .2 __", ".2 f3 .3 .2", ".2 .3 .3 .2", "__ .2 .2 __")),
    GroundStamp(mark("Ridge"), ("f3 .3 .4 .3 __", "__ __ .3 .3 .2")),
    GroundStamp(mark("Grove"), ("__ f1 f1 __", "f1 f1 .1 f1", "f1 .1 f1 f1", "__ f1 __ __")),
    GroundStamp(mark("Pond"), ("__ -0 ~0 __", "-0 ~0 ~0 ~0", ":0 ~0 ~0 -0", "__ :0 -0 __")),
    GroundStamp(
        mark("Bridge"), (":0 .1 =1 .1 :0", "~0 ~0 b1 ~0 -0", "-0 ~0 b1 ~0 ~0", ":0 .1 =1 .1 :0")
    ),
    GroundStamp(mark("Tower"), ("#3 r3 #3", "r3 =3 =3", "#3 =3 r3", "__ =2 __")),
    GroundStamp(mark("Hamlet"), ("h1 h1 =1 r1", "h1 r1 =1 h1", "=1 =1 =1 =1", "f1 r1 =1 __")),
    GroundStamp(mark("Gate"), ("#1 #1 r1 =1 #1 #1",)),
)
