"""A game in brief, as the command line reports it."""

from msgspec import Struct

from engine.play.match import Match


class Result(Struct, frozen=True):
    """The field names are the JSON keys."""

    seed: int
    seats: tuple[str, ...]
    winner: int | None
    winners: tuple[int, ...]
    reason: str
    rounds: int
    commands: int
    hash: str

    def __str__(self) -> str:
        names = " and ".join(f"{self.seats[side]} (seat {side})" for side in self.winners)
        verdict = f"{names} won" if names else "no winner"
        return (
            f"{verdict}: {self.reason}, {self.rounds} rounds, {self.commands} commands, "
            f"seed {self.seed}, hash {self.hash}"
        )


def result_of(match: Match) -> Result:
    record, outcome = match.record, match.status.outcome
    winners = outcome.winners if outcome else ()
    return Result(
        seed=record.seed,
        seats=tuple(seat.control for seat in record.seats),
        winner=min(winners, default=None),
        winners=winners,
        reason=str(outcome.reason) if outcome else "unfinished",
        rounds=match.status.round,
        commands=len(record.entries),
        hash=match.hash().hex(),
    )
