"""Half-timbered cottages that join up over any footprint."""

from assets.art.raster.model_camera import ModelCamera
from assets.art.raster.picture import Pictures
from assets.art.raster.solids import SolidModel, box, group
from assets.art.scenery.blocks import FOOTPRINTS, TURNS, Wing, sliced, tiling, wings
from engine.render.colour.palette import index
from engine.render.scenery.buildings import FRONTS, ROOFS

_CAMERA = ModelCamera(outline=index("wood", 0), crease=7)
_ROOFING = dict(zip(ROOFS, ("roof", "rock", "straw"), strict=True))
_INSET = 3
_FACE = 12 - _INSET
_OVERHANG = 1.5
_EAVES = 15
_SLOPE = 0.72
_HIGHEST = 31


def pictures() -> Pictures:
    for roof, material in _ROOFING.items():
        for mask in (0,) if roof == "thatch" else FOOTPRINTS:
            for front in range(FRONTS):
                yield f"house/{roof}/{mask}/{front}", sliced(_CAMERA, _house(mask, material, front))


def _house(mask: int, roofing: str, front: int) -> SolidModel:
    parts = [_wing(wing, roofing) for wing in wings(mask)]
    # The viewer sees only the south and east walls.
    for bit, side in ((1, "east"), (2, "south")):
        if not mask >> bit & 1:
            parts.append(_facade(has_door=front == bit - 1).turned(TURNS[side]))
    if front == 1:
        parts.append(_chimney())
    return group(*parts)


def _wing(wing: Wing, roofing: str) -> SolidModel:
    walls = group(
        wing.block("linen", _INSET, 0, _EAVES).grained(lambda _x, _y, z: 1 - (z > _EAVES - 3.5)),
        wing.block("stone", _INSET - 0.3, 0, 2),
    )
    if wing.is_broad():
        roof = wing.hipped(roofing, _INSET - _OVERHANG, _EAVES, _HIGHEST, _SLOPE)
        return walls + roof.grained(tiling(_EAVES))
    if wing.north or wing.south:
        return walls + _gabled(Wing(0, wing.north, 0, wing.south), roofing).turned(90)
    return walls + _gabled(wing, roofing)


def _gabled(wing: Wing, roofing: str) -> SolidModel:
    """With its ridge running east and west."""
    edge = _FACE + _OVERHANG

    def pitch(model: SolidModel, drop: float) -> SolidModel:
        south_half = model.cut((0, 0, 0), (0, 1, 0))
        return south_half.cut((0, -edge, _EAVES - drop), (0, -_SLOPE, 1))

    slab = pitch(wing.block(roofing, _INSET - _OVERHANG, _EAVES - 1, _HIGHEST), 0)
    slab = slab.cut((0, -edge, _EAVES - 1.6), (0, _SLOPE, -1)).grained(tiling(_EAVES))
    gable = wing.block("linen", _INSET, _EAVES, _HIGHEST).toned(1)
    truss = wing.block("wood", _INSET - 0.3, _EAVES - 1, _EAVES + 0.2)
    truss += wing.block("wood", _INSET - 0.3, _EAVES, _HIGHEST).cut((0, -0.7, 0), (0, -1, 0))
    return (slab + pitch(gable + truss, 1)).paired()


def _facade(has_door: bool) -> SolidModel:
    """The timbers and openings of the east wall."""

    def panel(material: str, y: float, z: float, width: float, height: float) -> SolidModel:
        return box(material, (_FACE, y, z), (0.4, width / 2, height / 2))

    posts = panel("wood", _FACE - 0.5, 8, 1.4, 12).paired().toned(-1)
    if has_door:
        door = panel("wood", 0, 5, 7, 10).toned(-1) + panel("wood", 0, 4.5, 4.4, 9).moved(0.1)
        return posts + door + panel("gold", 1, 4, 1, 1).moved(0.3)
    # A lit window is made of fire, and so glows at night.
    window = group(
        panel("wood", 0, 7.5, 7, 6).toned(-1),
        panel("fire", 1.5, 7.5, 2, 4).moved(0.1).paired(),
    )
    return posts + window


def _chimney() -> SolidModel:
    top = _EAVES + 13
    stack = box("stone", (0, 0, top - 4), (1.9, 1.9, 3)) + box(
        "stone", (0, 0, top - 1), (2.4, 2.4, 0.8)
    )
    return (stack + box("ink", (0, 0, top - 0.2), (1.2, 1.2, 0.1)).toned(-2)).moved(1, -1)
