"""Saying whom a game waits for, where no screen shows it."""

from collections.abc import Sequence

from engine.play.lan.lobby import Presence
from engine.rules.model.commands import Flag
from net.host.hosted_game import HostedGame
from net.transport.addresses import Address

FIRST_SECONDS = 10.0


class Reminder:
    """It speaks after each doubling of a wait, so that a long one does not fill a log."""

    def __init__(self, game: HostedGame, addresses: Sequence[Address], now: float) -> None:
        self._game = game
        self._addresses = addresses
        self._played = -1
        self._since, self._due = now, FIRST_SECONDS

    def words(self, now: float) -> str | None:
        if self._has_moved_on():
            self._since, self._due = now, FIRST_SECONDS
        waited = now - self._since
        if waited < self._due:
            return None
        self._due = 2 * waited
        return f"Waiting {waited:.0f} seconds for {self._awaited()}"

    def _has_moved_on(self) -> bool:
        if not (sequencer := self._game.sequencer):
            return False
        before, self._played = self._played, sequencer.played
        fresh = sequencer.match.record.entries[before:]
        return before < 0 or any(not isinstance(entry.command, Flag) for entry in fresh)

    def _awaited(self) -> str:
        game = self._game
        if not game.sequencer:
            return f"players to join (free seats: {len(game.seating.free_sides())})."
        places = [game.seating.places[side] for side in game.sequencer.match.status.awaited()]
        words = " and ".join(place.name or place.control for place in places) + "."
        presences = {place.presence for place in places}
        if Presence.AWAY in presences:
            first, *others = map(str, self._addresses)
            words += f" Whoever is away can rejoin at {first}"
            words += f", or else at {', '.join(others)}." if others else "."
        if Presence.HERE in presences and not game.seating.terms.clock:
            words += " There is no time limit; host with --clock SECONDS to set one."
        return words
