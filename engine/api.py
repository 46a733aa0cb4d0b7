"""All that a bot's author needs. These names are stable; the rest of `engine` is internal."""

from engine.ai.belief.mine_odds import mine_odds
from engine.ai.board_queries import reach, routes, steps_between, threats, watched
from engine.ai.bot import Bot
from engine.ai.forward_model import Model
from engine.ai.registry import builtin_bot
from engine.grid.position import Facing, distance, pack, unpack
from engine.play.sparring import play_match, replay_steps
from engine.rules.abilities.powers import is_power_ready
from engine.rules.mechanics.blaze import match_point, next_blaze_round, next_income
from engine.rules.model.catalog import Action
from engine.rules.model.commands import (
    Act,
    Command,
    Deploy,
    EndTurn,
    Flag,
    Move,
    NameBlaze,
    Placement,
    Resign,
    UsePower,
    Wait,
)
from engine.rules.model.events import (
    Acted,
    Ambushed,
    BeaconTaken,
    BlazeMoved,
    BlazeNamed,
    Event,
    Fell,
    Healed,
    Hurt,
    PowerUsed,
    Scored,
    Spotted,
    Stepped,
    TurnBegan,
)
from engine.rules.model.refusal import RefusedError
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.rules.queries.forecast import forecast
from engine.rules.queries.options import legal_commands, targets

__all__ = [
    "Act",
    "Acted",
    "Action",
    "Ambushed",
    "BeaconTaken",
    "BlazeMoved",
    "BlazeNamed",
    "Bot",
    "Command",
    "Deploy",
    "EndTurn",
    "Event",
    "Facing",
    "Fell",
    "Flag",
    "Healed",
    "Hurt",
    "Model",
    "Move",
    "NameBlaze",
    "Placement",
    "PowerUsed",
    "RefusedError",
    "Resign",
    "Scored",
    "Spotted",
    "Stage",
    "Stepped",
    "TurnBegan",
    "Unit",
    "UsePower",
    "View",
    "Wait",
    "builtin_bot",
    "distance",
    "forecast",
    "is_power_ready",
    "legal_commands",
    "match_point",
    "mine_odds",
    "next_blaze_round",
    "next_income",
    "pack",
    "play_match",
    "reach",
    "replay_steps",
    "routes",
    "steps_between",
    "targets",
    "threats",
    "unpack",
    "watched",
]
