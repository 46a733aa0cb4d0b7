"""A campaign's folder: its cast, its chapters, and the missions in each."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.content.campaign.dialogue import read_talk
from engine.content.campaign.mission_file import FORMAT, Mission, read_mission
from engine.content.campaign.story import FILE_NAME, Level, Person, Speech
from engine.content.maps.map_reader import read_map
from engine.content.maps.posts import read_tile
from engine.content.squad import Recruit
from engine.content.toml_file import Document, Key, one_line
from engine.content.unit_data import RULE_SETS, catalog_with, hireable
from engine.errors import InputError
from engine.folders import ASSETS, home
from engine.grid.bitboard import Grid
from engine.grid.position import Pos
from engine.rules.model.catalog import CLASSIC, Blurb, Catalog, Name
from engine.rules.model.gamemap import GameMap

BUILT_IN = ASSETS / "campaign"
DRILLS = ASSETS / "drills"
"""A campaign of short missions that teach the standard rules."""
INDEX = "campaign.toml"
MAX_CHAPTERS, MAX_MISSIONS, MAX_PEOPLE = 8, 10, 24


class _CampaignFile(Struct):
    id: str
    title: Name
    chapter: Annotated[list[Any], Meta(min_length=1, max_length=MAX_CHAPTERS)]
    rules: str = CLASSIC
    classes: list[str] = []
    ending: str = ""
    person: Annotated[list[Any], Meta(max_length=MAX_PEOPLE)] = []
    foe: Annotated[list[Any], Meta(max_length=MAX_PEOPLE)] = []


class _Chapter(Struct):
    title: Name
    missions: Annotated[list[str], Meta(min_length=1, max_length=MAX_MISSIONS)]
    about: Blurb = ""
    map: str = ""
    stops: list[str] = []


class Chapter(NamedTuple):
    title: str
    about: str
    missions: tuple[str, ...]
    map: GameMap | None
    stops: tuple[Pos, ...]
    """Where each mission stands on the chapter's map."""


class Campaign(NamedTuple):
    folder: Path
    id: str
    """Progress is kept under it."""
    title: str
    catalog: Catalog
    classes: tuple[str, ...]
    """The classes that are for hire from the start."""
    people: tuple[Person, ...]
    chapters: tuple[Chapter, ...]
    ending: tuple[Speech, ...]

    @property
    def missions(self) -> list[str]:
        return [name for chapter in self.chapters for name in chapter.missions]

    def chapter_of(self, mission: str) -> Chapter:
        return next(chapter for chapter in self.chapters if mission in chapter.missions)

    def for_hire(self, won: Iterable[str]) -> set[str]:
        """The classes that a player has once these missions are won."""
        return {*self.classes}.union(*(self.mission(name, Level.NORMAL).unlocks for name in won))

    def mission(self, name: str, level: Level) -> Mission:
        return read_mission(self.folder / name, level, self.id, self.people, self.catalog)


def installed_campaigns() -> tuple[list[Campaign], list[str]]:
    """The game's own and then the player's, with the reason for each that cannot be played."""
    campaigns: list[Campaign] = []
    faults = []
    for folder in (BUILT_IN, *sorted(path.parent for path in home().glob(f"campaigns/*/{INDEX}"))):
        try:
            campaign = read_campaign(folder)
            check_own_id(campaign, campaigns)
            campaigns.append(campaign)
        except InputError as error:
            faults.append(str(error))
    return campaigns, faults


def check_own_id(campaign: Campaign, others: Iterable[Campaign]) -> None:
    """Refuses a copy that kept its id, since its wins would count for the original."""
    for other in others:
        if other.id == campaign.id and not other.folder.samefile(campaign.folder):
            problem = f"{other.title} has the id {other.id!r} already; give this one its own"
            raise Document(campaign.folder / INDEX, FORMAT).error(("id",), problem)


def read_campaign(folder: Path) -> Campaign:
    """Missions are read only as they are asked for."""
    if not (folder / INDEX).is_file():
        raise InputError(f"{folder}: is not a campaign's folder, for it has no {INDEX}")
    doc = Document(folder / INDEX, FORMAT)
    file = doc.read(_CampaignFile, doc.data)
    units = folder / "units.toml"
    rules = doc.choose(("rules",), "rule set", file.rules, RULE_SETS)
    catalog = catalog_with(units if units.is_file() else None, rules)
    for_hire = hireable(catalog)
    people = _people(doc, file, catalog)
    chapters = [_chapter(doc, ("chapter", n), t, catalog) for n, t in enumerate(file.chapter)]
    listed: list[str] = []
    for number, chapter in enumerate(chapters):
        for name in chapter.missions:
            if name in listed:
                raise doc.error(("chapter", number, "missions"), f"{name!r} is listed twice")
            listed.append(name)
    return Campaign(
        folder,
        _name(doc, ("id",), file.id),
        one_line(file.title),
        catalog,
        tuple(doc.choose(("classes",), "class", kind, for_hire) for kind in file.classes),
        people,
        tuple(chapters),
        read_talk(doc, ("ending",), file.ending, people),
    )


def _people(doc: Document, file: _CampaignFile, catalog: Catalog) -> tuple[Person, ...]:
    people: dict[str, Person] = {}
    classes = [kind.name for kind in catalog.classes]
    for group, tables in (("person", file.person), ("foe", file.foe)):
        for number, table in enumerate(tables):
            recruit = doc.read(Recruit, table, key := (group, number))
            name = one_line(recruit.name)
            if not name or name.casefold() in people:
                raise doc.error((*key, "name"), "everyone in the cast needs a name of their own")
            kind = doc.choose((*key, "class"), "class", recruit.kind, classes)
            people[name.casefold()] = Person(replace(recruit, kind=kind, name=name), group == "foe")
    return tuple(people.values())


def _chapter(doc: Document, key: Key, value: object, catalog: Catalog) -> Chapter:
    table, folder = doc.read(_Chapter, value, key), doc.path.parent
    missions = tuple(_name(doc, (*key, "missions"), name) for name in table.missions)
    for name in missions:
        if not (folder / name).is_dir():
            raise doc.error((*key, "missions"), f"there is no mission folder {name!r}")
    if len(table.stops) != (len(missions) if table.map else 0):
        raise doc.error((*key, "stops"), "'map' and 'stops' go together, one stop for each mission")
    gamemap, stops = None, []
    if table.map:
        stem = _name(doc, (*key, "map"), table.map.casefold().removesuffix(".toml"))
        gamemap = read_map(folder / f"{stem}.toml", catalog)
        grid = Grid(gamemap.width, gamemap.height)
        stops = [read_tile(doc, (*key, "stops"), text, grid) for text in table.stops]
    return Chapter(one_line(table.title), one_line(table.about), missions, gamemap, tuple(stops))


def _name(doc: Document, key: Key, text: str) -> str:
    if not re.match(FILE_NAME, name := text.strip().casefold()):
        problem = f"{text[:60]!r} is not a name: use up to 40 letters (a-z), digits, - and _"
        raise doc.error(key, problem)
    return name
