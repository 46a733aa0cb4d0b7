"""Opening a WebSocket to a server, and saying in plain words why that failed."""

import socket
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from http import HTTPStatus

import truststore
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from engine.errors import FoglineError
from net.protocol import limits
from net.protocol.directory import Credentials
from net.protocol.text import plain
from net.transport.connector import cause_of


class CallError(FoglineError):
    def __init__(self, reason: str, is_final: bool = False) -> None:
        super().__init__(reason)
        self.is_final = is_final
        """Calling again would do no good."""


@contextmanager
def dial(url: str, credentials: Credentials) -> Iterator[ClientConnection]:
    """It blocks. Whatever goes wrong, then or later, is raised as a CallError."""
    uri = parse_uri(url)
    try:
        with ExitStack() as stack:
            # Given a socket, the library neither follows a redirect nor looks for a proxy.
            line = socket.create_connection((uri.host, uri.port), limits.HANDSHAKE_SECONDS)
            stack.enter_context(line).settimeout(None)
            yield stack.enter_context(
                connect(
                    url,
                    sock=line,
                    ssl=_trust() if uri.secure else None,
                    additional_headers={"Authorization": credentials.header()},
                    compression=None,
                    ping_interval=None,
                    close_timeout=1,
                    max_size=limits.BACKLOG_BYTES,
                )
            )
    except ssl.SSLCertVerificationError as error:
        why = plain(error.verify_message or str(error)).rstrip(".")
        raise CallError(f"the certificate of {uri.host} was refused: {why}", True) from error
    except ssl.SSLError as error:
        raise CallError(f"{uri.host} did not answer with TLS; is it a ws:// server?") from error
    except InvalidStatus as error:
        raise _turned_away(error) from error
    except OSError as error:
        raise CallError(f"cannot connect to {uri.host}:{uri.port}: {cause_of(error)}") from error
    except (WebSocketException, ValueError) as error:
        raise CallError(f"{uri.host} hung up, or is not a Fogline server") from error


def _turned_away(error: InvalidStatus) -> CallError:
    """Fogline gives its reason as plain text. A proxy in front of it may give anything."""
    status, headers = error.response.status_code, error.response.headers
    is_ours = "Fogline" in headers.get_all("Server") and error.response.body
    reason = f"the server answered with HTTP status {status}"
    if is_ours:
        reason = plain(error.response.body.decode(errors="replace"), 200)
    return CallError(reason, status < 500 and status != HTTPStatus.TOO_MANY_REQUESTS)


@cache
def _trust() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
