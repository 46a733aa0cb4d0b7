"""One end of a connection, with no socket in it: bytes in, messages out, and the reverse."""

from enum import Enum, auto

from net.protocol import limits
from net.protocol import messages as msg
from net.protocol.framing import ProtocolError, frame, parse, take_frame
from net.protocol.messages import Bye, Message, Parting
from net.protocol.text import plain


class Role(Enum):
    HOST = auto()
    GUEST = auto()


class LinkStage(Enum):
    VERSION = auto()
    HANDSHAKE = auto()
    OPEN = auto()


_LOCKSTEP = msg.Position, msg.Opening, msg.History, msg.Order, msg.Decline
_SEALED = msg.Recap, msg.Briefing, msg.Seen, msg.Settled, msg.Played, msg.Reveal
_SERVED = msg.Welcome, msg.Moved
_HOST_TALK = msg.Roster, msg.BoardPreview, *_LOCKSTEP, *_SEALED, *_SERVED, msg.Beat, msg.Tell
_LOBBY_TALK = msg.Choose, msg.Share, msg.Rematch
_GUEST_TALK = *_LOBBY_TALK, msg.Fetch, msg.Propose, msg.Ack, msg.Echo, msg.Say

# What each role may say at each stage, and the stage that this takes it to.
_GRAMMAR: dict[tuple[Role, LinkStage], tuple[tuple[type[Message], ...], LinkStage]] = {
    (Role.HOST, LinkStage.VERSION): ((msg.Version,), LinkStage.HANDSHAKE),
    (Role.HOST, LinkStage.HANDSHAKE): ((msg.Challenge, Bye), LinkStage.OPEN),
    (Role.HOST, LinkStage.OPEN): ((*_HOST_TALK, msg.Ping, Bye), LinkStage.OPEN),
    (Role.GUEST, LinkStage.VERSION): ((msg.Version,), LinkStage.HANDSHAKE),
    (Role.GUEST, LinkStage.HANDSHAKE): ((msg.Hello, Bye), LinkStage.OPEN),
    (Role.GUEST, LinkStage.OPEN): ((*_GUEST_TALK, msg.Version, msg.Ping, Bye), LinkStage.OPEN),
}
_FRAME_BYTES = {Role.HOST: limits.HOST_FRAME_BYTES, Role.GUEST: limits.GUEST_FRAME_BYTES}


class Link:
    """A transport calls `feed` and `sever`, and sends and deletes what is in `outgoing`."""

    def __init__(self, other: Role, now: float) -> None:
        self.outgoing = bytearray()
        self.is_closed = False
        """Nothing more will be added to `outgoing`; the transport should let go."""
        self.is_swamped = False
        """It was closed because the other end does not read."""
        self.opened = now
        self.last_size = 0
        """Of the latest message received, in bytes."""
        self._other = other
        self._stage = LinkStage.VERSION
        self._incoming = bytearray()
        self._heard = now

    def feed(self, data: bytes, now: float) -> None:
        self._incoming += data
        self._heard = now

    def sever(self) -> None:
        """The connection is gone. What arrived before that can still be received."""
        self.is_closed = True
        self.outgoing.clear()

    def receive(self) -> Message | None:
        """The next whole message. Raises ProtocolError, after which the link must be closed."""
        if self._stage is LinkStage.VERSION:
            try:
                return self._next(limits.VERSION_FRAME_BYTES)
            except ProtocolError as error:
                raise ProtocolError("does not speak Fogline's protocol") from error
        return self._next(_FRAME_BYTES[self._other])

    def send(self, message: Message) -> None:
        if self.is_closed:
            return
        self.outgoing += frame(message)
        if len(self.outgoing) > limits.BACKLOG_BYTES:
            self.is_swamped = True
            self.sever()

    def close(self, reason: str, parting: Parting = Parting.FINAL) -> None:
        self.send(Bye(parting, plain(reason, 400)))
        self.is_closed = True
        self._incoming.clear()

    def is_dead(self, now: float) -> bool:
        return self.is_closed or now - self._heard > limits.SILENCE_SECONDS

    def _next(self, limit: int) -> Message | None:
        body = take_frame(self._incoming, limit)
        if body is None:
            return None
        message: Message = parse(body)
        self.last_size = len(body)
        allowed, following = _GRAMMAR[self._other, self._stage]
        if not isinstance(message, allowed):
            raise ProtocolError(f"sent {type(message).__name__} out of place")
        self._stage = following
        return message


def splice(one: Link, other: Link, now: float) -> bool:
    """Carries the bytes between two ends in the same process. False if there were none."""
    carried = False
    for source, sink in (one, other), (other, one):
        if source.outgoing:
            sink.feed(bytes(source.outgoing), now)
            source.outgoing.clear()
            carried = True
    if one.is_closed or other.is_closed:
        one.sever()
        other.sever()
    return carried
