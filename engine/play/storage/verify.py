"""Checking that a replay is what it claims to be."""

from engine.errors import FoglineError
from engine.play.match import Match
from engine.play.record import Entry, Record
from engine.play.sources import ReplaySource
from engine.play.table import Table
from engine.rules.model.events import Ended, SideOut
from engine.rules.model.refusal import RefusedError
from engine.rules.reducer import advance
from engine.rules.serial.hashing import state_hash
from engine.rules.serial.snapshot import restore


class MismatchError(FoglineError):
    def __init__(self, number: int, problem: str) -> None:
        super().__init__(f"the replay does not verify: command {number} {problem}")


def verify(record: Record) -> bool:
    """True if the commands were played again, False if only the recorded hashes could be checked.

    Raises MismatchError at the first command that is not as recorded.
    """
    if record.rules == record.setup.rules_version and _play_again(record):
        return True
    state = restore(record.setup, Match.retold(record, 0).snapshot())
    for number, entry in enumerate(record.entries, start=1):
        for event in entry.events:
            advance(state, event)
        if state_hash(state) != entry.hash:
            raise MismatchError(number, "has events that do not give its recorded hash")
    return False


def _play_again(record: Record) -> bool:
    """False if all is as recorded but for an ending that the rules have since corrected."""
    match = Match.begin(record.setup, record.seed, record.seats)
    if match.record.opening != record.opening:
        raise MismatchError(1, "starts from a board that its seed does not give")
    sides = range(len(record.seats))
    table = Table(match, {side: ReplaySource(record.entries, side, match) for side in sides})
    for number, entry in enumerate(record.entries, start=1):
        try:
            played = table.tick()
        except RefusedError as error:
            raise MismatchError(number, f"is refused: {error}") from error
        if played and match.record.entries[-1] == entry:
            continue
        if played and _is_old_ending(record, entry, match.record.entries[-1]):
            return False
        raise MismatchError(number, "does not give its recorded events and hash")
    return True


def _is_old_ending(record: Record, recorded: Entry, today: Entry) -> bool:
    """Release 1 gave a mission to the first objective met, even of a team that was out."""
    *before, last = recorded.events or (None,)
    if record.rules != 1 or recorded is not record.entries[-1] or not isinstance(last, Ended):
        return False
    teams, objectives = record.setup.teams, record.setup.map.objectives
    winners = {teams[side] for side in last.outcome.winners if side < len(teams)}
    is_contested = SideOut in map(type, before) or (
        len(objectives) > 1 and Ended in map(type, today.events)
    )
    return (
        is_contested
        and any(winners == {teams[aim.side]} for aim in objectives)
        and list(today.events[: len(before)]) == before
    )
