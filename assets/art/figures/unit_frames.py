"""Draws each class in every pose and facing, and as a portrait."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from assets.art.figures import poses
from assets.art.figures.body import PITCH
from assets.art.figures.classes import CLASSES
from assets.art.figures.outfit_frames import OutfitFrames, Studio
from assets.art.raster.model_camera import ModelCamera
from assets.art.raster.picture import Pictures
from engine.render.sprites.wardrobe import dye

_SITTINGS = {
    "portrait": (ModelCamera(yaw=-54, pitch=8, zoom=1.9), 48, (24, 35)),
    "bust": (ModelCamera(yaw=-54, pitch=8, zoom=3.6), 96, (48, 68)),
}
"""The camera, the side of the picture, and where in it the mouth is."""
_SIZE = 0.8
"""Small enough that a unit leaves the face of the one behind it, and most of its tile, in view."""
_FRONT = ModelCamera(yaw=-52, pitch=PITCH, zoom=_SIZE)
_BACK = ModelCamera(yaw=132, pitch=PITCH, zoom=_SIZE)
# Half the facings are mirrored models, so that the weapon is always on the side being faced.
_FACINGS = {
    "north": replace(_BACK, mirrored=True),
    "east": _FRONT,
    "south": replace(_FRONT, mirrored=True),
    "west": _BACK,
}


def pictures(unit: str) -> Pictures:
    for name, rack in _racks(unit).items():
        yield name, rack.plain() if name.startswith("portrait/") else rack.plain().trimmed()


def racks(unit: str) -> Pictures:
    """On a sheet of their own, which the game reads only if somebody has changed clothes."""
    for name, rack in _racks(unit).items():
        yield f"rack/{name}", rack.grid()


def busts() -> Pictures:
    """Portraits with twice the pixels each way, for dialogue and wherever a face is shown large."""
    for unit in CLASSES:
        rack = portrait(unit, "bust")
        yield f"bust/{unit}", rack.plain()
        yield f"rack/bust/{unit}", rack.grid()


def portrait(unit: str, size: str = "portrait") -> OutfitFrames:
    """Framed on the mouth, wherever the class happens to carry its head."""
    figure = CLASSES[unit].figure(CLASSES[unit].sitting)
    x, y, z, _ = figure.body.place_of("mouth")
    centred = replace(figure, body=figure.body.moved(-x, -y, -z))
    camera, side, mouth = _SITTINGS[size]
    rack = Studio(camera, size, unit).rack(centred, flutter=0).dyed(_colouring(unit))
    return rack.framed(side, mouth)


@cache
def _racks(unit: str) -> dict[str, OutfitFrames]:
    return {f"portrait/{unit}": portrait(unit), **dict(_frames(unit))}


def _colouring(unit: str) -> bytes:
    return dye(CLASSES[unit].skin, CLASSES[unit].hair)


def _frames(unit: str) -> Iterator[tuple[str, OutfitFrames]]:
    animations = {
        "idle": poses.IDLE,
        "walk": poses.WALK,
        "attack": CLASSES[unit].attack,
        "hit": poses.HIT,
        "death": poses.DEATH,
    }
    for animation, frames in animations.items():
        figures = [(CLASSES[unit].figure(pose), pose.flutter) for pose in frames]
        for facing, camera in _FACINGS.items():
            for number, (figure, flutter) in enumerate(figures):
                rack = Studio(camera, "unit", "face").rack(figure, flutter).dyed(_colouring(unit))
                yield f"unit/{unit}/{animation}/{facing}/{number}", rack.trimmed()
