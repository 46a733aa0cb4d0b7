"""What the hour, fog, tiredness and a blow do to a colour."""

from engine.render.colour.rgb import RGB, brightness, graded, mix, parse
from engine.render.colour.tint import SEEN_THROUGH_FOG, Hour, Light, Tint, read_table

_GRADES = {
    group: {name: (parse(black), parse(white)) for name, (black, white) in grades.items()}
    for group, grades in read_table("lights", dict[str, dict[str, tuple[str, str]]]).items()
}
_GLOWING = frozenset({"fire", "magic", "life", "number"})
# People take less of the hour's light than the land does: they must be as plain by night as by day.
_DIMMING = {"side": 0.3, "skin": 0.5, "hair": 0.5, "steel": 0.6, "gold": 0.5, "linen": 0.6}
_FOG_PALLOR = 0.55


def lit(colour: RGB, material: str, tint: Tint) -> RGB:
    match tint.light:
        case Light.DAY:
            return _in_sight(colour, material, tint.hour)
        case Light.FOG:
            return _in_fog(colour, material, tint)
        case Light.HAZE:
            return mix(_in_sight(colour, material, tint.hour), _in_fog(colour, material, tint), 0.5)
        case Light.SPENT:
            seen = _in_sight(colour, material, tint.hour)
            grey = mix((14, 14, 26), (158, 160, 174), brightness(seen))
            return mix(seen, grey, 0.55 if material == "side" else 0.85)
        case Light.FLASH:
            return mix(colour, (255, 252, 240), 0.85)


def _in_sight(colour: RGB, material: str, hour: Hour) -> RGB:
    if hour == Hour.DAY or material in _GLOWING:
        return colour
    dimmed = graded(colour, *_GRADES["sight"][hour])
    family = material.rpartition("_")[2]
    return mix(colour, dimmed, _DIMMING.get(family, 1))


def _in_fog(colour: RGB, material: str, tint: Tint) -> RGB:
    grey = round(255 * brightness(colour))
    fogged = graded(mix(colour, (grey, grey, grey), _FOG_PALLOR), *_GRADES["fog"][tint.biome])
    fogged = graded(fogged, *_GRADES["unseen"][tint.hour])
    return mix(colour, fogged, 0.2) if material in SEEN_THROUGH_FOG else fogged
