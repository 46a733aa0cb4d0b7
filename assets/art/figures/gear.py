"""What units hold and ride. Hand-held things stand upright with the grip at the origin."""

from itertools import pairwise

from assets.art.figures.poses import Pose
from assets.art.raster.solids import SolidModel, ball, box, group, rod


def sword(length: float) -> SolidModel:
    return group(
        rod("steel", (0, 0, 2.5), (0, 0, length - 3), 1.5).toned(1),
        rod("steel", (0, 0, length - 3), (0, 0, length), 1.5, 0.2).toned(1),
        rod("gold", (-2.2, -2.2, 2.4), (2.2, 2.2, 2.4), 1),
        ball("gold", (0, 0, -2.4), 1.1),
    )


def tower_shield() -> SolidModel:
    def plate(material: str, x: float, inset: float) -> SolidModel:
        slab = box(material, (x, 0, -0.5), (0.7, 5.2 - inset, 7 - inset))
        for side in (1, -1):
            slab = slab.cut((0, 0, -7.8 + inset * 1.4), (0, side * 0.8, -1))
        return slab

    boss = ball("gold", (3.2, 0, 0.4), (1.2, 1.9, 1.9))
    return (plate("steel", 2, 0).toned(1) + plate("side", 2.5, 1.2) + boss).turned(-52)


def lance(flutter: float) -> SolidModel:
    pennon = rod("side", (0, 0, 0), (5, 6, flutter - 1), 2.4, 0.3).scaled(1, 0.8, 1)
    return group(
        rod("wood", (0, 0, -7), (0, 0, 20), 0.9).toned(1),
        rod("steel", (0, 0, 20), (0, 0, 26), 1.7, 0.2).toned(1),
        rod("steel", (0, 0, 1.5), (0, 0, 5), 2.6, 0.9),
        pennon.moved(z=17.5),
    )


def bow(draw: float) -> SolidModel:
    curve = ((1, 0), (0.6, 4), (-1.2, 8), (-4, 11), (-3.6, 13))
    limb = group(
        *(
            rod("wood", (x, 0, z), (next_x, 0, next_z), 1.1).toned(1)
            for (x, z), (next_x, next_z) in pairwise(curve)
        ),
        rod("linen", (-4, 0, 11), (-4 - draw, 0, 0), 0.5),
    )
    whole = limb + limb.scaled(1, 1, -1)
    if draw:
        whole += rod("linen", (-4 - draw, 0, 0), (10 - draw, 0, 0), 0.6)
        whole += rod("steel", (10 - draw, 0, 0), (13 - draw, 0, 0), 1.4, 0.1)
    return whole.turned(40).moved(2.5, 2.5, 3)


def quiver() -> SolidModel:
    return group(
        rod("leather", (-5, 2, 7), (-5.5, -5, 17), 2.2),
        rod("linen", (-5.5, -5, 17), (-6, -7.5, 20.5), 1, 1.7),
    )


def staff(flutter: float) -> SolidModel:
    return group(
        rod("wood", (0, 0, -9), (0, 1.5, 13), 0.9),
        rod("gold", (0, 1.5, 12), (0, 1.7, 14.5), 1, 2.4),
        ball("magic", (0, 1.9, 17), 3 + 0.3 * flutter),
    )


def cross_staff() -> SolidModel:
    cross = box("life", (0, 0, 0), (1.2, 1, 4)) + box("life", (0, 0, 0), (4, 1, 1.2))
    shaft = rod("wood", (0, 0, -9), (0, 2, 12), 0.9).toned(1)
    return shaft + cross.turned(55).toned(-1).moved(0, 2.4, 15)


def satchel() -> SolidModel:
    return box("leather", (0.5, 0, -3), (2.8, 1.4, 2.2)) + ball("gold", (0.5, -1.5, -2.6), 0.9)


def spyglass() -> SolidModel:
    """Three draws of tube at the far eye, modelled about the head and swung across the screen."""
    tube = group(
        rod("ink", (0, 0, 0), (5, 0, 0), 1.3).toned(-1),
        rod("gold", (3.4, 0, 0), (4.4, 0, 0), 2),
        rod("ink", (4, 0, 0), (11, 0, 0), 1.8, 2.2),
        rod("gold", (10.5, 0, 0), (13, 0, 0), 2.9),
        ball("magic", (13, 0, 0), (1, 2.2, 2.2)),
    )
    return tube.pitched(-16).turned(42).moved(6.4, 2.6, -1)


def scarf(flutter: float) -> SolidModel:
    return group(
        ball("side", (0.4, 0, 15.6), (5.6, 6.2, 2.2)),
        rod("side", (-3, -3, 15.5), (-8, -7, 14 + flutter), 1.5, 2.1),
        rod("side", (-8, -7, 14 + flutter), (-12, -10, 15 - 1.5 * flutter), 2.1, 0.6),
    )


def shovel() -> SolidModel:
    blade = ball("steel", (0, 0, 11), (3.8, 0.9, 8)).cut((0, 0, 11), (0, 0, -1)).turned(40)
    return (rod("wood", (0, 0, -7), (0, 0, 12), 1) + blade.toned(1)).rolled(10)


def mine_pack() -> SolidModel:
    return group(
        rod("wood", (-7, -1, 7), (-7, -1, 18), 4.2),
        rod("steel", (-7, -1, 9), (-7, -1, 10), 4.4).toned(-1),
        rod("steel", (-7, -1, 15), (-7, -1, 16), 4.4).toned(-1),
    )


def bomb() -> SolidModel:
    return ball("ink", (2, -0.5, 0), 3.3).toned(1) + ball("fire", (2, -0.5, 3.8), 1.2)


def lantern(flutter: float) -> SolidModel:
    lamp = group(
        rod("gold", (0, 0, -1), (0, 0, -3), 0.6, 3),
        ball("fire", (0, 0, -5.4), (2.6, 2.6, 3.2)).toned(flutter > 0),
        rod("gold", (0, 0, -7.8), (0, 0, -8.8), 2.6),
    )
    return group(
        rod("wood", (0, 0, -9), (0, 0, 19), 0.9),
        rod("wood", (0, 0, 18.5), (3.4, 4.4, 20), 0.8),
        lamp.moved(3.2, 4.2, 20),
    )


def wing(flutter: float) -> SolidModel:
    """A bird's wing of ribbed cloth, lying flat with its nose forwards."""

    def panel(material: str, angle: float, length: float) -> SolidModel:
        cloth = ball(material, (-length * 0.55, 0, 0), (length * 0.5, 3.9, 0.6))
        return cloth.toned(int(length > 22)).turned(-angle).moved(9, 0, angle / 40)

    ribs = ((10, 17, "side"), (28, 19, "linen"), (45, 22, "side"), (61, 25, "side"))
    half = group(*(panel(material, angle, length) for angle, length, material in ribs))
    spar = rod("wood", (10.5, 0, 1), (-0.5, 24, 1.6), 1, 0.7).toned(1)
    return (half + spar).rolled(-4 * flutter).paired()


def horse(pose: Pose) -> SolidModel:
    def leg(x: float, y: float, swing: float) -> SolidModel:
        foot = (x + 4 * swing, y, 1 + 2 * max(0, swing))
        return group(
            rod("linen", (x, y, 10), foot, 2.3, 1.3),
            ball("ink", (foot[0] + 0.3, y, foot[2] - 0.2), (1.9, 1.6, 1.1)),
        )

    head = group(
        rod("linen", (0, 0, 0), (4.5, 0, 8), 4.2, 2.8),
        ball("linen", (5.6, 0, 8.6), (3.8, 3, 3.3)),
        rod("linen", (6, 0, 8.4), (11, 0, 5.6), 2.8, 2.1),
        ball("linen", (11, 0, 5.6), 2.2).toned(-1),
        rod("side", (8.4, 0, 7), (9.3, 0, 6.5), 2.8),
        rod("linen", (4, 1.8, 10.5), (3.6, 2.2, 14.4), 1.2, 0.3).paired(),
        ball("ink", (7, 2.5, 9.2), 0.85).paired().toned(-3),
        rod("leather", (-3, 0, 3), (3, 0, 11.4), 1.9),
    )
    cloth = ball("side", (-1, 0, 10.5), (7.6, 5.6, 6)).cut((0, 0, 7.6), (0, 0, -1))
    return group(
        ball("linen", (0, 0, 11), (10.5, 4.6, 4.8)),
        cloth,
        ball("gold", (-1, 0, 10.3), (7.7, 5.8, 6))
        .cut((0, 0, 6.6), (0, 0, -1))
        .cut((0, 0, 7.6), (0, 0, 1)),
        head.scaled(1.1, 1.1, 1).pitched(8 + pose.lean * 0.8 - 4 * pose.bob).moved(7, 0, 12),
        rod("leather", (-9.5, 0, 13.5), (-13.5 - pose.flutter, 0, 5.5), 1.2, 2.2),
        leg(6.4, 2.5, pose.stride),
        leg(6.4, -2.5, -pose.stride),
        leg(-6.6, 2.5, -pose.stride),
        leg(-6.6, -2.5, pose.stride),
    )
