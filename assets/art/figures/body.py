"""The figure that every class is built on. Heads are modelled about their own centre."""

from dataclasses import dataclass
from math import cos, radians

from assets.art.figures.poses import Pose
from assets.art.raster.solids import NOTHING, Point, SolidModel, ball, feature, group, rod, socket

PITCH = 16
"""Units are seen from lower down than the board is, or their hats would hide their faces."""
PIXEL = 1 / cos(radians(PITCH))
HIP = 6.5
HEAD = 22.0


@dataclass(frozen=True)
class Outfit:
    clothes: SolidModel
    """Whatever moves with the chest."""
    held: SolidModel
    """Upright, with the grip at the origin."""
    carried: SolidModel = NOTHING
    """In the other hand."""
    sleeves: str = "side"
    gloves: str = "skin"


@dataclass(frozen=True)
class Body:
    """A bald body, and what its class wears in the head socket unless the player says otherwise."""

    body: SolidModel
    hair: SolidModel
    headgear: SolidModel
    accessory: SolidModel = NOTHING
    close_fitting: bool = False
    """Whether the headgear flattens the hair."""


def upper_body(outfit: Outfit, pose: Pose) -> SolidModel:
    face = group(
        ball("skin", (0.4, 0, -0.3), (6.5, 7.1, 6.5)),
        feature(pose.eyes, (6.2, -2.7, -0.9)),
        feature(f"far {pose.eyes}", (6.3, 2.5, -1.3)),
        feature("nose", (6.6, 0.6, -2.7)),
        feature("mouth", (5.4, 0.2, -4.5)),
        socket("head"),
    )
    # The head turns a little towards the viewer, as an actor's does.
    head = face.turned(-15).pitched(-pose.lean / 2)
    body = group(
        outfit.clothes,
        head.moved(z=HEAD),
        _arm(outfit, (0, 4.4, 14), pose.hand),
        _arm(outfit, (0, -4.4, 14), pose.off_hand),
        outfit.held.pitched(pose.tilt).rolled(pose.splay).moved(*pose.hand),
        outfit.carried.moved(*pose.off_hand),
    )
    return body.moved(z=-HIP).pitched(pose.lean).moved(z=HIP + pose.bob * PIXEL)


def legs(pose: Pose, boots: str = "leather") -> SolidModel:
    def leg(y: float, swing: float) -> SolidModel:
        x, lift = 3.6 * swing, 1.6 * max(0, -swing)
        return group(
            rod("ink", (0, y, HIP + 2), (x, y, 2 + lift), 1.8, 1.6).toned(1),
            rod(boots, (x * 0.8, y, 3.8 + lift), (x, y, 0.5 + lift), 1.9),
            ball(boots, (x + 1, y, 1.2 + lift), (2.8, 1.9, 1.6)),
        )

    return leg(2.5, pose.stride) + leg(-2.5, -pose.stride)


def on_foot(outfit: Outfit, pose: Pose, boots: str = "leather") -> SolidModel:
    return staged(upper_body(outfit, pose) + legs(pose, boots), pose)


def staged(figure: SolidModel, pose: Pose) -> SolidModel:
    """Applies the part of a pose that moves the whole figure."""
    # Falling across the screen, and not into it, leaves a shape that still reads as a body.
    fallen = figure.turned(45).rolled(-pose.fall).turned(-45)
    return fallen.moved(pose.lunge + pose.fall / 10, pose.fall / 10, pose.fall / 22)


def tunic(material: str, belt: str = "leather") -> SolidModel:
    return group(
        ball(material, (0, 0, 12.4), (4.1, 5, 4.4)),
        rod(material, (0, 0, 5.4), (0, 0, 11), 5.3, 3.9),
        rod(belt, (0, 0, 8.4), (0, 0, 9.9), 4.8),
        ball("gold", (4.5, 0, 9.1), 1.1),
    )


def robe(material: str, trim: str) -> SolidModel:
    return group(
        ball(material, (0, 0, 12.4), (4.1, 5, 4.4)),
        rod(material, (0, 0, 2.4), (0, 0, 12), 6.6, 3.9),
        rod(trim, (0, 0, 2), (0, 0, 3.5), 6.9, 6.5),
    )


def cape(pose: Pose, hem: float, width: float) -> SolidModel:
    cloth = rod("side", (-3.6 - pose.flutter, 0, hem), (-0.8, 0, 16), width, 4.4)
    folds = cloth.grained(lambda _x, y, z: -1 * (abs(y) * 9 // (22 - z) % 3 == 1))
    return folds.cut((-0.8, 0, 10), (1, 0, -0.1))


def _arm(outfit: Outfit, shoulder: Point, hand: Point) -> SolidModel:
    return group(
        ball(outfit.sleeves, shoulder, 2.1),
        rod(outfit.sleeves, shoulder, hand, 1.8, 1.6),
        ball(outfit.gloves, hand, 1.9),
    )
