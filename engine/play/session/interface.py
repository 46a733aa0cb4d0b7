"""All that a screen may ask of a match. None of it needs the true state to be on this machine."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from engine.content.campaign.story import Story
from engine.play.record import Record, Seat
from engine.rules.model.commands import Command
from engine.rules.model.events import Event
from engine.rules.model.refusal import RefusedError
from engine.rules.model.setup import Setup
from engine.rules.model.status import Status
from engine.rules.model.unit import Side, Team
from engine.rules.model.world import View


class SeenEvents(Protocol):
    """What one team sees happen, from the moment at which this was opened."""

    @property
    def is_behind(self) -> bool: ...

    def pull(self) -> list[Event]:
        """All that it has seen since the last pull."""


class Saves(Protocol):
    """How the match is being kept."""

    @property
    def trouble(self) -> str | None:
        """Why it is not being autosaved, if it should be."""

    @property
    def replay(self) -> Path | None:
        """Once the match is over and its replay is written."""

    @property
    def can_save(self) -> bool:
        """Not where only a referee holds the whole match."""

    def save(self) -> Path:
        """Raises FoglineError if it cannot be done."""


class Solo(Protocol):
    """What only a match at this window alone allows. It also pauses under menus and gives hints."""

    @property
    def history(self) -> Record:
        """The record so far, to choose a point to rewind to and to follow lessons by."""

    def rewind(self, commands: int) -> "Session":
        """This match after its first so many commands. It takes over the autosave."""

    def restart(self) -> "Session":
        """This match from its beginning, under today's rules. It takes over the autosave."""

    def play_again(self) -> "Session":
        """Another match between the same seats, with a new seed."""


class Session(Protocol):
    """One match, as the people at one window may know it. Nothing in it blocks."""

    @property
    def setup(self) -> Setup: ...

    @property
    def seats(self) -> Sequence[Seat]:
        """The squads of other teams may be left out. The record has them all."""

    @property
    def story(self) -> Story | None: ...

    @property
    def humans(self) -> Sequence[Side]:
        """The sides whose commands are sent from here."""

    @property
    def teams(self) -> Sequence[Team | None]:
        """Those whose views may be asked for: one, or more in hot-seat. None sees everything."""

    @property
    def status(self) -> Status:
        """As it is now, which may be ahead of what has been shown. Every team knows it."""

    @property
    def revision(self) -> int:
        """Grows when the position is replaced whole. Views and seen events must then be renewed."""

    @property
    def is_sending(self) -> bool:
        """A command has been sent, and neither played nor refused yet. Never after the end."""

    @property
    def forfeits(self) -> Mapping[Side, str]:
        """What each failed bot that runs here did wrong."""

    @property
    def record(self) -> Record | None:
        """None until it may be shown, which is at the end of the match or a little after."""

    @property
    def saves(self) -> Saves: ...

    @property
    def solo(self) -> Solo | None: ...

    def pump(self) -> bool:
        """Moves the match along, by one command or so. False if nothing happened."""

    def view(self, team: Team | None) -> View:
        """A copy, for one of `teams`. Once there is a record, for any team or for None."""

    def seen_events(self, team: Team | None) -> SeenEvents:
        """For one of `teams`. They carry on from the view that it has now."""

    def send(self, command: Command) -> None:
        """For one of `humans`. It is answered by seen events, or else by a refusal.

        It is dropped if the match ends first, or, unless it resigns, if the turn does.
        """

    def refusals(self) -> list[RefusedError]:
        """Those that have come since the last call."""

    def close(self) -> None: ...
