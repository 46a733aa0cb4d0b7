"""What a player has won in one campaign, and how they have dressed and hired for it."""

from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.content.campaign.folder import Campaign
from engine.content.campaign.story import Feat, Level, Person
from engine.content.squad import Recruit, recruit_lines
from engine.content.toml_file import Document, quote, quote_list
from engine.disk import write_atomically
from engine.errors import FoglineError
from engine.folders import home
from engine.play.campaign.attempt import is_won
from engine.play.campaign.medals import earned
from engine.play.match import Match

FORMAT = 1
_SPARE = ".spare"


class _ProgressFile(Struct):
    level: str = Level.NORMAL
    won: list[Any] = []
    person: list[Any] = []


class _Win(Struct):
    mission: str
    level: str
    medals: list[str] = []


def progress_path(campaign: str) -> Path:
    return home() / "progress" / f"{campaign}.toml"


class Progress:
    """Wins only ever add up, so no attempt, and no other window, can take one away."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.level = Level.NORMAL
        """The one last chosen."""
        self.wins: dict[tuple[str, Level], frozenset[Feat]] = {}
        """The medals of each mission and level that has been won."""
        self.looks: dict[str, Recruit] = {}

    @classmethod
    def read(cls, path: Path) -> "Progress":
        progress = cls._read_one(path)
        progress._merge_spares()
        return progress

    @classmethod
    def _read_one(cls, path: Path) -> "Progress":
        progress = cls(path)
        if not path.exists():
            return progress
        doc = Document(path, FORMAT)
        file = doc.read(_ProgressFile, doc.data)
        progress.level = doc.member(("level",), "level", file.level, Level)
        for number, table in enumerate(file.won):
            win = doc.read(_Win, table, key := ("won", number))
            level = doc.member((*key, "level"), "level", win.level, Level)
            feats = (doc.member((*key, "medals"), "goal", name, Feat) for name in win.medals)
            progress._add(win.mission.strip().casefold(), level, frozenset(feats))
        for number, table in enumerate(file.person):
            progress.dress(doc.read(Recruit, table, ("person", number)))
        return progress

    def keep(self) -> None:
        """Raises FoglineError, and leaves the file alone, if it cannot be read or written.

        The wins then go in a spare file beside it, which counts until they can be put in.
        """
        spares = self._merge_spares()
        try:
            self._merge(self._read_one(self.path))
            write_atomically(self.path, self._text())
        except FoglineError:
            spare = self.path.with_suffix(f".{crc32(self._text()):08x}{_SPARE}")
            if self.wins and not spare.exists():
                with suppress(FoglineError):
                    write_atomically(spare, self._text())
            raise
        for spare in spares:
            with suppress(OSError):
                spare.unlink()

    def _merge_spares(self) -> list[Path]:
        """Takes in the wins from this campaign's spare files, and returns those that were read."""
        merged = []
        for spare in self.path.parent.glob(f"*{_SPARE}"):
            if Path(spare.stem).stem == self.path.stem:
                with suppress(FoglineError):
                    self._merge(self._read_one(spare))
                    merged.append(spare)
        return merged

    def _merge(self, other: "Progress") -> None:
        for (mission, level), feats in other.wins.items():
            self._add(mission, level, feats)

    def _text(self) -> bytes:
        lines = [f"format = {FORMAT}", f"level = {quote(self.level)}"]
        for (mission, level), feats in self.wins.items():
            lines += ["", "[[won]]", f"mission = {quote(mission)}", f"level = {quote(level)}"]
            lines.append(f"medals = {quote_list(sorted(feats))}")
        for recruit in self.looks.values():
            lines += ["", "[[person]]", *recruit_lines(recruit)]
        return "\n".join([*lines, ""]).encode()

    def note(self, match: Match) -> None:
        """Counts an attempt, if it was a win."""
        if (story := match.record.story) and is_won(match):
            self._add(story.mission, story.level, frozenset(m.feat for m in earned(match)))

    def hardest(self, mission: str, feat: Feat | None = None) -> Level | None:
        """The hardest level at which a mission, or one of its medals, has been won."""
        won = (level for level in reversed(Level) if (mission, level) in self.wins)
        return next((lv for lv in won if feat is None or feat in self.wins[mission, lv]), None)

    def is_open(self, campaign: Campaign, mission: str) -> bool:
        """Whether it is the first, or it or the one before has been won."""
        number = campaign.missions.index(mission)
        return not number or any(map(self.hardest, campaign.missions[number - 1 : number + 1]))

    def next_mission(self, campaign: Campaign) -> str | None:
        """None once all are won."""
        return next((name for name in campaign.missions if not self.hardest(name)), None)

    def dress(self, recruit: Recruit) -> None:
        self.looks[recruit.name.casefold()] = recruit

    def dressed(self, campaign: Campaign) -> Campaign:
        """With its cast in the looks that the player chose."""

        def person(usual: Person) -> Person:
            chosen = self.looks.get(usual.recruit.name.casefold(), usual.recruit)
            parts = {part: n for part, n in asdict(chosen).items() if isinstance(n, int)}
            return replace(usual, recruit=replace(usual.recruit, **parts))

        return campaign._replace(people=tuple(map(person, campaign.people)))

    def _add(self, mission: str, level: Level, feats: frozenset[Feat]) -> None:
        self.wins[mission, level] = self.wins.get((mission, level), frozenset()) | feats
