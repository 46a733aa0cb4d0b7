"""The classes: what each wears and holds, and how it attacks."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from assets.art.figures import gear, hair, headgear, poses
from assets.art.figures.body import (
    Body,
    Outfit,
    cape,
    legs,
    on_foot,
    robe,
    staged,
    tunic,
    upper_body,
)
from assets.art.figures.poses import Pose
from assets.art.raster.solids import NOTHING, ball, box, group, rod


def _guard(pose: Pose) -> Body:
    plate = ball("steel", (0.5, 0, 13), (4.2, 5, 3.4)) + ball("steel", (0, 5.4, 14.6), 3).paired()
    outfit = Outfit(
        tunic("side") + plate, gear.sword(16).rolled(8), gear.tower_shield(), gloves="steel"
    )
    body = on_foot(outfit, pose, boots="steel")
    return Body(body, hair.short_hair(), headgear.helm(pose.flutter), close_fitting=True)


def _rider(pose: Pose) -> Body:
    outfit = Outfit(
        tunic("side") + ball("steel", (0, 5, 14.6), 2.6).paired(),
        gear.lance(pose.flutter).pitched(6).rolled(6),
        gloves="leather",
    )
    boots = rod("leather", (0, 5, 8), (2, 6.6, 1), 2).paired()
    # A level lance would be lost behind the horse's head.
    couched = replace(pose, tilt=pose.tilt * 0.55)
    seated = (upper_body(outfit, couched) + boots).scaled(0.9, 0.9, 0.9).moved(-2, -1, 8.5)
    # Seen nearly head on, a horse is only a chest, so it stands a little more across the screen.
    body = staged(gear.horse(pose).turned(20) + seated, pose)
    return Body(body, hair.short_hair(), headgear.plumed_cap(pose.flutter), close_fitting=True)


def _archer(pose: Pose) -> Body:
    outfit = Outfit(
        tunic("side") + gear.quiver(), gear.bow(pose.draw), sleeves="linen", gloves="leather"
    )
    body = on_foot(outfit, pose)
    return Body(body, hair.ponytail(pose.flutter), headgear.feathered_hat(pose.flutter))


def _mage(pose: Pose) -> Body:
    outfit = Outfit(
        robe("side", "gold") + ball("gold", (4, 0, 13.4), 1.3), gear.staff(pose.flutter)
    )
    body = on_foot(outfit, pose)
    return Body(body, hair.long_hair(), headgear.pointed_hat(pose.flutter))


def _medic(pose: Pose) -> Body:
    mantle = rod("side", (0, 0, 11), (0, 0, 16.5), 6.6, 4)
    outfit = Outfit(robe("linen", "side") + mantle, gear.cross_staff(), gear.satchel())
    body = on_foot(outfit, pose)
    return Body(body, hair.long_hair(), headgear.nurse_cap())


def _scout(pose: Pose) -> Body:
    # Only its place at the eye tells a spyglass from a club, so the scout fights with a knife.
    peering = pose.tilt < 30 and pose.eyes == "eye"
    outfit = Outfit(
        tunic("side") + gear.scarf(pose.flutter),
        NOTHING if peering else gear.sword(11),
        sleeves="leather",
    )
    body = on_foot(outfit, replace(pose, hand=(7, 7.4, 18)) if peering else pose)
    if peering:
        body += body.holding("head", gear.spyglass())
    return Body(body, hair.spiky_hair(), headgear.headband(pose.flutter))


def _sapper(pose: Pose) -> Body:
    apron = box("leather", (4, 0, 7), (1.4, 2.6, 2.2)).toned(1)
    outfit = Outfit(
        tunic("side") + apron + gear.mine_pack(), gear.shovel(), gear.bomb(), gloves="leather"
    )
    body = on_foot(outfit, pose)
    return Body(body, hair.short_hair(), headgear.miner_hat(), hair.beard())


def _kite(pose: Pose) -> Body:
    outfit = Outfit(tunic("side"), NOTHING, sleeves="linen", gloves="leather")
    hanging = replace(pose, hand=(2, 9.5, 16), off_hand=(2, -9.5, 16), lean=0, bob=0)
    frame = rod("wood", (2, 9.5, 16), (-6, 11, 26), 0.8).paired()
    dangling = legs(replace(pose, stride=0.4 * pose.flutter)).moved(z=-7).pitched(28).moved(z=7)
    pilot = (upper_body(outfit, hanging) + dangling + frame).scaled(0.92, 0.92, 0.92)
    # Nose high, as a kite flies: a level wing would be a line from the front.
    glider = pilot + gear.wing(pose.flutter).pitched(-72).turned(-14).moved(-7, 0, 24)
    hover = (6 + pose.bob) * (1 - pose.fall / 84)
    flying = glider.moved(z=-20).pitched(pose.lean).moved(z=20 + hover)
    # It comes to rest on a wing tip.
    body = staged(flying, replace(pose, fall=pose.fall * 0.6))
    return Body(body, hair.short_hair(), headgear.flying_cap(), close_fitting=True)


def _envoy(pose: Pose) -> Body:
    stole = rod("side", (3.4, 2.2, 15), (5.8, 2.4, 4), 1.3).paired()
    outfit = Outfit(
        robe("linen", "side") + stole + cape(pose, 6, 6.4),
        gear.lantern(pose.flutter),
        sleeves="linen",
    )
    body = on_foot(outfit, pose)
    return Body(body, hair.short_hair(), headgear.hood())


def _captain(pose: Pose) -> Body:
    regalia = group(
        cape(pose, 1.5, 9),
        ball("linen", (-0.6, 0, 15.4), (5.4, 7.4, 2.3)),
        ball("gold", (0.8, 0, 12), (3.9, 4.4, 3)),
    )
    outfit = Outfit(tunic("side", belt="gold") + regalia, gear.sword(20).rolled(10), gloves="gold")
    body = on_foot(outfit, pose, boots="steel")
    return Body(body, hair.short_hair(), headgear.crown(), hair.beard())


class ClassArt(NamedTuple):
    figure: Callable[[Pose], Body]
    attack: tuple[Pose, ...]
    skin: str
    hair: str
    sitting: Pose
    """For the portrait: it brings what the class holds into the frame."""


_AT_EASE = Pose(hand=(4, 7.6, 10), tilt=2)
CLASSES = {
    "guard": ClassArt(_guard, poses.SWING, "tan_skin", "dark_hair", _AT_EASE),
    "rider": ClassArt(_rider, poses.THRUST, "skin", "red_hair", Pose(hand=(4, 7, 6), tilt=-6)),
    "archer": ClassArt(_archer, poses.SHOOT, "skin", "fair_hair", Pose(hand=(2, 5.5, 15))),
    "mage": ClassArt(_mage, poses.CAST, "skin", "grey_hair", Pose(hand=(5, 5.6, 3), tilt=2)),
    "medic": ClassArt(_medic, poses.CAST, "brown_skin", "dark_hair", Pose(hand=(4, 5, 4), tilt=2)),
    "scout": ClassArt(_scout, poses.THRUST, "olive_skin", "dark_hair", poses.STAND),
    "sapper": ClassArt(_sapper, poses.SWING, "skin", "red_hair", Pose(hand=(4, 6, 8), tilt=2)),
    "kite": ClassArt(_kite, poses.THRUST, "olive_skin", "hair", poses.STAND),
    "envoy": ClassArt(_envoy, poses.CAST, "dark_skin", "dark_hair", Pose(hand=(0, 5.5, 5), tilt=2)),
    "captain": ClassArt(_captain, poses.SWING, "skin", "grey_hair", _AT_EASE),
}
