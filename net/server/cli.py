"""`fogline serve` and `fogline admin`. The server is imported only once one of these runs."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from engine.errors import FoglineError, InputError
from engine.folders import home
from net.cli import Bind, Port

if TYPE_CHECKING:
    from net.server.store import Store

admin = Typer(
    help="Look after a server, running or not.", no_args_is_help=True, rich_markup_mode=None
)

Data = Annotated[
    Path | None, Option(metavar="DIR", help="The server's folder. Default: server/ in Fogline's.")
]
Who = Annotated[str, Argument(metavar="PLAYER|ADDRESS", help="As the log shows it.")]


def serve(
    bind: Bind = None,
    port: Port = None,
    data: Data = None,
    cert: Annotated[Path | None, Option(metavar="FILE", help="A TLS certificate chain.")] = None,
    key: Annotated[Path | None, Option(metavar="FILE", help="Its private key.")] = None,
    public_url: Annotated[str | None, Option(metavar="URL", help="For invitations.")] = None,
) -> None:
    """Run a server for sealed matches, live or by correspondence."""
    from net.online.invites import locate
    from net.protocol.directory import DEFAULT_PORT
    from net.server.running import read_certificate, run
    from net.transport.addresses import confinement

    if bool(cert) != bool(key):
        raise InputError("--cert and --key go together; give both or neither")
    tls = read_certificate(cert, key) if cert and key else None
    url = locate(public_url)[0] if public_url else None
    run(_folder(data), confinement(bind), DEFAULT_PORT if port is None else port, tls, url)


@admin.command()
def ban(who: Who, data: Data = None) -> None:
    """Turn a player or an address away. A running server drops them within a second or two."""
    with _opened(data) as store:
        store.ban(_spelt(who))


@admin.command()
def unban(who: Who, data: Data = None) -> None:
    """Lift a ban."""
    with _opened(data) as store:
        if not store.unban(_spelt(who)):
            raise InputError(f"{who} is not banned")


@admin.command()
def bans(data: Data = None) -> None:
    """List the bans."""
    with _opened(data) as store:
        print("\n".join(sorted(store.bans())) or "Nobody is banned.")


@admin.command()
def backup(file: Annotated[Path, Argument(metavar="FILE")], data: Data = None) -> None:
    """Copy the database as it is at one moment. The copy holds every unfinished match's secrets."""
    with _opened(data) as store:
        try:
            file.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise InputError(f"{file}: cannot be made: {error.strerror}") from error
        try:
            store.back_up(file)
        except BaseException:
            file.unlink()
            raise


def _folder(data: Path | None) -> Path:
    return data or home() / "server"


@contextmanager
def _opened(data: Path | None) -> Iterator["Store"]:
    import sqlite3

    from net.server.store import FILE_NAME, Store

    if not (_folder(data) / FILE_NAME).is_file():
        raise InputError(
            f"{_folder(data)}: holds no server's database; name its folder with --data"
        )
    with closing(Store(_folder(data))) as store:
        try:
            yield store
        except sqlite3.Error as error:
            raise FoglineError(f"the database failed: {error}") from error


def _spelt(who: str) -> str:
    from net.server.callers import address_of

    if re.fullmatch(r"[0-9a-f]{16}", who.strip().lower()):
        return who.strip().lower()
    try:
        return address_of(who.strip().removesuffix("/64"))
    except ValueError as error:
        words = (
            "is neither an IP address nor a player, which the log shows as 16 letters and digits"
        )
        raise InputError(f"{who[:60]!r} {words}") from error
