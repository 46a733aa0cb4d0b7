"""Ratings, by OpenSkill's Plackett-Luce model, which allows for teams and for more than two."""

from collections.abc import Sequence
from hashlib import sha256

from openskill.models import PlackettLuce

from engine.play.online import RatedPlayer, Standing
from net.server.store import RatingRow, Store
from net.server.stored import StoredSeat, Summary

_MODEL = PlackettLuce()
_LADDER = 30
_NEWCOMER, _POINTS = 1000, 40


def rate(store: Store, seats: Sequence[StoredSeat], summary: Summary) -> None:
    teams: dict[int, list[RatingRow]] = {}
    winners = set()
    for seat, (name, _, standing) in zip(seats, summary.players, strict=True):
        player = seat.claim or sha256(seat.chair.control.encode()).digest()
        bot = seat.bot if seat.claim else seat.chair.control
        fresh = RatingRow(player, seat.owner, name, bot, _MODEL.mu, _MODEL.sigma, 0, 0)
        row = (store.rating(player) or fresh)._replace(name=name)
        teams.setdefault(seat.chair.team, []).append(row)
        winners |= {seat.chair.team} if standing is Standing.WON else set()
    before = [[_MODEL.rating(row.mu, row.sigma) for row in rows] for rows in teams.values()]
    after = _MODEL.rate(before, ranks=[float(team not in winners) for team in teams])
    for (team, rows), ratings in zip(teams.items(), after, strict=True):
        won = team in winners
        store.set_ratings(
            [
                row._replace(
                    mu=new.mu, sigma=new.sigma, matches=row.matches + 1, wins=row.wins + won
                )
                for row, new in zip(rows, ratings, strict=True)
            ]
        )


def ladder(store: Store, owner: bytes) -> tuple[RatedPlayer, ...]:
    """A rating is a skill that the player very likely has at least, so it starts low."""
    return tuple(
        RatedPlayer(
            place,
            row.name,
            row.bot,
            round(_NEWCOMER + _POINTS * (row.mu - 3 * row.sigma)),
            row.matches,
            row.wins,
            row.owner == owner,
        )
        for place, row in store.ladder(owner, _LADDER)
    )
