"""Seat tokens on disk, so that a player whose program restarts gets the same seat back."""

import os
import sys
import time
from collections.abc import Container, Iterable, Iterator
from contextlib import ExitStack, suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from engine.disk import unwritable
from engine.folders import home
from engine.play.record import HUMAN
from net.protocol.tokens import SECRET_BYTES, claim_of, new_secret

_KEPT_SECONDS = 90 * 24 * 3600
_MOST_NAMESAKES = 16

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    _FLAGS = os.O_RDWR | os.O_CREAT | os.O_BINARY
else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    _FLAGS = os.O_RDWR | os.O_CREAT


class SeatToken(NamedTuple):
    secret: bytes
    trouble: str = ""
    """Why it is not on disk, if it should be."""


class TokenStore:
    """A token's file is locked while in use, so two players on one account keep their own seats.

    After the token, the file notes who last held it: the process, and `human` or the bot. That
    tells two players of one name apart once both have let go.

    Where nothing can be written, the token lasts as long as the program.
    """

    def __init__(self, name: str | None) -> None:
        """With no name, nothing is written: a spectator has no seat to come back to."""
        self._name = name
        self._tokens: dict[bytes, SeatToken] = {}
        self._held: list[int] = []

    def token_for(self, game: bytes, control: str) -> SeatToken:
        if game not in self._tokens:
            self._tokens[game] = self._first_free(game, control)
            self._sweep()
        return self._tokens[game]

    def knows(self, game: bytes) -> bool:
        return any(path.exists() for path in self._paths(game))

    def recover(self, game: bytes, claims: Container[bytes | None]) -> bool:
        """Takes up a token that holds one of these seats, even if kept under another name."""
        own = set(self._paths(game))
        paths = sorted(_folder().glob(f"{game.hex()}-*"), key=lambda p: (p not in own, p))
        for path in _likeliest_first(paths, HUMAN):
            with suppress(OSError):
                if token := self._take(path, HUMAN, claims):
                    self._tokens[game] = SeatToken(token)
                    return True
        return False

    def close(self) -> None:
        while self._held:
            os.close(self._held.pop())

    def _paths(self, game: bytes) -> Iterator[Path]:
        if self._name is not None:
            player = sha256(self._name.encode()).hexdigest()[:8]
            for number in range(_MOST_NAMESAKES):
                yield _folder() / f"{game.hex()}-{player}-{number}.token"

    def _first_free(self, game: bytes, control: str) -> SeatToken:
        trouble = ""
        for path in _likeliest_first(self._paths(game), control):
            try:
                if token := self._take(path, control):
                    return SeatToken(token)
                trouble = trouble or f"{path}: is in use"
            except OSError as error:
                trouble = str(unwritable(path.parent, error))
        return SeatToken(new_secret(), trouble)

    def _take(
        self, path: Path, control: str, claims: Container[bytes | None] | None = None
    ) -> bytes | None:
        """None if it is in use, or has none of the `claims`. Raises OSError."""
        path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as undo:
            descriptor = os.open(path, _FLAGS, 0o600)
            undo.callback(os.close, descriptor)
            try:
                _lock(descriptor)
            except OSError:
                return None
            token = os.read(descriptor, SECRET_BYTES)
            if claims is not None and claim_of(token) not in claims:
                return None
            if len(token) < SECRET_BYTES:
                token = new_secret()
                os.lseek(descriptor, 0, os.SEEK_SET)
                os.write(descriptor, token)
            with suppress(OSError):
                os.ftruncate(descriptor, SECRET_BYTES)
                os.write(descriptor, b" ".join(_holder(control)))
            undo.pop_all()
        self._held.append(descriptor)
        return token

    def _sweep(self) -> None:
        with suppress(OSError):
            for path in _folder().glob("*.token"):
                is_in_use = any(path.name.startswith(game.hex()) for game in self._tokens)
                if not is_in_use and time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                    path.unlink()


def _holder(control: str) -> tuple[bytes, bytes]:
    return str(os.getpid()).encode(), os.fsencode(control)


def _likeliest_first(paths: Iterable[Path], control: str) -> list[Path]:
    """This process's own, then those of the same kind of player, then others, then new ones."""
    process, player = _holder(control)

    def rank(path: Path) -> tuple[bool, bool, bool]:
        try:
            last_process, _, last_player = path.read_bytes()[SECRET_BYTES:].partition(b" ")
        except OSError:
            return True, True, True
        return False, last_process != process, last_player != player

    return sorted(paths, key=rank)


def _folder() -> Path:
    return home() / "seats"
