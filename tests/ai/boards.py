"""Small matches drawn as text. Capitals are side 0, small letters side 1, and `*` a beacon."""

from msgspec.structs import replace

from engine.ai.registry import find_bot
from engine.content.maps.layers import bare_map
from engine.content.unit_data import built_in_catalog
from engine.grid.position import Facing, pack
from engine.play.match import Match
from engine.play.record import Seat
from engine.play.sources import BotSource
from engine.play.table import Table
from engine.rules.model.catalog import CLASSIC
from engine.rules.model.commands import Act
from engine.rules.model.gamemap import Camp, Post
from engine.rules.model.setup import Setup
from engine.rules.serial.snapshot import restore, snapshot

CLASSES = {
    "g": "guard",
    "r": "rider",
    "a": "archer",
    "m": "mage",
    "d": "medic",
    "s": "scout",
    "p": "sapper",
    "k": "kite",
    "e": "envoy",
}
GROUND = {"#": "wall", "~": "water", "%": "forest"}
THREE_BEACONS = "G*....*....*g"
"""The middle one blazes first, and the target is 20."""


def board(text, fog=False, seed=0, rules=CLASSIC, **terms):
    rows = text.split()
    tiles = {pack(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
    camps = tuple(
        Camp((), (), 0, posts=tuple(posts(tiles, is_ours, facing)))
        for is_ours, facing in ((str.isupper, Facing.EAST), (str.islower, Facing.WEST))
    )
    gamemap = bare_map("Test", [[GROUND.get(mark, "grass") for mark in row] for row in rows], [])
    beacons = tuple(pos for pos, mark in tiles.items() if mark == "*")
    gamemap = replace(gamemap, camps=camps, beacons=beacons, **terms)
    return Match.begin(
        Setup(gamemap, built_in_catalog(rules), (0, 1), fog), seed, [Seat("bot")] * 2
    )


def posts(tiles, is_ours, facing):
    return [
        Post(CLASSES[mark.lower()], pos, facing) for pos, mark in tiles.items() if is_ours(mark)
    ]


def changed(match, key, **fields):
    """The same match with one unit altered."""
    state = restore(match.setup, match.snapshot())
    state.units[key] = replace(state.units[key], **fields)
    return Match.resume(replace(match.record, entries=[]), snapshot(state))


def source(match, name, side, seed=0):
    return BotSource(find_bot(name)(side, seed), match.squad(side))


def play_turn(match, name="normal", seed=0):
    """Lets a fresh bot play the turn that is due, and returns its commands."""
    side, before = match.status.side, len(match.record.entries)
    Table(match, {side: source(match, name, side, seed)}).run()
    return [entry.command for entry in match.record.entries[before:]]


def play_out(match, *names, seed=0):
    Table(match, {side: source(match, n, side, seed + side) for side, n in enumerate(names)}).run()
    return match.status.outcome


def acts(commands):
    return [(command.action, command.target) for command in commands if isinstance(command, Act)]
