"""What a player and a server say outside a match: one request and one reply to a connection."""

import base64
from typing import TypeAlias

from msgspec import Struct

from engine.content.squad import Label
from engine.play.lan.lobby import GameId
from engine.play.online import ListedMatch, Listing, MatchPlan
from engine.rules.model.catalog import Blurb
from engine.rules.serial.codec import encode
from net.protocol.framing import ProtocolError, parse
from net.protocol.messages import Count, Secret

DEFAULT_PORT = 47821
MATCH_PATH = "/m/"
REQUEST_BYTES = 32 << 10
_SCHEME = "Bearer "


class Credentials(Struct, frozen=True, array_like=True):
    """They open every connection, as its Authorization header."""

    protocol: Count
    secret: Secret
    name: Label
    bot: Label = ""
    """What plays, unless it is a person."""

    def header(self) -> str:
        return _SCHEME + base64.b64encode(encode(self)).decode()


def read_credentials(header: str) -> Credentials:
    try:
        packed = base64.b64decode(header.removeprefix(_SCHEME), validate=True)
    except ValueError as error:
        raise ProtocolError("sent malformed credentials") from error
    credentials: Credentials = parse(packed, Credentials)
    return credentials


class Browse(Struct, frozen=True, array_like=True, tag=0):
    pass


class Create(Struct, frozen=True, array_like=True, tag=1):
    plan: MatchPlan


class Cancel(Struct, frozen=True, array_like=True, tag=2):
    """Takes back a match that has not begun. It is answered like Browse."""

    game: GameId


class Created(Struct, frozen=True, array_like=True, tag=1):
    match: ListedMatch


class Denied(Struct, frozen=True, array_like=True, tag=2):
    reason: Blurb
    is_bad_request: bool
    """No server would grant it, as against this one being full."""


Inquiry: TypeAlias = Browse | Create | Cancel
Response: TypeAlias = Listing | Created | Denied
