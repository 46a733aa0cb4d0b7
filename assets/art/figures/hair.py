"""Hair, modelled about the centre of the head."""

from assets.art.raster.solids import SolidModel, ball, group, rod


def short_hair() -> SolidModel:
    return group(
        ball("hair", (-0.7, 0, 0.7), (7, 7.6, 6.9)).cut((3, 0, 1.2), (0.75, 0, -1)),
        ball("hair", (5.2, 2.6, 3.4), (1.9, 2.6, 1.7)),
        ball("hair", (5.3, -1.8, 3.6), (1.9, 2.8, 1.7)),
        ball("hair", (1.6, 6.3, 0.4), (1.6, 1.2, 3)).paired(),
    )


def long_hair() -> SolidModel:
    return group(
        short_hair(),
        ball("hair", (-3.4, 0, -3), (4.6, 7, 6)),
        ball("hair", (0.4, 6.3, -3.6), (1.9, 1.7, 3.8)).paired(),
    )


def ponytail(flutter: float) -> SolidModel:
    tail = ball("hair", (0, 0, -4), (2.4, 2.4, 5)).pitched(20 + 8 * flutter).rolled(14)
    return short_hair() + tail.moved(-6.5, -2.5, 0.5)


def spiky_hair() -> SolidModel:
    tips = ((4, 2, 10), (-1, -3, 10.5), (-6, 2, 9.5), (-9.5, -2, 5.5), (7.5, -3, 7.5), (0, 7, 8.5))
    spikes = (rod("hair", (x / 2, y / 2, z / 2), (x, y, z), 3, 0.3) for x, y, z in tips)
    return short_hair() + group(*spikes)


def beard() -> SolidModel:
    return ball("hair", (2.8, 0, -5), (4.2, 5.2, 3.4)).cut((6, 0, -4.2), (0.35, 0, 1))


def tucked(hair: SolidModel, brim: float = 2.2) -> SolidModel:
    """What shows below a hat that fits closely."""
    return hair.cut((0, 0, brim), (0, 0, 1))


def long_beard() -> SolidModel:
    return beard() + rod("hair", (4.4, 0, -6.4), (6.2, 0, -12), 3.4, 0.8)
