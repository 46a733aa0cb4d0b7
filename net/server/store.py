"""The server's SQLite database. Every statement is here."""

import sqlite3
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from engine.errors import InputError
from engine.play.online import MatchStage
from engine.rules.serial.codec import decode, encode
from net.server import limits
from net.server.stored import StoredGame, Summary

FILE_NAME = "fogline.sqlite"
_APPLICATION = int.from_bytes(b"FogL")
_MIGRATIONS = (
    """
    CREATE TABLE boards (digest BLOB PRIMARY KEY, board BLOB NOT NULL);
    CREATE TABLE matches (
        id BLOB PRIMARY KEY,
        maker BLOB NOT NULL,
        board BLOB NOT NULL REFERENCES boards,
        listed INTEGER NOT NULL,
        progress INTEGER NOT NULL,
        changed REAL NOT NULL,
        due REAL,
        summary BLOB NOT NULL,
        game BLOB NOT NULL
    );
    CREATE INDEX matches_by_maker ON matches (maker, progress);
    CREATE INDEX matches_by_age ON matches (progress, changed);
    CREATE INDEX matches_by_board ON matches (board);
    CREATE INDEX matches_listed ON matches (changed) WHERE listed AND progress = 0;
    CREATE INDEX matches_due ON matches (due) WHERE due IS NOT NULL;
    CREATE TABLE entries (
        match BLOB REFERENCES matches ON DELETE CASCADE,
        number INTEGER,
        entry BLOB NOT NULL,
        PRIMARY KEY (match, number)
    ) WITHOUT ROWID;
    CREATE TABLE seats (
        match BLOB REFERENCES matches ON DELETE CASCADE,
        owner BLOB,
        PRIMARY KEY (match, owner)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_owner ON seats (owner);
    CREATE TABLE ratings (
        player BLOB PRIMARY KEY,
        owner BLOB,
        name TEXT NOT NULL,
        bot TEXT NOT NULL,
        mu REAL NOT NULL,
        sigma REAL NOT NULL,
        matches INTEGER NOT NULL,
        wins INTEGER NOT NULL
    );
    CREATE INDEX ratings_by_rank ON ratings (bot != '', mu - 3 * sigma);
    CREATE INDEX ratings_by_owner ON ratings (owner);
    CREATE TABLE bans (who TEXT PRIMARY KEY);
    """,
)
"""The format's version is how many of these have been run. A released one is never changed."""
_ROWS = "SELECT id, maker, summary FROM matches"
_OWN = "(maker = :owner AND progress = 0 OR id IN (SELECT match FROM seats WHERE owner = :owner))"


class Kept(NamedTuple):
    """One match, not yet decoded."""

    board: bytes
    game: bytes
    due: float | None
    entries: list[bytes]


class MatchRow(NamedTuple):
    game: bytes
    maker: bytes
    summary: Summary


class RatingRow(NamedTuple):
    player: bytes
    owner: bytes | None
    name: str
    bot: str
    mu: float
    sigma: float
    matches: int
    wins: int


class Store:
    """Each statement commits by itself, unless the caller has begun a transaction."""

    def __init__(self, folder: Path) -> None:
        """Makes the database, or brings it up to date. Raises InputError."""
        path = folder / FILE_NAME
        try:
            self.db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._migrate(path)
        except sqlite3.Error as error:
            raise InputError(f"{path}: cannot be opened: {error}") from error

    def close(self) -> None:
        self.db.close()

    def add(self, game: bytes, maker: bytes, board: bytes, listed: bool) -> None:
        """It must be saved in the same transaction."""
        digest = sha256(board).digest()
        self.db.execute("INSERT OR IGNORE INTO boards VALUES (?, ?)", (digest, board))
        self.db.execute(
            "INSERT INTO matches VALUES (?, ?, ?, ?, 0, 0, NULL, x'', x'')",
            (game, maker, digest, listed),
        )

    def save(self, game: bytes, stored: StoredGame, summary: Summary, now: float) -> None:
        self.db.execute(
            "UPDATE matches SET progress = ?, changed = ?, summary = ?, game = ? WHERE id = ?",
            (summary.stage, now, encode(summary), encode(stored), game),
        )
        owners = {(game, seat.owner) for seat in stored.seats if seat.owner}
        held = set(self.db.execute("SELECT match, owner FROM seats WHERE match = ?", (game,)))
        self.db.executemany("DELETE FROM seats WHERE match = ? AND owner = ?", held - owners)
        self.db.executemany("INSERT INTO seats VALUES (?, ?)", owners - held)

    def append(self, game: bytes, first: int, entries: Iterable[bytes]) -> None:
        rows = ((game, number, entry) for number, entry in enumerate(entries, first))
        self.db.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)

    def set_due(self, game: bytes, due: float | None) -> None:
        """When it must be woken even if nobody calls."""
        self.db.execute("UPDATE matches SET due = ? WHERE id = ?", (due, game))

    def load(self, game: bytes) -> Kept:
        query = "SELECT boards.board, game, due FROM matches JOIN boards ON matches.board = digest"
        board, stored, due = self.db.execute(f"{query} WHERE id = ?", (game,)).fetchone()
        rows = self.db.execute("SELECT entry FROM entries WHERE match = ? ORDER BY number", (game,))
        return Kept(board, stored, due, [entry for (entry,) in rows])

    def exists(self, game: bytes) -> bool:
        return bool(self._number("SELECT count(*) FROM matches WHERE id = ?", game))

    def cancel(self, game: bytes, maker: bytes) -> bool:
        query = "DELETE FROM matches WHERE id = ? AND maker = ? AND progress = 0"
        return self.db.execute(query, (game, maker)).rowcount > 0

    def due(self, now: float, most: int) -> list[bytes]:
        query = "SELECT id FROM matches WHERE due <= ? ORDER BY due LIMIT ?"
        return [game for (game,) in self.db.execute(query, (now, most))]

    def expire(self, now: float, most: int) -> list[bytes]:
        """Deletes some of the matches that have lain too long, and returns them."""
        query = "SELECT id FROM matches WHERE progress = ? AND changed < ? LIMIT ?"
        ages = zip(MatchStage, limits.KEPT_SECONDS, strict=True)
        old = [row for at, age in ages for row in self.db.execute(query, (at, now - age, most))]
        self.db.executemany("DELETE FROM matches WHERE id = ?", old)
        return [game for (game,) in old]

    def drop_unused_boards(self) -> None:
        unused = "NOT EXISTS (SELECT 1 FROM matches WHERE board = digest)"
        self.db.execute(f"DELETE FROM boards WHERE {unused}")

    def matches_of(self, owner: bytes, finished: int) -> list[MatchRow]:
        """All that are unfinished, and so many of the rest."""
        query = f"{_ROWS} WHERE {_OWN} AND (progress = 2) = :over ORDER BY changed DESC LIMIT :most"
        kinds = ({"over": False, "most": -1}, {"over": True, "most": finished})
        return [row for kind in kinds for row in self._rows(query, {"owner": owner, **kind})]

    def open_matches(self, most: int) -> list[MatchRow]:
        query = f"{_ROWS} INDEXED BY matches_listed WHERE listed AND progress = 0"
        return self._rows(f"{query} ORDER BY changed DESC LIMIT :most", {"most": most})

    def count_made(self, maker: bytes) -> int:
        return self._number("SELECT count(*) FROM matches WHERE maker = ? AND progress = 0", maker)

    def count_unfinished(self, owner: bytes) -> int:
        query = "SELECT count(*) FROM seats CROSS JOIN matches ON match = id"
        return self._number(f"{query} WHERE owner = ? AND progress < 2", owner)

    def used_bytes(self) -> int:
        pages = self._number("PRAGMA page_count") - self._number("PRAGMA freelist_count")
        return pages * self._number("PRAGMA page_size")

    def rating(self, player: bytes) -> RatingRow | None:
        row = self.db.execute("SELECT * FROM ratings WHERE player = ?", (player,)).fetchone()
        return RatingRow(*row) if row else None

    def set_ratings(self, rows: Sequence[RatingRow]) -> None:
        self.db.executemany("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def ladder(self, owner: bytes, most: int) -> list[tuple[int, RatingRow]]:
        """The best people and the best bots, and this owner's own, each with its place."""
        best = "SELECT * FROM ratings WHERE (bot != '') = ? ORDER BY mu - 3 * sigma DESC LIMIT ?"
        above = "SELECT count(*) FROM ratings WHERE (bot != '') = ? AND mu - 3 * sigma > ?"
        places = {
            RatingRow(*row): place
            for are_bots in (False, True)
            for place, row in enumerate(self.db.execute(best, (are_bots, most)), start=1)
        }
        own = self.db.execute("SELECT * FROM ratings WHERE owner = ? LIMIT ?", (owner, most))
        for row in {RatingRow(*row) for row in own} - places.keys():
            places[row] = 1 + self._number(above, bool(row.bot), row.mu - 3 * row.sigma)
        return sorted(((place, row) for row, place in places.items()), key=lambda pair: pair[0])

    def bans(self) -> set[str]:
        return {who for (who,) in self.db.execute("SELECT who FROM bans")}

    def ban(self, who: str) -> None:
        self.db.execute("INSERT OR IGNORE INTO bans VALUES (?)", (who,))

    def unban(self, who: str) -> bool:
        return self.db.execute("DELETE FROM bans WHERE who = ?", (who,)).rowcount > 0

    def back_up(self, path: Path) -> None:
        """One moment's copy, however busy the server is."""
        self.db.execute("VACUUM INTO ?", (str(path),))

    def _migrate(self, path: Path) -> None:
        version = self._number("PRAGMA user_version")
        is_empty = not self._number("SELECT count(*) FROM sqlite_schema")
        if not is_empty and self._number("PRAGMA application_id") != _APPLICATION:
            raise InputError(f"{path}: is the database of some other program")
        if version > len(_MIGRATIONS):
            known = len(_MIGRATIONS)
            raise InputError(
                f"{path}: is from a newer Fogline (format {version}; this reads {known})"
            )
        self.db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )
        for number, script in enumerate(_MIGRATIONS[version:], start=version + 1):
            marks = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {number}"
            self.db.executescript(f"BEGIN IMMEDIATE; {script}; {marks}; COMMIT")

    def _number(self, query: str, *values: object) -> int:
        return int(self.db.execute(query, values).fetchone()[0])

    def _rows(self, query: str, values: dict[str, object]) -> list[MatchRow]:
        found = self.db.execute(query, values)
        return [MatchRow(game, maker, decode(summary, Summary)) for game, maker, summary in found]
