"""The player's key, and the servers that they have entered."""

import hmac
import os
import re
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from engine.disk import unwritable, write_atomically
from engine.errors import InputError
from engine.folders import home, stamp
from engine.text_file import read_text
from net.online.invites import host_of, locate
from net.protocol.tokens import SECRET_BYTES, new_secret

_SERVERS_KEPT = 12
_THIS_MACHINE = "localhost", "127.0.0.1", "::1"


def read_key() -> bytes:
    """It is made on first use. One that is damaged is never replaced unasked."""
    path = _folder() / "key.txt"
    if not path.exists():
        _write_key(path, new_secret())
    try:
        return _parse_key(read_text(path))
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error


def adopt_key(text: str) -> None:
    """The old key is kept beside the new one, since matches may still depend on it."""
    try:
        key, path = _parse_key(text), _folder() / "key.txt"
        if path.exists():
            path.rename(path.with_stem(f"key-{stamp()}"))
    except ValueError as error:
        raise InputError(f"that {error}") from error
    except OSError as error:
        raise unwritable(_folder(), error) from error
    _write_key(path, key)


def spell_key(key: bytes) -> str:
    return key.hex("-", 2)


def secret_for(server: str) -> bytes:
    """Each server is shown another, so that none can pass for the player on the rest."""
    host = "localhost" if host_of(server) in _THIS_MACHINE else host_of(server)
    return hmac.digest(read_key(), host.encode(), "sha256")[:SECRET_BYTES]


def known_servers() -> list[str]:
    """One a line. A line that is no address is passed over."""
    path, servers = _folder() / "servers.txt", []
    for line in read_text(path).splitlines() if path.exists() else ():
        with suppress(InputError):
            servers.append(locate(line)[0])
    return list(dict.fromkeys(servers))


def keep_servers(servers: list[str]) -> None:
    lines = (f"{server}\n" for server in list(dict.fromkeys(servers))[:_SERVERS_KEPT])
    write_atomically(_folder() / "servers.txt", "".join(lines).encode())


def _parse_key(text: str) -> bytes:
    digits = re.sub(r"[\s-]", "", text)
    if not re.fullmatch(f"[0-9a-fA-F]{{{2 * SECRET_BYTES}}}", digits):
        raise ValueError(f"is not a key, which has {2 * SECRET_BYTES} of the signs 0-9 and a-f")
    return bytes.fromhex(digits)


def _write_key(path: Path, key: bytes) -> None:
    """Only its owner can read it, and of two programs that make one at once the first wins."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(f"{spell_key(key)}\n".encode())
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    except OSError as error:
        raise unwritable(path, error) from error


def _folder() -> Path:
    return home() / "online"
