"""A winning line: the player's commands in a mission, as text that names units by their tiles."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from msgspec import Struct

from engine.content.campaign.mission_file import FORMAT, PLAYER, Mission
from engine.content.campaign.story import Level
from engine.content.maps.tile_text import parse_tile
from engine.content.toml_file import Document
from engine.disk import write_atomically
from engine.errors import unknown
from engine.grid.position import Facing, Pos, spell
from engine.play.campaign.attempt import begin, seated
from engine.play.match import Match
from engine.play.sources import Inbox
from engine.rules.abilities.table import actions_by_name
from engine.rules.fog import witness
from engine.rules.model import commands as cmd
from engine.rules.model.refusal import RefusedError
from engine.rules.model.world import View

FILE = "lines.toml"
_ACTIONS = actions_by_name()
_FACINGS = {facing.name.lower(): facing for facing in Facing}
_BARE: dict[str, cmd.Command] = {
    "claim": cmd.Claim(PLAYER),
    "undo": cmd.Undo(PLAYER),
    "end": cmd.EndTurn(PLAYER),
}
_FORMS = {
    "deploy": "deploy CLASS X,Y ...",
    "move": "move X,Y X,Y ...",
    **{name: f"{name} X,Y X,Y" for name in _ACTIONS},
    "wait": "wait X,Y FACING",
    "flag": "flag X,Y",
    "blaze": "blaze X,Y",
    "power": "power [X,Y]",
    **{name: name for name in _BARE},
}


class _LinesFile(Struct):
    easy: str = ""
    normal: str = ""
    hard: str = ""


class BrokenLineError(Exception):
    def __init__(self, row: int, problem: str) -> None:
        super().__init__(problem)
        self.row = row


def read_lines(folder: Path) -> tuple[Document | None, dict[Level, str]]:
    """The file, if there is one, and each line that it has."""
    if not (folder / FILE).exists():
        return None, {}
    doc = Document(folder / FILE, FORMAT)
    file = doc.read(_LinesFile, doc.data)
    return doc, {level: text for level in Level if (text := getattr(file, level)).strip()}


def write_lines(folder: Path, lines: Mapping[Level, str]) -> None:
    blocks = (f'{level} = """\n{lines[level].strip()}\n"""\n' for level in Level if level in lines)
    write_atomically(folder / FILE, "\n".join([f"format = {FORMAT}\n", *blocks]).encode())


def follow(mission: Mission, line: str) -> Match:
    """The match as far as the line goes. Raises BrokenLineError at a row that cannot be played."""
    match = begin(mission)
    table = seated(match, Inbox())
    table.run()
    for row, text in enumerate(line.split("\n")):
        if words := text.partition("#")[0].casefold().split():
            try:
                table.submit(_command(match.view(match.setup.teams[PLAYER]), words[0], words[1:]))
            except (ValueError, RefusedError) as error:
                raise BrokenLineError(row, f"{text.strip()[:60]!r}: {error}") from error
            table.run()
    return match


def line_of(match: Match) -> str:
    """The player's commands in a match, as the text that `follow` reads."""
    view = Match.retold(match.record, 0).view(match.setup.teams[PLAYER])
    rows, last_round = [], 0
    for entry in match.record.entries:
        if entry.command.side == PLAYER:
            if view.status.round != last_round:
                last_round = view.status.round
                rows.append(f"# round {last_round}")
            rows.append(_spelt(view, entry.command))
        witness(view, entry.events)
    return "\n".join(rows)


def _command(view: View, verb: str, words: list[str]) -> cmd.Command:
    def tile(text: str) -> Pos:
        return parse_tile(text, view.land.grid)

    unit = partial(_unit_at, view)
    match verb, words:
        case "deploy", _ if len(words) % 2 == 0:
            return cmd.Deploy(PLAYER, tuple(map(cmd.Placement, words[::2], map(tile, words[1::2]))))
        case "move", [start, *_]:
            return cmd.Move(PLAYER, unit(start), tuple(map(tile, words)))
        case _, [actor, target] if verb in _ACTIONS:
            return cmd.Act(PLAYER, unit(actor), _ACTIONS[verb], tile(target))
        case "wait", [actor, facing] if facing in _FACINGS:
            return cmd.Wait(PLAYER, unit(actor), _FACINGS[facing])
        case "flag", [where]:
            return cmd.Flag(PLAYER, tile(where), tile(where) not in view.chart.flags)
        case "blaze", [beacon]:
            return cmd.NameBlaze(PLAYER, tile(beacon))
        case "power", [] | [_]:
            return cmd.UsePower(PLAYER, *map(tile, words))
        case _, [] if verb in _BARE:
            return _BARE[verb]
    if verb in _FORMS:
        raise ValueError(f"write it as '{_FORMS[verb]}'")
    raise ValueError(unknown("command", verb, _FORMS))


def _unit_at(view: View, text: str) -> int:
    if (found := view.unit_at(parse_tile(text, view.land.grid))) is None:
        raise ValueError(f"there is no unit at {text}")
    return found.id


def _spelt(view: View, command: cmd.Command) -> str:
    match command:
        case cmd.Deploy():
            return " ".join(["deploy", *(f"{s.kind} {spell(s.pos)}" for s in command.placements)])
        case cmd.Move():
            return " ".join(["move", *map(spell, command.path)])
        case cmd.Act():
            actor = spell(view.units[command.unit].pos)
            return f"{command.action.name.lower()} {actor} {spell(command.target)}"
        case cmd.Wait():
            return f"wait {spell(view.units[command.unit].pos)} {command.facing.name.lower()}"
        case cmd.Flag():
            return f"flag {spell(command.pos)}"
        case cmd.NameBlaze():
            return f"blaze {spell(command.beacon)}"
        case cmd.UsePower():
            return "power" if command.target is None else f"power {spell(command.target)}"
    return next((name for name, bare in _BARE.items() if bare == command), "end")
