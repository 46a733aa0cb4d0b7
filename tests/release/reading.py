"""What the files of release 1 are read as.

`code` is the module `internals` in a test, and the same names from release 1 in `make.py`.
"""

import shutil
from enum import Enum

from msgspec import Struct
from msgspec.structs import asdict

from tests.release.running import printed


def plain(value):
    """As JSON would hold it. The fields keep their names, which saves hold too."""
    if isinstance(value, Struct):
        value = asdict(value)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, dict):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, tuple | list) else value


def maps(code, samples, home):
    units = samples / "release-1" / "units.toml"
    return {
        name: _map(code.read_map(samples / name, code.read_catalog(units)))
        | {"shown": printed("map", "show", samples / name, "--units", units)}
        for name in ("map-1.toml", "release-1/skirmish.toml", "campaign-1/shore.toml")
    }


def units(code, samples, home):
    names = "units-1.toml", "release-1/units.toml"
    return {name: plain(code.read_catalog(samples / name)) for name in names}


def squad(code, samples, home):
    catalog = code.read_catalog(samples / "units-1.toml")
    return plain(code.read_squad(samples / "squad-1.toml", catalog))


def campaign(code, samples, home):
    folder = samples / "campaign-1"
    read = code.read_campaign(folder)
    return {
        "about": plain([read.id, read.title, read.classes, read.people, read.ending]),
        "chapters": [plain([c.title, c.about, c.missions, c.stops]) for c in read.chapters],
        "missions": {
            f"{name} on {level}": _mission(read.mission(name, level))
            for name in read.missions
            for level in map(code.Level, ("easy", "normal", "hard"))
        },
        "lines": {name: plain(code.read_lines(folder / name)[1]) for name in read.missions},
        "check": printed("campaign", "check", folder),
    }


def settings(code, samples, home):
    _install(samples / "settings-1.toml", home / "settings.toml")
    read, complaint = code.load_settings()
    return {"complaint": complaint, "values": plain(read)}


def progress(code, samples, home):
    _install(samples / "progress-1.toml", home / "progress" / "ferry.toml")
    read = code.Progress.read(code.progress_path("ferry"))
    wins = [[*key, sorted(medals)] for key, medals in read.wins.items()]
    return plain({"level": read.level, "wins": wins, "looks": read.looks})


def translation(code, samples, home):
    _install(samples / "release-1" / "lang" / "Deutsch.toml", home / "lang" / "Deutsch.toml")
    code.speak("Deutsch")
    try:
        phrases = "A mine goes off.", "A mine is lifted.", "A leader has fallen."
        return [*map(code.tr, phrases), code.tr("A bot is playing for {name}.", name="Zoë")]
    finally:
        code.speak("English")


FILES = {
    read.__name__: read for read in (maps, units, squad, campaign, settings, progress, translation)
}


def save(code, path):
    """What the result of a finished match would not show."""
    match = code.read_save(path)
    record = match.record
    # Release 1, which makes the expected values, called it the pact.
    hosting = getattr(match, "hosting", None) or getattr(match, "pact", None)
    return {
        "hash": match.hash().hex(),
        "commands": len(record.entries),
        "seats": plain(record.seats),
        "story": plain(record.story),
        "lan": hosting and {"terms": plain(hosting.terms), "locked": hosting.locked},
    }


def _map(gamemap):
    """The planes are left to `map show`. The legend grows with the game's own terrain."""
    left_out = "terrain", "heights", "legend"
    return plain({key: value for key, value in asdict(gamemap).items() if key not in left_out})


def _mission(mission):
    setup = mission.setup
    # Only what the campaign's own unit file gives, since the rest is the game's to retune.
    given = [kind for kind in setup.catalog.classes if kind.name in ("guard", "scout")]
    return plain(
        {
            "map": _map(setup.map),
            "classes": {k.name: [k.price, k.hp, k.move, k.attack, k.sight] for k in given},
            "teams": setup.teams,
            "fog": setup.fog,
            "triggers": setup.triggers,
            "seed": mission.seed,
            "story": mission.story,
            "unlocks": mission.unlocks,
        }
    )


def _install(sample, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(sample, path)
