"""Matches and replays for a bot's author, all in the caller's process, where a debugger works."""

from collections.abc import Sequence
from pathlib import Path

from engine.ai.bot import Bot
from engine.ai.registry import find_bot
from engine.content.maps.library import DEFAULT_MAP, open_playable_map
from engine.content.unit_data import RULE_SETS, built_in_catalog
from engine.errors import InputError, unknown
from engine.play.lineup import draw_lots, make_setup
from engine.play.match import Match
from engine.play.record import BY_LOT, Seat
from engine.play.result import Result, result_of
from engine.play.sources import BotSource
from engine.play.storage.match_files import read_replay, write_replay
from engine.play.table import Table
from engine.play.timeline import Moment, timeline
from engine.rules.model.catalog import CLASSIC, STANDARD
from engine.rules.model.unit import Team
from engine.rules.rng import derive_seed


def play_match(
    *bots: type[Bot] | str,
    map_name: str = DEFAULT_MAP,
    rules: str | None = None,
    seed: int = 0,
    commanders: Sequence[str] | None = None,
    replay: Path | str | None = None,
) -> Result:
    """The game that `sim` plays first. What a bot raises comes through, after any replay."""
    kinds = [find_bot(bot) if isinstance(bot, str) else bot for bot in bots]
    rules = rules or (STANDARD if all(kind.rules == STANDARD for kind in kinds) else CLASSIC)
    if rules not in RULE_SETS:
        raise InputError(unknown("rule set", rules, RULE_SETS))
    commanders = commanders or [BY_LOT] * len(bots)
    if len(commanders) != len(bots):
        raise InputError(f"there are {len(bots)} bots but {len(commanders)} commanders")
    catalog = built_in_catalog(rules)
    names = (bot if isinstance(bot, str) else bot.__name__ for bot in bots)
    seats = [Seat(name, commander=one) for name, one in zip(names, commanders, strict=True)]
    setup = make_setup(open_playable_map(map_name, catalog), catalog, seats)
    setup, seats = draw_lots(setup, seats, seed)
    match = Match.begin(setup, seed, seats)
    sources = {
        side: BotSource(kind(side, derive_seed(seed, side)), match.squad(side), match.annotate)
        for side, kind in enumerate(kinds)
    }
    try:
        Table(match, sources).run()
    finally:
        if replay:
            write_replay(Path(replay), match)
    return result_of(match)


def replay_steps(path: Path | str, team: Team | None = None) -> list[Moment]:
    """A replay as one team saw it or, with no team, with nothing hidden."""
    record = read_replay(Path(path)).record
    if team not in (None, *record.setup.teams):
        raise InputError(f"the replay has no team {team}")
    return timeline(record, team)
