"""Who sits where in a LAN game, and on what terms.

The structs travel between peers, so the order of their fields is part of the wire format.
Release 1 skips any that follow the ones it knows.
"""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from engine.content.squad import Label, Squad
from engine.play.match import Match
from engine.play.record import BY_LOT
from engine.rules.model.catalog import Blurb, Catalog, Name
from engine.rules.model.gamemap import MAX_SIDES, GameMap
from engine.rules.model.unit import Team
from engine.rules.serial.canonical import Later

CLOSED = "closed"
"""The control of a chair that nobody will play."""
MAX_LIVE_CLOCK = 3600
MAX_CLOCK = 14 * 24 * 3600
"""Only a server keeps a clock that is longer than a live one."""

Colour = Annotated[int, Meta(ge=0, le=3)]
GameId = Annotated[bytes, Meta(min_length=8, max_length=8)]
Claim = Annotated[bytes, Meta(min_length=16, max_length=16)]
"""The hash of a seat token. It recognises the token, and cannot stand in for it."""


class Terms(Struct, frozen=True, array_like=True):
    fog: bool = True
    clock: Annotated[int, Meta(ge=0, le=MAX_CLOCK)] = 0
    """Seconds a turn; zero for no clock."""
    spectators: bool = True
    watched: Team | None = None
    """The team whose view spectators get; None shows them everything.

    In a sealed match they get only the view of a team that shares it, and None is any such team.
    """
    sealed: Later[bool] = False
    """Only the host holds the match, and each guest is sent what its team sees."""
    seeded: Later[bool] = False
    """Whoever set up a sealed match chose its seed, and so can work out where the mines are."""

    @property
    def is_live(self) -> bool:
        """It is to be played at one sitting."""
        return 0 < self.clock <= MAX_LIVE_CLOCK


class HostingInfo(Struct, frozen=True, array_like=True):
    """What any player needs, besides the match, to take over as its host."""

    game: GameId
    claims: Annotated[tuple[Claim | None, ...], Meta(max_length=MAX_SIDES)]
    """By side."""
    terms: Terms
    locked: bool
    """It has a password, which is not kept here."""
    salt: Later[bytes] = b""
    """The salt of a sealed match's commitment. Only the host's own copy has it."""


class LanMatch(Match):
    """A match whose saves can be hosted again."""

    hosting: HostingInfo


class Presence(IntEnum):
    EMPTY = 0
    HERE = 1
    AWAY = 2
    COVERED = 3
    """Away, with a bot playing until they return."""


class Chair(Struct, frozen=True, array_like=True):
    """A seat as the lobby shows it. In a match, a chair's index is its side."""

    control: Annotated[str, Meta(max_length=500)]
    """`human` at the host's machine, `remote`, `closed` or a bot's name."""
    team: Team
    colour: Colour
    squad: Squad | None = None
    name: Label = ""
    ready: bool = False
    presence: Presence = Presence.EMPTY
    commander: Later[Name] = BY_LOT
    shares: Later[bool] = False
    """Its player lets spectators of a sealed match see the team's view."""


class Lobby(Struct, frozen=True, array_like=True):
    title: Blurb
    chairs: Annotated[tuple[Chair, ...], Meta(min_length=2, max_length=MAX_SIDES)]
    spectators: Annotated[tuple[Label, ...], Meta(max_length=16)]
    terms: Terms
    playing: bool
    obstacle: Blurb
    """Why the match cannot start yet; empty if it can."""
    newest_rules: Later[int] = 1
    """The newest rules version that the host could change to."""


class Board(Struct, frozen=True, array_like=True):
    map: GameMap
    catalog: Catalog
