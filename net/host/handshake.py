"""The host's side of the handshake: versions, the password, and the limits on strangers."""

import hmac
from collections.abc import Callable, Container
from typing import NamedTuple

from net.protocol import limits
from net.protocol.framing import ProtocolError
from net.protocol.link import Link, Role
from net.protocol.messages import Bye, Challenge, Hello, Parting, Version, version
from net.protocol.tokens import claim_of, new_secret, password_key, prove


class Newcomer(NamedTuple):
    link: Link
    hello: Hello
    claim: bytes
    is_owner: bool
    rules: int
    """The rules version that it said it plays."""


class _Caller(NamedTuple):
    nonce: bytes
    is_owner: bool
    needed: int
    """The rules version that it was told the game needs."""


class Handshake:
    def __init__(self, game: bytes, password: str, note: Callable[[str], None]) -> None:
        self._game = game
        self._note = note
        self._salt = new_secret()
        self._key = password_key(password, self._salt) if password else None
        self._guesses = limits.Allowance(limits.GUESS_BURST, limits.GUESSES_A_SECOND)
        self._callers: dict[Link, _Caller] = {}
        self._last_mismatch = ""

    @property
    def is_locked(self) -> bool:
        return self._key is not None

    def knock(self, now: float, is_owner: bool, rules: int) -> Link:
        # The oldest makes way, so that idle connections cannot keep a player out.
        if len(self._callers) >= limits.HANDSHAKES:
            oldest = next(link for link, caller in self._callers.items() if not caller.is_owner)
            oldest.close(f"more than {limits.HANDSHAKES} were connecting at once", Parting.BUSY)
            del self._callers[oldest]
        link = Link(Role.GUEST, now)
        self._callers[link] = caller = _Caller(new_secret(), is_owner, rules)
        link.send(version(rules))
        link.send(Challenge(self._game, self._salt, caller.nonce))
        return link

    def arrivals(self, now: float, known: Container[bytes | None]) -> list[Newcomer]:
        """Those who have just passed. The holder of a `known` claim needs no password."""
        passed = []
        for link, caller in list(self._callers.items()):
            hello = self._listen(link, caller.needed, now)
            if hello and not link.is_closed:
                claim = claim_of(hello.token)
                is_trusted = caller.is_owner or claim in known
                if is_trusted or self._check_password(link, hello.proof, caller.nonce, now):
                    passed.append(Newcomer(link, hello, claim, caller.is_owner, caller.needed))
            if hello or link.is_closed:
                del self._callers[link]
        return passed

    def close(self, reason: str) -> None:
        for link in self._callers:
            link.close(reason, Parting.LEAVING)

    def _listen(self, link: Link, needed: int, now: float) -> Hello | None:
        try:
            while message := link.receive():
                match message:
                    case Hello():
                        return message
                    case Version() if mismatch := message.mismatch():
                        self._refuse_version(link, mismatch)
                    case Version() if message.rules < needed:
                        mismatch = f"rules version {message.rules}, and this game needs {needed}"
                        self._refuse_version(link, f"an older Fogline, with {mismatch}")
                    case Bye():
                        link.sever()
        except ProtocolError as error:
            link.close(f"the caller {error}")
        if now - link.opened > limits.HANDSHAKE_SECONDS:
            link.close(f"the handshake took over {limits.HANDSHAKE_SECONDS} seconds", Parting.BUSY)
        return None

    def _refuse_version(self, link: Link, mismatch: str) -> None:
        link.close(f"the caller has {mismatch}")
        if mismatch != self._last_mismatch:
            self._last_mismatch = mismatch
            self._note(f"Someone could not join: they have {mismatch}.")

    def _check_password(self, link: Link, proof: bytes | None, nonce: bytes, now: float) -> bool:
        if self._key is None:
            return True
        if proof is None:
            link.close("this game needs a password", Parting.PASSWORD)
        elif self._guesses.is_spent(now):
            link.close("too many wrong passwords were tried; wait a moment", Parting.PASSWORD)
        elif not hmac.compare_digest(proof, prove(self._key, nonce)):
            self._guesses.spend(now)
            link.close("the password is wrong", Parting.PASSWORD)
        return not link.is_closed
