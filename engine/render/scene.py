"""What there is to draw in one frame. A scene holds only what its viewer may see."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from typing import NamedTuple

from engine.grid.bitboard import Bits
from engine.grid.position import Facing, Pos
from engine.render.board.projection import Place
from engine.render.colour.palette import RGB, Light
from engine.render.sprites.wardrobe import Looks
from engine.rules.model.land import Land

BEATS_A_SECOND = 4
BEATS_A_LOOP = 12
"""All that moves on the beat must be back where it was after so many."""


def beat(clock: float) -> int:
    """Water, fire and idle units all move on one beat, so a board at rest needs no other frames."""
    return int(clock * BEATS_A_SECOND)


class Gauge(NamedTuple):
    hp: int
    change: int = 0
    """What the forecast would add or take away."""
    marks: tuple[str, ...] = ()
    """What is so of the unit just now, by the names under [mark] in gauge_glyphs.toml."""
    is_chosen: bool = False
    threat: int = 0
    """The most that it could deal to the unit in hand."""


class Figure(NamedTuple):
    look: str
    looks: Looks
    colour: int
    facing: Facing
    place: Place
    tiles: tuple[Pos, ...]
    """Its tile, or the two that it is between."""
    pose: str = "idle"
    frame: int = 0
    light: Light = Light.DAY
    opacity: int = 255
    gauge: Gauge | None = None
    """Real units have one; ghosts and markers do not."""
    is_button: bool = False
    """A ghost that a click confirms."""


class Item(NamedTuple):
    """A sprite on a tile."""

    sprite: str
    colour: int | None = None
    light: Light | None = None
    """None for the tile's own light."""
    dx: int = 0
    dy: int = 0


class Pattern(IntEnum):
    """Marks differ in shape, not only in colour. Each lies over those before it in this list."""

    FILL = auto()
    """The whole tile, with a line round the outside of the set."""
    CHECKS = auto()
    TILES = auto()
    """A framed pane on each tile."""
    STRIPES = auto()
    DASHES = auto()
    DOTS = auto()
    CROSSES = auto()
    EYES = auto()
    RINGS = auto()
    BRACKETS = auto()
    """In the two side corners, where no unit or number covers them."""


class Wash(NamedTuple):
    """How a set of tiles is marked. `fill` and `edge` are the opacity of its body and its lines."""

    colour: RGB
    fill: int
    edge: int = 255
    pattern: Pattern = Pattern.FILL


class Spark(NamedTuple):
    """A sprite that is drawn over everything."""

    sprite: str
    place: Place
    colour: int | None = None


@dataclass
class Scene:
    land: Land
    lit: Bits
    haze: Bits = 0
    """Tiles halfway between fog and sight."""
    clock: float = 0
    """Seconds, for what moves by itself."""
    mist: Bits = 0
    """The tiles along whose edge the fog rolls."""
    figures: list[Figure] = field(default_factory=list)
    washes: list[tuple[Bits, Wash]] = field(default_factory=list)
    flats: dict[Pos, list[Item]] = field(default_factory=lambda: defaultdict(list))
    uprights: dict[Pos, list[Item]] = field(default_factory=lambda: defaultdict(list))
    badges: dict[Pos, list[Item]] = field(default_factory=lambda: defaultdict(list))
    """Drawn over the board, so that nothing can hide them."""
    labels: dict[Pos, list[Item]] = field(default_factory=lambda: defaultdict(list))
    """Badges that move aside for a face or a gauge. Pointing at one means its tile."""
    sparks: list[Spark] = field(default_factory=list)
    arrows: list[tuple[Place, Place]] = field(default_factory=list)
    """Tail and head of each one in flight."""
    path: tuple[Pos, ...] = ()
    perils: frozenset[Pos] = frozenset()
    """The steps of the path that may be mined."""
    cursor: Pos | None = None
    shake: tuple[int, int] = (0, 0)
    """How far a blow has jolted the picture."""

    def copy(self) -> "Scene":
        """One that can be added to without changing this."""
        return replace(
            self,
            figures=self.figures.copy(),
            washes=self.washes.copy(),
            flats=_copied(self.flats),
            uprights=_copied(self.uprights),
            badges=_copied(self.badges),
            labels=_copied(self.labels),
            sparks=self.sparks.copy(),
            arrows=self.arrows.copy(),
        )


def _copied(items: dict[Pos, list[Item]]) -> dict[Pos, list[Item]]:
    return defaultdict(list, zip(items, map(list.copy, items.values()), strict=True))
