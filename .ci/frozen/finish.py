"""Gives a build the licences of what it holds, and packs it: finish.py SYSTEM FOLDER TOOLS"""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

MOST_BYTES = 60_000_000
_LICENCE = re.compile(r"licen[cs]e|copying|notice|gpl", re.IGNORECASE)


def main(system: str, folder: Path, tools: Path) -> None:
    work = tools / "work" / "fogline"
    listed = (work / "sources.txt").read_text(encoding="utf-8").splitlines()
    # Wine calls the root of this machine Z:.
    sources = {Path(line.removeprefix("Z:").replace("\\", "/")) for line in listed}
    python = tools / "python"
    for name, texts in (*_wheels(python, sources), *_conda_packages(python, sources)):
        if not texts:
            print(f"{name} comes with no licence file", file=sys.stderr)
        (folder / "licences" / name).mkdir(parents=True, exist_ok=True)
        for text in texts:
            shutil.copyfile(text, folder / "licences" / name / text.name)
    shutil.copyfile(Path(__file__).with_name("NOTICE.txt"), folder / "licences" / "NOTICE.txt")
    if system == "windows":
        # Shells try .com before .exe, so `fogline` gets the console and a double click does not.
        (folder / "console.exe").rename(folder / "fogline.com")
        (folder / "console.pkg").unlink()
    else:
        shutil.copyfile(work / "fogline.png", folder / "fogline.png")
        # pygame's libraries have no symbols to lose, and strip can break ones patched as they are.
        libraries = (
            path for path in folder.rglob("*.so*") if ".libs" not in path.resolve().parent.name
        )
        subprocess.run(["strip", "--strip-debug", *libraries], check=True)

    kind = "zip" if system == "windows" else "xztar"
    archive = Path(shutil.make_archive(f"{folder}-{system}", kind, folder.parent, folder.name))
    print(f"{archive}: {archive.stat().st_size / 1e6:.1f} MB")
    if archive.stat().st_size >= MOST_BYTES:
        sys.exit(f"the archive is over the limit of {MOST_BYTES // 10**6} MB")


def _wheels(python: Path, sources: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    for wheel in distributions(path=[*map(str, python.glob("[Ll]ib/**/site-packages"))]):
        files = [Path(file.locate()) for file in wheel.files or ()]
        if sources.intersection(files):
            texts = [file for file in files if _LICENCE.search(file.name)]
            yield f"{wheel.name}-{wheel.version}", texts


def _conda_packages(python: Path, sources: set[Path]) -> Iterator[tuple[str, list[Path]]]:
    """Python itself, and the libraries that it links to."""
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if sources.intersection(python / file for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            yield f"{package['name']}-{package['version']}", [*filter(Path.is_file, texts)]


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
