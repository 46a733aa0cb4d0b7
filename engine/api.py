"""All that a bot's author needs. These names are stable; the rest of `engine` is internal."""

from engine.ai.bot import Bot
from engine.ai.forward_model import Model
from engine.ai.registry import builtin_bot
from engine.grid.position import Facing, distance, pack, unpack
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
    BeaconTaken,
    Event,
    Fell,
    Hurt,
    Spotted,
    Stepped,
    TurnBegan,
)
from engine.rules.model.refusal import RefusedError
from engine.rules.model.unit import Stage, Unit
from engine.rules.model.world import View
from engine.rules.queries.options import legal_commands

__all__ = [
    "Act",
    "Acted",
    "Action",
    "BeaconTaken",
    "Bot",
    "Command",
    "Deploy",
    "EndTurn",
    "Event",
    "Facing",
    "Fell",
    "Flag",
    "Hurt",
    "Model",
    "Move",
    "NameBlaze",
    "Placement",
    "RefusedError",
    "Resign",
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
    "legal_commands",
    "pack",
    "unpack",
]
