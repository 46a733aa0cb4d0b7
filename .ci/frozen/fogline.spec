"""What PyInstaller puts in a build. It goes by rule, so new code and assets need no line here."""

import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path
from pkgutil import iter_modules

import pygame
from PIL import Image
from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parents[1]
sys.path.insert(0, str(ROOT))

from engine.ui.shell.window import icon
from engine.ui.toolkit.scripts import installed_fonts

WINDOWS = sys.platform == "win32"
# A player's own bot may import any of the standard library but these.
LEFT_OUT = """_tkinter antigravity curses _curses _curses_panel dbm distutils ensurepip idlelib
    lib2to3 msilib pydoc_data readline test this tkinter turtle turtledemo venv""".split()
# Those that a build has no use for, though something in it can import them.
LEFT_OUT += "PIL numpy pkg_resources pygame_gui setuptools zstandard._cffi zstandard.backend_cffi".split()


def own_modules():
    for package in "engine", "net":
        for path in (ROOT / package).rglob("*.py"):
            yield ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def standard_modules():
    public = (name for name in sys.stdlib_module_names if not name.startswith("_"))
    return [name for name in public if name not in LEFT_OUT and find_spec(name)]


def assets():
    """The same as a wheel has."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    sources = project["tool"]["hatch"]["build"]["targets"]["wheel"]["exclude"]
    for path in (ROOT / "assets").rglob("*"):
        inside = path.relative_to(ROOT)
        if path.is_file() and path.suffix != ".pyc" and not any(map(inside.is_relative_to, sources)):
            yield str(path), str(inside.parent)


picture = icon(256)
icon_file = Path(workpath) / "fogline.png"
pygame.image.save(picture, icon_file)
Image.open(icon_file).save(icon_file.with_suffix(".ico"))

found = Analysis(
    [str(ROOT / ".ci" / "frozen" / "entry.py")],
    pathex=[str(ROOT), SPECPATH],
    datas=[*assets(), *((str(font), "pygame_gui/data") for font in installed_fonts())],
    hiddenimports=[
        "import_all",
        *own_modules(),
        *standard_modules(),
        # These import by name, or from compiled code, where PyInstaller cannot follow.
        *collect_submodules("websockets"),
        *collect_submodules("zeroconf"),
        *(module.name for module in iter_modules() if module.name.endswith("__mypyc")),
    ],
    excludes=LEFT_OUT,
    # A tournament's journal digests the bots' source, and a fault's report quotes its lines.
    module_collection_mode={"engine": "pyz+py", "net": "pyz+py"},
)
# The system has its own of these, and its graphics drivers may need the newer.
SYSTEMS_OWN = "libgcc_s", "libstdc++", "api-ms-win-", "ucrtbase"
binaries = [entry for entry in found.binaries if not entry[0].lower().startswith(SYSTEMS_OWN)]
# Babel has 30 MB of data about every locale. Reading a .po file needs only these.
LOCALES = "root", "en"
datas = [
    entry
    for entry in found.datas
    if Path(entry[0]).parent.name != "locale-data" or Path(entry[0]).stem in LOCALES
]
modules = PYZ(found.pure)


def program(name, console):
    return EXE(
        modules,
        found.scripts,
        # A build ignores PYTHONHASHSEED, which is what lets a player's bot repeat its games.
        [("hash_seed=0", None, "OPTION")],
        name=name,
        console=console,
        icon=str(icon_file.with_suffix(".ico")) if WINDOWS else None,
        exclude_binaries=True,
        # On Windows two programs share one copy of the modules, in fogline.pkg.
        append_pkg=not WINDOWS,
    )


programs = [program("fogline", console=not WINDOWS)]
if WINDOWS:
    programs.append(program("console", console=True))
COLLECT(*programs, binaries, datas, name="fogline")

taken = (source for _, source, _ in (*found.pure, *binaries, *datas))
Path(workpath, "sources.txt").write_text("\n".join(taken), encoding="utf-8")
