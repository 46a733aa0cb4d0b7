"""Small boards that each show one rule, marked just as a match would mark them."""

from collections.abc import Callable

from pygame import Surface

from engine.content.maps.layers import bare_map
from engine.grid.position import Facing, Pos, pack
from engine.render.board.projection import place_of
from engine.render.lasting_marks import BURNS_NEXT, WATCHED, stage_effect, stage_next_blaze
from engine.render.scene import Figure, Item, Scene
from engine.render.scene_builder import stage_beacon
from engine.render.sprites.wardrobe import Looks
from engine.render.stills import scene_picture
from engine.rules.abilities.table import ABILITIES
from engine.rules.mechanics.ambush import watched_tiles
from engine.rules.mechanics.blaze import WARNING_ROUNDS
from engine.rules.model.catalog import Action, Catalog
from engine.rules.model.land import Land
from engine.rules.model.status import EffectKind
from engine.ui.battle.orders.highlights import CHOSEN, HELPED, STRUCK

_SIZE = 5
_WEST, _MIDDLE, _EAST = pack(0, 2), pack(2, 2), pack(3, 2)
_GROUND = {
    Action.FIRE: {pack(x, y): "forest" for x in (2, 3, 4) for y in (1, 2)},
    Action.FLARE: {pack(3, 1): "forest", pack(3, 2): "forest"},
    Action.DEMOLISH: {pack(2, y): "wall" for y in (0, 1, 2)},
    Action.LIFT: {pack(2, y): "water" for y in range(_SIZE)},
}
_LASTING = {Action.SMOKE: EffectKind.SMOKE, Action.FLARE: EffectKind.FLARE}

Diagram = Callable[[Catalog], Scene]


def picture(scene: Scene) -> Surface:
    image = scene_picture(scene, sky=False)
    return image.subsurface(image.get_bounding_rect())


def blaze(catalog: Catalog) -> Scene:
    scene = _board(catalog)
    stage_beacon(scene, _EAST, 0, is_blazing=True)
    stage_beacon(scene, pack(1, 4), 1)
    return scene


def naming(catalog: Catalog) -> Scene:
    scene = _board(catalog)
    stage_beacon(scene, pack(4, 1), 1, is_blazing=True)
    stage_beacon(scene, pack(1, 3), None)
    stage_next_blaze(scene, pack(1, 3), WARNING_ROUNDS)
    return scene


def ambush(catalog: Catalog) -> Scene:
    scene = _board(catalog, {pack(1, 2): "forest"})
    armed = (kind for kind in catalog.classes if kind.is_armed)
    watcher = max(armed, key=lambda kind: kind.reach, default=catalog.classes[0])
    scene.washes.append((watched_tiles(scene.land, watcher, pack(1, 2), Facing.EAST), WATCHED))
    _stand(scene, watcher.look, pack(1, 2))
    _stand(scene, "rider", pack(4, 0), 1, Facing.SOUTH)
    return scene


def from_behind(catalog: Catalog) -> Scene:
    scene = _board(catalog)
    scene.path = tuple(pack(x, 2) for x in range(3))
    _stand(scene, "scout", _WEST)
    _stand(scene, "guard", _EAST, 1)
    return scene


def trick(action: Action, catalog: Catalog) -> Scene:
    scene, ability = _board(catalog, _GROUND.get(action)), ABILITIES[action]
    land, user = scene.land, pack(1, 2) if ability.span == (1, 1) else _WEST
    look = next((kind.look for kind in catalog.classes if action in kind.actions), "guard")
    tiles = ability.footprint(land, user, _MIDDLE)
    _stand(scene, look, user)
    if action in _LASTING:
        stage_effect(scene, _LASTING[action], land.grid.positions(tiles))
    elif action is Action.FIRE:
        stage_effect(scene, EffectKind.FIRE, land.grid.positions(tiles))
        scene.washes.append((land.grid.spread(tiles) & land.flammable, BURNS_NEXT))
    elif action is Action.LIFT:
        scene.washes += [(land.grid.bit(_EAST), HELPED), (land.grid.bit(pack(1, 2)), CHOSEN)]
        _stand(scene, "guard", _EAST)
    else:
        scene.washes.append((tiles, STRUCK if ability.harms else HELPED))
    if action is Action.DECOY:
        _stand(scene, look, _MIDDLE, opacity=165)
    elif action is Action.DETONATE:
        scene.labels[_MIDDLE].append(Item("flag/0", 0))
    if ability.harms and action is not Action.FIRE:
        _stand(scene, "medic", _MIDDLE if action is Action.OVERRUN else _EAST, 1, Facing.WEST)
    return scene


def _board(catalog: Catalog, ground: dict[Pos, str] | None = None) -> Scene:
    """Plain where the unit data has no such terrain."""
    known, span = [terrain.name for terrain in catalog.terrain], range(_SIZE)
    laid = {pos: name for pos, name in (ground or {}).items() if name in known}
    rows = [[laid.get(pack(x, y), known[0]) for x in span] for y in span]
    land = Land(bare_map("Guide", rows), catalog)
    return Scene(land, land.grid.everywhere)


def _stand(
    scene: Scene,
    look: str,
    pos: Pos,
    colour: int = 0,
    facing: Facing = Facing.EAST,
    opacity: int = 255,
) -> None:
    place = place_of(scene.land, pos)
    scene.figures.append(Figure(look, Looks(), colour, facing, place, (pos,), opacity=opacity))
