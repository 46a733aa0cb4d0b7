"""Seat tokens on disk, so that a player whose program restarts gets the same seat back."""

import os
import sys
import time
from collections.abc import Container, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.folders import home
from net.protocol.tokens import SECRET_BYTES, claim_of, new_secret

_KEPT_SECONDS = 90 * 24 * 3600
_PLAYERS_A_NAME = 16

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


class TokenStore:
    """A token's file is locked while in use, so two players on one account keep their own seats.

    Where nothing can be written, the token lasts as long as the program.
    """

    def __init__(self, name: str | None) -> None:
        """With no name, nothing is written: a spectator has no seat to come back to."""
        self._name = name
        self._tokens: dict[bytes, bytes] = {}
        self._held: list[int] = []

    def token_for(self, game: bytes) -> bytes:
        if game not in self._tokens:
            found = (token for path in self._paths(game) if (token := self._take(path)))
            self._tokens[game] = next(found, None) or new_secret()
            self._sweep()
        return self._tokens[game]

    def knows(self, game: bytes) -> bool:
        return any(path.exists() for path in self._paths(game))

    def recover(self, game: bytes, claims: Container[bytes | None]) -> None:
        """Takes up a token that holds one of these seats, even if kept under another name."""
        own = set(self._paths(game))
        for path in sorted(_folder().glob(f"{game.hex()}-*"), key=lambda p: (p not in own, p)):
            if token := self._take(path):
                if claim_of(token) in claims:
                    self._tokens[game] = token
                    return
                os.close(self._held.pop())

    def close(self) -> None:
        while self._held:
            os.close(self._held.pop())

    def _paths(self, game: bytes) -> Iterator[Path]:
        if self._name is not None:
            player = sha256(self._name.encode()).hexdigest()[:8]
            for number in range(_PLAYERS_A_NAME):
                yield _folder() / f"{game.hex()}-{player}-{number}.token"

    def _take(self, path: Path) -> bytes | None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(path, _FLAGS, 0o600)
        except OSError:
            return None
        try:
            _lock(descriptor)
            token = os.read(descriptor, SECRET_BYTES)
            if len(token) < SECRET_BYTES:
                token = new_secret()
                os.lseek(descriptor, 0, os.SEEK_SET)
                os.write(descriptor, token)
        except OSError:
            os.close(descriptor)
            return None
        self._held.append(descriptor)
        return token

    def _sweep(self) -> None:
        with suppress(OSError):
            for path in _folder().glob("*.token"):
                is_in_use = any(path.name.startswith(game.hex()) for game in self._tokens)
                if not is_in_use and time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                    path.unlink()


def _folder() -> Path:
    return home() / "seats"
