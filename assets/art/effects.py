"""Short animations. Each is a function of its age, from 0 at the first frame to 1 at the last."""

from collections.abc import Callable
from math import cos, sin, tau

import numpy as np

from assets.art.raster.hash_noise import clouds, dice
from assets.art.raster.picture import (
    Array,
    Mask,
    Picture,
    Pictures,
    Pixels,
    layered,
    outlined,
    shaded,
    stacked,
)
from engine.render.colour.palette import index

_ANCHOR = (32, 56)
Y, X = np.mgrid[-56:16, -32:32] + 0.5
_CHEST = -12
_LOOP = 4

Layer = tuple[Mask, Array | int]


def pictures() -> Pictures:
    for name, (paint, frames) in _EFFECTS.items():
        for frame in range(frames):
            yield f"effect/{name}/{frame}", Picture(paint(frame / (frames - 1)), _ANCHOR).trimmed()
    for frame in range(_LOOP):
        phase = frame / _LOOP
        yield f"lasting/fire/{frame}", _ground_fire(phase)
        yield f"lasting/smoke/{frame}", Picture(_hanging_smoke(phase), _ANCHOR).trimmed()
        yield f"lasting/flare/{frame}", Picture(_hanging_flare(phase), _ANCHOR).trimmed()


def flame(phase: float, size: float = 1) -> Picture:
    """A fire with its base on the anchor. It loops as `phase` goes from 0 to 1."""
    x, y = X / size, Y / size
    rise = np.clip(-y / 19, 0, 1)
    sway = 2.4 * rise * np.sin(tau * (1.1 * rise - phase))
    licks = clouds(x / 2.5, y / 5 + 4 * phase, 3, period=4)
    heat = 1 - np.hypot((x - sway) / (7 - 4 * rise), (y + 3) / np.where(y > -3, 5, 17))
    heat += 0.7 * (licks - 0.5) * rise
    spark = (abs(x - 4 * cos(tau * phase)) < 0.6) & (abs(y + 17 + 8 * phase) < 0.6)
    pixels = layered(
        (heat > 0, shaded("fire", 1 + np.digitize(heat, (0.07, 0.24, 0.42, 0.62)))),
        (spark, index("ember")),
    )
    return Picture(pixels, _ANCHOR).trimmed()


def _puff(material: str, x: float, y: float, radius: float, shade: int) -> Layer:
    """A ball lit from the upper left."""
    light = np.hypot(X - x + radius * 0.3, Y - y + radius * 0.35) / radius
    return np.hypot(X - x, Y - y) < radius, shaded(
        material, shade - np.digitize(light, (0.6, 1.05))
    )


def _star(material: str, x: float, y: float, size: float) -> Layer:
    reach = np.sqrt(abs(X - round(x) - 0.5)) + np.sqrt(abs(Y - round(y) - 0.5))
    return reach <= size**0.5, shaded(material, 5 - (reach > 0.75 * size**0.5))


def _ring(radius: float, width: float) -> Mask:
    return np.asarray(abs(np.hypot(X, 2 * Y) - radius) < width)


def _shockwave(age: float) -> Pixels:
    radius, width = 8 + 21 * age**0.6, 3 - 2.2 * age
    whole = (age < 0.7) | (np.sin(np.arctan2(2 * Y, X) * 10) > 0)
    return layered(
        (_ring(radius - 1, width + 1) & whole, index("side", 3)),
        (_ring(radius, width / 2 + 0.3) & whole, index("side", 5)),
    )


def _slash(age: float) -> Pixels:
    x, y = X + 14, Y - _CHEST - 13
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    head, tail = min(0.25, -0.6 + 3.4 * age), -1.85 + 1.5 * age**2
    along = np.clip((angle - tail) / (head - tail), 0, 1)
    width = (8 - 6.5 * age) * np.sin(along**1.5 * tau / 2)
    arc = (radius < 25) & (radius > 25 - width)
    out, size = 4 + 15 * age, 5.5 * (1.2 - age)
    sparks = (
        _star("fire", out * cos(n), out * sin(n) + _CHEST, size) for n in (0.9, 2.3, 3.6, 5.5)
    )
    blade = shaded("steel", np.where(radius > 25 - 0.7 * width, 5, 3))
    return layered((arc, blade), *(sparks if age > 0.3 else ()))


def _blast(age: float) -> Pixels:
    layers: list[Layer] = [(_ring(10 + 26 * age, 2.4 - 3 * age), index("fire", 4))]
    spread = 0.35 + 0.65 * min(1, age * 2.2)
    for n, (reach, size, cooling) in enumerate(dice(2, 15, 3)):
        out = spread * (17 - n) * (0.8 + 0.25 * reach)
        x, y = out * cos(2.4 * n), out * 0.7 * sin(2.4 * n) - 9 - 17 * age**2
        radius = (6 + 3.5 * size) * spread * min(1, 2.05 - 1.7 * age)
        heat = 5.2 - 4.6 * age + n / 7 - cooling
        material, shade = ("fire", min(6, round(heat))) if heat > 2.5 else ("rock", 4)
        layers.append(_puff(material, x, y, radius, shade))
    return layered(*layers)


def _heal(age: float) -> Pixels:
    layers: list[Layer] = [(_ring(9 + 11 * age, 2 - 1.6 * age), index("life", 4))]
    for n, (start, weight) in enumerate(dice(6, 6, 2)):
        x, y = abs(X - (n * 5 - 12.5)), abs(Y - round(-3 - 14 * start - 24 * age) - 0.5)
        arm = (1.6 + 2.4 * weight) * sin(tau / 2 * (0.2 + 0.7 * age))
        layers.append(((np.minimum(x, y) < 1 + (arm > 3)) & (x + y < arm + 1), index("life", 5)))
    return outlined(layered(*layers), index("life", 2))


def _splash(age: float) -> Pixels:
    height = 26 * sin(tau / 2 * min(1, 0.2 + age)) * (0.55 + 0.45 * np.cos(X * 1.3))
    spout = (Y < 2) & (height * (1 - (X / (7 + 5 * age)) ** 2) > -Y) & (abs(X) < 7 + 5 * age)
    drops = [
        _puff("shallows", (n - 4) * 5.5 * age, -(50 + 45 * up) * age * (1 - age) - 3, 2.4 - age, 6)
        for n, (up,) in enumerate(dice(3, 9, 1))
    ]
    return layered(
        (_ring(7 + 14 * age, 2 - age) | _ring(10 * age, 1), index("shallows", 5)),
        (spout & (age < 0.7), shaded("shallows", 4 + (np.cos(X * 1.3) > -0.2))),
        *drops,
    )


def _dust(age: float) -> Pixels:
    out, puffs = 5 + 10 * age**0.7, []
    for n, (size,) in enumerate(dice(8, 7, 1)):
        x, y = out * cos(tau * n / 7), out * sin(tau * n / 7) / 2 - 2 - 4 * age
        puffs.append(_puff("sand", x, y, (2.8 + 2 * size) * (1.1 - 0.8 * age), 5))
    return layered(*puffs)


def _bolt(age: float) -> Pixels:
    """Centred on the anchor and the same from every side, since it may fly in any direction."""
    turns = [tau * (n + 0.75 * age) / 3 for n in range(3)]
    glow = np.hypot(X, Y) + 0.7 * np.sin(5 * np.arctan2(Y, X) + 0.75 * tau * age)
    core = (glow < 6, shaded("magic", 5 - np.digitize(glow, (2.5, 3.8, 5))))
    return layered(core, *(_star("magic", 8 * cos(turn), 8 * sin(turn), 2.5) for turn in turns))


def _flash(age: float) -> Pixels:
    """A flare goes off overhead, and its sparks sink."""
    out, fall = 4 + 20 * age**0.6, 14 * age**2 - 30
    turns = (tau * n / 9 for n in range(9))
    sparks = (_star("fire", out * cos(t), out * 0.7 * sin(t) + fall, 5 - 3 * age) for t in turns)
    return layered(_star("gold", 0, -30, 22 - 14 * age), *sparks)


def _ignite(age: float) -> Pixels:
    height = 40 * sin(tau / 2 * (0.15 + 0.75 * age)) * (0.7 + 0.3 * np.cos(X * 0.8 + 9 * age))
    heat = np.where(Y < 4, 1 - (X / 17) ** 2 + np.minimum(Y, -4 * Y) / height, 0)
    return layered((heat > 0, shaded("fire", 1 + np.digitize(heat, (0.1, 0.3, 0.55, 0.8)))))


def _billow(age: float) -> Pixels:
    out, puffs = 3 + 11 * age**0.5, []
    for n, (size, rise) in enumerate(dice(11, 8, 2)):
        x, y = out * cos(2.4 * n), out * sin(2.4 * n) / 2 - 4 - 14 * age * rise
        puffs.append(_puff("linen", x, y, (5 + 3 * size) * (0.5 + sin(2.6 * age) * 0.6), 4))
    return layered(*puffs)


def _scraps(age: float, material: str, size: tuple[float, float], seed: int) -> list[Layer]:
    """Thrown up and out, to fall again."""
    scraps: list[Layer] = []
    for n, (up, shade) in enumerate(dice(seed, 12, 2)):
        x, y = (n - 5.5) * (0.8 + 3.6 * age), -(60 + 90 * up) * age * (1 - age) - 8 * (1 - age)
        where = (abs(X - x) < size[0]) & (abs(Y - y - (n % 3 - 1) * (X - x) / 2) < size[1])
        scraps.append((where, index(material, 3 + int(shade * 3))))
    return scraps


def _rubble(age: float) -> Pixels:
    dust = _dust(age)
    return layered((dust > 0, dust), *_scraps(age, "stone", (2.2, 1.8), 12))


def _straw(age: float) -> Pixels:
    return outlined(layered(*_scraps(age, "straw", (3, 0.7), 13)), index("straw", 0))


def _gust(age: float) -> Pixels:
    """Air winds up round whoever is carried off."""
    coils = []
    for n in range(3):
        y = Y + 2 + 8 * n + 18 * age
        arc = np.sin(np.arctan2(2.6 * y, X) + 9 * age + 2 * n) > -0.2
        coils.append(((abs(np.hypot(X, 2.6 * y) - 15 + 2 * n) < 1.6) & arc, index("steel", 5 - n)))
    return layered(*coils)


def _hoofbeats(age: float) -> Pixels:
    dust, blade = _dust(age), _slash(age)
    return layered(
        (dust > 0, dust), (_ring(8 + 18 * age, 1.2), index("sand", 5)), (blade > 0, blade)
    )


def _aura(age: float) -> Pixels:
    """Shafts of a side's colour rise round a unit."""
    shafts = []
    for n, (start,) in enumerate(dice(14, 7, 1)):
        x, y = 13 * cos(tau * n / 7), 6 * sin(tau * n / 7) - (22 + 18 * start) * age
        shaft = (abs(X - x) < 1.1) & (abs(Y - y + 4) < 9 - 6 * age)
        shafts.append((shaft, shaded("side", 4 + (y - 4 > Y))))
    return layered((_ring(15, 2.2 - 1.6 * age), index("gold", 4)), *shafts)


def _ground_fire(phase: float) -> Picture:
    """Low flames round the edge of a tile, which leave its middle to a unit or a number."""
    spots = (0, -6, 0.8), (-13, 0, 0.7), (13, 0, 0.7), (-6, 6, 0.45), (7, 6, 0.45)
    return stacked(
        *(flame((phase + n / _LOOP) % 1, size).moved(x, y) for n, (x, y, size) in enumerate(spots))
    )


def _hanging_smoke(phase: float) -> Pixels:
    """Every other pixel is left out of its middle, so that the ground shows through."""
    puffs = []
    for n, (x, y) in enumerate(((0, -13), (-11, -7), (11, -8), (-5, -1), (6, -1))):
        turn = tau * (phase + n / 5)
        puffs.append(_puff("linen", x + 1.2 * cos(turn), y + sin(turn), 7.5, 4))
    cloud = layered(*puffs)
    return layered(((cloud > 0) & (((X + Y) % 2 < 1) | (cloud == index("linen", 4))), cloud))


def _hanging_flare(phase: float) -> Pixels:
    drips = (_star("fire", 3 * sin(5 * n), -34 + 5 * (n + phase), 2.4 - n * 0.6) for n in range(3))
    return layered(_star("gold", 0, -42, 10 + 2.5 * cos(tau * phase)), *drips)


_EFFECTS: dict[str, tuple[Callable[[float], Pixels], int]] = {
    "ring": (_shockwave, 6),
    "slash": (_slash, 5),
    "blast": (_blast, 6),
    "heal": (_heal, 6),
    "splash": (_splash, 6),
    "dust": (_dust, 5),
    "bolt": (_bolt, 4),
    "flash": (_flash, 6),
    "ignite": (_ignite, 6),
    "billow": (_billow, 6),
    "rubble": (_rubble, 6),
    "straw": (_straw, 6),
    "gust": (_gust, 6),
    "hoofbeats": (_hoofbeats, 6),
    "aura": (_aura, 6),
}
