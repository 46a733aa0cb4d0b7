"""From the flags that describe a match to its set-up and its seats."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.ai.registry import is_users_bot
from engine.cli.options import split
from engine.content import unit_data
from engine.content.maps.library import open_playable_map
from engine.content.squad import read_squad
from engine.content.toml_file import Document, one_line
from engine.errors import InputError
from engine.play.bots.check import bot_rules, check_bot
from engine.play.bots.process_source import DEFAULT_TIMEOUT
from engine.play.lineup import Length, make_setup, with_budget, with_length
from engine.play.record import BY_LOT, HUMAN, NOBODY, REMOTE, Seat
from engine.rules.model.catalog import CLASSIC, STANDARD, Catalog
from engine.rules.model.setup import Setup


@dataclass(frozen=True)
class MatchFlags:
    map_name: str
    seats: str
    teams: str | None = None
    squads: str | None = None
    commanders: str | None = None
    people: tuple[str, ...] = ()
    """The seats allowed besides bots."""
    fog: bool = True
    units: Path | None = None
    length: Length = Length.USUAL
    budget: int | None = None
    bot_timeout: float = DEFAULT_TIMEOUT

    def line_up(self, rules: str = CLASSIC) -> tuple[Setup, list[Seat]]:
        """Commanders that are left to chance are not drawn yet."""
        catalog = unit_data.catalog_with(self.units, rules)
        gamemap = with_length(open_playable_map(self.map_name, catalog), self.length)
        gamemap, seats = with_budget(gamemap, catalog, self.budget), self._seats(catalog)
        return make_setup(gamemap, catalog, seats, read_teams(self.teams), fog=self.fog), seats

    def window_rules(self) -> str:
        """Standard, unless the match has something in it that was written for classic."""
        if why := self._classic_reason():
            note_classic(f"{why}; --rules overrides this")
        return CLASSIC if why else STANDARD

    def _classic_reason(self) -> str:
        if self.units and Document(self.units, unit_data.FORMAT).format == 1:
            return f"{self.units} is a unit file of format 1"
        for bot in filter(is_users_bot, read_controls(self.seats, self.bot_timeout, self.people)):
            if bot_rules(bot, self.bot_timeout) != STANDARD:
                return f'{bot} does not set rules = "{STANDARD}"'
        # A squad is only a list of classes, so it means the same for as long as it can be fielded.
        if self.squads and (problem := self._problem(STANDARD)) and not self._problem(CLASSIC):
            return f"under the standard rules {problem}"
        return ""

    def _problem(self, rules: str) -> str:
        try:
            self.line_up(rules)
        except InputError as error:
            return str(error)
        return ""

    def _seats(self, catalog: Catalog) -> list[Seat]:
        controls = read_controls(self.seats, self.bot_timeout, self.people)
        files = _one_each(self.squads, controls, "squads")
        names = _one_each(self.commanders, controls, "commanders")
        return [
            Seat(
                control,
                squad=None if file in ("", "default") else read_squad(Path(file), catalog),
                commander=_commander(name.casefold(), catalog),
            )
            for control, file, name in zip(controls, files, names, strict=True)
        ]


def read_controls(flag: str, bot_timeout: float, people: Sequence[str] = ()) -> list[str]:
    """Who plays each seat. Raises InputError unless each is a bot that loads, or in `people`."""
    controls = [name if is_users_bot(name) else name.casefold() for name in split(flag)]
    for control in controls:
        if control not in (HUMAN, REMOTE):
            check_bot(control, bot_timeout)
        elif control not in people:
            command = "play" if control == HUMAN else "host"
            raise InputError(f"this command has no {control} seats; use 'fogline {command}'")
    return controls


def read_teams(flag: str | None) -> list[int] | None:
    try:
        return None if flag is None else [int(team) for team in split(flag)]
    except ValueError as error:
        raise InputError(f"--teams takes numbers, such as 0,1,0,1, not {flag!r}") from error


def note_classic(why: str) -> None:
    print(one_line(f"note: playing by the classic rules, because {why}"), file=sys.stderr)


def _one_each(flag: str | None, seats: Sequence[str], what: str) -> list[str]:
    entries = split(flag) if flag else [""] * len(seats)
    if len(entries) != len(seats):
        raise InputError(f"there are {len(seats)} seats but {len(entries)} {what}; give one a seat")
    return entries


def _commander(name: str, catalog: Catalog) -> str:
    """Where there are no commanders, asking for none leaves the seat as release 1 wrote it."""
    return BY_LOT if not name or (name == NOBODY and not catalog.commanders) else name
