"""Playing a schedule through: what is already in the journal, and the rest on the workers."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.arena.file_troubles import FileTroubles
from engine.arena.game import GameOptions, GameSummary
from engine.arena.journal import Journal
from engine.arena.schedule import Fixture
from engine.arena.workers import Workers
from engine.play.match import Match
from engine.play.storage.match_files import REPLAY, SUFFIXES, write_replay


class FinishedGame(NamedTuple):
    game: GameSummary
    replay: Path | None
    resumed: bool


def run(
    fixtures: Sequence[Fixture],
    workers: Workers,
    terms: GameOptions,
    replays: Path,
    troubles: FileTroubles,
    journal: Journal | None = None,
) -> Iterator[FinishedGame]:
    """Yields the games in the schedule's order, whichever finishes first."""
    known = [journal.find(fixture) if journal else None for fixture in fixtures]
    if terms.keep_records:
        known = [
            g if g and _replay_path(replays, n, g).exists() else None for n, g in enumerate(known)
        ]
    fresh = workers((f for f, game in zip(fixtures, known, strict=True) if game is None), terms)
    for number, (fixture, earlier) in enumerate(zip(fixtures, known, strict=True)):
        if earlier:
            yield FinishedGame(earlier, None, resumed=True)
            continue
        game, record = next(fresh)
        kept = None
        if record:
            with troubles.noted():
                path = _replay_path(replays, number, game)
                write_replay(path, Match.retold(record, len(record.entries)))
                kept = path
        if journal:
            with troubles.noted():
                journal.add(fixture, game)
        yield FinishedGame(game, kept, resumed=False)


def _replay_path(folder: Path, number: int, game: GameSummary) -> Path:
    return folder / f"game-{number + 1:05}-{game.result.hash[:8]}{SUFFIXES[REPLAY]}"
