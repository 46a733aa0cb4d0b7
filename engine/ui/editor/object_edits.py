"""Changes to what a map puts on its ground: zones, beacons, minefields and units."""

from collections.abc import Callable, Collection, Iterable, Mapping

from msgspec.structs import replace

from engine.content.maps.layers import DEFAULT_BUDGET, DEFAULT_SQUAD, MAX_MINEFIELDS, sown
from engine.content.maps.regions import patches
from engine.errors import InputError
from engine.grid.bitboard import Grid
from engine.grid.position import Pos
from engine.rules.model.gamemap import Camp, GameMap, Minefield, Post
from engine.rules.model.unit import MAX_SQUAD, Side
from engine.ui.i18n.translate import Plural, tr


def with_zones(gamemap: GameMap, owners: Mapping[Pos, Side]) -> GameMap:
    camps = []
    for side, camp in enumerate(_camps_up_to(gamemap, max(owners.values(), default=-1))):
        zone = sorted(pos for pos in {*camp.zone, *owners} if owners.get(pos, side) == side)
        camps.append(_zoned(camp, zone))
    fields = _thinned(gamemap.minefields, lambda pos: None if pos in owners else pos)
    return replace(gamemap, camps=tuple(camps), minefields=fields)


def with_beacons(gamemap: GameMap, tiles: Iterable[Pos]) -> GameMap:
    beacons = tuple(sorted({*gamemap.beacons, *tiles}))
    # The beacon's own tile is never mined: the danger is in getting to it.
    fields = _thinned(gamemap.minefields, lambda pos: None if pos in beacons else pos)
    return replace(gamemap, beacons=beacons, minefields=fields)


def with_mines(gamemap: GameMap, tiles: Collection[Pos], percent: int) -> GameMap:
    """The tiles join any field that they touch, and that field takes the new density."""
    grid = Grid(gamemap.width, gamemap.height)
    taken = {*gamemap.beacons, *(post.pos for post in gamemap.posts().values())}
    mined = set(tiles) - taken.union(*(camp.zone for camp in gamemap.camps))
    touched = mined.union(*map(grid.neighbours, mined))
    apart = [field for field in gamemap.minefields if touched.isdisjoint(field.tiles)]
    mined.update(*(field.tiles for field in gamemap.minefields if field not in apart))
    return _mined(gamemap, (*apart, *(sown(patch, percent) for patch in patches(grid, mined))))


def with_field(gamemap: GameMap, field: Minefield) -> GameMap:
    """On tiles that are in no other."""
    return _mined(gamemap, (*gamemap.minefields, field))


def _mined(gamemap: GameMap, fields: tuple[Minefield, ...]) -> GameMap:
    if len(fields) > MAX_MINEFIELDS:
        raise InputError(
            tr(
                Plural(
                    "A map has at most {most} minefield.", "A map has at most {most} minefields."
                ),
                most=MAX_MINEFIELDS,
            )
        )
    return replace(gamemap, minefields=fields)


def with_post(gamemap: GameMap, side: Side, post: Post) -> GameMap:
    """In place of any unit on its tile. One of its side keeps its name, traits and objective."""
    camps = _camps_up_to(gamemap, side)
    posts = list(camps[side].posts)
    tiles = [old.pos for old in posts]
    if post.pos in tiles:
        number = tiles.index(post.pos)
        posts[number] = replace(post, name=posts[number].name, traits=posts[number].traits)
    elif len(posts) == MAX_SQUAD:
        raise InputError(
            tr(
                Plural("A side has at most {most} unit.", "A side has at most {most} units."),
                most=MAX_SQUAD,
            )
        )
    elif any(old.pos == post.pos for old in gamemap.posts().values()):
        return with_post(erased(gamemap, {post.pos}), side, post)
    else:
        posts.append(post)
    camps[side] = replace(camps[side], posts=tuple(posts))
    return replace(gamemap, camps=tuple(camps))


def erased(gamemap: GameMap, tiles: Collection[Pos]) -> GameMap:
    return moved(gamemap, gamemap, lambda pos: None if pos in tiles else pos)


def moved(gamemap: GameMap, ground: GameMap, where: Callable[[Pos], Pos | None]) -> GameMap:
    """The map's marks on other ground. Those with nowhere to go, and their objectives, are lost."""

    def kept(tiles: Iterable[Pos]) -> tuple[Pos, ...]:
        return tuple(pos for pos in map(where, tiles) if pos is not None)

    camps = [
        replace(
            _zoned(camp, kept(camp.zone)),
            posts=tuple(
                replace(post, pos=pos, route=kept(post.route) or (pos,) * bool(post.route))
                for post in camp.posts
                for pos in kept([post.pos])
            ),
        )
        for camp in gamemap.camps
    ]
    while camps and not (camps[-1].zone or camps[-1].posts):
        camps.pop()
    marked = replace(
        gamemap,
        legend=ground.legend,
        terrain=ground.terrain,
        heights=ground.heights,
        camps=tuple(camps),
        beacons=kept(gamemap.beacons),
        minefields=_thinned(gamemap.minefields, where),
        objectives=(),
    )
    # Units are numbered by their place in a list, which may have closed up.
    numbers: dict[Pos | None, int] = {post.pos: unit for unit, post in marked.posts().items()}
    objectives = []
    for aim in gamemap.objectives:
        unit = None if aim.unit is None else numbers.get(where(gamemap.posts()[aim.unit].pos))
        intact = (unit is None) == (aim.unit is None) and bool(kept(aim.tiles)) == bool(aim.tiles)
        if intact and aim.side < len(camps):
            objectives.append(replace(aim, unit=unit, tiles=kept(aim.tiles)))
    return replace(marked, objectives=tuple(objectives))


def _camps_up_to(gamemap: GameMap, side: Side) -> list[Camp]:
    budget = gamemap.camps[0].budget if gamemap.camps else DEFAULT_BUDGET
    return [*gamemap.camps, *[Camp((), (), budget)] * (side + 1 - len(gamemap.camps))]


def _zoned(camp: Camp, zone: Collection[Pos]) -> Camp:
    squad = camp.squad if camp.zone else DEFAULT_SQUAD
    return replace(camp, zone=tuple(zone), squad=squad if zone else ())


def _thinned(
    fields: Iterable[Minefield], where: Callable[[Pos], Pos | None]
) -> tuple[Minefield, ...]:
    """Each field keeps its density."""
    left = []
    for field in fields:
        if tiles := tuple(pos for pos in map(where, field.tiles) if pos is not None):
            left.append(Minefield(tiles, round(field.mines * len(tiles) / len(field.tiles))))
    return tuple(left)
