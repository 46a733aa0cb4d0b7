"""Hosting, joining and looking for games with no window. Progress goes to standard error."""

import sys
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from msgspec.structs import replace

from engine.ai.registry import is_users_bot
from engine.errors import FoglineError
from engine.play.bots.check import bot_rules
from engine.play.lan.interface import Connection, Found, Search
from engine.play.lan.lobby import Lobby
from engine.play.match import Match
from engine.play.storage.saved_games import Autosaver, lan_autosave
from engine.play.storage.writer import WRITER
from engine.rules.model.catalog import STANDARD
from net.guest.reconnect import HostRoute
from net.guest.room import NetRoom
from net.host.listener import Server
from net.host.reminder import Reminder
from net.protocol.text import plain
from net.transport.addresses import Address

_NAP_SECONDS = 0.02
_LINGER_SECONDS = 20
"""After the match, for a player who lost the connection just before its end."""
_SEARCH_SECONDS = 2.0
_LONGEST_SEARCH_SECONDS = 17.0
"""mDNS asks at 0, 1, 5 and 14 seconds, and a poor network can lose the first three."""


def tell(text: object) -> None:
    """A log that cannot be written must not end the match."""
    with suppress(OSError):
        print(plain(str(text)), file=sys.stderr, flush=True)


def run_server(server: Server) -> Match:
    """Returns the finished match."""
    game = server.host.game
    game.members.listeners.append(tell)
    game.after_command.append(_Autosave(lan_autosave(game.id, ())))
    with closing(server):
        addresses = ", ".join(map(str, server.addresses))
        tell(f"Hosting {game.seating.board.map.title}, listening on {addresses}")
        reminder = Reminder(game, server.addresses, time.monotonic())
        while not game.sequencer or game.in_play:
            _serve(server)
            if words := reminder.words(time.monotonic()):
                tell(words)
        deadline = time.monotonic() + _LINGER_SECONDS
        while not server.host.is_settled() and time.monotonic() < deadline:
            _serve(server)
        return game.sequencer.match


def run_guest(room: NetRoom[HostRoute], shares: bool = False) -> Match:
    """Returns the finished match, or raises FoglineError if it cannot be seen to its end."""
    guest, state, autosave = room.guest, room.state, None
    lines, connection, agreed, has_begun = 0, state.connection, None, False
    with closing(room):
        while not (finished := guest.follower.finished):
            if guest.has_ended:
                is_locked = state.connection is Connection.NEEDS_PASSWORD
                hint = "; give it with --password" if is_locked and not room.password else ""
                raise FoglineError(state.trouble + hint)
            if not room.pump():
                room.route.wait(_NAP_SECONDS)
            if state.lobby and state.lobby is not agreed:
                agreed = state.lobby
                _get_ready(room, agreed, shares)
            table = room.table
            if table and guest.game and state.sides and autosave not in table.after_command:
                autosave = _Autosave(lan_autosave(guest.game, state.sides))
                table.after_command.append(autosave)
                autosave(table.match)
            if state.board and guest.follower.has_match and not has_begun:
                has_begun = True
                _warn_of_an_older_bot(guest.visitor.control or "", state.board.catalog.rules)
            if connection is not state.connection and state.connection is Connection.RECONNECTING:
                tell(f"Reconnecting: {state.trouble}.")
            for line in state.lines_after(lines):
                tell(line)
            lines, connection = state.lines_heard, state.connection
        return finished


def find_games(search: Search, until_found: bool = False) -> list[Found]:
    began = time.monotonic()
    with closing(search):
        while not search.trouble:
            waited, games = time.monotonic() - began, search.games()
            is_content = bool(games) or not until_found
            if waited > (_SEARCH_SECONDS if is_content else _LONGEST_SEARCH_SECONDS):
                return games
            time.sleep(_NAP_SECONDS)
    raise FoglineError(f"{search.trouble}; an address can still be given to 'fogline join'")


def describe(found: Found) -> str:
    state = "in play" if found.playing else f"{found.free} free"
    notes = [
        found.map,
        f"{found.rule_set} rules",
        state,
        "password" if found.locked else "",
        found.mismatch,
    ]
    where = Address(found.addresses[0], found.port)
    return plain(f"{found.name} at {where} ({', '.join(filter(None, notes))})")


def pick(games: Sequence[Found], watch: bool) -> Found:
    """The only game, or the only one with a free seat; otherwise it asks."""
    if not games:
        raise FoglineError("no games were found on the network; give the host's address")
    joinable = [game for game in games if not game.mismatch and (watch or game.free)] or games
    if len(joinable) == 1:
        return joinable[0]
    for number, game in enumerate(joinable, start=1):
        tell(f"{number}. {describe(game)}")
    choices = {str(number): game for number, game in enumerate(joinable, start=1)}
    while sys.stdin and sys.stdin.isatty():
        tell("Which game?")
        if not (answer := sys.stdin.readline()):
            break
        if answer.strip() in choices:
            return choices[answer.strip()]
    raise FoglineError(f"{len(joinable)} games were found; give the address of one")


def _serve(server: Server) -> None:
    if not server.pump():
        server.sockets.wait(_NAP_SECONDS)


def _get_ready(room: NetRoom[HostRoute], lobby: Lobby, shares: bool) -> None:
    for chair in (lobby.chairs[side] for side in room.state.sides):
        if lobby.terms.sealed and shares and not chair.shares:
            room.share(True)
        if not lobby.playing and not chair.ready:
            room.choose(replace(chair, ready=True))


def _warn_of_an_older_bot(control: str, rules: str) -> None:
    """The host chose the rules, so the bot plays by them as best it can."""
    if rules == STANDARD and is_users_bot(control) and bot_rules(control) != STANDARD:
        tell(f'note: this is a standard match, and {control} does not set rules = "{STANDARD}"')


class _Autosave:
    """Says where the match is kept, and when it cannot be."""

    def __init__(self, path: Path) -> None:
        self._autosaver = Autosaver(path)
        self._told = ""

    def __call__(self, match: Match) -> None:
        self._autosaver(match)
        # Of the first and the last write, the news cannot wait for the next command.
        if match.is_over or not self._told:
            WRITER.finish()
        news = self._autosaver.trouble or f"Autosaving to {self._autosaver.autosave}"
        if news != self._told:
            self._told = news
            tell(news)
