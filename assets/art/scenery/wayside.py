"""What stands by the road of an expedition: a tent, a fire, a cart and a chest."""

import numpy as np

from assets.art.effects import flame
from assets.art.raster.model_camera import ModelCamera, on_grid
from assets.art.raster.picture import Array, Floats, Pictures, stacked
from assets.art.raster.solids import SolidModel, ball, box, group, rod
from engine.render.colour.palette import index

FRAMES = 4


def pictures() -> Pictures:
    camera = ModelCamera(outline=index("wood", 0))
    for name, model in {"tent": _tent(), "cart": _cart(), "chest": _chest()}.items():
        yield f"{name}/0", camera.draw(on_grid(model))
    logs = camera.draw(_hearth())
    for frame in range(FRAMES):
        yield f"campfire/{frame}", stacked(logs, flame(frame / FRAMES, size=0.9).moved(0, -2))


def _seams(x: Floats, y: Floats, z: Floats) -> Array:
    return -(np.floor(x / 4) % 2).astype(int)


def _ridged(material: str, length: float, width: float, height: float) -> SolidModel:
    block = box(material, (0, 0, height / 2), (length, width, height / 2))
    return block.cut((0, 0, height), (0, height, width)).cut((0, 0, height), (0, -height, width))


def _tent() -> SolidModel:
    return group(
        _ridged("linen", 12, 12, 20).grained(_seams),
        _ridged("ink", 12.3, 4.5, 13),
        rod("side", (-12.5, 0, 19.6), (12.5, 0, 19.6), 1.5),
        rod("wood", (12.6, 0, 0), (12.6, 0, 24), 0.8),
        rod("wood", (-12.6, 0, 0), (-12.6, 0, 24), 0.8),
    )


def _cart() -> SolidModel:
    wheel = rod("wood", (-2, 7.5, 6), (-2, 9, 6), 6).toned(-1)
    hub = rod("gold", (-2, 8, 6), (-2, 10, 6), 1.6)
    hood = rod("roof", (-10, 0, 13), (8, 0, 13), 7.5).cut((0, 0, 12), (0, 0, -1))
    return group(
        box("wood", (-1, 0, 9), (10, 7, 3)),
        hood.grained(_seams),
        rod("ink", (7, 0, 13), (8.3, 0, 13), 5.5).cut((0, 0, 12), (0, 0, -1)),
        (wheel + hub + rod("wood", (8, 5, 7), (19, 4, 2), 0.9)).paired(),
    )


def _chest() -> SolidModel:
    def body(material: str, length: float, grow: float) -> SolidModel:
        lid = rod(material, (0, -length, 6), (0, length, 6), 4.5 + grow)
        return box(material, (0, 0, 3), (4.5 + grow, length, 3)) + lid

    band = body("gold", 0.9, 0.4).moved(0, 4.5).paired()
    return group(body("wood", 7, 0), band, box("gold", (4.6, 0, 5.5), (0.6, 1.2, 1.5)))


def _hearth() -> SolidModel:
    stones = (ball("stone", (8, 0, 1), (2.4, 2.4, 2)).turned(40 * n) for n in range(9))
    logs = (rod("wood", (6, 0, 1), (0, 0, 4), 1.4).turned(120 * n + 20) for n in range(3))
    return group(*stones, *logs)
