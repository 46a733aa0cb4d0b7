"""Listing, making and cancelling matches."""

from functools import cache

from engine.ai.registry import BOTS
from engine.content.maps.library import skirmish_maps
from engine.content.maps.map_reader import read_map
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.errors import InputError, unknown
from engine.play.lan.lobby import Board, Chair, Terms
from engine.play.lineup import fresh_seed, make_setup, with_budget, with_length
from engine.play.online import ListedMatch, Listing, MatchPlan, MatchStage, Standing
from engine.play.record import REMOTE, Seat
from engine.rules.model.gamemap import GameMap
from net.online.invites import invite_to
from net.protocol.framing import ProtocolError
from net.protocol.validation import distrusting, vet_board
from net.server import limits
from net.server.callers import Player
from net.server.ratings import ladder
from net.server.store import MatchRow, Store
from net.server.stored import StoredGame, StoredSeat

_OPEN_SHOWN = _FINISHED_SHOWN = 50


def draw_up(plan: MatchPlan, maker: str) -> tuple[Board, StoredGame]:
    """Raises InputError. The unit data is the server's own, which bounds a command's cost."""
    if plan.rules not in RULE_SETS:
        raise InputError(unknown("rule set", plan.rules, RULE_SETS))
    for control in plan.seats:
        if control not in (REMOTE, *BOTS):
            raise InputError(unknown("seat", control, (REMOTE, *BOTS)))
    if REMOTE not in plan.seats:
        raise InputError("a match on a server needs at least one remote seat")
    catalog, is_own = built_in_catalog(plan.rules), isinstance(plan.map, str)
    gamemap = _own_map(plan.map, plan.rules) if isinstance(plan.map, str) else plan.map
    try:
        with distrusting("a map"):
            _check_size(gamemap)
            make_setup(gamemap, catalog, [*map(Seat, plan.seats)], plan.teams)
            gamemap = with_budget(with_length(gamemap, plan.length), catalog, plan.budget)
            _check_size(gamemap)
        vet_board(Board(gamemap, catalog))
    except ProtocolError as error:
        raise InputError(f"you {error}") from error
    teams = plan.teams or range(len(plan.seats))
    chairs = (Chair(*seat, side) for side, seat in enumerate(zip(plan.seats, teams, strict=True)))
    terms = Terms(clock=plan.clock, sealed=True, seeded=plan.seed is not None)
    seed = fresh_seed() if plan.seed is None else plan.seed
    stored = StoredGame(f"{maker}'s match", terms, seed, tuple(map(StoredSeat, chairs)), is_own)
    return Board(gamemap, catalog), stored


def listing(store: Store, player: Player, now: float) -> Listing:
    mine = [listed(row, player, now) for row in store.matches_of(player.owner, _FINISHED_SHOWN)]
    mine.sort(key=_urgency)
    own = {match.game for match in mine}
    others = (listed(row, player, now) for row in store.open_matches(_OPEN_SHOWN))
    joinable = (match for match in others if match.game not in own and "" in match.players)
    return Listing(tuple(mine), tuple(joinable), ladder(store, player.owner))


def listed(row: MatchRow, player: Player, now: float) -> ListedMatch:
    summary, deadline = row.summary, row.summary.deadline
    standings = [standing for _, owner, standing in summary.players if owner == player.owner]
    return ListedMatch(
        row.game,
        invite_to(player.server, row.game),
        summary.map,
        summary.rules,
        tuple(name for name, _, _ in summary.players),
        summary.stage,
        max(standings, default=Standing.UNSEATED),
        summary.round,
        summary.clock,
        None if deadline is None else min(max(round(deadline - now), 0), summary.clock),
        summary.is_rated,
        may_cancel=summary.stage is MatchStage.OPEN and row.maker == player.owner,
    )


def _urgency(match: ListedMatch) -> tuple[bool, bool, float]:
    is_due = match.standing is Standing.TO_MOVE
    left = match.seconds_left if is_due and match.seconds_left is not None else float("inf")
    return not is_due, match.stage is MatchStage.OVER, left


@cache
def _own_map(name: str, rules: str) -> GameMap:
    maps = skirmish_maps(rules)
    if name not in maps:
        raise InputError(unknown("map", name, maps))
    return read_map(maps[name], built_in_catalog(rules))


def _check_size(gamemap: GameMap) -> None:
    sizes = {
        "tiles a side": (max(gamemap.width, gamemap.height), limits.MAP_SIDE),
        "rounds": (gamemap.round_limit, limits.ROUNDS),
        "tiles in minefields": (
            sum(len(field.tiles) or 1 for field in gamemap.minefields),
            limits.MINEFIELD_TILES,
        ),
        "starting tiles for one side": (
            max((len(camp.zone) + len(camp.posts) for camp in gamemap.camps), default=0),
            limits.STARTING_TILES,
        ),
        "objectives": (len(gamemap.objectives), limits.OBJECTIVES),
    }
    for what, (size, most) in sizes.items():
        if size > most:
            raise InputError(f"that map has {size} {what}, and a server's limit is {most}")
