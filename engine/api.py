"""All that a bot's author needs. These names are stable; the rest of `engine` is internal."""

from engine.ai.bot import Bot
from engine.ai.model import Model
from engine.grid.position import Facing, distance, pack, unpack
from engine.rules.catalog import Action
from engine.rules.commands import Act, Command, Deploy, EndTurn, Move, Placement, Resign, Wait
from engine.rules.events import Acted, BeaconTaken, Event, Fell, Hurt, Spotted, Stepped, TurnBegan
from engine.rules.options import legal_commands
from engine.rules.refusal import RefusedError
from engine.rules.unit import Stage, Unit
from engine.rules.world import View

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
    "Hurt",
    "Model",
    "Move",
    "Placement",
    "RefusedError",
    "Resign",
    "Spotted",
    "Stage",
    "Stepped",
    "TurnBegan",
    "Unit",
    "View",
    "Wait",
    "distance",
    "legal_commands",
    "pack",
    "unpack",
]
