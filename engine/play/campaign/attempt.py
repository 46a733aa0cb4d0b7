"""One attempt at a mission."""

from engine.ai.registry import GARRISON
from engine.content.campaign.mission_file import PLAYER, Mission
from engine.content.squad import Squad
from engine.play.match import Match
from engine.play.record import HUMAN, Seat
from engine.play.sources import Source
from engine.play.table import Table, seat_source


def begin(mission: Mission, squad: Squad | None = None) -> Match:
    others = [Seat(GARRISON)] * (len(mission.setup.teams) - 1)
    seats = [Seat(HUMAN, squad=squad), *others]
    return Match.begin(mission.setup, mission.seed, seats, mission.story)


def seated(match: Match, player: Source) -> Table:
    """A table with `player` in the player's seat, and the garrison thinking in this process."""
    sides = range(len(match.setup.teams))
    return Table(match, {s: player if s == PLAYER else seat_source(match, s) for s in sides})


def is_won(match: Match) -> bool:
    outcome = match.status.outcome
    return outcome is not None and PLAYER in outcome.winners
