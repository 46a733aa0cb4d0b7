"""The order in which a map is made."""

import secrets
from collections.abc import Iterable

from msgspec.structs import replace

from engine.content.generator.beacons import place_beacons, place_contested
from engine.content.generator.connectivity import join_up
from engine.content.generator.nature import grow_forests, raise_hills, raise_ridges, run_rivers
from engine.content.generator.sketch import Sketch
from engine.content.generator.start_areas import StartAreas, choose_start_areas
from engine.content.generator.structures import build_villages, lay_roads, mark_minefields
from engine.content.generator.surroundings import BeaconSurroundings
from engine.content.maps.layers import BIOMES, DEFAULT_BUDGET, DEFAULT_SQUAD, USUAL_PERCENT, sown
from engine.content.maps.problems import problems
from engine.content.maps.terms import with_usual_terms
from engine.errors import InputError
from engine.grid.bitboard import Grid
from engine.grid.position import MAX_SIZE, Pos
from engine.rules.model.catalog import CLASSIC, Catalog
from engine.rules.model.gamemap import MAX_SIDES, Camp, GameMap
from engine.rules.model.land import Land
from engine.rules.rng import Rng, derive_seed

MIN_SIZE = 10

_ATTEMPTS = 40
_TILES_TRIED = 40_000
"""A cramped map fails more often and costs less, so it gets more attempts."""
_CLASSIC_ARENA = 40
_STANDARD_ARENA = 17
"""Small enough for the sides to meet by the third round."""
_STANDARD_MINED = 38
"""Per cent of a field: so many that it cannot be crossed without reading it."""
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
    attempt = _classic if catalog.rules == CLASSIC else _standard
    faults = ["it has no fair places for beacons"]
    for _ in range(max(_ATTEMPTS, _TILES_TRIED // (width * height))):
        gamemap = attempt(Grid(width, height), sides, rng, catalog)
        if gamemap and not (faults := problems(gamemap, catalog)):
            return replace(gamemap, about=f"Generated from seed {seed}.")
    raise InputError(f"no playable map came of seed {seed} with this unit data: {faults[0]}")


def _classic(grid: Grid, sides: int, rng: Rng, catalog: Catalog) -> GameMap | None:
    """Players have shared these seeds, so each must go on giving the same map."""
    starts = choose_start_areas(grid, sides, rng, _CLASSIC_ARENA)
    sketch = _new_sketch(grid, starts, rng)
    run_rivers(sketch, starts)
    fields = mark_minefields(sketch, starts)
    mined = {pos for field in fields for pos in field}
    _build_up(sketch, starts, mined)
    grow_forests(sketch)
    land = join_up(sketch, starts.homes[0], catalog)
    if not land or not (beacons := place_beacons(sketch, starts, land, mined)):
        return None
    return replace(
        _furnished(land.map, starts, beacons, fields, rng),
        target_score=_SCORING_ROUNDS * (len(beacons) // sides + 1),
        round_limit=max(20, 12 + starts.march() // 3),
    )


def _standard(grid: Grid, sides: int, rng: Rng, catalog: Catalog) -> GameMap | None:
    """The beacons come before the fields and woods, which are then put where the fighting is."""
    starts = choose_start_areas(grid, sides, rng, _STANDARD_ARENA)
    sketch = _new_sketch(grid, starts, rng)
    run_rivers(sketch, starts, narrow=True)
    _build_up(sketch, starts, set())
    if not (fallen := join_up(sketch, starts.homes[0], catalog, bridges=False)):
        return None
    land = Land(fallen.map, catalog)
    if not (beacons := place_contested(sketch, starts, land)):
        return None
    surroundings = BeaconSurroundings(sketch, starts, beacons, land, fallen)
    if not (fields := surroundings.mark_fields()):
        return None
    surroundings.back_beacons()
    surroundings.plant_woods()
    grow_forests(sketch)
    gamemap = _furnished(sketch.ground(), starts, beacons, fields, rng, _STANDARD_MINED)
    return with_usual_terms(gamemap, catalog)


def _new_sketch(grid: Grid, starts: StartAreas, rng: Rng) -> Sketch:
    sketch = Sketch(grid, starts.symmetry, rng)
    sketch.claim(pos for zone in starts.zones for pos in zone)
    return sketch


def _build_up(sketch: Sketch, starts: StartAreas, mined: set[Pos]) -> None:
    raise_hills(sketch)
    lay_roads(sketch, starts, build_villages(sketch, starts), mined)
    raise_ridges(sketch)


def _furnished(
    ground: GameMap,
    starts: StartAreas,
    beacons: tuple[Pos, ...],
    fields: Iterable[tuple[Pos, ...]],
    rng: Rng,
    percent: int = USUAL_PERCENT,
) -> GameMap:
    return replace(
        ground,
        title=rng.choice(_HEADS) + rng.choice(_TAILS),
        biome=rng.choice(BIOMES),
        beacons=beacons,
        camps=tuple(Camp(zone, DEFAULT_SQUAD, DEFAULT_BUDGET) for zone in starts.zones),
        minefields=tuple(sown(set(field) - set(beacons), percent) for field in fields),
    )
