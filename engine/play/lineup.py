"""Who plays what, and on which terms: all that is settled before a match begins."""

import secrets
from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import cycle, product

from msgspec.structs import replace

from engine.content.maps.problems import squad_problem
from engine.content.squad import Recruit, Squad
from engine.errors import InputError, unknown
from engine.play.record import BY_LOT, HUMAN, NOBODY, REMOTE, Seat, squad_of
from engine.rules.model.catalog import Catalog
from engine.rules.model.gamemap import GameMap
from engine.rules.model.land import land_of
from engine.rules.model.setup import Setup, buy
from engine.rules.model.unit import Side
from engine.rules.rng import MAX_SEED, Rng, derive_seed

MAX_BUDGET = 999
_MAX_SCORE, _MAX_ROUNDS = 9999, 999
_VARIED = "Varied"
_LOTS = -1
"""Keeps these draws apart from the bots' own, whose seeds are derived with numbers from 0."""


class Length(StrEnum):
    SHORT = "short"
    USUAL = "usual"
    LONG = "long"


_SCALES = {Length.SHORT: Fraction(2, 3), Length.USUAL: Fraction(1), Length.LONG: Fraction(3, 2)}


def with_length(gamemap: GameMap, length: Length) -> GameMap:
    """Scales the target score and the round limit together. Raises InputError for a mission."""
    if length is Length.USUAL:
        return gamemap
    if gamemap.objectives:
        raise InputError(f"{gamemap.title} is won by its objectives, so its length is fixed")
    scale, lead = _SCALES[length], max(camp.head_start for camp in gamemap.camps)
    return replace(
        gamemap,
        target_score=min(max(round(gamemap.target_score * scale), lead + 1), _MAX_SCORE),
        round_limit=min(round(gamemap.round_limit * scale), _MAX_ROUNDS),
    )


def with_budget(gamemap: GameMap, catalog: Catalog, budget: int | None) -> GameMap:
    """Each side that buys a squad has so many points. None keeps the map's own."""
    camps = list(gamemap.camps)
    for side, camp in enumerate(camps):
        if camp.zone and budget is not None and budget != camp.budget:
            squad = buy(catalog, camp.squad, replace(camp, budget=budget))
            if camp.squad and not squad:
                raise InputError(f"a budget of {budget} buys no unit on {gamemap.title}")
            camps[side] = replace(camp, budget=budget, squad=squad)
    return replace(gamemap, camps=tuple(camps))


def commander_choices(catalog: Catalog) -> list[str]:
    """All that a seat may ask for."""
    return [BY_LOT, *(commander.name for commander in catalog.commanders), NOBODY]


def make_setup(
    gamemap: GameMap,
    catalog: Catalog,
    seats: Sequence[Seat],
    teams: Sequence[int] | None = None,
    *,
    fog: bool = True,
    undo: bool = True,
) -> Setup:
    """Without teams, it is every side for itself. Raises InputError if they do not fit the map.

    It has the commanders that the seats name. `draw_lots` adds the rest, once there is a seed.
    """
    teams = range(len(seats)) if teams is None else teams
    if len(teams) != len(seats):
        raise InputError(f"there are {len(seats)} seats but {len(teams)} teams; give one a seat")
    commanders = [_named_commander(seat, catalog) for seat in seats]
    try:
        setup = _led_by(Setup(gamemap, catalog, tuple(teams), fog, undo), commanders)
    except ValueError as error:
        raise InputError(str(error)) from error
    for side, (seat, commander) in enumerate(zip(seats, commanders, strict=True)):
        is_chosen = seat.squad or commander
        if is_chosen and (problem := _squad_problem(setup, side, squad_of(setup, seats, side))):
            whose = repr(seat.squad.name) if seat.squad else f"of {commander}"
            raise InputError(f"the squad {whose} cannot play {gamemap.title}: {problem}")
    return setup


def draw_lots(
    setup: Setup, seats: Sequence[Seat], seed: int, entrants: Sequence[int] | None = None
) -> tuple[Setup, list[Seat]]:
    """Gives a commander to each seat that left it to chance, and varies such a bot's squad.

    `entrants` numbers the players by side, so that each draws the same in whichever seat it sits.
    No commander is drawn twice while there is another.
    """
    seats, sides = list(seats), range(len(seats))
    entrants = sides if entrants is None else entrants
    commanders = list(setup.commanders or [None] * len(seats))
    able = [
        one.name
        for one in setup.catalog.commanders
        if not any(
            _squad_problem(setup, side, buy(setup.catalog, one.squad, setup.map.camps[side]))
            for side in sides
        )
    ]
    free = [name for name in able if name not in commanders] or able
    drawing = [side for side in sides if seats[side].commander == BY_LOT and not commanders[side]]
    drawing.sort(key=entrants.__getitem__)
    drawn = dict(zip(drawing, cycle(Rng(derive_seed(seed, _LOTS)).shuffled(free))))
    setup = _led_by(setup, [drawn.get(side, commanders[side]) for side in sides])
    for side in drawn:
        seat = seats[side]
        if seat.control not in (HUMAN, REMOTE) and not seat.squad and setup.map.camps[side].zone:
            rng = Rng(derive_seed(seed, _LOTS, entrants[side]))
            seats[side] = replace(seat, squad=_varied_squad(setup, side, rng))
    return setup, seats


def fresh_seed() -> int:
    """Too large to search for: the seed places the mines."""
    return secrets.randbelow(MAX_SEED >> 10)


def _named_commander(seat: Seat, catalog: Catalog) -> str | None:
    if seat.commander in (BY_LOT, NOBODY):
        return None
    if not catalog.commanders:
        raise InputError(f"the {catalog.rules} rules have no commanders; add --rules standard")
    if seat.commander not in commander_choices(catalog):
        raise InputError(unknown("commander", seat.commander, commander_choices(catalog)))
    return seat.commander


def _led_by(setup: Setup, commanders: Sequence[str | None]) -> Setup:
    return replace(setup, commanders=tuple(commanders) if any(commanders) else ())


def _squad_problem(setup: Setup, side: Side, kinds: tuple[str, ...]) -> str | None:
    camp = setup.map.camps[side]
    return squad_problem(land_of(setup.map, setup.catalog), camp, kinds) if camp.zone else None


def _varied_squad(setup: Setup, side: Side, rng: Rng) -> Squad | None:
    """Trades one unit for another of about its price. The commander's first choice stays."""
    kinds = setup.squad(side)
    prices = {kind.name: kind.price for kind in setup.catalog.classes if kind.price}
    for place, other in rng.shuffled(product(range(1, len(kinds)), prices)):
        varied = (*kinds[:place], other, *kinds[place + 1 :])
        is_fair = (
            kinds[place] not in (kinds[0], other) and prices[other] >= prices[kinds[place]] - 1
        )
        if is_fair and not _squad_problem(setup, side, varied):
            return Squad(_VARIED, tuple(map(Recruit, varied)))
    return None
