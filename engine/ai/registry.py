"""The bots by name: the built-in ones, and a user's own as `file.py:Class` or `module:Class`."""

import importlib
import importlib.util
import inspect
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from hashlib import blake2b
from pathlib import Path
from types import ModuleType

from engine.ai.bot import Bot
from engine.ai.bots.garrison import Garrison
from engine.ai.bots.hard import HardBot
from engine.ai.bots.personalities import CampBot, EasyBot, NormalBot, RushBot
from engine.ai.bots.random_bot import RandomBot
from engine.errors import InputError, unknown

BOTS: dict[str, type[Bot]] = {
    "random": RandomBot,
    "rush": RushBot,
    "camp": CampBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
}
GARRISON = "garrison"
"""Plays the units that a map posts by their orders. It is no skirmish player, so not in BOTS."""
MAX_NAME = 500
_MAX_DETAIL = 200


def is_users_bot(name: str) -> bool:
    return ":" in name


def builtin_bot(name: str) -> type[Bot]:
    """The class of one of the game's own bots, to subclass or to spar with."""
    if name not in BOTS:
        raise ValueError(unknown("bot", name, BOTS))
    return BOTS[name]


def find_bot(name: str) -> type[Bot]:
    """Runs the code of a user's bot, so such a name must never come from a file or a peer."""
    if len(name) > MAX_NAME:
        raise InputError(f"a bot's name is at most {MAX_NAME} characters")
    if name == GARRISON:
        return Garrison
    if not is_users_bot(name):
        if name not in BOTS:
            raise InputError(f"{unknown('bot', name, BOTS)} (your own is named as file.py:Class)")
        return BOTS[name]
    source, _, title = name.rpartition(":")
    module = _load(source, Path.cwd())
    found = getattr(module, title, None)
    if found is None:
        raise InputError(f"{source!r} has no class {title!r}")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise InputError(f"{name!r} is not a subclass of engine.api.Bot")
    if inspect.isabstract(found):
        raise InputError(f"{name!r} has no `choose` method")
    return found


def describe_failure(error: BaseException) -> str:
    """One line on what a user's code raised, and the last place outside Fogline that it passed."""
    text = " ".join(f"{type(error).__name__}: {error}".split())[:_MAX_DETAIL].rstrip(":")
    if frames := users_frames(error):
        return f"{text} ({Path(frames[-1].filename).name}, line {frames[-1].lineno})"
    return text


def users_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """The part of a traceback that lies outside Fogline."""
    ours = str(Path(__file__).parents[1]), str(Path(importlib.__file__).parent)
    frames = traceback.extract_tb(error.__traceback__)
    # Python's own frozen code has no whole path, and nor has any in a packaged build.
    whole = (frame for frame in frames if Path(frame.filename).is_absolute())
    return [frame for frame in whole if not frame.filename.startswith(ours)]


@cache
def _load(source: str, folder: Path) -> ModuleType:
    is_file = source.endswith(".py")
    if is_file and not (folder / source).is_file():
        raise InputError(f"there is no bot file {source!r}")
    # A bot may import the files beside it, but they must not hide anything installed.
    sys.path.append(str((folder / source).parent if is_file else folder))
    try:
        with redirect_stdout(sys.stderr):
            return _run_file(folder / source) if is_file else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        raise InputError(f"{source!r} cannot be loaded: {describe_failure(error)}") from error


def _run_file(path: Path) -> ModuleType:
    name = f"fogline_bot_{blake2b(bytes(path), digest_size=6).hexdigest()}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
