"""The key frames that every class shares. Distances are in pixels and angles in degrees."""

from dataclasses import dataclass

from assets.art.raster.solids import Point


@dataclass(frozen=True)
class Pose:
    bob: int = 0
    """Whole pixels, so that a face does not shimmer as it moves."""
    lunge: float = 0
    lean: float = 0
    stride: float = 0
    """From -1 to 1: which foot leads, and by how much."""
    hand: Point = (4, 8.2, 10)
    tilt: float = 8
    """How far the thing in the weapon hand tips forwards from upright."""
    splay: float = 0
    """How far it leans outwards, which keeps it from vanishing behind the head."""
    off_hand: Point = (2, -6.6, 9.5)
    draw: float = 0
    """How far a bowstring is pulled back."""
    flutter: float = 0
    """From -1 to 1: the wind in capes and plumes, and the flicker of lights."""
    fall: float = 0
    eyes: str = "eye"


STAND = Pose()
IDLE = (
    STAND,
    Pose(flutter=1, tilt=10),
    Pose(bob=-1, tilt=10),
    Pose(bob=-1, flutter=-1),
)
WALK = (
    Pose(stride=1, lean=5, hand=(3, 8.2, 10), tilt=6, off_hand=(4, -6.4, 10), flutter=1),
    Pose(bob=1, lean=5, tilt=12),
    Pose(stride=-1, lean=5, hand=(5, 7.4, 10.5), tilt=18, off_hand=(-1, -6.6, 10), flutter=1),
    Pose(bob=1, lean=5, tilt=12, flutter=-1),
)
HIT = (
    Pose(lunge=-3, lean=-18, tilt=-5, splay=28, off_hand=(3, -8, 13), flutter=-1, eyes="shut"),
    Pose(lunge=-1.5, bob=-1, lean=-7, splay=14, eyes="shut"),
)
DEATH = (
    HIT[0],
    Pose(bob=-2, lean=16, hand=(4, 8, 8), tilt=50, eyes="shut"),
    Pose(bob=-1, fall=42, hand=(2, 9, 12), tilt=20, off_hand=(2, -8, 13), eyes="shut"),
    Pose(fall=84, hand=(0, 9, 10), tilt=0, off_hand=(0, -8, 10), eyes="shut"),
)

# Each attack is a wind-up, its peak, the blow and a recovery.
SWING = (
    Pose(lunge=-1, lean=-5, hand=(3, 10, 15), tilt=-5, splay=22),
    Pose(lunge=-2, lean=-12, bob=1, hand=(4, 11, 21), tilt=-28, splay=14, flutter=-1),
    Pose(lunge=5, lean=16, bob=-1, stride=1, hand=(9, 5, 13), tilt=75, flutter=1),
    Pose(lunge=3, lean=8, stride=0.6, hand=(6.5, 6, 10), tilt=100),
)
THRUST = (
    Pose(lunge=-1, lean=-4, hand=(1, 7.5, 11), tilt=55),
    Pose(lunge=-3, lean=-9, hand=(-2, 7.5, 12), tilt=92, flutter=-1),
    Pose(lunge=6, lean=13, bob=-1, stride=1, hand=(9, 5, 13), tilt=80, flutter=1),
    Pose(lunge=3, lean=5, stride=0.5, hand=(5, 7, 11), tilt=60),
)
SHOOT = (
    Pose(hand=(8, 4, 14), tilt=0, off_hand=(6, -1, 13), draw=2),
    Pose(lunge=-1, lean=-6, stride=0.6, hand=(10, 3, 15), tilt=0, off_hand=(2, -4, 14), draw=6),
    Pose(lunge=1, stride=0.6, hand=(11, 3, 15), tilt=0, off_hand=(-2, -7, 15), flutter=1),
    Pose(hand=(7, 6, 12), tilt=12, off_hand=(0, -7, 11)),
)
CAST = (
    Pose(hand=(3, 8.5, 13), tilt=-4, off_hand=(4, -6, 12)),
    Pose(bob=1, lean=-9, hand=(5, 10, 17), tilt=4, splay=10, off_hand=(2, -8.5, 16), flutter=-1),
    Pose(lunge=3, lean=11, stride=0.7, hand=(8, 6, 14), tilt=38, off_hand=(-2, -7, 12), flutter=1),
    Pose(lunge=1, lean=4, hand=(6, 7, 11), tilt=22),
)
