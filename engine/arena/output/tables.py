"""Results as text: for a terminal, and as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from msgspec.structs import astuple

from engine.arena.stats.ratings import Estimate
from engine.arena.stats.standings import BotStanding, SimSummary

STANDINGS_HEADER = ("Bot", "Games", "Distinct", "Won", "Drawn", "Forfeits", "Score", "Elo")
_FORMULA_STARTS = ("=", "+", "-", "@")


def printable(text: str) -> str:
    """Someone's words with no control codes, which a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)


def percent(estimate: Estimate) -> str:
    return f"{100 * estimate.value:.1f}% ± {100 * estimate.error:.1f}"


def standings_rows(summary: SimSummary) -> list[tuple[str, ...]]:
    return [
        (
            printable(row.bot),
            *map(str, (row.games, row.distinct, row.wins, row.draws, row.forfeits)),
            percent(Estimate(row.score, row.score_error)),
            f"{round(row.elo):+d} ± {row.elo_error:.0f}",
        )
        for row in summary.standings.values()
    ]


def seat_line(summary: SimSummary, name: str) -> str:
    shares = summary.seat_shares(name)
    return ", ".join(f"seat {side} {percent(estimate)}" for side, estimate in enumerate(shares))


def standings_csv(summary: SimSummary) -> bytes:
    return _csv(BotStanding.__struct_fields__, map(astuple, summary.standings.values()))


def games_csv(summary: SimSummary) -> bytes:
    header = ("game", "map", "seed", "seats", "winners", "reason", "rounds", "commands", "hash")
    rows = (
        (
            number,
            game.map,
            game.result.seed,
            " v ".join(summary.names[entrant] for entrant in game.entrants),
            " ".join(map(str, game.result.winners)),
            game.result.reason,
            game.result.rounds,
            game.result.commands,
            game.result.hash,
            "; ".join(f"seat {f.seat} {f.detail}" for f in game.result.forfeits),
        )
        for number, game in enumerate(summary.games, start=1)
    )
    return _csv((*header, "forfeits"), rows)


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([header, *(map(_inert, row) for row in rows)])
    return text.getvalue().encode()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
