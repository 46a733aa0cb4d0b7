"""The games of a run as they finish, so that it can be taken up again."""

from contextlib import suppress
from functools import cache, lru_cache
from hashlib import blake2b
from pathlib import Path

import msgspec

from engine.ai import registry
from engine.arena.game import GameSummary
from engine.arena.schedule import Fixture
from engine.disk import unwritable
from engine.play.bots.check import source_digest
from engine.rules import RULES_VERSION
from engine.rules.model.setup import Setup
from engine.rules.serial.codec import encode

FILE_NAME = "journal.jsonl"


class Journal:
    """A line for each game, filed under all that decided it.

    So a longer run reuses a shorter one's games, and an edited bot or map plays its own again.
    """

    def __init__(self, folder: Path, timeout: float) -> None:
        self.path = folder / FILE_NAME
        self._timeout = timeout
        self._games: dict[str, GameSummary] = {}
        self._code = cache(_code_digest)
        self._append(b"")
        with self.path.open("rb") as file:
            for line in file:
                # A line that was cut short or damaged is only a game to play again.
                with suppress(msgspec.DecodeError, UnicodeError):
                    key, game = msgspec.json.decode(line, type=tuple[str, GameSummary])
                    self._games[key] = game

    def find(self, fixture: Fixture) -> GameSummary | None:
        return self._games.get(self._key(fixture))

    def add(self, fixture: Fixture, game: GameSummary) -> None:
        self._append(b"\n" + msgspec.json.encode((self._key(fixture), game)))

    def _append(self, data: bytes) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                file.write(data)
        except OSError as error:
            raise unwritable(self.path, error) from error

    def _key(self, fixture: Fixture) -> str:
        code = [self._code(seat.control, self._timeout) for seat in fixture.seats]
        terms = RULES_VERSION, _setup_digest(fixture.setup), self._timeout
        game = fixture.map, fixture.seats, fixture.entrants, fixture.seed
        return blake2b(encode((code, terms, game)), digest_size=12).hexdigest()


def _code_digest(name: str, timeout: float) -> bytes:
    """Of the file that defines a user's bot, or of all the built-in bots' code."""
    if registry.is_users_bot(name):
        return source_digest(name, timeout)
    files = sorted(Path(registry.__file__).parent.rglob("*.py"))
    return blake2b(b"".join(file.read_bytes() for file in files)).digest()


@lru_cache(maxsize=64)
def _setup_digest(setup: Setup) -> bytes:
    return blake2b(encode(setup)).digest()
