"""A random clash on a small board, from which a tactic may be made."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from engine.content.puzzles.puzzle import SOLVER, Kind, Puzzle, puzzle_setup
from engine.grid.position import FACINGS, Pos, bearing, distance
from engine.grid.reach import reach
from engine.play.puzzles.scenery import Plot, title_for
from engine.play.puzzles.tactics.motifs import Motif
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import Goal, Objective, Post
from engine.rules.model.land import land_of
from engine.rules.rng import Rng


class Pairing(NamedTuple):
    """A pair that can bring a theme about."""

    theme: Motif
    first: str
    second: str
    is_stranded: bool = False
    """The second cannot attack unaided."""
    foes: int = 1


PAIRINGS = (
    Pairing(Motif.HERD, "guard", "archer", is_stranded=True),
    Pairing(Motif.MINE, "archer", "sapper"),
    Pairing(Motif.SPLASH, "mage", "rider", foes=2),
    Pairing(Motif.LIFT, "kite", "guard", is_stranded=True),
    Pairing(Motif.HERD, "guard", "mage", foes=2),
    Pairing(Motif.DEMOLISH, "sapper", "guard", is_stranded=True),
    Pairing(Motif.NUDGE, "guard", "rider", is_stranded=True),
    Pairing(Motif.MINE, "guard", "sapper", is_stranded=True),
    Pairing(Motif.HERD, "guard", "rider", is_stranded=True),
    Pairing(Motif.FIRE, "mage", "guard", foes=2),
    Pairing(Motif.LIFT, "kite", "archer", is_stranded=True),
    Pairing(Motif.FALL, "guard", "archer", is_stranded=True),
    Pairing(Motif.NUDGE, "guard", "scout", is_stranded=True),
    Pairing(Motif.DEMOLISH, "sapper", "rider", is_stranded=True),
    Pairing(Motif.SPLASH, "mage", "archer", foes=2),
    Pairing(Motif.COLLISION, "guard", "mage", foes=2),
    Pairing(Motif.HERD, "guard", "medic", is_stranded=True),
)

_EXTRAS = "archer", "rider", "scout", "medic", "guard", "mage"
_ENEMIES = "guard", "rider", "archer", "mage", "scout", "sapper", "medic", "kite"
PLACES = "Gambit", "Corner", "Stand", "Folly", "Yard", "Snare", "Reckoning", "Bluff", "Knot"
_LANDMARKS = {Motif.DEMOLISH: "wall", Motif.FIRE: "forest"}
_ROUT = Objective(Goal.ROUT, SOLVER)
_MOST_FOES = 4
_MOST_STANCES = 3
"""With more tiles to attack from, a unit seldom has only one that will do."""


class NoRoomError(Exception):
    """No tile suits a unit."""


class Clash:
    """A board with friends and enemies on it. It begins with the two friends of a pairing."""

    def __init__(self, rng: Rng, pairing: Pairing, catalog: Catalog, seed: int) -> None:
        self._rng, theme = rng, pairing.theme
        self._catalog = catalog
        self._plot = plot = Plot(rng, 7, 6 + rng.below(2), title_for(seed, PLACES))
        self._lay_out(theme)
        marks = [pos for pos in plot.grid if plot.terrain[pos] == _LANDMARKS.get(theme)]
        marks += [pos for pos in plot.grid if plot.heights[pos] == 3 and theme is Motif.FALL]
        self._centre = rng.choice(marks or plot.bare())
        self.friends: list[Post] = []
        self._foes: list[Post] = []
        for _ in range(pairing.foes):
            self._add_foe()
        self._add_friend(pairing.first, is_stranded=False)
        self._add_friend(pairing.second, pairing.is_stranded)

    def grown(self) -> "Clash":
        """With one more friend, and perhaps another enemy."""
        larger = self.copy()
        if self._rng.below(_MOST_FOES - 1) >= len(self._foes) - 1:
            larger._add_foe()
        present = {post.kind for post in self.friends}
        larger._add_friend(self._rng.choice([k for k in _EXTRAS if k not in present]), False)
        return larger

    def blocked(self, tiles: Iterable[Pos]) -> "Clash":
        """With water or a wall on these tiles."""
        other = self.copy()
        for pos in tiles:
            other._plot.cover([pos], "water" if self._plot.heights[pos] < 2 else "wall")
        return other

    def copy(self) -> "Clash":
        other = copy(self)
        other._plot, other.friends, other._foes = self._plot.copy(), [*self.friends], [*self._foes]
        return other

    def puzzle(self, health: tuple[int, ...] = ()) -> Puzzle:
        """With each enemy's health, or else with all of them unhurt."""
        foes = [replace(foe, hp=hp) for foe, hp in zip(self._foes, health, strict=False)]
        gamemap = self._plot.as_map((self.friends, foes or self._foes), _ROUT)
        return Puzzle(Kind.TACTIC, puzzle_setup(Kind.TACTIC, gamemap, self._catalog))

    def _free(self) -> list[Pos]:
        taken = {post.pos for post in (*self.friends, *self._foes)}
        ground = self._plot.terrain.items()
        return [pos for pos, name in ground if name not in ("water", "wall") and pos not in taken]

    def _add_foe(self) -> None:
        rng = self._rng
        pos = min(self._free(), key=lambda pos: 2 * distance(pos, self._centre) + rng.below(5))
        self._foes.append(Post(rng.choice(_ENEMIES), pos, rng.choice(FACINGS)))

    def _add_friend(self, kind: str, is_stranded: bool) -> None:
        """Where it has a choice of tiles to attack from, but few. One that is stranded has none."""
        land = land_of(self._plot.as_map(([], []), _ROUT), self._catalog)
        stats, grid = land.classes[kind], land.grid
        foes = grid.bits(foe.pos for foe in self._foes)
        aims = grid.spread(foes, stats.splash)
        stances = grid.bits(pos for pos in self._free() if land.attack_range(stats, pos) & aims)

        def suits(pos: Pos) -> bool:
            within = reach(land.footing(stats), pos, stats.move, foes).tiles
            count = (within & stances).bit_count()
            if is_stranded:
                return not count and bool(grid.spread(within, 1 + stats.reach[1]) & foes)
            return 0 < count <= _MOST_STANCES

        spots = self._rng.shuffled(self._free())
        pos = next((pos for pos in spots if suits(pos)), None)
        if pos is None:
            raise NoRoomError
        self.friends.append(Post(kind, pos, bearing(pos, self._centre)))

    def _lay_out(self, theme: Motif) -> None:
        plot, rng = self._plot, self._rng
        for _ in range(2):
            plot.cover(plot.patch(2 + rng.below(5)), "water")
        hill = plot.patch(8 + rng.below(8))
        plot.heights |= dict.fromkeys(hill, 2)
        if theme in (Motif.FALL, Motif.LIFT) or not rng.below(3):
            plot.heights |= dict.fromkeys(plot.patch(3 + rng.below(5), hill), 3)
        plot.cover(plot.patch(rng.below(3) + (theme is Motif.DEMOLISH)), "wall")
        plot.cover(plot.patch(rng.below(3) + 2 * (theme is Motif.FIRE)), "forest")
        plot.cover(plot.patch(rng.below(3)), "ruins")
        plot.cover(plot.patch(rng.below(6)), "sand")
