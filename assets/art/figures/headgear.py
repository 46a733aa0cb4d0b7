"""Hats, each modelled about the centre of the head, so that any fits any class."""

from math import cos, sin, tau

from assets.art.raster.solids import SolidModel, ball, box, group, rod


def helm(flutter: float) -> SolidModel:
    """A crested steel cap with cheek plates."""
    return group(
        ball("steel", (-0.3, 0, 1), (7.5, 7.9, 7.2)).cut((0, 0, 1.6), (0.14, 0, -1)),
        ball("steel", (-0.8, 0, 0), (7.2, 7.9, 7.4))
        .cut((1.8, 0, 0), (1, 0, -0.2))
        .cut((0, 0, -5), (0, 0, -1)),
        rod("steel", (-0.3, 0, 1.9), (-0.45, 0, 3.2), 8.1, 7.8).toned(-1),
        ball("side", (-1.2, 0, 8.4), (6.4, 1.7, 3.8)).turned(12),
        ball("side", (-6.4 - flutter / 2, -1.5, 5), (3, 2, 4.4)),
    )


def plumed_cap(flutter: float) -> SolidModel:
    return group(
        ball("steel", (-0.3, 0, 1.4), (7.4, 7.8, 6.8)).cut((0, 0, 1.8), (0.2, 0, -1)),
        rod("gold", (-0.3, 0, 1.9), (-0.55, 0, 3.1), 8, 7.7),
        ball("side", (-2.4, 0, 9), (3.2, 2, 2.2)),
        ball("side", (-6.8, 0, 7.2 + flutter / 2), (3.2, 1.9, 2.8)),
        ball("side", (-9.4, 0, 3.6 + flutter), (1.8, 1.6, 3.2)),
    )


def feathered_hat(flutter: float) -> SolidModel:
    hat = group(
        ball("side", (1, 0, 0), (9.8, 7.6, 1.7)).toned(-1),
        rod("side", (0, 0, 0), (-3.5, 0, 7.5), 6.8, 1),
        ball("linen", (0, 0, 5), (1.6, 0.9, 5.4)).pitched(-38 - 6 * flutter).moved(-1, -6.2, 1),
    )
    return hat.pitched(-10).moved(z=4.4)


def pointed_hat(flutter: float) -> SolidModel:
    hat = group(
        ball("side", (0, 0, 0), (10.2, 10.2, 1.4)),
        rod("side", (0, 0, 0), (-1, 0, 7.6), 6.2, 2.7),
        rod("gold", (0, 0, 0.6), (-0.2, 0, 2.5), 6.4, 5.6),
        ball("side", (-1, 0, 7.4), 2.7),
        rod("side", (-1, 0, 7.8), (-5.5, -2.5, 10.5 + flutter / 2), 2.5, 0.5),
    )
    return hat.pitched(-14).moved(z=4.2)


def nurse_cap() -> SolidModel:
    cap = group(
        rod("side", (0, 0, 0), (0, 0, 4.6), 6.4, 7),
        ball("side", (0, 0, 4.6), (7, 7, 2.2)),
        rod("linen", (0, 0, -0.6), (0, 0, 0.8), 7).toned(1),
        (
            box("linen", (6.6, 0, 3.4), (0.9, 0.8, 2.1))
            + box("linen", (6.6, 0, 3.4), (0.9, 2.3, 0.7))
        )
        .turned(-7)
        .toned(2),
    )
    return cap.pitched(-10).moved(z=4.4)


def headband(flutter: float) -> SolidModel:
    return group(
        rod("side", (-0.2, 0, 2), (-0.4, 0, 4.2), 7.9, 7.5),
        rod("side", (-7, -2, 3), (-11.5, -5, 1.5 + 1.5 * flutter), 1, 1.6),
    )


def miner_hat() -> SolidModel:
    hat = group(
        ball("side", (0, 0, 0), (7.2, 7.4, 6.2)).cut((0, 0, 0), (0, 0, -1)),
        ball("side", (0.8, 0, 0), (9.2, 8.8, 1.1)).toned(-1),
        rod("steel", (4, 0, 3.2), (7.6, 0, 3.2), 2.5).toned(-1),
        ball("fire", (7.6, 0, 3.2), (1.2, 1.9, 1.9)).toned(1),
    )
    return hat.pitched(-10).moved(z=3.2)


def flying_cap() -> SolidModel:
    return group(
        ball("leather", (-0.6, 0, 0.8), (7.3, 7.8, 7.1)).cut((3, 0, 1.4), (0.55, 0, -1)),
        ball("leather", (0, 6.8, -2), (2.2, 1.3, 3.6)).paired(),
        rod("gold", (4, 2.7, 3.8), (6.4, 3, 4.8), 2.4).paired(),
        ball("magic", (6.4, 3, 4.8), (0.9, 1.6, 1.6)).paired(),
    )


def hood() -> SolidModel:
    return group(
        ball("linen", (-1.9, 0, 0.6), (7.2, 8.2, 7.8)).cut((2.4, 0, 0), (1, 0, -0.45)),
        ball("side", (-1.2, 0, 0.6), (7.4, 8.5, 8.1))
        .cut((2.8, 0, 0), (1, 0, -0.45))
        .cut((1.2, 0, 0), (-1, 0, 0.45)),
        rod("linen", (-4, 0, 3), (-11, -3, -1), 4.5, 1),
        ball("side", (-11, -3, -2.4), 1.7),
    )


def crown() -> SolidModel:
    angles = [tau * point / 5 for point in range(5)]
    spots = [(5.4 * cos(angle), 5.4 * sin(angle)) for angle in angles]
    return group(
        rod("gold", (0, 0, 4.6), (0, 0, 7.2), 6.2, 6.6),
        ball("side", (0, 0, 7), (4.8, 4.8, 2.4)),
        *(rod("gold", (x, y, 7), (x * 1.2, y * 1.2, 11.2), 2.4, 0.4) for x, y in spots),
        ball("side", (6.3, 0, 6), 1.2),
    ).pitched(-6)


def bandana(flutter: float) -> SolidModel:
    cloth = ball("side", (-0.5, 0, 1), (7.7, 8.1, 7.2)).cut((0, 0, 1.2), (0.3, 0, -1))
    spots = (ball("linen", (5.2, 0, 5.6), 1.1).turned(angle) for angle in range(-15, 345, 60))
    return group(
        cloth,
        *spots,
        ball("side", (-6, -5.6, 0.6), 2),
        rod("side", (-6, -5.6, 0.6), (-8, -9, -4 + flutter), 1.8, 0.7),
        rod("side", (-6, -5.6, 0.6), (-9.5, -9, 2 + flutter), 1.6, 0.6),
    )


def cowl() -> SolidModel:
    return group(
        ball("side", (-1, 0, 0.6), (8, 8.6, 8.2)).cut((2.6, 0, 0), (1, 0, -0.6)).toned(-1),
        ball("side", (2.4, 0, 5.6), (5.6, 5.6, 2.8)),
        rod("side", (-3, 0, 4), (-9, -4, 8), 4.6, 1.6),
        rod("side", (-9, -4, 8.4), (-11, -6, 0), 1.8, 0.8),
        ball("gold", (-11, -6, -0.6), 1.4),
    )


def horned_helm() -> SolidModel:
    horn = group(
        rod("linen", (0, 6, 4), (0, 10.2, 6), 2.2, 1.7),
        rod("linen", (0, 9.8, 5.2), (0, 10.8, 11.5), 1.8, 0.3),
    )
    return group(
        ball("steel", (-0.3, 0, 1.4), (7.4, 7.8, 7)).cut((0, 0, 2), (0.14, 0, -1)).toned(-1),
        rod("side", (-0.3, 0, 2), (-0.5, 0, 3.8), 8.1, 7.7),
        horn.toned(1).paired().turned(-12),
    )


def beret() -> SolidModel:
    crown = ball("side", (0, 0, 0), (8.6, 9, 3)) + rod("side", (0, 0, 2), (0, 0, 4.6), 0.9)
    return group(
        rod("leather", (-0.4, 0, 3.4), (-0.5, 0, 5), 7.3),
        crown.rolled(-15).pitched(-8).moved(-0.8, -1.4, 6.6),
        ball("gold", (6.8, 1.6, 5.4), 1.4),
    )


def wreath() -> SolidModel:
    leaves = (ball("leaf", (7, 0, 4), (1.5, 2.2, 1.5)).turned(n * 30) for n in range(12))
    flowers = (
        ball("side" if n % 2 else "linen", (7.6, 0, 4.8), 1.8).turned(n * 45) for n in range(8)
    )
    return (group(*leaves) + group(*flowers)).toned(1).pitched(-8)
