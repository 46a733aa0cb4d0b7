"""The classes: what each wears and holds, drawn in every pose and facing, and as a portrait."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from assets.art import gear, headgear, poses
from assets.art.body import PITCH, Outfit, cape, legs, on_foot, robe, staged, tunic, upper_body
from assets.art.camera import Camera
from assets.art.picture import Picture, Pictures, Pixels, from_text
from assets.art.poses import Pose
from assets.art.solids import NOTHING, Model, ball, box, group, rod
from engine.render.palette import index

PORTRAIT_SIZE = 48


def _stamps(drawings: dict[str, str]) -> dict[str, Pixels]:
    legend = {
        "k": index("ink", 0),
        "i": index("side", 1),
        "j": index("side", 3),
        "w": index("linen", 5),
        "m": index("skin", 1),
        "b": index("skin", 2),
    }
    return {name: from_text(text, legend) for name, text in drawings.items()}


_FRONT = Camera(
    yaw=-52,
    pitch=PITCH,
    stamps=_stamps({"eye": "kk wk ii", "far eye": "k k i", "shut": "kk", "far shut": "kk"}),
)
_BACK = Camera(yaw=132, pitch=PITCH)
# Half the facings are mirrored models, so that the weapon is always on the side being faced.
_FACINGS = {
    "north": replace(_BACK, mirrored=True),
    "east": _FRONT,
    "south": replace(_FRONT, mirrored=True),
    "west": _BACK,
}
_CLOSE = Camera(
    yaw=-54,
    pitch=8,
    zoom=1.9,
    stamps=_stamps(
        {
            "eye": ".mmm. ..... .kkkk kwwik .wiik .wjji ..bb. .....",
            "far eye": ".mm. .... kkkk wik. iik. jji. .... ....",
            "mouth": "m... .mmm",
            "nose": ".b bb",
        }
    ),
)


def _guard(pose: Pose) -> Model:
    plate = ball("steel", (0.5, 0, 13), (4.2, 5, 3.4)) + ball("steel", (0, 5.4, 14.6), 3).paired()
    outfit = Outfit(
        headgear.helm(pose.flutter),
        NOTHING,
        tunic("side") + plate,
        gear.sword(16).rolled(8),
        gear.tower_shield(),
        gloves="steel",
    )
    return on_foot(outfit, pose, boots="steel")


def _rider(pose: Pose) -> Model:
    outfit = Outfit(
        headgear.plumed_cap(pose.flutter),
        headgear.short_hair().cut((0, 0, 2.2), (0, 0, 1)),
        tunic("side") + ball("steel", (0, 5, 14.6), 2.6).paired(),
        gear.lance(pose.flutter).pitched(6).rolled(6),
        gloves="leather",
    )
    boots = rod("leather", (0, 5, 8), (2, 6.6, 1), 2).paired()
    # A level lance would be lost behind the horse's head.
    couched = replace(pose, tilt=pose.tilt * 0.55)
    seated = (upper_body(outfit, couched) + boots).scaled(0.9, 0.9, 0.9).moved(-2, -1, 8.5)
    # Seen nearly head on, a horse is only a chest, so it stands a little more across the screen.
    return staged(gear.horse(pose).turned(20) + seated, pose)


def _archer(pose: Pose) -> Model:
    outfit = Outfit(
        headgear.feathered_hat(pose.flutter),
        headgear.ponytail(pose.flutter).made_of("fair_hair"),
        tunic("side") + gear.quiver(),
        gear.bow(pose.draw),
        sleeves="linen",
        gloves="leather",
    )
    return on_foot(outfit, pose)


def _mage(pose: Pose) -> Model:
    outfit = Outfit(
        headgear.pointed_hat(pose.flutter),
        headgear.long_hair().made_of("grey_hair"),
        robe("side", "gold") + ball("gold", (4, 0, 13.4), 1.3),
        gear.staff(pose.flutter),
    )
    return on_foot(outfit, pose)


def _medic(pose: Pose) -> Model:
    mantle = rod("side", (0, 0, 11), (0, 0, 16.5), 6.6, 4)
    outfit = Outfit(
        headgear.nurse_cap(),
        headgear.long_hair(),
        robe("linen", "side") + mantle,
        gear.cross_staff(),
        gear.satchel(),
    )
    return on_foot(outfit, pose)


def _scout(pose: Pose) -> Model:
    outfit = Outfit(
        headgear.headband(pose.flutter),
        headgear.spiky_hair().made_of("dark_hair"),
        tunic("side") + gear.scarf(pose.flutter),
        gear.spyglass(),
        sleeves="leather",
    )
    return on_foot(outfit, pose)


def _sapper(pose: Pose) -> Model:
    apron = box("leather", (4, 0, 7), (1.4, 2.6, 2.2)).toned(1)
    outfit = Outfit(
        headgear.miner_hat(),
        headgear.short_hair() + headgear.beard(),
        tunic("side") + apron + gear.mine_pack(),
        gear.shovel(),
        gear.bomb(),
        gloves="leather",
    )
    return on_foot(outfit, pose)


def _kite(pose: Pose) -> Model:
    outfit = Outfit(
        headgear.flying_cap(), NOTHING, tunic("side"), NOTHING, sleeves="linen", gloves="leather"
    )
    hanging = replace(pose, hand=(2, 9.5, 16), off_hand=(2, -9.5, 16), lean=0, bob=0)
    frame = rod("wood", (2, 9.5, 16), (-6, 11, 26), 0.8).paired()
    dangling = legs(replace(pose, stride=0.4 * pose.flutter)).moved(z=-7).pitched(28).moved(z=7)
    pilot = (upper_body(outfit, hanging) + dangling + frame).scaled(0.92, 0.92, 0.92)
    # Nose high, as a kite flies: a level wing would be a line from the front.
    glider = pilot + gear.wing(pose.flutter).pitched(-72).turned(-14).moved(-7, 0, 24)
    hover = (6 + pose.bob) * (1 - pose.fall / 84)
    flying = glider.moved(z=-20).pitched(pose.lean).moved(z=20 + hover)
    return staged(flying, replace(pose, fall=pose.fall * 0.6))  # It comes to rest on a wing tip.


def _envoy(pose: Pose) -> Model:
    stole = rod("side", (3.4, 2.2, 15), (5.8, 2.4, 4), 1.3).paired()
    outfit = Outfit(
        headgear.hood(),
        headgear.short_hair().made_of("dark_hair"),
        robe("linen", "side") + stole + cape(pose, 6, 6.4),
        gear.lantern(pose.flutter),
        sleeves="linen",
    )
    return on_foot(outfit, pose)


def _captain(pose: Pose) -> Model:
    regalia = group(
        cape(pose, 1.5, 9),
        ball("linen", (-0.6, 0, 15.4), (5.4, 7.4, 2.3)),
        ball("gold", (0.8, 0, 12), (3.9, 4.4, 3)),
    )
    outfit = Outfit(
        headgear.crown(),
        (headgear.short_hair() + headgear.beard()).made_of("grey_hair"),
        tunic("side", belt="gold") + regalia,
        gear.sword(20).rolled(10),
        gloves="gold",
    )
    return on_foot(outfit, pose, boots="steel")


class UnitClass(NamedTuple):
    model: Callable[[Pose], Model]
    attack: tuple[Pose, ...]


CLASSES = {
    "guard": UnitClass(_guard, poses.SWING),
    "rider": UnitClass(_rider, poses.THRUST),
    "archer": UnitClass(_archer, poses.SHOOT),
    "mage": UnitClass(_mage, poses.CAST),
    "medic": UnitClass(_medic, poses.CAST),
    "scout": UnitClass(_scout, poses.THRUST),
    "sapper": UnitClass(_sapper, poses.SWING),
    "kite": UnitClass(_kite, poses.THRUST),
    "envoy": UnitClass(_envoy, poses.CAST),
    "captain": UnitClass(_captain, poses.SWING),
}


def pictures(name: str) -> Pictures:
    model, attack = CLASSES[name]
    yield f"portrait/{name}", _portrait(model(poses.STAND))
    animations = {
        "idle": poses.IDLE,
        "walk": poses.WALK,
        "attack": attack,
        "hit": poses.HIT,
        "death": poses.DEATH,
    }
    for animation, frames in animations.items():
        models = [model(pose) for pose in frames]
        for facing, camera in _FACINGS.items():
            for number, posed in enumerate(models):
                yield f"unit/{name}/{animation}/{facing}/{number}", camera.draw(posed)


def _portrait(model: Model) -> Picture:
    """Framed on the mouth, wherever the class happens to carry its head."""
    x, y, z, _ = next(each.place for each in model.features if each.name == "mouth")
    pixels, (column, row) = _CLOSE.draw(model.moved(-x, -y, -z))
    left, top = column + PORTRAIT_SIZE - 26, row + PORTRAIT_SIZE - 35
    framed = np.pad(pixels, PORTRAIT_SIZE)[top : top + PORTRAIT_SIZE, left : left + PORTRAIT_SIZE]
    return Picture(framed, (0, 0))
