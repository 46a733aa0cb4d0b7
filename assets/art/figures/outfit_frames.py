"""Draws one frame of a figure in every headgear and accessory, as the wardrobe expects them."""

from typing import NamedTuple

import numpy as np

from assets.art.figures import faces, looks
from assets.art.figures.body import Body
from assets.art.raster.model_camera import ModelCamera
from assets.art.raster.picture import OUTLINE, Mask, Picture, Pixels, grown, layered, outlined
from assets.art.raster.ray_caster import RayCaster
from assets.art.raster.solids import SolidModel, group
from engine.render.sprites.wardrobe import RACK_COLUMNS, RACK_ROWS

_STAMP_REACH = 3


class OutfitFrames(NamedTuple):
    cells: Pixels
    """By row and column of the rack, then by row and column of pixels."""
    anchor: tuple[int, int]

    def plain(self) -> Picture:
        """The figure in its class's own looks."""
        figure, accessory, shows = self.cells[:, 0]
        return Picture(np.where(shows & 1, accessory, figure), self.anchor)

    def grid(self) -> Picture:
        return Picture(np.vstack([np.hstack(list(row)) for row in self.cells]), self.anchor)

    def dyed(self, table: bytes) -> "OutfitFrames":
        cells = self.cells.copy()
        cells[:2] = np.frombuffer(table, np.uint8)[cells[:2]]
        return OutfitFrames(cells, self.anchor)

    def trimmed(self) -> "OutfitFrames":
        rows, columns = np.nonzero(self.cells.any(axis=(0, 1)))
        top, left = int(rows.min()), int(columns.min())
        cells = self.cells[..., top : rows.max() + 1, left : columns.max() + 1]
        return OutfitFrames(cells, (self.anchor[0] - left, self.anchor[1] - top))

    def framed(self, size: int, anchor_at: tuple[int, int]) -> "OutfitFrames":
        left, top = (size + own - new for own, new in zip(self.anchor, anchor_at, strict=True))
        padded = np.pad(self.cells, [(0, 0), (0, 0), (size, size), (size, size)])
        return OutfitFrames(padded[..., top : top + size, left : left + size], (0, 0))


class Studio(NamedTuple):
    """A camera, and the stamps in faces.toml that go with it."""

    camera: ModelCamera
    size: str
    face: str

    def rack(self, figure: Body, flutter: float) -> OutfitFrames:
        body = self.camera.view(figure.body)
        heads = [body.holding("head", head) for head in looks.heads(figure, flutter)]
        accessories = {
            name: body.holding("head", model)
            for name, model in looks.accessories(figure, flutter).items()
        }
        bald = RayCaster(group(body, *heads, *accessories.values())).exposed(body)
        hatted = [bald.exposed(head) for head in heads]
        cells = np.zeros((RACK_ROWS, RACK_COLUMNS, *bald.depth.shape), np.uint8)
        figures, layers, shows = cells
        for column, film in enumerate(hatted):
            face = self._stamped(film, body, self.face)
            figures[column] = layered((face == 0, outlined(self._develop(film))), (face > 0, face))
        for column, (name, model) in enumerate(accessories.items()):
            layers[column], shown = (
                self._worn(bald.exposed(model), bald, hatted)
                if model.solids
                else self._painted(name, body, hatted)
            )
            shows[column] = sum(mask << bit for bit, mask in enumerate(shown))
        return OutfitFrames(cells, bald.anchor)

    def _worn(
        self, worn: RayCaster, bald: RayCaster, hatted: list[RayCaster]
    ) -> tuple[Pixels, list[Mask]]:
        """A solid accessory, and where it and its outline show under each headgear."""
        own = worn.depth < bald.depth
        in_front = [worn.depth < film.depth for film in hatted]
        return (
            layered((grown(own), OUTLINE), (own, self._develop(worn))),
            [
                front | grown(front) & (film.owner == 0)
                for front, film in zip(in_front, hatted, strict=True)
            ],
        )

    def _painted(
        self, name: str, body: SolidModel, hatted: list[RayCaster]
    ) -> tuple[Pixels, list[Mask]]:
        """A stamped accessory, and where it finds bare skin under each headgear."""
        prints = [self._stamped(film, body, name) for film in hatted]
        return np.max(prints, axis=0), [each > 0 for each in prints]

    def _develop(self, film: RayCaster) -> Pixels:
        return film.develop(self.camera.crease * self.camera.zoom)

    def _stamped(self, film: RayCaster, body: SolidModel, name: str) -> Pixels:
        pixels = np.zeros(film.depth.shape, np.uint8)
        stamps = faces.stamps(self.size, name)
        for feature in body.features:
            if (stamp := stamps.get(feature.name)) is not None:
                stamp = stamp[:, ::-1] if self.camera.mirrored else stamp
                film.stamp(pixels, feature.place, stamp, _STAMP_REACH * self.camera.zoom)
        return pixels
