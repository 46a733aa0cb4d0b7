"""The order in which a map is made."""

import secrets

from msgspec.structs import replace

from engine.content.generator.beacons import place_beacons
from engine.content.generator.connectivity import join_up
from engine.content.generator.nature import grow_forests, raise_hills, raise_ridges, run_rivers
from engine.content.generator.sketch import Sketch
from engine.content.generator.start_areas import make_plan
from engine.content.generator.structures import build_villages, lay_roads, mark_minefields
from engine.content.maps.layers import BIOMES, DEFAULT_BUDGET, DEFAULT_SQUAD, sown
from engine.content.maps.problems import problems
from engine.errors import InputError
from engine.grid.bitboard import Grid
from engine.grid.position import MAX_SIZE
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import MAX_SIDES, Camp, GameMap
from engine.rules.rng import Rng, derive_seed

MIN_SIZE = 10

_ATTEMPTS = 40
_SCORING_ROUNDS = 10
"""How long the side that holds the larger half of the beacons takes to win."""
_HEADS = ("Alder", "Black", "Crow", "Elder", "Fox", "Grey", "Hare", "Kings", "Otter", "Thorn")
_TAILS = ("beck", "combe", "dale", "fell", "ford", "holt", "march", "mere", "moor", "wick")


def any_seed() -> int:
    """Short enough to tell a friend."""
    return secrets.randbelow(100_000)


def generate(width: int, height: int, seed: int, sides: int, catalog: Catalog) -> GameMap:
    """A playable skirmish map. Raises InputError for a size or a number of sides out of range."""
    if not (MIN_SIZE <= width <= MAX_SIZE and MIN_SIZE <= height <= MAX_SIZE):
        limits = f"{MIN_SIZE}x{MIN_SIZE} to {MAX_SIZE}x{MAX_SIZE}"
        raise InputError(f"a generated map is {limits}, not {width}x{height}")
    if not 2 <= sides <= MAX_SIDES:
        raise InputError(f"a map has 2 to {MAX_SIDES} sides, not {sides}")
    rng = Rng(derive_seed(seed, width, height, sides))
    faults = ["it has no fair places for beacons"]
    for _ in range(_ATTEMPTS):
        gamemap = _attempt(Grid(width, height), sides, rng, catalog)
        if gamemap and not (faults := problems(gamemap, catalog)):
            return replace(gamemap, about=f"Generated from seed {seed}.")
    raise InputError(f"no playable map came of seed {seed} with this unit data: {faults[0]}")


def _attempt(grid: Grid, sides: int, rng: Rng, catalog: Catalog) -> GameMap | None:
    plan = make_plan(grid, sides, rng)
    sketch = Sketch(grid, plan.symmetry, rng)
    sketch.claim(pos for zone in plan.zones for pos in zone)
    run_rivers(sketch, plan)
    fields = mark_minefields(sketch, plan)
    mined = {pos for field in fields for pos in field}
    raise_hills(sketch)
    lay_roads(sketch, plan, build_villages(sketch, plan), mined)
    raise_ridges(sketch)
    grow_forests(sketch)
    land = join_up(sketch, plan.homes[0], catalog)
    if not land or not (beacons := place_beacons(sketch, plan, land, mined)):
        return None
    return replace(
        land.map,
        title=rng.choice(_HEADS) + rng.choice(_TAILS),
        biome=rng.choice(BIOMES),
        beacons=beacons,
        camps=tuple(Camp(zone, DEFAULT_SQUAD, DEFAULT_BUDGET) for zone in plan.zones),
        minefields=tuple(sown(set(field) - set(beacons)) for field in fields),
        target_score=_SCORING_ROUNDS * (len(beacons) // sides + 1),
        round_limit=max(20, 12 + plan.march() // 3),
    )
