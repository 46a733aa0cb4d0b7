"""What a run shows on the terminal."""

from collections.abc import Iterator
from time import monotonic

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from rich.text import Text

from engine.arena.game import GameSummary
from engine.arena.output.tables import STANDINGS_HEADER, printable, standings_rows
from engine.arena.run import FinishedGame
from engine.arena.stats.sprt import Sprt
from engine.arena.stats.standings import SimSummary

_PROGRESS_SECONDS = 5


def with_progress(games: Iterator[FinishedGame], total: int) -> Iterator[GameSummary]:
    """A bar on a terminal, and now and then a line anywhere else."""
    console, resumed, told = Console(stderr=True), 0, monotonic()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    live = console.is_terminal
    with Progress(*columns, console=console, transient=True, disable=not live) as bar:
        task = bar.add_task("Playing", total=total)
        for number, (game, replay, was_resumed) in enumerate(games, start=1):
            resumed += was_resumed
            for forfeit in () if was_resumed else game.result.forfeits:
                name = game.result.seats[forfeit.seat]
                say(console, f"game {number}: {name} forfeits: it {forfeit.detail}")
                if replay:
                    say(console, f"  replay: {replay}")
            bar.advance(task)
            if not live and monotonic() - told > _PROGRESS_SECONDS:
                told = monotonic()
                say(console, f"played {number} of {total} games")
            yield game
    if resumed:
        say(console, f"resumed: {resumed} of these games had been played before")


def print_summary(summary: SimSummary, test: Sprt | None, *notes: str) -> None:
    name, *figures = STANDINGS_HEADER
    columns = (Column(title, justify="right", no_wrap=True) for title in figures)
    table = Table(Column(name, overflow="fold"), *columns, box=None, pad_edge=False)
    for row in standings_rows(summary):
        table.add_row(*map(Text, row))
    console = Console()
    if not console.is_terminal:
        console.width = 1000
    console.print(table)
    say(console, str(summary), *notes, *[str(test)] * bool(test))


def say(console: Console, *lines: str) -> None:
    """As plain text: a name may look like markup, or hold control codes."""
    for line in lines:
        console.print(Text(printable(line)), soft_wrap=True)
