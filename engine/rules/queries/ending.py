"""What will end a match, as far as every side can tell from its public status."""

from enum import Enum, auto

from engine.rules.mechanics.blaze import is_target_met
from engine.rules.model.gamemap import Goal
from engine.rules.model.status import Phase
from engine.rules.model.world import World


class LastRound(Enum):
    """Why the match will be judged when this round ends."""

    SCORE = auto()
    """A team that is still playing has reached the target score, where nothing blazes."""
    SURVIVAL = auto()
    """A side needs to survive only this round."""
    LIMIT = auto()


def target_score(world: World) -> int | None:
    """The score that makes a round the last. None in a mission, which points do not decide."""
    gamemap = world.setup.map
    return None if gamemap.objectives else gamemap.target_score


def last_round(world: World) -> LastRound | None:
    """None unless the match must end with this round. A rout or a goal can end it sooner."""
    gamemap, status, target = world.setup.map, world.status, target_score(world)
    if status.phase is not Phase.BATTLE:
        return None
    if target is not None and is_target_met(world):
        return LastRound.SCORE
    for aim, done in zip(gamemap.objectives, status.progress, strict=True):
        if aim.goal is Goal.SURVIVE and status.playing[aim.side] and done + 1 >= aim.rounds:
            return LastRound.SURVIVAL
    return LastRound.LIMIT if status.round >= gamemap.round_limit else None
