"""The headgear and accessories that a player can choose, in the wardrobe's order."""

from assets.art.figures import hair, headgear
from assets.art.figures.body import Body
from assets.art.raster.solids import NOTHING, SolidModel, ball, group, rod
from engine.render.sprites.wardrobe import CHOICES, OWN


def heads(figure: Body, flutter: float) -> list[SolidModel]:
    """The figure's hair under each headgear."""
    tucked = hair.tucked(figure.hair)
    options = {
        OWN: figure.headgear + (tucked if figure.close_fitting else figure.hair),
        "Bare": figure.hair,
        "Bandana": headgear.bandana(flutter) + tucked,
        "Hood": headgear.cowl() + hair.tucked(hair.short_hair(), 4),
        "Horned helm": headgear.horned_helm() + tucked,
        "Beret": headgear.beret() + hair.tucked(figure.hair, 4.6),
        "Wreath": headgear.wreath() + figure.hair,
    }
    return [options[name] for name in CHOICES["headgear"]]


def accessories(figure: Body, flutter: float) -> dict[str, SolidModel]:
    """The solid part of each accessory. Those too fine to model are stamps in faces.toml."""
    solid = {OWN: figure.accessory, "Beard": hair.long_beard(), "Scarf": _muffler(flutter)}
    return {name: solid.get(name, NOTHING) for name in CHOICES["accessory"]}


def _muffler(flutter: float) -> SolidModel:
    return group(
        ball("linen", (0.6, 0, -6.2), (6.8, 7.4, 2.5)),
        rod("linen", (5, -3.4, -7), (6.6, -4.4 - flutter / 2, -13), 1.9),
        rod("side", (6.2, -4.1 - flutter / 3, -11), (6.4, -4.3 - flutter / 2, -12), 2.1),
    ).toned(1)
