"""What a list of matches adds up to: a rating against the bots, and wins by any heading."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

from engine.play.history.matches import Fate, PastMatch

BOT_RATINGS = {"random": 400, "camp": 700, "rush": 975, "easy": 1000, "normal": 1200, "hard": 1420}
"""Fixed, so that a rating keeps its meaning. The gaps are those of the bots' measured scores."""
FIRST_RATING = 1000
SETTLED = 10
"""Until so many rated matches, a rating moves twice as fast."""
_STEP = 32


def is_rated(match: PastMatch) -> bool:
    return match.rated and len(match.against) == 1 and match.against[0] in BOT_RATINGS


def ratings(matches: Iterable[PastMatch]) -> list[int]:
    """Elo: at the outset, and after each rated match."""
    found = [FIRST_RATING]
    for number, match in enumerate(filter(is_rated, matches)):
        expected = 1 / (1 + 10 ** ((BOT_RATINGS[match.against[0]] - found[-1]) / 400))
        step = _STEP * (2 if number < SETTLED else 1)
        found.append(round(found[-1] + step * (match.result.score - expected)))
    return found


def results_by(
    matches: Iterable[PastMatch], headings: Callable[[PastMatch], Iterable[str]]
) -> list[tuple[str, Counter[Fate]]]:
    """Wins, draws and losses under each heading that a match has, the most played first."""
    found: dict[str, Counter[Fate]] = defaultdict(Counter)
    for match in matches:
        for heading in set(headings(match)) - {""}:
            found[heading][match.result] += 1
    return sorted(found.items(), key=lambda row: (-row[1].total(), row[0]))
