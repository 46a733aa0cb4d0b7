"""A player's own squad, and its file. The rules see only the classes."""

from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from engine.content.toml_file import Document, one_line, quote
from engine.content.unit_data import hireable
from engine.disk import write_atomically
from engine.rules.model.catalog import Catalog, Name
from engine.rules.model.unit import MAX_SQUAD

FORMAT = 1
MAX_NAME = 24

Label = Annotated[str, Meta(max_length=MAX_NAME)]
_Choice = Annotated[int, Meta(ge=0, le=99)]


class Recruit(Struct, frozen=True):
    kind: Name = field(name="class")
    name: Label = ""
    skin: _Choice = 0
    hair: _Choice = 0
    headgear: _Choice = 0
    accessory: _Choice = 0


class Squad(Struct, frozen=True):
    name: Label
    recruits: Annotated[tuple[Recruit, ...], Meta(max_length=MAX_SQUAD)]

    @property
    def kinds(self) -> tuple[str, ...]:
        return tuple(recruit.kind for recruit in self.recruits)


class _SquadFile(Struct):
    unit: Annotated[list[Any], Meta(min_length=1, max_length=MAX_SQUAD)]
    name: Label = ""


def read_squad(path: Path, catalog: Catalog) -> Squad:
    doc = Document(path, FORMAT)
    file = doc.read(_SquadFile, doc.data)
    for_hire = hireable(catalog)
    recruits = []
    for number, table in enumerate(file.unit):
        recruit = doc.read(Recruit, table, ("unit", number))
        kind = doc.choose(("unit", number, "class"), "class", recruit.kind, for_hire)
        recruits.append(replace(recruit, kind=kind, name=one_line(recruit.name)))
    return Squad(one_line(file.name or path.stem)[:MAX_NAME], tuple(recruits))


def write_squad(path: Path, squad: Squad) -> None:
    lines = [f"format = {FORMAT}", f"name = {quote(squad.name)}"]
    for recruit in squad.recruits:
        lines += ["", "[[unit]]", *recruit_lines(recruit)]
    write_atomically(path, "\n".join([*lines, ""]).encode())


def recruit_lines(recruit: Recruit) -> list[str]:
    looks = [f"{key} = {n}" for key, n in asdict(recruit).items() if isinstance(n, int) and n]
    return [f"class = {quote(recruit.kind)}", f"name = {quote(recruit.name)}", *looks]
