"""The addresses of servers, and invitations to matches on them."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

from engine.errors import InputError
from net.protocol.directory import DEFAULT_PORT, MATCH_PATH
from net.transport.addresses import Address, is_host

_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
_INVITE = re.compile(rf"(.*){MATCH_PATH}(.*)")
_PATH = re.compile(r"[\w./~-]{0,100}", re.ASCII)
_LOCAL_NAME = re.compile(r"[a-z][^.]*|.*\.(local|localhost|home\.arpa|internal)")


def locate(text: str) -> tuple[str, bytes | None]:
    """The server, in one spelling, and the match if there is one. Raises InputError.

    With no scheme, a local address means `ws://` on the usual port, and any other `wss://`.
    """
    typed = text.strip().strip("<>\"'").rstrip(".,")
    wrong = InputError(
        f"{typed[:80]!r} is not a server's address; give ws://HOST:PORT or wss://HOST"
    )
    try:
        parts = urlsplit(typed if "://" in typed else f"//{typed}")
        host, port = parts.hostname or "", parts.port
    except ValueError as error:
        raise wrong from error
    scheme, path, game = _SCHEMES.get(parts.scheme), parts.path.rstrip("/"), None
    if not parts.scheme:
        scheme, port = ("ws", port or DEFAULT_PORT) if is_local(host) else ("wss", port)
    if not (scheme and is_host(host) and _PATH.fullmatch(path)) or port == 0 or parts.username:
        raise wrong
    if invite := _INVITE.fullmatch(f"{path}/"):
        path, digits = invite[1], invite[2].rstrip("/")
        if not re.fullmatch(r"[0-9a-fA-F]{16}", digits):
            raise InputError("that invitation is not whole; it should end in 16 letters and digits")
        game = bytes.fromhex(digits)
    place = str(Address(host, port or 0)).removesuffix(":0")
    return f"{scheme}://{place}{path}", game


def invite_to(server: str, game: bytes) -> str:
    return f"{server}{MATCH_PATH}{game.hex()}"


def host_of(server: str) -> str:
    return urlsplit(server).hostname or ""


def is_exposed(server: str) -> bool:
    return server.startswith("ws://") and not is_local(host_of(server))


def is_local(host: str) -> bool:
    """Judged by its spelling, so that nothing is looked up before the player is warned."""
    try:
        return ip_address(host).is_private
    except ValueError:
        return bool(_LOCAL_NAME.fullmatch(host))
