"""Searching for a winning line: keep the best attempt, and play again from one of its turns."""

from engine.ai.bots.tactician import Tactician
from engine.ai.evaluate.weights import Weights
from engine.content.campaign.mission_file import PLAYER, Mission
from engine.grid.position import distance
from engine.play.campaign.attempt import begin, is_won, seated
from engine.play.campaign.medals import earned
from engine.play.match import Match
from engine.play.sources import BotSource
from engine.rules.model.events import Fell, TurnBegan
from engine.rules.model.unit import side_of
from engine.rules.rng import Rng


def solve(mission: Mission, tries: int, seed: int, start: Match | None = None) -> Match:
    """The best attempt found, which is never worse than `start`, and may not be a win."""
    rng = Rng(seed)
    best = start or _play_on(begin(mission), rng)
    for _ in range(tries):
        if is_won(best) and len(earned(best)) == len(mission.story.medals):
            break
        turns = [
            number
            for number, entry in enumerate(best.record.entries, start=1)
            if any(isinstance(e, TurnBegan) and e.side == PLAYER for e in entry.events)
        ]
        rival = _play_on(Match.retold(best.record, rng.choice([0, *turns])), rng)
        best = max(rival, best, key=merit)
    return best


def merit(match: Match) -> tuple[int, ...]:
    """A key that ranks attempts: wins by their medals, and losses by how near they came."""
    view, team = match.view(None), match.setup.teams[PLAYER]
    ours = view.members(team)
    health = sum(unit.hp for unit in ours)
    if is_won(match):
        return 1, len(earned(match)), health - 4 * match.status.round
    goals = [pos for aim in view.setup.map.objectives for pos in aim.tiles]
    gap = min((distance(unit.pos, pos) for unit in ours for pos in goals), default=0)
    events = (event for entry in match.record.entries for event in entry.events)
    felled = sum(isinstance(e, Fell) and view.setup.teams[side_of(e.unit)] != team for e in events)
    lead = 10 * felled - sum(unit.hp for unit in view.enemies(team)) + 5 * view.score(team)
    return 0, match.status.round * 6 + lead + health - 5 * gap + 20 * sum(match.status.progress)


def _play_on(match: Match, rng: Rng) -> Match:
    bot = Tactician(PLAYER, rng.below(1 << 32), wary=bool(rng.below(2)))
    bot.weights = Weights(
        caution=rng.below(120),
        wariness=rng.below(160),
        care=60 + rng.below(240),
        shelter=rng.below(300),
        drive=10 + rng.below(120),
        breadth=1 + rng.below(4),
        disorder=rng.choice((0, 0, 50)),
        whim=rng.choice((8, 60, 200)),
    )
    seated(match, BotSource(bot, match.squad(PLAYER))).run()
    return match
