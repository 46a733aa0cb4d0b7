"""What sets one built-in bot apart from another that reasons in the same way."""

from typing import NamedTuple


class Weights(NamedTuple):
    """Each is in per cent of the full worth, unless it says otherwise."""

    caution: int = 48
    """For the blows that a unit lays itself open to by acting."""
    wariness: int = 108
    """For the blows that it lays itself open to with nothing to show for it."""
    focus: int = 100
    """For a share in a kill that the rest of the squad can finish."""
    care: int = 100
    """For mines, strikes back and friends in a blast."""
    greed: int = 70
    """For beacons."""
    hunger: int = 0
    """What is added to that, and to the runners, as the race for points slips away."""
    shelter: int = 70
    """For cover and high ground."""
    drive: int = 30
    """The worth of one step towards a unit's assignment."""
    breadth: int = 1
    """How many units with a target are compared, to let the one that gains most go first."""
    disorder: int = 0
    """The chance that a unit moves out of its proper turn."""
    whim: int = 8
    """The most that chance adds to the worth of a choice."""
    runners: int = 34
    """The most of a squad that goes off alone after beacons."""
    storms: bool = False
    """The main body makes for a beacon that the enemy holds, however well it is guarded."""
    ease: int = 90
    urgency: int = 115
    """The nerve of a side that is on course to win, and of one that is not."""
    desperation: int = 0
    """What is added to the second as the race for points slips away."""
    suspicion: int = 40
    """Belief that an enemy long unseen has come as near as it could."""
    morale: int = 50
    """How far a unit's nerve follows the odds in the fight around it."""
    standoff: int = 2
    """The tiles from the enemy at which a squad forms up for battle."""
