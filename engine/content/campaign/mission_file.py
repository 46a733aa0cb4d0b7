"""One mission's folder: its map, and the file that makes a mission of it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.content.campaign.dialogue import read_talk
from engine.content.campaign.mission_tables import MAX_WAVE, TableReader, TriggerTable, applies
from engine.content.campaign.story import HOURS, LEAD_INS, MAX_MEDALS, Level, Person, Story
from engine.content.maps.map_reader import read_map
from engine.content.maps.posts import read_post, read_tile
from engine.content.maps.problems import problems
from engine.content.toml_file import Document, Key, one_line
from engine.content.unit_data import hireable
from engine.errors import InputError
from engine.grid.bitboard import Grid
from engine.grid.position import spell
from engine.rules.model.catalog import Blurb, Catalog
from engine.rules.model.gamemap import GameMap, Points, Post, Rounds
from engine.rules.model.land import land_of
from engine.rules.model.script import MAX_TRIGGERS, Arrival
from engine.rules.model.setup import Setup
from engine.rules.model.unit import MAX_SQUAD, Team, side_of, unit_id
from engine.rules.rng import MAX_SEED

FORMAT = 1
PLAYER, ENEMY = 0, 1
MAX_LESSONS = 40
_EASY_HEALTH = 70
"""The per cent of their health that enemies have on easy, unless the mission says."""


class _MissionFile(Struct):
    before: str = ""
    after: str = ""
    tip: Blurb = ""
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)] = 0
    fog: bool = True
    hour: str = "day"
    gloom: Annotated[int, Meta(ge=0, le=20)] = 0
    teams: list[Team] = []
    commander: str = ""
    unlocks: list[str] = []
    easy: dict[str, Any] = {}
    normal: dict[str, Any] = {}
    hard: dict[str, Any] = {}
    trigger: Annotated[list[Any], Meta(max_length=MAX_TRIGGERS)] = []
    medal: Annotated[list[Any], Meta(max_length=MAX_MEDALS)] = []
    lesson: Annotated[list[Any], Meta(max_length=MAX_LESSONS)] = []


class _Level(Struct):
    health: Annotated[int, Meta(ge=1, le=100)] | None = None
    round_limit: Rounds | None = None
    budget: Points | None = None
    without: list[str] = []
    extra: Annotated[list[Any], Meta(max_length=MAX_WAVE)] = []


class Mission(NamedTuple):
    """As it is played at one level."""

    folder: Path
    setup: Setup
    seed: int
    story: Story
    unlocks: tuple[str, ...]
    """The classes that winning it makes for hire."""


def read_mission(
    folder: Path, level: Level, campaign: str, people: Sequence[Person], catalog: Catalog
) -> Mission:
    doc = Document(folder / "mission.toml", FORMAT)
    file = doc.read(_MissionFile, doc.data)
    gamemap = read_map(folder / "map.toml", catalog)
    if found := problems(gamemap, catalog):
        raise InputError("\n  ".join([f"{folder / 'map.toml'}: cannot be played:", *found[:8]]))
    forces = _Forces(doc, file, level, gamemap, catalog)
    gamemap = forces.posted()
    keyed = [(("trigger", n), table) for n, table in enumerate(file.trigger)]
    read = [(key, doc.read(TriggerTable, table, key)) for key, table in keyed]
    chosen = [(key, table) for key, table in read if applies(doc, key, table, level)]
    waves = [forces.wave(key, table) for key, table in chosen]
    posts = gamemap.posts() | {one.unit: one.post for wave in waves for one in wave}
    tables = TableReader(doc, forces.grid, posts)
    triggers = tuple(tables.trigger(*pair, wave) for pair, wave in zip(chosen, waves, strict=True))
    dimmed = _dimmed(catalog, file.gloom)
    commanders = _commanders(doc, file, catalog, len(forces.teams))
    try:
        setup = Setup(gamemap, dimmed, forces.teams, file.fog, True, triggers, commanders)
    except ValueError as error:
        raise doc.error(("teams",), str(error)) from error
    story = Story(
        campaign,
        folder.name,
        level,
        tuple(people),
        before=read_talk(doc, ("before",), file.before, people),
        during=tuple(read_talk(doc, (*key, "say"), table.say, people) for key, table in chosen),
        after=read_talk(doc, ("after",), file.after, people),
        medals=tuple(tables.medal(("medal", n), table) for n, table in enumerate(file.medal)),
        lessons=tuple(tables.lesson(("lesson", n), table) for n, table in enumerate(file.lesson)),
        hour=doc.choose(("hour",), "hour", file.hour, HOURS),
        tip=one_line(file.tip),
    )
    for number, medal in enumerate(story.medals):
        if any(earlier.feat is medal.feat for earlier in story.medals[:number]):
            raise doc.error(("medal", number, "goal"), f"there is a '{medal.feat}' medal already")
    if story.lessons and story.lessons[-1].deed in LEAD_INS:
        last = len(story.lessons) - 1
        raise doc.error(("lesson", last, "do"), "this leads up to a lesson, so it cannot be last")
    for_hire = hireable(catalog)
    unlocks = tuple(doc.choose(("unlocks",), "class", kind, for_hire) for kind in file.unlocks)
    return Mission(folder, setup, file.seed, story, unlocks)


class _Forces:
    """Who takes the field at one level."""

    def __init__(
        self, doc: Document, file: _MissionFile, level: Level, gamemap: GameMap, catalog: Catalog
    ) -> None:
        self._doc, self._map, self._key = doc, gamemap, (str(level),)
        self._land = land_of(gamemap, catalog)
        self._level = doc.read(_Level, getattr(file, level), self._key)
        self._health = self._level.health or (_EASY_HEALTH if level is Level.EASY else 100)
        self._arrived = [0] * len(gamemap.camps)
        self.grid: Grid = self._land.grid
        self.teams = tuple(file.teams) or (PLAYER, *[ENEMY] * (len(gamemap.camps) - 1))
        if len(self.teams) != len(gamemap.camps):
            raise doc.error(("teams",), f"give a team for each of {len(gamemap.camps)} sides")

    def posted(self) -> GameMap:
        """The map with the level's enemies, round limit and budget."""
        level, gamemap = self._level, self._map
        camps, posts = list(gamemap.camps), self._enemies()
        camps[ENEMY] = replace(camps[ENEMY], posts=posts)
        if level.budget is not None:
            camps[PLAYER] = replace(camps[PLAYER], budget=level.budget)
        camps = [
            replace(camp, posts=tuple(self._wounded(side, post) for post in camp.posts))
            for side, camp in enumerate(camps)
        ]
        limit = level.round_limit or gamemap.round_limit
        changed = replace(gamemap, camps=tuple(camps), round_limit=limit)
        # Units are numbered by their place in a list, which may have closed up.
        numbers = {post.pos: unit for unit, post in changed.posts().items()}
        aims = [
            aim if aim.unit is None else replace(aim, unit=numbers[gamemap.posts()[aim.unit].pos])
            for aim in gamemap.objectives
        ]
        changed = replace(changed, objectives=tuple(aims))
        if found := problems(changed, self._land.catalog):
            raise self._doc.error(self._key, f"at this level, {found[0]}")
        return changed

    def wave(self, key: Key, table: TriggerTable) -> tuple[Arrival, ...]:
        camps, side = self._map.camps, table.arrive_for
        for name, number in (("side", table.side), ("arrive_for", side)):
            if number >= len(camps):
                raise self._doc.error((*key, name), f"there is no side {number}; count from 0")
        arrivals = []
        for number, unit in enumerate(table.arrive):
            self._arrived[side] += 1
            last = MAX_SQUAD - self._arrived[side]
            if last < len(camps[side].posts) + len(camps[side].zone) + len(self._level.extra):
                problem = f"a side's units, zone tiles and arrivals are at most {MAX_SQUAD} in all"
                raise self._doc.error((*key, "arrive"), problem)
            post = self._post((*key, "arrive", number), unit)
            arrivals.append(Arrival(unit_id(side, last), self._wounded(side, post)))
        return tuple(arrivals)

    def _enemies(self) -> tuple[Post, ...]:
        key, posts = (*self._key, "without"), self._map.posts()
        absent = {read_tile(self._doc, key, text, self.grid) for text in self._level.without}
        leaders = {aim.unit for aim in self._map.objectives}
        spare = {
            p.pos for unit, p in posts.items() if side_of(unit) == ENEMY and unit not in leaders
        }
        if wrong := absent - spare:
            problem = f"side {ENEMY} has no unit at {spell(min(wrong))} that can be left out"
            raise self._doc.error(key, problem)
        kept = (post for post in self._map.camps[ENEMY].posts if post.pos not in absent)
        extra = enumerate(self._level.extra)
        return (*kept, *(self._post((*self._key, "extra", n), table) for n, table in extra))

    def _post(self, key: Key, table: object) -> Post:
        post = read_post(self._doc, key, table, self.grid, self._land.catalog)
        if not self._land.can_stand(self._land.classes[post.kind], post.pos):
            ground = self._land.terrain(post.pos).name
            raise self._doc.error((*key, "at"), f"a unit cannot stand on {ground}")
        return post

    def _wounded(self, side: int, post: Post) -> Post:
        """An enemy starts with the level's share of its health."""
        if self.teams[side] == self.teams[PLAYER] or self._health == 100:
            return post
        whole = post.hp or self._land.classes[post.kind].hp
        return replace(post, hp=(whole * self._health + 99) // 100)


def _commanders(
    doc: Document, file: _MissionFile, catalog: Catalog, sides: int
) -> tuple[str | None, ...]:
    """Only the player has one, since the garrison uses no power."""
    if not file.commander:
        return ()
    if not (known := [commander.name for commander in catalog.commanders]):
        raise doc.error(("commander",), 'a commander needs rules = "standard" in campaign.toml')
    return doc.choose(("commander",), "commander", file.commander, known), *[None] * (sides - 1)


def _dimmed(catalog: Catalog, gloom: int) -> Catalog:
    classes = (replace(kind, sight=max(kind.sight - gloom, 1)) for kind in catalog.classes)
    return replace(catalog, classes=tuple(classes))
