"""The ways in which one side's ground can repeat for the others."""

from enum import StrEnum

from engine.grid.bitboard import Grid
from engine.grid.position import Pos, pack, unpack


class Symmetry(StrEnum):
    NONE = "none"
    MIRROR_X = "mirror x"
    MIRROR_Y = "mirror y"
    DIAGONAL = "diagonal"
    HALF_TURN = "half turn"
    FOUR_MIRRORS = "four mirrors"
    QUARTER_TURN = "quarter turn"

    def suits(self, grid: Grid) -> bool:
        """Those that exchange x and y need a square."""
        return grid.width == grid.height or self not in (Symmetry.DIAGONAL, Symmetry.QUARTER_TURN)

    def sides(self, side: int) -> tuple[int, ...]:
        """Whose each of a tile's images is, if the tile is this side's."""
        if self is Symmetry.QUARTER_TURN and side >= 2:
            return side, side ^ 1, side ^ 3, side ^ 2
        return side, side ^ 1, side ^ 2, side ^ 3

    def images(self, grid: Grid, pos: Pos) -> tuple[Pos, ...]:
        """The tile, then its opposite, then any others. A tile on an axis is repeated."""
        x, y = unpack(pos)
        far_x, far_y = grid.width - 1 - x, grid.height - 1 - y
        match self:
            case Symmetry.NONE:
                return (pos,)
            case Symmetry.MIRROR_X:
                return pos, pack(far_x, y)
            case Symmetry.MIRROR_Y:
                return pos, pack(x, far_y)
            case Symmetry.DIAGONAL:
                return pos, pack(y, x)
            case Symmetry.HALF_TURN:
                return pos, pack(far_x, far_y)
            case Symmetry.FOUR_MIRRORS:
                return pos, pack(far_x, far_y), pack(far_x, y), pack(x, far_y)
            case Symmetry.QUARTER_TURN:
                return pos, pack(far_x, far_y), pack(far_y, x), pack(y, far_x)
