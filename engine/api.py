"""All that a bot's author needs. These names are stable; the rest of `engine` is internal."""

from engine.ai.bot import Bot
from engine.ai.model import Model
from engine.grid.position import Facing, distance, pack, unpack
from engine.rules import events
from engine.rules.catalog import Action
from engine.rules.commands import Act, Command, Deploy, EndTurn, Move, Placement, Resign, Wait
from engine.rules.options import legal_commands
from engine.rules.refusal import RefusedError
from engine.rules.unit import Stage, Unit
from engine.rules.world import View

__all__ = [
    "Act",
    "Action",
    "Bot",
    "Command",
    "Deploy",
    "EndTurn",
    "Facing",
    "Model",
    "Move",
    "Placement",
    "RefusedError",
    "Resign",
    "Stage",
    "Unit",
    "View",
    "Wait",
    "distance",
    "events",
    "legal_commands",
    "pack",
    "unpack",
]
