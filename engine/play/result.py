"""A game in brief, as the command line reports it."""

from collections.abc import Sequence

from msgspec import Struct

from engine.play.match import Match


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
    forfeits: tuple[Forfeit, ...] = ()

    def __str__(self) -> str:
        names = " and ".join(f"{self.seats[side]} (seat {side})" for side in self.winners)
        verdict = f"{names} won" if names else "no winner"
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
        forfeits=tuple(forfeits),
    )
