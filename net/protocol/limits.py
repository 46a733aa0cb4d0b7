"""Every limit that one peer holds another to. docs/network.md lists them."""

VERSION_FRAME_BYTES = 32
"""So small that whatever is not Fogline is usually turned away on its first byte."""
GUEST_FRAME_BYTES = 64 << 10
HOST_FRAME_BYTES = 4 << 20
NESTING = 16
BACKLOG_BYTES = 8 << 20

MESSAGE_BURST = 200
MESSAGES_A_SECOND = 20
BYTES_A_MESSAGE = 1024
"""A longer frame counts as one more message for each of these."""
GUESS_BURST = 5
GUESSES_A_SECOND = 0.5

HANDSHAKES = 16
SPECTATORS = 8
MENDS = 8

HANDSHAKE_SECONDS = 10
SILENCE_SECONDS = 10


class Allowance:
    """A token bucket."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst = burst
        self._rate = rate
        self._full_at = float("-inf")

    def is_spent(self, now: float) -> bool:
        return (self._full_at - now) * self._rate > self._burst - 1

    def is_full(self, now: float) -> bool:
        return self._full_at <= now

    def spend(self, now: float, cost: float = 1) -> None:
        """A negative cost is a refund."""
        self._full_at = max(self._full_at, now) + cost / self._rate
