"""Turns a model towards the viewer and draws it."""

from dataclasses import dataclass
from math import cos, radians, sqrt

from assets.art.raster.picture import Picture, outlined
from assets.art.raster.ray_caster import RayCaster
from assets.art.raster.solids import SolidModel
from engine.render.colour.palette import index


@dataclass(frozen=True)
class ModelCamera:
    """The defaults match the board: +x is east and +y is north."""

    yaw: float = -45
    pitch: float = 30
    zoom: float = 1
    mirrored: bool = False
    outline: int = index("ink", 0)
    crease: float = 2.0
    """A solid at least this far in front of another casts a line of shade on it."""

    def draw(self, model: SolidModel) -> Picture:
        """The model, outlined, with its origin as the anchor."""
        seen = self.view(model)
        film = RayCaster(seen).exposed(seen)
        pixels = outlined(film.develop(self.crease * self.zoom), self.outline)
        return Picture(pixels, film.anchor).trimmed()

    def view(self, model: SolidModel) -> SolidModel:
        """The model in film space."""
        seen = model.turned(self.yaw).rolled(-self.pitch)
        return seen.scaled(-self.zoom if self.mirrored else self.zoom, self.zoom, self.zoom)


def on_grid(model: SolidModel) -> SolidModel:
    """Rescales a model built 24 units to a tile's side and one unit to a pixel of height."""
    return model.scaled(sqrt(2), sqrt(2), 1 / cos(radians(ModelCamera.pitch)))
