"""A run's results as one HTML page that needs no other file, script or network."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import accumulate
from statistics import fmean

from engine.arena.output.charts import colour, heat_map, line_chart
from engine.arena.output.tables import (
    STANDINGS_HEADER,
    percent,
    printable,
    seat_line,
    standings_rows,
)
from engine.arena.stats.standings import SimSummary
from engine.grid.position import Pos
from engine.rules.model.land import land_of
from engine.rules.model.setup import Setup

_MOST_FORFEITS = 50
_STYLE = """
body { font: 15px/1.5 system-ui, sans-serif; color: #1d232b; background: #fff; max-width: 62rem;
  margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #dde1e6 }
h3 { margin: 0 }
p, figcaption { color: #4b5563 }
.wide { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .35rem .8rem; text-align: right; border-bottom: 1px solid #dde1e6 }
td { white-space: nowrap }
tr > :first-child { text-align: left; min-width: 6rem }
.row { display: grid; gap: 1.5rem;
  grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)) }
.pair { display: grid; gap: .6rem; grid-template-columns: 1fr 1fr }
section p { margin: 0 0 .4rem }
figure { margin: 0 }
svg text { font-size: 12px; fill: #4b5563 }
polyline { fill: none; stroke-width: 2; stroke-linejoin: round }
.key { border-left: .8em solid; padding: 0 1em 0 .4em }
"""


def html_report(
    summary: SimSummary, setups: Mapping[str, Setup], notes: Sequence[str] = ()
) -> bytes:
    played = {name: setup for name, setup in setups.items() if summary.on_map(name)}
    body = [
        "<h1>Fogline arena</h1>",
        *(f"<p>{_text(note)}</p>" for note in (str(summary), *notes)),
        "<h2>Standings</h2>",
        _table(STANDINGS_HEADER, ([_cell(c) for c in row] for row in standings_rows(summary))),
        "<p>Error bars are 95% intervals over seeds. Ratings average zero.</p>",
        "<h2>Cross-table</h2><p>The score of each row against each column.</p>",
        _cross_table(summary),
        "<h2>Score curves</h2>",
        _curves(summary),
        '<h2>Maps</h2><p>Yellow dots are beacons.</p><div class="row">',
        *(_map_section(summary, name, setup) for name, setup in played.items()),
        "</div>",
        _forfeits(summary),
    ]
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
        f"<title>Fogline arena</title><style>{_STYLE}</style>"
    )
    page = "\n".join(['<!doctype html><html lang="en">', head, *body, "</html>"])
    return page.encode()


def _cross_table(summary: SimSummary) -> str:
    def cell(entrant: int, opponent: int) -> str:
        score = summary.head_to_head(entrant, opponent)
        if score is None:
            return "<td></td>"
        shade = "0 114 178" if score.value > 0.5 else "213 94 0"
        tint = f"background: rgb({shade} / {abs(score.value - 0.5) * 0.8:.2f})"
        return f'<td style="{tint}">{percent(score)}</td>'

    order, names = list(summary.standings), summary.names
    rows = ([_cell(names[a]), *(cell(a, b) for b in order)] for a in order)
    return _table(["", *(names[entrant] for entrant in order)], rows)


def _curves(summary: SimSummary) -> str:
    running: dict[int, list[float]] = {}
    beacons: dict[int, list[float]] = {}
    longest = max(len(game.scores) for game in summary.games)
    for entrant in summary.standings:
        seated = [(g, g.entrants.index(entrant)) for g in summary.games if entrant in g.entrants]
        totals = accumulate(game.points(side) for game, side in seated)
        running[entrant] = [100 * total / n for n, total in enumerate(totals, start=1)]
        # A game that has ended keeps its final score, or the line would sag as the winners leave.
        beacons[entrant] = [
            fmean([game.scores[min(n, len(game.scores) - 1)][side] for game, side in seated] or [0])
            for n in range(longest)
        ]
    keys = "".join(
        f'<span class="key" style="border-color: {colour(n)}">{_text(summary.names[n])}</span> '
        for n in summary.standings
    )
    top = int(max(max(line) for line in beacons.values())) + 1
    return (
        f'<p>{keys}</p><div class="row">'
        + _figure(line_chart(running, 1, 100, "games played"), "Score so far, in per cent")
        + _figure(line_chart(beacons, 0, top, "round"), "Beacon points, averaged over all games")
        + "</div>"
    )


def _map_section(summary: SimSummary, name: str, setup: Setup) -> str:
    land, games = land_of(setup.map, setup.catalog), summary.on_map(name)
    steps: Counter[Pos] = Counter()
    falls: Counter[Pos] = Counter()
    for game in games:
        steps.update(game.steps)
        falls.update(game.falls)
    pictures = "".join(
        _figure(heat_map(land, counts, tint, caption), caption)
        for counts, tint, caption in (
            (steps, "#5b21b6", "Where units walked"),
            (falls, "#c1121f", "Where units fell"),
        )
    )
    return (
        f"<section><h3>{_text(setup.map.title)}</h3>"
        f'<p>{len(games)} games: {seat_line(summary, name)}</p><div class="pair">{pictures}</div>'
        "</section>"
    )


def _forfeits(summary: SimSummary) -> str:
    lines = [
        f"<li>Game {number}: {_text(game.result.seats[forfeit.seat])} {_text(forfeit.detail)}</li>"
        for number, game in enumerate(summary.games, start=1)
        for forfeit in game.result.forfeits
    ]
    more = "<p>The rest are in games.csv.</p>" * (len(lines) > _MOST_FORFEITS)
    return f"<h2>Forfeits</h2><ul>{''.join(lines[:_MOST_FORFEITS])}</ul>{more}" if lines else ""


def _table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    top = "".join(f"<th>{_text(title)}</th>" for title in header)
    rest = "".join(f"<tr>{''.join(row)}</tr>" for row in rows)
    return f'<div class="wide"><table><tr>{top}</tr>{rest}</table></div>'


def _figure(picture: str, caption: str) -> str:
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"


def _cell(text: str) -> str:
    return f"<td>{_text(text)}</td>"


def _text(words: str) -> str:
    return escape(printable(words))
