"""A game in brief, as the command line reports it."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from engine.play.match import Match
from engine.play.record import Record
from engine.rules.model import events as ev
from engine.rules.model.catalog import Action
from engine.rules.model.commands import Act


class Forfeit(Struct, frozen=True):
    """Why a user's bot was made to resign."""

    seat: int
    fault: str
    detail: str


class Result(Struct, frozen=True, omit_defaults=True):
    """The field names are the JSON keys."""

    seed: int
    seats: tuple[str, ...]
    winner: int | None
    winners: tuple[int, ...]
    reason: str
    rounds: int
    commands: int
    hash: str
    rules: str
    commanders: tuple[str | None, ...]
    """By seat."""
    stats: dict[str, int]
    forfeits: tuple[Forfeit, ...] = ()

    def __str__(self) -> str:
        names = " and ".join(f"{self.seats[side]} (seat {side})" for side in self.winners)
        verdict = f"{names} won" if names else "no winner"
        leaders = " v ".join(name or "none" for name in self.commanders)
        if any(self.commanders):
            verdict += f" ({leaders})"
        return (
            f"{verdict}: {self.reason}, {self.rounds} rounds, {self.commands} commands, "
            f"seed {self.seed}, hash {self.hash}"
        )


def result_of(match: Match, forfeits: Sequence[Forfeit] = ()) -> Result:
    record, outcome = match.record, match.status.outcome
    winners = outcome.winners if outcome else ()
    reason = str(outcome.reason) if outcome else "unfinished"
    return Result(
        seed=record.seed,
        seats=tuple(seat.control for seat in record.seats),
        winner=min(winners, default=None),
        winners=winners,
        reason=f"forfeit: {forfeits[-1].fault}" if forfeits else reason,
        rounds=match.status.round,
        commands=len(record.entries),
        hash=match.hash().hex(),
        rules=record.setup.catalog.rules,
        commanders=record.setup.commanders or (None,) * len(record.seats),
        stats=stats_of(record),
        forfeits=tuple(forfeits),
    )


def stats_of(record: Record) -> dict[str, int]:
    """Counts over all sides. Every key is always there."""
    commands = (entry.command for entry in record.entries)
    actions = Counter(command.action for command in commands if type(command) is Act)
    events = [event for entry in record.entries for event in entry.events]
    kinds = Counter(map(type, events))
    wounds = Counter(event.cause for event in events if type(event) is ev.Hurt)
    return {
        "ambushes": kinds[ev.Ambushed],
        "ambush_hits": wounds[ev.Cause.AMBUSH],
        "shoves": actions[Action.SHOVE],
        "mine_hits": wounds[ev.Cause.MINE],
        "powers": kinds[ev.PowerUsed],
        **{action.name.lower(): actions[action] for action in Action},
    }
