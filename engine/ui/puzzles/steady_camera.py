"""The camera for a puzzle's small board."""

from engine.grid.position import Facing, Pos
from engine.render.board.camera import Camera
from engine.render.board.projection import Projection
from engine.rules.model.world import View


class SteadyCamera(Camera):
    """It starts close, on the side that hides least, and never slides from under the pointer."""

    def __init__(self, view: View, size: tuple[int, int]) -> None:
        super().__init__(view.land, size)
        self.turn_by(min(range(4), key=lambda turn: _hidden(view, Projection(view.land, turn))))
        self.zoom_by(1)
        if not self.shows_all:
            self.zoom_by(-1)

    def reveal(self, pos: Pos) -> None:
        if not self.shows_all:
            super().reveal(pos)


def _hidden(view: View, projection: Projection) -> int:
    """How much stands in front of the units. What is straight before one counts double."""
    land, total = view.land, 0
    ways = projection.meant(Facing.EAST), projection.meant(Facing.SOUTH)
    for unit in view.units.values():
        right, left = (land.grid.step(unit.pos, way) for way in ways)
        ahead = None if right is None else land.grid.step(right, ways[1])
        for pos in (pos for pos in (right, left, ahead, ahead) if pos is not None):
            total += max(land.height(pos) - land.height(unit.pos), 0)
            total += 3 * land.terrain(pos).blocks_sight + (view.unit_at(pos) is not None)
    return total
